import type { Reply } from "../../src/discord/reply.ts";
import { modeOf } from "../../src/setup/modes.ts";
import { KEPT_FOR, type TableGame } from "../../src/table/flow/game.ts";
import { afterMidnight, MINUTE, SECOND, sum } from "../../src/util.ts";
import { must } from "../reading.ts";
import { ModelCloudflare } from "./cloudflare.ts";
import { playTheDaily } from "./daily.ts";
import { ModelDiscord, type Shown } from "./discord.ts";
import { replaceGlobals } from "./globals.ts";
import { partyGuests } from "./guests.ts";
import { EVERYONE, Players } from "./players.ts";
import { channelRules } from "./rules/channel.ts";
import { dailyRules } from "./rules/daily.ts";
import { diceRules } from "./rules/dice.ts";
import { checkEndings, erasureRules } from "./rules/endings.ts";
import { partyRules } from "./rules/party.ts";
import { pingRules } from "./rules/pings.ts";
import { startRules } from "./rules/starts.ts";
import { gameIn, rowOf } from "./stored.ts";
import { type Act, type FaultRates, World } from "./world.ts";

const MOST_EVENTS = 100_000;
const COMMANDS = [
  "mexico 10 5",
  "mexico 15 5 compact",
  "fivedice 50",
  "mexico 5 5 live",
  "mexico 10 5 live",
  "mexico 10 5 mexen",
  "mexico 10 5 mia",
  "mexico 10 5 mia slow",
  "fivedice 10 live",
  "fivedice 30 live",
  "mexico 5 5 slow",
  "fivedice 20 slow",
  "mexico party",
];

export interface Run {
  readonly world: World;
  readonly discord: ModelDiscord;
  readonly cloudflare: ModelCloudflare;
  /** By table, the game as it was last stored. */
  readonly games: Map<string, TableGame>;
}

/** Rules that watch one table. `beforeEvent` runs once the clock has moved, and `afterEvent` once the event has. */
export interface TableRules {
  beforeEvent?(): void;
  onChange?(before: TableGame, after: TableGame): void;
  afterEvent?(row: string, game: TableGame): void;
  onAct?(act: Act): void;
  onReply?(act: Act, reply: Reply): void;
  onPing?(person: string, shown: Shown): void;
  onErased?(): void;
}

function ratesFor({ random: { pick } }: World): FaultRates {
  return {
    replies: pick([0, 0.1, 0.5]),
    calls: pick([0, 0.05, 0.25]),
    outages: pick([0, 0, 0.03]),
    deadTokens: pick([0, 0, 0, 0.01]),
    machine: pick([0, 0.02, 0.1]),
    club: pick([0, 0, 0.4]),
    slowStarts: pick([0, 0, 0.5]),
    quota: pick([0, 0, 0, 0.7]),
    privatePosts: pick([0, 0, 0, 0.3]),
    refusedPosts: pick([0, 0, 0, 0.3]),
    deletedBoards: pick([0, 0, 0, 0, 0.02]),
    turnOutages: pick([0, 0.5, 1]),
  };
}

