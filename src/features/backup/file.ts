import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import {
  boardOf,
  BOARDS_WITH_WINNERS,
  closesAt,
  type Winners,
  WINNERS_NAMED,
  winnersWhere,
} from "../../club/boards.ts";
import { everyone, UNRANKED_FOR, unrankedUntil } from "../../club/people.ts";
import { isDatedAfter, LARGEST, listOf, month, recordSchema, type Rivalry } from "../../club/record.ts";
import { MOST_SEATS } from "../../games/game.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { at, DAY, HOUR, sum } from "../../util.ts";
import { unfinishedAttempts } from "../daily/attempts.ts";
import { arePossible, Calendar, calendarOf, MOST_CHANGES } from "../daily/calendar.ts";
import { readZone } from "../daily/zones.ts";
import { MOST_RIVALRIES } from "../records/careers.ts";
import { RANKED_MODES, type RankedMode, SHOWN_ON_A_BOARD } from "../records/figures.ts";
import { PARTIES_KEPT } from "../records/queries.ts";
import { readValue, type ServerSettings, SETTING_NAMES, type SettingName } from "../settings/settings.ts";
import { fromVersion1 } from "./version-1.ts";

// The backup file is a stored format: whatever a release has written must stay readable. A change that an earlier
// release would misread raises the version.
//
// The file has each person's record, and the winners. Pairs are most of a large file, so each is listed once, with
// the later of its two people, and as text. `12:7/4/2` is seven games against the person at index 12, with four
// finished ahead of them and two behind.

const FORMAT = "Dice Cup backup";
const VERSION = 2;

/** The limit that people are told. This many full records fit the limits below, and more do if they have played less. */
export const MOST_PEOPLE = 3000;
/** One for each pair in each mode. */
export const MOST_HEAD_TO_HEADS = 200_000;
/** A restore must fit a manager's allowance for the day. */
const MOST_ROWS = 19_000;
const MOST_WINNERS = 1000;
export const MOST_TAGS_OFF = 10_000;
/** With the rest of the file, this is within the 10 MiB that Discord lets anyone upload. */
const MOST_RECORD_BYTES = 9_800_000;
/** Indented by an editor, a file is up to three times as large. */
export const MOST_FILE_BYTES = 20 * 1024 * 1024;
const MOST_UNINDENTED_BYTES = 12_000_000;
/** Parsed, a value takes far more memory than its few bytes of text. */
const MOST_VALUES = 600_000;

const [COMMA, BRACKET, BRACE] = [0x2c, 0x5b, 0x7b];

/** Counts the marks that come before a value in JSON, without parsing it. */
function hasTooManyValues(json: Uint8Array): boolean {
  let values = 0;
  for (const mark of [COMMA, BRACKET, BRACE])
    for (let found = json.indexOf(mark); found >= 0; found = json.indexOf(mark, found + 1))
      if (++values > MOST_VALUES) return true;
  return false;
}

const HEAD_TO_HEAD = /(\d{1,5}):(\d{1,10})\/(\d{1,10})\/(\d{1,10})/g;

const id = z.string().check(z.regex(/^[1-9]\d{0,19}$/));
const LONGEST_PAIRS = 40 * MOST_RIVALRIES;
const arePairs = (text: string): boolean =>
  text.length <= LONGEST_PAIRS && text.replace(HEAD_TO_HEAD, "").trim() === "";
const pairs = z.optional(z.string().check(z.refine(arePairs)));

function setting(name: SettingName): z.ZodMiniType<string | number | undefined> {
  const isAllowed = (value: string | number): boolean => typeof readValue(name, String(value)) !== "object";
  return z.optional(z.union([z.string(), z.number()]).check(z.refine(isAllowed)));
}

const PERIODS: Readonly<Record<Winners["board"], z.ZodMiniType>> = {
  classic: month,
  live: month,
  daily: month,
  day: z.iso.date(),
  // When it ended, and its table.
  party: z.string().check(z.regex(/^\d{1,13} \d{1,20}$/)),
};

const figure = z.number().check(z.gte(0), z.lte(1e12));
const count = z.int().check(z.gte(0));

