import { LANGUAGE_CODES } from "../text/languages.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { MOST_STARTS_A_MINUTE } from "./limits.ts";

/** What a setting may be: one of some words, or a whole number in a range. */
export type Allowed =
  | { readonly choices: readonly string[] }
  | { readonly min: number; readonly max: number };

/** The options of `/dice settings`. The command, its checks and its reply are all made from this. */
export const SETTINGS = {
  display: { choices: ["full", "compact"] },
  solo: { choices: ["public", "private"] },
  turn: { min: 10, max: 180 },
  starts: { min: 1, max: MOST_STARTS_A_MINUTE },
  language: { choices: ["auto" as const, ...LANGUAGE_CODES] },
  mexico: { choices: ["pub", "mexen"] },
} as const satisfies Record<string, Allowed>;

export type SettingName = keyof typeof SETTINGS;

type ValueOf<A> = A extends { readonly choices: readonly (infer Word)[] } ? Word : number;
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
};

export const RESET_ALL = "all";

export interface SettingsChange {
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
export function readChange(
  typed: (name: SettingName) => string | undefined,
  typedReset: string | undefined,
): SettingsChange | Refusal {
  const reset = SETTING_NAMES.filter((name) => typedReset === name || typedReset === RESET_ALL);
  if (typedReset !== undefined && reset.length === 0) {
    return refuse("settingNotAChoice", "reset", [...SETTING_NAMES, RESET_ALL]);
  }
  const set: Record<string, string | number> = {};
  for (const name of SETTING_NAMES) {
    const text = typed(name);
    if (text === undefined) continue;
    const value = readValue(name, text);
    if (typeof value === "object") return value;
    set[name] = value;
  }
  return { reset, set };
}

/** Choosing a default is the same as choosing nothing. */
export function afterChange(settings: ServerSettings, { reset, set }: SettingsChange): ServerSettings {
  const defaults: ServerSettings = DEFAULTS;
  const after: Record<string, string | number> = {};
  for (const name of SETTING_NAMES) {
    const value = set[name] ?? (reset.includes(name) ? undefined : settings[name]);
    if (value !== undefined && value !== defaults[name]) after[name] = value;
  }
  return after;
}
