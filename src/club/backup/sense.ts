import { FACES } from "../../engine/dice.ts";
import { gameNamed } from "../../games/list.ts";
import type { RankedMode, Score } from "../../records/figures.ts";
import { readValue, SETTING_NAMES } from "../../records/server-settings.ts";
import { sum } from "../../util/lists.ts";
import { HOUR } from "../../util/time.ts";
import { firstOpenDay, monthOfDay } from "../daily/calendar.ts";
import type { Backup, SavedCareer, SavedPlayer, SavedWinner } from "./format.ts";

// What a file of the right shape can still get wrong. Each check yields the places that cannot be right.

type Places = Generator<string, void>;

/** Sums of fractions can be over by this much. */
const ROUNDING = 1e-3;

function* failing(place: string, checks: Readonly<Record<string, boolean>>): Places {
  for (const [field, holds] of Object.entries(checks)) if (!holds) yield `${place}.${field}`;
}

function* each<T>(
  place: string,
  items: readonly T[],
  keyOf: (item: T) => string,
  check: (item: T, place: string) => Iterable<string>,
): Places {
  const seen = new Set<string>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item);
    if (seen.has(key)) yield `${place}[${index}]`;
    seen.add(key);
    yield* check(item, `${place}[${index}]`);
  }
}

function inScore({ games, wins, chance }: Score, place: string): Places {
  return failing(place, { wins: wins <= games + ROUNDING, chance: chance <= games + ROUNDING });
}

/** `latest` is an ISO time. A time, a day and a month all compare with it as text. */
function* inCareer(career: SavedCareer, place: string, latest: string): Places {
  const { games, streak, bestStreak, months, unranked } = career;
  const { bestHands } = gameNamed(career.game).stats;
  yield* inScore(career, place);
  yield* failing(place, {
    lastPlayed: career.lastPlayed <= latest,
    faces: career.faces.length === FACES.length,
    bestStreak: bestStreak <= games,
    streak: streak <= bestStreak,
    hands: Object.keys(career.hands).every((hand) => bestHands.includes(hand)),
    months:
      months.every(({ month, wins }) => month <= latest && wins <= career.wins + ROUNDING) &&
      sum(months.map((month) => month.games)) <= games,
    unranked: !unranked || (unranked.games <= games && unranked.wins <= career.wins + ROUNDING),
  });
  yield* each(`${place}.months`, months, ({ month }) => month, inScore);
  if (unranked) yield* inScore(unranked, `${place}.unranked`);
}

function* inDaily(daily: NonNullable<SavedPlayer["daily"]>, place: string, openDay: string): Places {
  yield* failing(place, {
    lastDay: daily.lastDay < openDay,
    bestPoints: daily.bestPoints <= daily.points,
    points: daily.points <= daily.bestPoints * daily.days,
    bestStreak: daily.bestStreak <= daily.days,
    streak: daily.streak <= daily.bestStreak,
    bestMoves: daily.bestMoves <= daily.choices,
  });
  yield* each(
    `${place}.months`,
    daily.months,
    ({ month }) => month,
    ({ month, days, points }, inMonth) =>
      failing(inMonth, {
        month: month < daily.lastDay,
        days: days <= Math.min(31, daily.days),
        points: points <= daily.points,
      }),
  );
}

function* inPlayer(player: SavedPlayer, place: string, latest: string, openDay: string): Places {
  const { careers, parties, daily, unrankedIn = "" } = player;
  yield* failing(place, { unrankedIn: unrankedIn <= latest });
  yield* each(
    `${place}.careers`,
    careers,
    ({ game, mode }) => game + mode,
    (career, inList) => inCareer(career, inList, latest),
  );
  if (parties) {
    const { titles, finals, lastTitle = "" } = parties;
    yield* failing(`${place}.parties`, { titles: titles <= finals, lastTitle: lastTitle <= latest });
  }
  if (daily) yield* inDaily(daily, `${place}.daily`, openDay);
}

/** Whoever is named must have a record of that kind, or deleting it would leave their name behind. */
function* inResults(backup: Backup, latest: string, openDay: string): Places {
  const players = new Map(backup.players.map((player) => [player.id, player]));
  const gamesOf = (id: string, mode: RankedMode): number =>
    sum(players.get(id)?.careers.map((career) => (career.mode === mode ? career.games : 0)) ?? []);
  const areNamed = (
    named: readonly SavedWinner[],
    tied: number,
    hasRecord: (id: string) => boolean,
  ): boolean => {
    const ids = named.flatMap((one) => one?.id ?? []);
    return (
      named.length > 0 && named.length <= tied && new Set(ids).size === ids.length && ids.every(hasRecord)
    );
  };
  const playsDaily = (id: string): boolean => players.get(id)?.daily !== undefined;

  yield* each(
    "headToHeads",
    backup.headToHeads,
    ({ one, other, mode }) => one + mode + other,
    ({ one, other, mode, games, ahead, behind }, place) =>
      failing(place, {
        one: players.has(one),
        other: players.has(other) && one < other,
        games: ahead + behind <= games && games <= Math.min(gamesOf(one, mode), gamesOf(other, mode)),
      }),
  );
  yield* each(
    "parties",
    backup.parties,
    ({ id }) => id,
    ({ ended, champion }, place) =>
      failing(place, {
        ended: ended <= latest,
        champion: areNamed([champion], 1, (id) => Boolean(players.get(id)?.parties?.titles)),
      }),
  );
  yield* each(
    "monthLeaders",
    backup.monthLeaders,
    ({ month, mode }) => month + mode,
    ({ month, mode, leaders, tied }, place) =>
      failing(place, {
        month: month < latest.slice(0, month.length),
        leaders: areNamed(leaders, tied, (id) => gamesOf(id, mode) > 0),
      }),
  );
  yield* each(
    "dailyDays",
    backup.dailyDays,
    ({ day }) => day,
    ({ day, winners, tied }, place) =>
      failing(place, { day: day < openDay, winners: areNamed(winners, tied, playsDaily) }),
  );
  yield* each(
    "dailyMonths",
    backup.dailyMonths,
    ({ month }) => month,
    ({ month, winners, tied }, place) =>
      failing(place, { month: month < monthOfDay(openDay), winners: areNamed(winners, tied, playsDaily) }),
  );
}

/** `now` keeps a file that is dated ahead from holding a day that is still open. */
export function* impossiblePlaces(backup: Backup, now: number): Places {
  const made = Date.parse(backup.made);
  if (made > now + HOUR) yield "made";
  // A table's clock can be a little ahead of the club's.
  const latest = new Date(made + HOUR).toISOString();
  const openDay = firstOpenDay(Math.min(made, now));
  for (const name of SETTING_NAMES) {
    const value = backup.settings[name];
    if (value !== undefined && typeof readValue(name, String(value)) === "object") yield `settings.${name}`;
  }
  yield* each(
    "tagsOff",
    backup.tagsOff,
    (id) => id,
    () => [],
  );
  yield* each(
    "players",
    backup.players,
    ({ id }) => id,
    (player, place) => inPlayer(player, place, latest, openDay),
  );
  yield* inResults(backup, latest, openDay);
}