const finalTable = z.object({
  top: listOf(z.tuple([z.nullable(id), figure]), SHOWN_ON_A_BOARD),
  players: z.optional(count),
  streak: z.optional(count.check(z.overwrite((days) => Math.min(days, LARGEST)))),
});

const zoneChange = z.object({
  zone: z.pipe(z.pipe(z.string(), z.transform(readZone)), z.string()),
  after: z.iso.date(),
  since: count,
});

const winnersSchema = z
  .object({
    board: z.enum(BOARDS_WITH_WINNERS),
    period: z.string(),
    people: listOf(z.nullable(id), WINNERS_NAMED),
    tied: count,
    figure,
    final: z.optional(finalTable),
  })
  .check(z.refine(({ board, period }) => PERIODS[board].safeParse(period).success, { path: ["period"] }));

/** Any more would be deleted by the next party or day, which is not charged for that. */
function hasOnlyLatest(all: readonly Winners[]): boolean {
  const rowsOf = (name: Winners["board"]): number => all.filter(({ board }) => board === name).length;
  return rowsOf("party") <= PARTIES_KEPT && rowsOf("day") <= 1;
}

const backupSchema = z.object({
  server: id,
  settings: z.object(Object.fromEntries(SETTING_NAMES.map((name) => [name, setting(name)]))),
  zoneChanges: listOf(zoneChange, MOST_CHANGES),
  tagsOff: listOf(id),
  people: listOf(
    z.extend(recordSchema, {
      id,
      unrankedUntil: z.optional(z.int()),
      rivals: z.object({ classic: pairs, live: pairs }),
    }),
  ),
  winners: listOf(winnersSchema).check(z.refine(hasOnlyLatest)),
  unfinishedDailies: listOf(z.object({ day: z.iso.date(), person: id }), MOST_PEOPLE),
});

export type Backup = z.infer<typeof backupSchema> & { readonly made: number; readonly rows: number };
export type SavedPerson = Backup["people"][number];

type Lists = Readonly<Record<"tagsOff" | "winners" | "unfinishedDailies", readonly unknown[]>>;

const encoder = new TextEncoder();

/** Adds up a file person by person. Writing and reading both use it, so that they refuse the same files. */
class FileSize {
  #rows: number;
  #people = 0;
  #bytes = 0;
  #headToHeads = 0;
  readonly #hasLongList: boolean;

  constructor({ tagsOff, winners, unfinishedDailies }: Lists) {
    this.#rows = tagsOff.length + 2 * (winners.length + unfinishedDailies.length);
    this.#hasLongList = winners.length > MOST_WINNERS || tagsOff.length > MOST_TAGS_OFF;
  }

  add(person: SavedPerson, json: Uint8Array): void {
    const { classic = "", live = "" } = person.rivals;
    this.#people++;
    this.#rows += person.unrankedUntil === undefined ? 1 : 3;
    this.#bytes += json.length;
    this.#headToHeads += (classic + live).split(":").length - 1;
  }

  /**
   * What a restore writes. Whatever may be left blank or is swept away later counts twice, and so does each possible
   * rival of the manager, who can always delete their own record.
   */
  get rows(): number {
    return this.#rows + Math.min(this.#people, this.#headToHeads);
  }

  get isTooLarge(): boolean {
    return (
      this.#hasLongList ||
      this.rows > MOST_ROWS ||
      this.#bytes > MOST_RECORD_BYTES ||
      this.#headToHeads > MOST_HEAD_TO_HEADS
    );
  }
}

function* savedPeople(sql: SqlStorage, now: number): Generator<SavedPerson> {
  const indexes = new Map<string, number>();
  for (const [id, { rivals, latestGames: _, ...record }] of everyone(sql)) {
    const pairsIn = (mode: RankedMode): string | undefined =>
      rivals
        .filter(([rival, played]) => played === mode && indexes.has(rival))
        .map(([rival, , games, ahead, behind]) => `${indexes.get(rival)}:${games}/${ahead}/${behind}`)
        .join(" ") || undefined;
    const met = { classic: pairsIn("classic"), live: pairsIn("live") };
    indexes.set(id, indexes.size);
    yield { id, ...record, unrankedUntil: unrankedUntil(sql, id, now), rivals: met };
  }
}

