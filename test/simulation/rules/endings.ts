import { isRecorded } from "../../../src/features/records/result.ts";
import { endedAt, KEPT_FOR } from "../../../src/table/flow/game.ts";
import { DAY, HOUR } from "../../../src/util.ts";
import { must } from "../../reading.ts";
import { EVERYONE, PLACE } from "../players.ts";
import type { Run, TableRules } from "../simulate.ts";
import { everythingIn, gamesRecorded, resultIn, rowOf } from "../stored.ts";

/** A deletion may wait for the first hour of the next day, when the quota is fresh. */
const GRACE = DAY + HOUR;

export function erasureRules({ world, cloudflare, games }: Run, table: string): TableRules {
  return {
    onErased() {
      const ended = endedAt(must(games.get(table)));
      world.reach(ended === undefined ? "a table that was never shown is dropped" : "a table is erased");
      const due = Math.max((ended ?? Infinity) + KEPT_FOR, cloudflare.quotaSpentUntil);
      world.check(
        world.now <= due + GRACE,
        "A table was erased over a day late",
        `${table}, due at ${world.clock(due)}`,
      );
    },
  };
}

/** Once nothing more will happen, every game has ended, been recorded once, and been erased. */
export function checkEndings({ world, discord, cloudflare, games }: Run) {
  const reports = cloudflare.clubCalls.flatMap((call) => (call.succeeded && resultIn(call)) || []);

  for (const [table, game] of games) {
    const { stage } = game;
    const isStored = rowOf(must(cloudflare.tables.objects.get(table))) !== undefined;
    world.reach(`ending: ${stage.name === "cancelled" ? stage.why : stage.name}`);
    world.check(
      !isStored || endedAt(game) !== undefined,
      "A game never ended",
      `${table} is still ${stage.name}`,
    );

    const own = reports.filter((result) => result.table === table);
    const ways = new Set(own.map((result) => JSON.stringify(result))).size;
    const wasDropped =
      endedAt(game) === undefined || !discord.channel().some((shown) => shown.table === table);
    const wanted = isRecorded(game) && !(wasDropped && ways === 0) ? 1 : 0;
    if (ways > 0) world.reach(own.length > 1 ? "a game is reported again" : "a game is recorded");
    world.check(ways === wanted, "A game was not recorded exactly once", `${table}, in ${ways} ways`);
    world.check(own.length <= 1 + world.faults, "A game was reported again without cause", table);
  }

  for (const [name, { disk }] of cloudflare.tables.objects) {
    world.check(disk.keys.size === 0, "A table was never erased", name);
  }
  for (const club of cloudflare.clubs.objects.values()) {
    world.check(!everythingIn(club).includes(PLACE.id), "A club never erased its starts");
    if (club.name !== PLACE.guild) continue;
    for (const { id } of EVERYONE) {
      const played = reports.filter(
        ({ mode, players }) => mode !== "party" && players.some((one) => one.id === id),
      );
      const [wanted, counted] = [new Set(played.map(({ table }) => table)).size, gamesRecorded(club, id)];
      world.check(
        counted === wanted,
        "A game was not counted exactly once",
        `${id} has ${counted} games of ${wanted}`,
      );
    }
  }
}
