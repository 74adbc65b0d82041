import { DAILY_CHARGE } from "../../../src/club/limits.ts";
import type { TableGame } from "../../../src/table/flow/game.ts";
import { DAY, MINUTE, sum } from "../../../src/util.ts";
import type { Shown } from "../discord.ts";
import type { Run } from "../simulate.ts";
import { isChargedOver, startIn } from "../stored.ts";
import type { Act } from "../world.ts";

const START_SETTLES = 2 * MINUTE;

/** Nobody is tagged into a game against their choice, and only a game that opens is charged. */
export function startRules({ world, cloudflare, games }: Run, tagsOff: string | undefined) {
  /** The tables that the person with tags off started or pressed something at. */
  const chosen = new Set<string>();
  const owedBack = new Set<string>();

  async function checkCharge(act: Act) {
    const [club] = cloudflare.clubs.objects.values();
    // A charge cannot be taken back while the club is out of reach.
    const couldNotUndo = cloudflare.clubCalls.some(
      (call) => call.act === act && !startIn(call) && !call.succeeded,
    );
    const isSameDay = Math.floor(act.at / DAY) === Math.floor(world.now / DAY);
    if (!club || games.has(act.id) || couldNotUndo || !isSameDay || cloudflare.quotaSpentUntil > act.at)
      return;
    owedBack.add(act.id);
    world.reach("a start opens no table");
    const today = cloudflare.clubCalls.filter(({ at }) => at >= act.at - (act.at % DAY) - START_SETTLES);
    const starts = today.flatMap((call) => startIn(call) ?? []);
    const fair = starts.filter(({ person, table }) => person === act.by && !owedBack.has(table));
    const most = sum([...new Map(fair.map(({ table, charge }) => [table, charge])).values()]);
    const mayHavePlayedDaily = today.some(
      ({ method, act: one }) => method === "openDaily" && one?.by === act.by,
    );
    const isOver = (rows: number) => isChargedOver(club, cloudflare.env, act.by, rows);
    world.check(
      !(await isOver(most + (mayHavePlayedDaily ? DAILY_CHARGE : 0))),
      "A start that opened no table was charged",
      `${act.by}'s ${act.token}`,
    );
    if (most > 0 && (await isOver(0))) world.reach("a charge can be seen");
  }

  return {
    onAct(act: Act) {
      if (act.by === tagsOff) chosen.add(act.table);
      if (act.opensTable) world.after(START_SETTLES, () => void checkCharge(act));
    },

    onOpened(table: string, { seats, stage, leftOut }: TableGame) {
      if (leftOut > 0) world.reach("someone with tags off is left out");
      const asked = [...seats, ...(stage.name === "lobby" ? stage.invited : [])];
      const isIn = tagsOff !== undefined && asked.some(({ id }) => id === tagsOff);
      world.check(
        !isIn || chosen.has(table),
        "Someone with tags off was seated by a tag",
        `${tagsOff} at ${table}`,
      );
    },

    onPing(person: string, { table, name }: Shown) {
      world.check(
        person !== tagsOff || chosen.has(table),
        "Someone with tags off was pinged by a tag",
        `${person} by ${name}`,
      );
    },
  };
}
