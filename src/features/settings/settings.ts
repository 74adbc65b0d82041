import { endOfDay, MOST_STARTS_A_MINUTE, secondsLeftInDay } from "../../club/limits.ts";
import { upgrade } from "../../club/schema.ts";
import { writeRecords } from "../../club/transaction.ts";
import { LANGUAGE_CODES } from "../../text/languages.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { calendarOf, putCalendar } from "../daily/calendar.ts";
import { readZone, suggestZones, UTC } from "../daily/zones.ts";

/** What a setting may be: one of some words, a whole number in a range, or text that it reads itself. */
export type Allowed =
  | { readonly choices: readonly string[] }
  | { readonly min: number; readonly max: number }
  | {
      readonly read: (typed: string) => string | Refusal;
      readonly suggest: (typed: string) => readonly string[];
    };

/** The options of `/dice settings`. The command, its checks and its reply are all made from this. */
export const SETTINGS = {
  display: { choices: ["full", "compact"] },
  solo: { choices: ["public", "private"] },
  turn: { min: 10, max: 180 },
  starts: { min: 1, max: MOST_STARTS_A_MINUTE },
  language: { choices: ["auto" as const, ...LANGUAGE_CODES] },
  mexico: { choices: ["pub", "mexen", "mia"] },
  zone: { read: readZone, suggest: suggestZones },
  recap: { choices: ["on", "off"] },
} as const satisfies Record<string, Allowed>;

export type SettingName = keyof typeof SETTINGS;

type ValueOf<A> = A extends { readonly choices: readonly (infer Word)[] }
  ? Word
  : A extends { readonly min: number }
    ? number
    : string;
export type SettingValues = { readonly [Name in SettingName]: ValueOf<(typeof SETTINGS)[Name]> };

/** Only what a server has chosen. Whatever is missing has its default. */
export type ServerSettings = Partial<SettingValues>;

/** `turn` has none here: its default is the operator's. */
export const DEFAULTS: Omit<SettingValues, "turn"> = {
  display: "full",
  solo: "public",
  starts: MOST_STARTS_A_MINUTE,
  language: "auto",
  mexico: "pub",
  zone: UTC,
  recap: "on",
};

/** A DM has only the daily's settings. */
export const DM_SETTINGS: readonly SettingName[] = ["zone", "recap"];

/** The word for the rules that a server plays this game by. Such a setting is named after its game. */
export function chosenRules(settings: ServerSettings, game: string): string | undefined {
  return isSettingName(game) ? settings[game]?.toString() : undefined;
}

export const RESET_ALL = "all";

/** The command's options as text, `reset` among them. */
export type TypedSettings = Readonly<Record<string, string | number | undefined>>;

interface SettingsChange {
  readonly reset: readonly SettingName[];
  /** Applied after the reset. */
  readonly set: ServerSettings;
}

function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(SETTINGS, name);
}

export const SETTING_NAMES: readonly SettingName[] = Object.keys(SETTINGS).filter(isSettingName);

export function readValue(name: SettingName, typed: string): string | number | Refusal {
  const allowed: Allowed = SETTINGS[name];
  if ("read" in allowed) return allowed.read(typed);
  if ("choices" in allowed) {
    return allowed.choices.includes(typed) ? typed : refuse("settingNotAChoice", name, allowed.choices);
  }
  const { min, max } = allowed;
  const value = Number(typed);
  return Number.isInteger(value) && value >= min && value <= max
    ? value
    : refuse("settingOutOfRange", name, min, max);
}

/** Discord checks the values too, but against the commands as last registered, which may be another release's. */
function readChange({ reset: typedReset, ...typed }: TypedSettings): SettingsChange | Refusal {
  const reset = SETTING_NAMES.filter((name) => typedReset === name || typedReset === RESET_ALL);
  if (typedReset !== undefined && reset.length === 0) {
    return refuse("settingNotAChoice", "reset", [...SETTING_NAMES, RESET_ALL]);
  }
  const set: Record<string, string | number> = {};
  for (const name of SETTING_NAMES) {
    const text = typed[name]?.toString();
    if (text === undefined) continue;
    const value = readValue(name, text);
    if (typeof value === "object") return value;
    set[name] = value;
  }
  return { reset, set };
}

/** Choosing a default is the same as choosing nothing. */
function afterChange(settings: ServerSettings, { reset, set }: SettingsChange): ServerSettings {
  const defaults: ServerSettings = DEFAULTS;
  const after: Record<string, string | number> = {};
  for (const name of SETTING_NAMES) {
    const value = set[name] ?? (reset.includes(name) ? undefined : settings[name]);
    if (value !== undefined && value !== defaults[name]) after[name] = value;
  }
  return after;
}

// How a club stores them.

const KEY = "settings";
/** Each change writes a row, and anyone can make a server to manage. */
const CHANGES_A_DAY = 50;

interface Stored {
  readonly chosen: ServerSettings;
  /** The end of the day that `changes` is for. */
  readonly until: number;
  readonly changes: number;
}

const UNCHANGED: Stored = { chosen: {}, until: 0, changes: 0 };

function areSame(one: ServerSettings, other: ServerSettings): boolean {
  return SETTING_NAMES.every((name) => one[name] === other[name]);
}

export function settingsOf({ kv }: DurableObjectStorage): ServerSettings {
  return kv.get<Stored>(KEY)?.chosen ?? {};
}

export function hasSettings(storage: DurableObjectStorage): boolean {
  return Object.keys(settingsOf(storage)).length > 0;
}

function followZone(sql: SqlStorage, { zone = UTC }: ServerSettings, now: number): void {
  putCalendar(sql, calendarOf(sql).withZone(zone, now));
}

/** The club reads what was typed, because looking a zone up takes more CPU than the Worker has. */
export function changeSettings(
  storage: DurableObjectStorage,
  typed: TypedSettings,
  now: number,
): ServerSettings | Refusal {
  const change = readChange(typed);
  if (isRefusal(change)) return change;
  const stored = storage.kv.get<Stored>(KEY) ?? UNCHANGED;
  const chosen = afterChange(stored.chosen, change);
  if (areSame(chosen, stored.chosen)) return chosen;
  const changes = now < stored.until ? stored.changes : 0;
  if (changes >= CHANGES_A_DAY) return refuse("settingsLimit", CHANGES_A_DAY, secondsLeftInDay(now));
  upgrade(storage);
  if (chosen.zone !== stored.chosen.zone) writeRecords(storage, (sql) => followZone(sql, chosen, now));
  storage.kv.put<Stored>(KEY, { chosen, until: endOfDay(now), changes: changes + 1 });
  return chosen;
}

/** For a restore, which has limits of its own. The values have been checked, but may be numbers written as text. */
export function replaceSettings(storage: DurableObjectStorage, saved: TypedSettings, now: number): void {
  const change = readChange({ ...saved, reset: RESET_ALL });
  if (isRefusal(change)) throw new RangeError("A backup's settings were not checked");
  const stored = storage.kv.get<Stored>(KEY) ?? UNCHANGED;
  const chosen = afterChange(stored.chosen, change);
  followZone(storage.sql, chosen, now);
  if (!areSame(chosen, stored.chosen)) storage.kv.put<Stored>(KEY, { ...stored, chosen });
}
