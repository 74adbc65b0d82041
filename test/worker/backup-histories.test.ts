import { expect, test, vi } from "vitest";
import { boardOf, placeOn } from "../../src/club/boards.ts";
import { deletionOf, isTaggable, nameOf, recordOf } from "../../src/club/people.ts";
import { writeRecords } from "../../src/club/transaction.ts";
import { moveInAttempt, openDays, resumeAttempt, startAttempt } from "../../src/features/daily/attempts.ts";
import { calendarOf } from "../../src/features/daily/calendar.ts";
import { dailyTables } from "../../src/features/daily/standings.ts";
import { playDaily } from "../../src/features/daily/game.ts";
import { championsOf, statsOf, topTen } from "../../src/features/records/queries.ts";
import { isRefusal } from "../../src/text/refusal.ts";
import { backUp, eraseAll, inClub, newDeployment, open, restore } from "./backing-up.ts";
import { DAY, fileOf, MINUTE, must, textOf, upTo, type World } from "./harness.ts";
import { seededRandom } from "./random.ts";

// Two clubs get the same history. One is then backed up, emptied and restored, and must equal the other.

const HOUR = 60 * MINUTE;
const IDS = upTo(6).map((person) => `140000000000000070${person}`);
const SEED_MARK = "5eed".repeat(14);

const inRecords = <T>(world: World, work: (sql: SqlStorage, now: number) => T) =>
  inClub(world, (storage) => writeRecords(storage, work));

function twins(world: World, seed: number) {
  const random = seededRandom(seed);
  const places = [{ ...world.place, guild: world.discord.chat.newId() }, world.place];
  const names = new Map(IDS.map((id) => [id, `Player ${id.at(-1)}`]));

  /** The twin comes first, so the world is left at the club under test. */
  async function inBoth<T>(work: () => Promise<T>) {
    const results: T[] = [];
    for (const place of places) {
      world.place = place;
      results.push(await work());
    }
    return results;
  }

  function game() {
    const seated = IDS.map((id) => ({ id, order: random.next() }))
      .toSorted((a, b) => a.order - b.order)
      .slice(0, random.pick([2, 2, 3, 5]));
    const result = {
      table: world.discord.chat.newId(),
      game: random.pick(["mexico", "fivedice"]),
      mode: random.pick(["classic", "classic", "live", "live", "party"] as const),
      opened: Date.now(),
      ended: Date.now(),
      seats: seated.length + random.pick([0, 1]),
      players: seated.map(({ id }, seat) => ({
        id,
        name: must(names.get(id)),
        seat,
        win: Number(seat === 0),
        finish: seat === 0 ? 9 : random.pick([1, 2]),
        faces: upTo(6).map(() => random.pick([0, 1, 4])),
        hands: { double: random.pick([0, 1]) },
      })),
    };
    return inBoth(() => world.club().recordResult(result));
  }

  function daily() {
    const id = random.pick(IDS);
    const picks = upTo(random.chance(0.75) ? 14 : 2).map(() => (random.chance(0.8) ? 0 : random.next()));
    const play = (sql: SqlStorage, now: number) => {
      const day = calendarOf(sql).dayAt(now);
      sql.exec(
        "INSERT OR IGNORE INTO puzzles (day, rules, seed) VALUES (?, 'card', ?)",
        day,
        SEED_MARK + day.replaceAll("-", ""),
      );
      let attempt = startAttempt(sql, id, now);
      for (const pick of picks) {
        if (isRefusal(attempt) || attempt.standing) return;
        const { moves } = must(playDaily(attempt.puzzle, attempt.moves)?.choice);
        const move = must(moves[Math.floor(pick * moves.length)]);
        attempt = moveInAttempt(sql, { id, name: must(names.get(id)) }, attempt, move, now);
      }
    };
    return inBoth(() => inRecords(world, play));
  }

  const rename = () => names.set(random.pick(IDS), `Renamed ${Math.floor(random.next() * 1000)}`);
  const deletion = (id = random.pick(IDS)) => inBoth(() => world.club().deleteRecord(id, "server"));
  const tagsOff = (id = random.pick(IDS)) => inBoth(() => world.club().allowTags(id, false));
  const moveZone = (zone = random.pick(["UTC", "UTC-12", "UTC+14", "Berlin", "Los Angeles"])) =>
    inBoth(() => world.club().saveSettings({ zone }));
  return { random, inBoth, game, daily, rename, deletion, tagsOff, moveZone };
}