export function tagsOffIn(sql: SqlStorage): string[] {
  const rows = sql.exec<{ person: string }>("SELECT person FROM untaggable LIMIT ?", MOST_TAGS_OFF + 1);
  return Array.from(rows, ({ person }) => person);
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(parts.map(({ length }) => length)));
  let filled = 0;
  for (const part of parts) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

/** Makes no file that a restore would refuse. A club that has no tables passes no `sql`. */
export function writeBackup(
  sql: SqlStorage | undefined,
  server: string,
  settings: ServerSettings,
  now: number,
): Uint8Array | Refusal {
  const lists = {
    zoneChanges: calendarOf(sql).changes,
    tagsOff: sql ? tagsOffIn(sql) : [],
    winners: sql ? winnersWhere(sql, "TRUE") : [],
    unfinishedDailies: sql ? unfinishedAttempts(sql).slice(0, MOST_PEOPLE) : [],
  };
  const made = new Date(now).toISOString();
  const head = JSON.stringify({ format: FORMAT, version: VERSION, server, made, settings, ...lists });
  const size = new FileSize(lists);
  // Each line is encoded by itself, since as one text the file would take twice the memory.
  const parts = [encoder.encode(`${head.slice(0, -1)},"people":[\n`)];
  const separator = encoder.encode(",\n");
  for (const person of sql ? savedPeople(sql, now) : []) {
    const line = encoder.encode(JSON.stringify(person));
    size.add(person, line);
    if (size.isTooLarge) break;
    parts.push(...(parts.length > 1 ? [separator, line] : [line]));
  }
  const bytes = joined([...parts, encoder.encode("\n]}\n")]);
  return size.isTooLarge || hasTooManyValues(bytes) ? refuse("serverTooLarge", MOST_PEOPLE) : bytes;
}

/** Each person's rivalries from their own side, by their index in the file. */
export function rivalriesIn({ people }: Backup): (index: number) => Rivalry[] {
  // As bare numbers, since 400,000 small lists would not fit in memory.
  const sides: number[][] = people.map(() => []);
  for (const [index, { rivals }] of people.entries()) {
    for (const [modeIndex, mode] of RANKED_MODES.entries()) {
      for (const match of (rivals[mode] ?? "").matchAll(HEAD_TO_HEAD)) {
        const figure = (group: number): number => Math.min(Number(match[group]), LARGEST);
        at(sides, index).push(figure(1), modeIndex, figure(2), figure(3), figure(4));
        at(sides, figure(1)).push(index, modeIndex, figure(2), figure(4), figure(3));
      }
    }
  }
  return (index) => {
    const numbers = at(sides, index);
    const rivalries: Rivalry[] = [];
    let read = 0;
    const next = (): number => at(numbers, read++);
    while (read < numbers.length)
      rivalries.push([at(people, next()).id, at(RANKED_MODES, next()), next(), next(), next()]);
    return rivalries;
  };
}

/** The place of a person who is out of order, is dated after the file, or whose rivals are not distinct and earlier. */
function impossiblePerson({ people, made }: Backup, calendar: Calendar): string | undefined {
  // A table's clock can be a little ahead of the club's.
  const latest = made + HOUR;
  const today = calendar.dayAt(latest);
  const rivalries = people.map(() => 0);
  for (const [index, person] of people.entries()) {
    const { rivals, unrankedUntil: until = 0 } = person;
    if (person.id <= (people[index - 1]?.id ?? "")) return `people[${index}].id`;
    if (isDatedAfter(person, latest, today) || until > latest + UNRANKED_FOR + DAY) return `people[${index}]`;
    for (const mode of RANKED_MODES) {
      const met = (rivals[mode]?.match(/\d+(?=:)/g) ?? []).map(Number);
      if (met.some((rival) => rival >= index) || new Set(met).size < met.length)
        return `people[${index}].rivals.${mode}`;
      for (const rival of met) rivalries[rival] = at(rivalries, rival) + 1;
      rivalries[index] = at(rivalries, index) + met.length;
    }
  }
  // The game that reaches the most can pass it.
  const crowded = rivalries.findIndex((count) => count > MOST_RIVALRIES + MOST_SEATS);
  return crowded < 0 ? undefined : `people[${crowded}].rivals`;
}

