import { endOfDay, secondsLeftInDay } from "../records/limits.ts";
import {
  afterChange,
  readChange,
  RESET_ALL,
  type ServerSettings,
  SETTING_NAMES,
  type SettingName,
  type SettingsChange,
} from "../records/server-settings.ts";
import { isRefusal, type Refusal, refuse } from "../text/refusal.ts";
import { upgrade } from "./schema.ts";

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

export function changeSettings(
  storage: DurableObjectStorage,
  change: SettingsChange,
  now: number,
): ServerSettings | Refusal {
  const stored = storage.kv.get<Stored>(KEY) ?? UNCHANGED;
  const chosen = afterChange(stored.chosen, change);
  if (areSame(chosen, stored.chosen)) return chosen;
  const changes = now < stored.until ? stored.changes : 0;
  if (changes >= CHANGES_A_DAY) return refuse("settingsLimit", CHANGES_A_DAY, secondsLeftInDay(now));
  upgrade(storage);
  storage.kv.put<Stored>(KEY, { chosen, until: endOfDay(now), changes: changes + 1 });
  return chosen;
}

/** For a restore, which has limits of its own. The values have been checked, but may be numbers written as text. */
export function replaceSettings(
  storage: DurableObjectStorage,
  saved: Partial<Record<SettingName, string | number>>,
): void {
  const change = readChange((name) => saved[name]?.toString(), RESET_ALL);
  if (isRefusal(change)) throw new RangeError("A backup's settings were not checked");
  const stored = storage.kv.get<Stored>(KEY) ?? UNCHANGED;
  const chosen = afterChange(stored.chosen, change);
  if (!areSame(chosen, stored.chosen)) storage.kv.put<Stored>(KEY, { ...stored, chosen });
}
