import { endOfDay, secondsLeftInDay } from "../records/limits.ts";
import {
  afterChange,
  type ServerSettings,
  SETTING_NAMES,
  type SettingsChange,
} from "../records/server-settings.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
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
  const stored = storage.kv.get<Stored>(KEY) ?? { chosen: {}, until: 0, changes: 0 };
  const chosen = afterChange(stored.chosen, change);
  if (SETTING_NAMES.every((name) => chosen[name] === stored.chosen[name])) return chosen;
  const changes = now < stored.until ? stored.changes : 0;
  if (changes >= CHANGES_A_DAY) return refuse("settingsLimit", CHANGES_A_DAY, secondsLeftInDay(now));
  upgrade(storage);
  storage.kv.put<Stored>(KEY, { chosen, until: endOfDay(now), changes: changes + 1 });
  return chosen;
}