function figures(sql: SqlStorage, now: number, people: readonly string[]) {
  const boards = (["classic", "live"] as const).flatMap((mode) =>
    [undefined, "mexico", "fivedice"].flatMap((game) =>
      (["month", "all"] as const).map((period) => topTen(sql, mode, game, period, now)),
    ),
  );
  const ofPeople = people.map((id) => ({
    name: nameOf(sql, id),
    stats: statsOf(sql, id, id, now),
    headToHeads: IDS.map((rival) =>
      statsOf(sql, id, rival, now).headToHeads.toSorted((a, b) => a.mode.localeCompare(b.mode)),
    ),
    dailyPlaces: openDays(sql, now).map((day) => placeOn(sql, boardOf("day", day), id)),
    isTaggable: isTaggable(sql, id),
  }));
  const daily = (["month", "all", "previous"] as const).map((period) => dailyTables(sql, period, now));
  return { boards, daily, champions: championsOf(sql), ofPeople };
}

function mayStartToday(sql: SqlStorage, now: number, id: string) {
  const today = calendarOf(sql).dayAt(now);
  const hasToday =
    sql.exec("SELECT 1 FROM attempts WHERE day = ? AND person = ?", today, id).toArray().length > 0;
  const resumed = resumeAttempt(sql, id, now);
  return resumed === undefined || (!isRefusal(resumed) && resumed.day < today && !hasToday);
}

test.each(upTo(24))("a restored club equals its untouched twin, in history %i", async (seed) => {
  const world = await open();
  const { random, inBoth, game, daily, rename, deletion, tagsOff, moveZone } = twins(world, seed);
  const pass = (span: number) => vi.setSystemTime(Date.now() + Math.ceil(span));
  const live = async (events: number, longestPause: number) => {
    for (const _ of upTo(events)) {
      pass(random.next() * longestPause);
      await (
        random.chance(0.12) ? random.pick([rename, deletion, tagsOff, moveZone]) : random.pick([game, daily])
      )();
    }
  };

  vi.setSystemTime(Date.UTC(2091, 11, random.pick([1, 10, 25, 27, 28, 29])));
  await live(15, random.pick([HOUR, 3 * DAY]));
  await live(25, 5 * HOUR);
  // Yesterday's daily is open for a quarter of an hour after midnight.
  const midnight = await inRecords(world, (sql, now) => calendarOf(sql).endOf(calendarOf(sql).dayAt(now)));
  if (random.chance(0.4)) vi.setSystemTime(Math.max(Date.now(), midnight - 5 * MINUTE));
  await live(10, 2 * MINUTE);

  // A file says nothing of those who have deleted their record, so a new deployment does not know them.
  const isMoved = random.chance(0.5);
  const known = await inRecords(world, (sql) =>
    IDS.filter((id) => !isMoved || recordOf(sql, id) !== undefined || deletionOf(sql, id) === undefined),
  );
  const file = fileOf(await backUp(world));
  expect(file).not.toMatch(/5eed|seed|"moves"/);

  if (isMoved) await newDeployment(world);
  else expect(textOf(await eraseAll(world))).toContain("are erased");
  const pause = random.pick([MINUTE, 2 * HOUR, DAY, 20 * DAY]);
  for (const between of [() => deletion(IDS[0]), tagsOff, () => deletion(random.pick(IDS.slice(1)))]) {
    pass(random.next() * pause);
    if (random.chance(0.4)) await between();
  }
  expect(await restore(world, file)).toContain("is restored");

  const expectTwins = async () => {
    const [twin, restored] = await inBoth(() =>
      inRecords(world, (sql, now) => ({
        ...figures(sql, now, known),
        mayStart: known.filter((id) => mayStartToday(sql, now, id)),
      })),
    );
    expect(restored).toEqual(twin);
  };
  await expectTwins();
  for (const later of [DAY, 35 * DAY]) {
    pass(later);
    if (known.length === IDS.length) await live(6, HOUR);
    await expectTwins();
  }
});