/** The place of a winner whose board was still open. Such a winner would push out the real ones. */
function impossibleWinner({ winners, made }: Backup, calendar: Calendar): string | undefined {
  const index = winners.findIndex(({ board, period }) =>
    board === "party" ? parseInt(period) > made + HOUR : closesAt(boardOf(board, period), calendar) > made,
  );
  return index < 0 ? undefined : `winners[${index}].period`;
}

const [TAB, NEWLINE, SPACE] = [0x09, 0x0a, 0x20];

/** In place. An editor's indents can be most of a file, and as text they would take twice their size in memory. */
function withoutIndents(bytes: Uint8Array): Uint8Array {
  let length = 0;
  let start = 0;
  while (start < bytes.length) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    bytes.copyWithin(length, start, end);
    length += end - start;
    start = end;
    while (bytes[start] === SPACE || bytes[start] === TAB) start++;
  }
  return bytes.subarray(0, length);
}

/** Windows saves text as UTF-16 too, and then marks it. The decoder drops the mark of either encoding. */
function textOf(file: Uint8Array): string | Refusal {
  const isUtf16 = file[0] === 0xff && file[1] === 0xfe;
  const bytes = isUtf16 ? file : withoutIndents(file);
  if ((!isUtf16 && bytes.length > MOST_UNINDENTED_BYTES) || hasTooManyValues(bytes))
    return refuse("fileTooLarge");
  try {
    return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return refuse("fileEncoding");
  }
}

function jsonOf(bytes: Uint8Array): { readonly json: unknown } | Refusal {
  const text = textOf(bytes);
  if (typeof text !== "string") return text;
  try {
    return { json: JSON.parse(text) };
  } catch {
    return refuse("fileNotJson");
  }
}

/** A place can quote a key from the file, which may be of any length. */
const LONGEST_PLACE = 100;

function damage(json: unknown, { issues: [issue] }: z.core.$ZodError): Refusal {
  const path = issue?.path ?? [];
  const value = path.reduce<unknown>((within, key) => Reflect.get(Object(within) as object, key), json);
  // An id has more digits than a number can hold, so a tool that takes it for one rounds it.
  const isRounded = typeof value === "number" && value > Number.MAX_SAFE_INTEGER && value < 2 ** 64;
  return isRounded
    ? refuse("fileIdsRounded")
    : refuse("fileDamaged", toDotPath(path).slice(0, LONGEST_PLACE));
}

const header = z.object({
  format: z.literal(FORMAT),
  version: z.int().check(z.gte(1)),
  made: z.optional(z.unknown()),
});

/** The backup in a file, or why it holds none. It overwrites `bytes`. */
export function readBackup(bytes: Uint8Array, now: number): Backup | Refusal {
  const parsed = jsonOf(bytes);
  if (isRefusal(parsed)) return parsed;
  const { data: head } = header.safeParse(parsed.json);
  if (!head) return refuse("fileNotBackup");
  if (head.version > VERSION) return refuse("fileNewer");
  // Some JSON tools rewrite a time in their own zone.
  const made = Date.parse(z.iso.datetime({ offset: true }).safeParse(head.made).data ?? "");
  if (!(made > 0 && made <= now + HOUR)) return refuse("fileDamaged", "made");

  const current = head.version === 1 ? fromVersion1(parsed.json) : { data: parsed.json };
  if (current.error) return damage(parsed.json, current.error);
  const { data, error } = backupSchema.safeParse(current.data);
  if (error) return damage(current.data, error);
  const size = new FileSize(data);
  for (const person of data.people) size.add(person, encoder.encode(JSON.stringify(person)));
  if (size.isTooLarge) return refuse("fileTooLarge");
  const backup = { ...data, made: Math.min(made, now), rows: size.rows };
  if (!arePossible(backup.zoneChanges, backup.made)) return refuse("fileDamaged", "zoneChanges");
  const calendar = new Calendar(backup.zoneChanges);
  const place = impossiblePerson(backup, calendar) ?? impossibleWinner(backup, calendar);
  return place === undefined ? backup : refuse("fileDamaged", place);
}
