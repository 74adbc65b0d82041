import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import { BOARDS_WITH_WINNERS, WINNERS_NAMED, winnersWhere } from "../../club/boards.ts";
import { everyone, UNRANKED_FOR, unrankedUntil } from "../../club/people.ts";
import { latestTimeIn, listOf, recordSchema, type Rivalry } from "../../club/record.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { at, DAY, HOUR, sum } from "../../util.ts";
import { unfinishedAttempts } from "../daily/attempts.ts";
import { RANKED_MODES, type RankedMode } from "../records/figures.ts";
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

/** With these, a restore fits a day's allowance and a Durable Object's memory. */
export const MOST_PEOPLE = 3000;
/** One for each pair in each mode. */
const MOST_HEAD_TO_HEADS = 200_000;
const MOST_WINNERS = 1000;
const MOST_TAGS_OFF = 10_000;
/** What Discord lets anyone upload. */
export const MOST_FILE_BYTES = 10 * 1024 * 1024;
/** Parsed, a value takes far more memory than its few bytes of text. */
const MOST_VALUES = 600_000;

/** Counts the marks that come before a value in JSON, without parsing it. */
function hasTooManyValues(json: string): boolean {
  const mark = /[,[{]/g;
  let values = 0;
  while (values <= MOST_VALUES && mark.test(json)) values++;
  return values > MOST_VALUES;
}

const HEAD_TO_HEAD = /(\d{1,5}):(\d{1,10})\/(\d{1,10})\/(\d{1,10})/g;

const id = z.string().check(z.regex(/^[1-9]\d{0,19}$/));
const pairs = z.optional(z.string().check(z.refine((text) => text.replace(HEAD_TO_HEAD, "").trim() === "")));

function setting(name: SettingName): z.ZodMiniType<string | number | undefined> {
  const isAllowed = (value: string | number): boolean => typeof readValue(name, String(value)) !== "object";
  return z.optional(z.union([z.string(), z.number()]).check(z.refine(isAllowed)));
}

const backupSchema = z.object({
  server: id,
  settings: z.object(Object.fromEntries(SETTING_NAMES.map((name) => [name, setting(name)]))),
  tagsOff: listOf(id),
  people: listOf(
    z.extend(recordSchema, {
      id,
      unrankedUntil: z.optional(z.int()),
      rivals: z.object({ classic: pairs, live: pairs }),
    }),
  ),
  winners: listOf(
    z.object({
      board: z.enum(BOARDS_WITH_WINNERS),
      period: z.string().check(z.regex(/^\d[\d -]{6,40}$/)),
      people: listOf(z.nullable(id), WINNERS_NAMED),
      tied: z.int().check(z.gte(1)),
      figure: z.number().check(z.gte(0), z.lte(1e12)),
    }),
  ),
  unfinishedDailies: listOf(z.object({ day: z.iso.date(), person: id }), MOST_PEOPLE),
});

export type Backup = z.infer<typeof backupSchema> & { readonly made: number };
export type SavedPerson = Backup["people"][number];

function isTooLarge(sizes: Record<"people" | "headToHeads" | "winners" | "tagsOff", number>): boolean {
  const { people, headToHeads, winners, tagsOff } = sizes;
  return (
    people > MOST_PEOPLE ||
    headToHeads > MOST_HEAD_TO_HEADS ||
    winners > MOST_WINNERS ||
    tagsOff > MOST_TAGS_OFF
  );
}

/** Each person as a line of JSON. It stops as soon as they are too many. */
function savedPeople(sql: SqlStorage, now: number): { lines: string[]; headToHeads: number } {
  const indexes = new Map<string, number>();
  const lines: string[] = [];
  let headToHeads = 0;
  for (const [id, { rivals, latestGames: _, ...record }] of everyone(sql)) {
    const earlier = rivals.filter(([rival]) => indexes.has(rival));
    const pairsIn = (mode: RankedMode): string | undefined =>
      earlier
        .flatMap(([rival, played, ...figures]) =>
          played === mode ? `${indexes.get(rival)}:${figures.join("/")}` : [],
        )
        .join(" ") || undefined;
    const met = { classic: pairsIn("classic"), live: pairsIn("live") };
    indexes.set(id, lines.length);
    lines.push(JSON.stringify({ id, ...record, unrankedUntil: unrankedUntil(sql, id, now), rivals: met }));
    headToHeads += earlier.length;
    if (lines.length > MOST_PEOPLE || headToHeads > MOST_HEAD_TO_HEADS) break;
  }
  return { lines, headToHeads };
}

/** Makes no file that a restore would refuse. A club that has no tables passes no `sql`. */
export function writeBackup(
  sql: SqlStorage | undefined,
  server: string,
  settings: ServerSettings,
  now: number,
): Uint8Array | Refusal {
  const { lines, headToHeads } = sql ? savedPeople(sql, now) : { lines: [], headToHeads: 0 };
  const untaggable = sql?.exec<{ person: string }>(
    "SELECT person FROM untaggable LIMIT ?",
    MOST_TAGS_OFF + 1,
  );
  const tagsOff = Array.from(untaggable ?? [], ({ person }) => person);
  const winners = sql ? winnersWhere(sql, "TRUE") : [];
  const unfinishedDailies = sql ? unfinishedAttempts(sql).slice(0, MOST_PEOPLE) : [];
  const made = new Date(now).toISOString();
  const rest = {
    format: FORMAT,
    version: VERSION,
    server,
    made,
    settings,
    tagsOff,
    winners,
    unfinishedDailies,
  };
  const json = `${JSON.stringify(rest).slice(0, -1)},"people":[\n${lines.join(",\n")}\n]}\n`;
  const bytes = new TextEncoder().encode(json);
  const sizes = { people: lines.length, headToHeads, winners: winners.length, tagsOff: tagsOff.length };
  const isTooMuch = isTooLarge(sizes) || bytes.length > MOST_FILE_BYTES || hasTooManyValues(json);
  return isTooMuch ? refuse("serverTooLarge", MOST_PEOPLE) : bytes;
}

/** Each person's rivalries from their own side, by their index in the file. */
export function rivalriesIn({ people }: Backup): (index: number) => Rivalry[] {
  // As bare numbers, since 400,000 small lists would not fit in memory.
  const sides: number[][] = people.map(() => []);
  for (const [index, { rivals }] of people.entries()) {
    for (const [modeIndex, mode] of RANKED_MODES.entries()) {
      for (const [, ...digits] of (rivals[mode] ?? "").matchAll(HEAD_TO_HEAD)) {
        const [rival = 0, games = 0, ahead = 0, behind = 0] = digits.map(Number);
        at(sides, index).push(rival, modeIndex, games, ahead, behind);
        at(sides, rival).push(index, modeIndex, games, behind, ahead);
      }
    }
  }
  return (index) => {
    const numbers = at(sides, index);
    return Array.from({ length: numbers.length / 5 }, (_, pair): Rivalry => {
      const [rival = 0, mode = 0, games = 0, ahead = 0, behind = 0] = numbers.slice(5 * pair, 5 * pair + 5);
      return [at(people, rival).id, at(RANKED_MODES, mode), games, ahead, behind];
    });
  };
}

/** The place of a person who is listed twice, is dated after the file, or whose rivals are not distinct and earlier. */
function impossiblePerson(people: readonly SavedPerson[], made: number): string | undefined {
  const ids = new Set<string>();
  // A table's clock can be a little ahead of the club's.
  const latest = made + HOUR;
  for (const [index, person] of people.entries()) {
    const { rivals, unrankedUntil: until = 0 } = person;
    if (ids.has(person.id)) return `people[${index}].id`;
    ids.add(person.id);
    if (latestTimeIn(person) > latest || until > latest + UNRANKED_FOR + DAY) return `people[${index}]`;
    for (const mode of RANKED_MODES) {
      const met = (rivals[mode] ?? "")
        .split(" ")
        .filter(Boolean)
        .map((pair) => parseInt(pair));
      if (met.some((rival) => rival >= index) || new Set(met).size < met.length)
        return `people[${index}].rivals.${mode}`;
    }
  }
  return undefined;
}

/** Windows saves text as UTF-16 too, and then marks it. The decoder drops the mark of either encoding. */
function textOf(bytes: Uint8Array): string | undefined {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

function jsonOf(bytes: Uint8Array): { readonly json: unknown } | Refusal {
  const text = textOf(bytes);
  if (text === undefined) return refuse("fileEncoding");
  if (hasTooManyValues(text)) return refuse("fileTooLarge");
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

/** The backup in a file, or why it holds none. */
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
  const { people, winners, tagsOff } = data;
  const counts = people.map(
    ({ rivals: { classic = "", live = "" } }) => (classic + live).split(":").length - 1,
  );
  const sizes = {
    people: people.length,
    headToHeads: sum(counts),
    winners: winners.length,
    tagsOff: tagsOff.length,
  };
  if (isTooLarge(sizes)) return refuse("fileTooLarge");
  const place = impossiblePerson(people, Math.min(made, now));
  return place === undefined ? { ...data, made: Math.min(made, now) } : refuse("fileDamaged", place);
}
