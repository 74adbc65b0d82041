import * as z from "zod/mini";
import { DAILY_ALLOWANCE } from "../../club/limits.ts";
import { FACES } from "../../engine/dice.ts";
import { GAMES } from "../../games/list.ts";
import { cleanName } from "../../text/names.ts";
import { RANKED_MODES } from "../records/figures.ts";
import { SETTING_NAMES } from "../settings/settings.ts";

/** A manager's command or press in `/dice records`. */
export interface ManagerRequest {
  readonly server: string;
  readonly manager: string;
  /** The interaction's. A request that is repeated is counted once. */
  readonly id: string;
}

/** What is shown of a file before it is restored. */
export interface BackupSummary {
  readonly made: number;
  readonly players: number;
  readonly bytes: number;
}

export const BACKUP_FORMAT = "Dice Cup backup";
export const BACKUP_VERSION = 1;

// The backup file is a stored format: whatever a release has written must stay readable. A change that an
// earlier release would misread raises BACKUP_VERSION.

/** Stops at the first bad item, since a report on each of a hundred thousand would not fit in memory. */
function listOf<T>(item: z.ZodMiniType<T>, most: number = Infinity): z.ZodMiniType<T[]> {
  const readAll = z.transform((items: unknown[], { issues }): T[] => {
    const read: T[] = [];
    for (const [index, input] of items.entries()) {
      const { data, error } = item.safeParse(input);
      if (error) {
        issues.push({ code: "custom", input, path: [index, ...(error.issues[0]?.path ?? [])] });
        break;
      }
      read.push(data);
    }
    return read;
  });
  return z.pipe(z.array(z.unknown()).check(z.maxLength(most)), readAll);
}

const LARGEST = 1e9;

const header = { format: z.literal(BACKUP_FORMAT), version: z.int().check(z.gte(1)) };
export const headerSchema = z.object(header);

/** Built at its first use, so that it is no part of a cold start. */
export const backupSchema = z.lazy(() => {
  const count = z.int().check(z.gte(0), z.lte(LARGEST));
  const atLeastOne = z.int().check(z.gte(1), z.lte(LARGEST));
  const fraction = z.number().check(z.gte(0), z.lte(LARGEST));
  const id = z.string().check(z.regex(/^[1-9]\d{0,19}$/));
  const name = z.string().check(z.maxLength(200), z.overwrite(cleanName));
  /** Some JSON tools rewrite a time in their own zone. It is read back into UTC. */
  const time = z.pipe(
    z.iso.datetime({ offset: true }),
    z.transform((text) => new Date(text).toISOString()),
  );
  const day = z.iso.date();
  const month = z.string().check(z.regex(/^2\d{3}-(0[1-9]|1[0-2])$/));
  const mode = z.enum(RANKED_MODES);

  const score = { games: atLeastOne, wins: fraction, chance: fraction };
  const career = z.object({
    game: z.enum(GAMES.map((game) => game.name)),
    mode,
    name,
    lastPlayed: time,
    ...score,
    streak: count,
    bestStreak: count,
    faces: listOf(count, FACES.length),
    hands: z.record(z.string(), count),
    /** The latest months with a ranked game, from oldest to newest. */
    months: listOf(z.object({ month, ...score }), 3),
    unranked: z.optional(z.object(score)),
  });

  const player = z.object({
    id,
    /** The month in which their games are not ranked. */
    unrankedIn: z.optional(month),
    careers: listOf(career, GAMES.length * RANKED_MODES.length),
    parties: z.optional(z.object({ finals: atLeastOne, titles: count, name, lastTitle: z.optional(time) })),
    daily: z.optional(
      z.object({
        lastDay: day,
        days: atLeastOne,
        points: count,
        bestPoints: count,
        streak: atLeastOne,
        bestStreak: atLeastOne,
        choices: count,
        bestMoves: count,
        months: listOf(z.object({ month, name, points: count, days: atLeastOne }), 2),
      }),
    ),
  });

  /** Null for one who has deleted their records. */
  const winner = z.nullable(z.object({ id, name }));
  const leader = z.nullable(z.object({ id, name, lead: z.number().check(z.gte(-LARGEST), z.lte(LARGEST)) }));
  /** `tied` counts all who came first, of whom a few are named. */
  const dailyWin = { points: count, tied: atLeastOne, winners: listOf(winner, 3) };
  const seed = z.string().check(z.regex(/^[\da-f]{64}$/));

  return z.object({
    ...header,
    server: id,
    made: time,
    settings: z.partialRecord(z.enum(SETTING_NAMES), z.union([z.string(), z.number()])),
    tagsOff: listOf(id),
    players: listOf(player),
    /** `ahead` and `behind` are from the side of `one`, whose id sorts first as text. */
    headToHeads: listOf(
      z.object({ one: id, other: id, mode, games: atLeastOne, ahead: count, behind: count }),
    ),
    parties: listOf(z.object({ id, ended: time, seats: atLeastOne, champion: winner }), 5),
    monthLeaders: listOf(z.object({ month, mode, tied: atLeastOne, leaders: listOf(leader, 3) })),
    dailyDays: listOf(z.object({ day, seed: z.optional(seed), ...dailyWin })),
    dailyMonths: listOf(z.object({ month, ...dailyWin })),
  });
});

export type Backup = z.infer<typeof backupSchema>;
export type SavedPlayer = Backup["players"][number];
export type SavedCareer = SavedPlayer["careers"][number];
export type SavedWinner = Backup["parties"][number]["champion"];

/** A restore of this many rows fits a day's allowance, with room to make the tables. */
export const MOST_ROWS = DAILY_ALLOWANCE - 1000;
/** What Discord lets anyone upload. It leaves room for an editor's indentation. */
export const MOST_FILE_BYTES = 10 * 1024 * 1024;
/** Parsed, a value takes far more memory than its few bytes of text. */
const MOST_VALUES = 400_000;

/** Counts the marks that come before a value in JSON, without parsing it. */
export function hasTooManyValues(json: string): boolean {
  const mark = /[,[{]/g;
  let values = 0;
  while (values <= MOST_VALUES && mark.test(json)) values++;
  return values > MOST_VALUES;
}
