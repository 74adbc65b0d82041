import * as z from "zod/mini";
import { FACES } from "../engine/dice.ts";
import { RANKED_MODES, type RankedMode } from "../features/records/figures.ts";
import { cleanName } from "../text/names.ts";

// All that a club knows of one person. To keep something new about people, add it to `recordSchema`: it is then
// stored, downloaded, deleted, backed up and restored with the rest.
//
// The schema checks only what the bot needs to keep working, since a manager can always make up their own scores.

/** Larger figures are lowered and not refused, so that whatever is stored can always be restored. */
export const LARGEST = 1e9;
/** Only a made-up record comes near these. Play keeps to them too, so that it can be restored again. */
export const MOST_CAREERS = 20;
export const MOST_HANDS = 20;
export const MOST_DAYS_WON = 10_000;

/** Stops at the first bad item, since a report on each of a hundred thousand would not fit in memory. */
export function listOf<T>(item: z.ZodMiniType<T>, most: number = Infinity): z.ZodMiniType<T[]> {
  const readAll = z.transform((items: unknown[], { issues }): T[] => {
    for (const [index, input] of items.entries()) {
      const { data, error } = item.safeParse(input);
      if (error) {
        issues.push({ code: "custom", input, path: [index, ...(error.issues[0]?.path ?? [])] });
        break;
      }
      // In place, so that a large file is not held twice.
      items[index] = data;
    }
    return items as T[];
  });
  return z.pipe(
    z.custom<unknown[]>((items) => Array.isArray(items) && items.length <= most),
    readAll,
  );
}

/** Counts the keys before it looks at any, for the same reason. */
function mapOf<T>(
  key: z.ZodMiniString,
  value: z.ZodMiniType<T>,
  most: number,
): z.ZodMiniType<Record<string, T>> {
  const isSmall = (map: unknown): boolean => Object.keys(map ?? {}).length <= most;
  return z.pipe(z.custom<Record<string, unknown>>(isSmall), z.record(key, value));
}

const figure = z.number().check(
  z.gte(0),
  z.overwrite((value) => Math.min(value, LARGEST)),
);
const atLeastOne = figure.check(z.gte(1));
const word = z.string().check(z.maxLength(32));
const time = z.int().check(z.gte(0));
const day = z.iso.date();
export const month = z.string().check(z.regex(/^2\d{3}-(0[1-9]|1[0-2])$/));
const score = { games: atLeastOne, wins: figure, chance: figure };

const career = z.object({
  game: word,
  mode: z.enum(RANKED_MODES),
  ...score,
  /** When the latest game ended. */
  ended: time,
  streak: figure,
  bestStreak: figure,
  /** How often each face was thrown, and each of the game's best hands made. */
  faces: listOf(figure, FACES.length),
  hands: mapOf(word, figure, MOST_HANDS),
  /** The latest months with a ranked game. */
  months: mapOf(month, z.object(score), 3),
  /** The part of the totals that no leaderboard counts, as it was played just after a deletion. */
  unranked: z.optional(z.object(score)),
});

/** The sum over ranked attempts. Those that version 2.0 counted added their points instead. */
const skillSum = z.object({ skill: figure, days: atLeastOne });

const daily = z.object({
  lastDay: day,
  days: atLeastOne,
  points: figure,
  bestPoints: figure,
  streak: figure,
  bestStreak: figure,
  /** The real choices, and how many of them were a best move. */
  choices: figure,
  bestMoves: figure,
  allTime: z.optional(skillSum),
  /** The latest months with a ranked attempt, and the latest results. Two of each can be open at once. */
  months: mapOf(month, skillSum, 2),
  results: mapOf(day, z.object({ points: figure, skill: figure, isRanked: z.boolean() }), 2),
  /** `tied` counts all who came first. */
  daysWon: listOf(z.object({ day, points: figure, tied: atLeastOne }), MOST_DAYS_WON),
});

export const recordSchema = z.object({
  name: z.string().check(z.maxLength(200), z.overwrite(cleanName)),
  /** When they last played under that name. */
  namedAt: time,
  careers: listOf(career, MOST_CAREERS),
  /** A title is a final too. */
  party: z.optional(z.object({ finals: atLeastOne, titles: figure, lastTitleAt: time })),
  daily: z.optional(daily),
});

export type SavedRecord = z.infer<typeof recordSchema>;
export type Career = SavedRecord["careers"][number];
export type DailyRecord = NonNullable<SavedRecord["daily"]>;

/** How often this person finished ahead of a rival, and behind. The rival's record has it from the other side. */
export type Rivalry = readonly [
  rival: string,
  mode: RankedMode,
  games: number,
  ahead: number,
  behind: number,
];

export interface Streaks {
  /** When the last game that they count ended. */
  readonly ended: number;
  readonly streak: number;
  readonly bestStreak: number;
}

/** A career's last games in the order of their ends, so that one reported late can take its place among them. */
export interface LatestGames {
  readonly before: Streaks;
  readonly games: readonly (readonly [ended: number, won: 0 | 1])[];
}

export interface PersonRecord extends SavedRecord {
  /** A backup lists each pair only once. */
  readonly rivals: readonly Rivalry[];
  /** By mode and game. A backup leaves these out, as they are no figure. */
  readonly latestGames: Readonly<Record<string, LatestGames>>;
}

export const NO_RECORD: PersonRecord = { name: "", namedAt: 0, careers: [], rivals: [], latestGames: {} };

/** A game can be reported late, with a name that has changed since. */
export function withName(record: PersonRecord, name: string, time: number): PersonRecord {
  const isNews = name !== "" && (time >= record.namedAt || record.name === "");
  return isNews ? { ...record, name, namedAt: Math.max(time, record.namedAt) } : record;
}

/** Whether a record speaks of a later time, or a later day of the daily. It would then outlast every real game. */
export function isDatedAfter(
  { namedAt, careers, party, daily }: SavedRecord,
  time: number,
  today: string,
): boolean {
  const times = careers.flatMap(({ ended, months }) => [ended, ...Object.keys(months).map(Date.parse)]);
  const periods = daily ? [daily.lastDay, ...Object.keys(daily.months), ...Object.keys(daily.results)] : [];
  return (
    Math.max(namedAt, party?.lastTitleAt ?? 0, ...times) > time || periods.some((period) => period > today)
  );
}

/** Keeps the last few entries of a map by day or month. */
export function latestOf<T>(map: Readonly<Record<string, T>>, count: number): Record<string, T> {
  const inOrder = Object.entries(map).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(inOrder.slice(-count));
}