async function play(run: Run, rates: FaultRates) {
  const { world, discord, cloudflare, games } = run;
  const { pick, chance } = world.random;
  const typed = pick(COMMANDS);
  const [starter = pick(EVERYONE), ...friends] = EVERYONE.slice(
    0,
    typed.includes("party") ? 1 : pick([1, 2, 3]),
  );
  const tagsOff = chance(0.3) ? pick([starter, ...friends]) : undefined;

  const players = new Players(run);
  const starts = startRules(run, tagsOff?.id);
  const watched = new Map<string, { row?: string; json: string; rules: TableRules[] }>();
  players.onAct = (act) => {
    starts.onAct(act);
    for (const rules of watched.get(act.table)?.rules ?? []) rules.onAct?.(act);
  };
  players.onReply = (act, reply) => {
    for (const rules of watched.get(act.table)?.rules ?? []) rules.onReply?.(act, reply);
  };
  discord.onPing = (person, shown) => {
    starts.onPing(person, shown);
    for (const rules of watched.get(shown.table)?.rules ?? []) rules.onPing?.(person, shown);
  };

  let changes = 0;
  function watch(table: string, row: string | undefined) {
    if (row !== undefined && !watched.has(table)) {
      const rules = [channelRules, diceRules, pingRules, erasureRules].map((rulesFor) =>
        rulesFor(run, table),
      );
      if (gameIn(row).setup.mode === "party")
        rules.push(partyRules(run, table), partyGuests(run, table, players));
      watched.set(table, { json: "", rules });
      starts.onOpened(table, gameIn(row));
      if (watched.size > 1) world.reach("a sequel opens");
    }
    const seen = watched.get(table);
    if (!seen || (row === undefined && seen.row === undefined)) return;
    if (row === undefined) {
      world.note(`${table} is erased`);
      for (const rules of seen.rules) rules.onErased?.();
    } else if (row !== seen.row) {
      const [before, after] = [games.get(table), gameIn(row)];
      const json = JSON.stringify(after);
      if (json !== seen.json) {
        changes++;
        seen.json = json;
        games.set(table, after);
        const { stage, moves } = after;
        if (stage.name !== before?.stage.name || moves !== before.moves) {
          world.note(
            `${table} stores: ${stage.name}${"why" in stage ? ` (${stage.why})` : ""}, step ${moves.length}`,
          );
        }
        if (before) for (const rules of seen.rules) rules.onChange?.(before, after);
      }
    }
    seen.row = row;
    if (row !== undefined) for (const rules of seen.rules) rules.afterEvent?.(row, must(games.get(table)));
  }

  if (tagsOff) players.turnTagsOff(tagsOff);
  world.after(5 * SECOND, () => players.start(starter, typed, friends));
  const daily = chance(0.15) ? dailyRules(run) : undefined;
  for (const member of daily ? EVERYONE.slice(0, 2) : []) playTheDaily(run, member);
  if (chance(rates.quota)) {
    const when = pick([4 * SECOND, 15 * SECOND, 15 * SECOND, MINUTE, 5 * MINUTE, KEPT_FOR, undefined]);
    // Or for a few minutes as the table is to be deleted, which leaves that to the club's sweep.
    const deletion = afterMidnight(world.now + KEPT_FOR) - world.now - 5 * SECOND;
    if (when === undefined) world.after(deletion, () => cloudflare.spendQuota(4 * MINUTE));
    else world.after(when + world.between(-3 * SECOND, 3 * SECOND), () => cloudflare.spendQuota());
  }

  for (let events = 0; world.advance(); events++) {
    if (events === MOST_EVENTS) return world.check(false, "The run does not end");
    for (const table of watched.values()) for (const rules of table.rules) rules.beforeEvent?.();
    await world.runEvent();
    cloudflare.afterEvent();
    daily?.afterEvent();
    for (const [table, object] of cloudflare.tables.objects) watch(table, rowOf(object));
  }
  checkEndings(run);
  daily?.atEnd();
  const steps = sum([...games.values()].map((game) => 5 + (modeOf(game).takesTurns ? 0 : game.roundsShown)));
  const most = 2 * (steps + changes) + players.presses + 4 * world.faults;
  world.check(
    discord.callsByTables <= most,
    "Too many calls were made to Discord",
    `${discord.callsByTables}, not ${most}`,
  );
}

/** Plays one command and whatever follows from it, under faults. `without` turns kinds of fault off. */
export async function simulate(seed: number, without: readonly string[] = []) {
  const world = new World(seed);
  const rates = { ...ratesFor(world), ...Object.fromEntries(without.map((kind) => [kind, 0])) };
  const settings = {
    ROUND_SECONDS: world.random.pick([0.5, 2, 2]),
    TURN_SECONDS: world.random.pick([10, 30, 30]),
  };
  const discord = new ModelDiscord(world, rates);
  const cloudflare = new ModelCloudflare(world, rates, settings);
  const restoreGlobals = replaceGlobals(world, discord, seed);
  try {
    await play({ world, discord, cloudflare, games: new Map() }, rates);
  } finally {
    restoreGlobals();
    cloudflare.close();
  }

  const { faults, reached, trace } = world;
  const named = (text: string) => text.replace(/\d{17,20}/g, (id) => discord.names.get(id) ?? id);
  const setting = Object.entries({ ...settings, ...rates }).flatMap(([name, value]) =>
    value ? `${name} ${value}` : [],
  );
  const broken = Array.from(world.broken, ([rule, { details, line }]) => {
    const summary = named(`Seed ${seed}: ${rule}${details && `: ${details}`}`);
    /** With the last lines of the trace before the rule was broken. */
    const report = (lines = 60) =>
      [
        summary,
        setting.join(", "),
        named(trace.slice(0, line).slice(-lines).join("\n")),
        `Run it again: npm run soak -- ${seed}`,
      ].join("\n");
    return { rule, summary, report };
  });
  return { faults, reached, broken, trace };
}
