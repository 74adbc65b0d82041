import { type Refusal, refuse, withExample } from "../../text/refusal.ts";
import { HOUR, MINUTE } from "../../util.ts";

// A zone is a name such as `Europe/Berlin`, which follows daylight saving, or a fixed offset such as `UTC+5:30`.

export const UTC = "UTC";
export const [FURTHEST_WEST, FURTHEST_EAST] = [-12 * HOUR, 14 * HOUR];

/** `Intl` lists these under old names, such as Calcutta and Kiev. */
const RENAMED: readonly string[] = [
  "America/Nuuk",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Kolkata",
  "Asia/Yangon",
  "Europe/Kyiv",
];
const NAMES: readonly string[] = [...Intl.supportedValuesOf("timeZone"), ...RENAMED].filter((name) =>
  name.includes("/"),
);
const REGIONS: readonly string[] = [...new Set(NAMES.map((name) => name.slice(0, name.indexOf("/"))))];
const OFFSET = /^(?:(?:utc|gmt)|(?:utc|gmt)?([+-])(\d\d?)(?::?(00|30|45))?)$/i;

/** Without case, accents or spaces, and with a keyboard's minus. */
function simplified(typed: string): string {
  return typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s_]/g, "")
    .replace(/[−–]/, "-");
}

function fixedOffset(zone: string): number | undefined {
  const [match, sign, hours = 0, minutes = 0] = OFFSET.exec(zone) ?? [];
  const size = Number(hours) * HOUR + Number(minutes) * MINUTE;
  return match === undefined ? undefined : sign === "-" ? -size : size;
}

/** A format is slow to make, and one club asks about the same zone many times over. */
let latest: { readonly zone: string; readonly format: Intl.DateTimeFormat } | undefined;

function formatIn(zone: string): Intl.DateTimeFormat {
  if (latest?.zone !== zone)
    latest = { zone, format: new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" }) };
  return latest.format;
}

/** How far the zone's clocks are ahead of UTC at that time. */
export function offsetOf(zone: string, time: number): number {
  return fixedOffset(zone) ?? fixedOffset(formatIn(zone).format(time).split(" ").at(-1) ?? "") ?? 0;
}

function readOffset(typed: string): string | undefined {
  const offset = fixedOffset(simplified(typed));
  if (offset === undefined || offset < FURTHEST_WEST || offset > FURTHEST_EAST) return undefined;
  const [hours, minutes] = [Math.trunc(Math.abs(offset) / HOUR), (Math.abs(offset) % HOUR) / MINUTE];
  return offset === 0 ? UTC : `${UTC}${offset < 0 ? "-" : "+"}${hours}${minutes > 0 ? `:${minutes}` : ""}`;
}

function exists(zone: string): boolean {
  try {
    formatIn(zone);
    return true;
  } catch {
    return false;
  }
}

/** `Intl` lists one name for each zone, but also takes others, such as America/Argentina/Buenos_Aires. */
function unlistedNames(typed: string): string[] {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/\s+/g, "_")
    .replace(/(?<![a-z])[a-z]/g, (first) => first.toUpperCase());
  return (name.includes("/") ? [name] : REGIONS.map((region) => `${region}/${name}`)).filter(exists);
}

/** Takes a zone's name, its city alone, or an offset. Abbreviations are refused, as most have several meanings. */
export function readZone(typed: string): string | Refusal {
  const listed = NAMES.find((name) => `/${simplified(name)}`.endsWith(`/${simplified(typed)}`));
  const zone = readOffset(typed) ?? listed ?? unlistedNames(typed)[0];
  return zone ?? withExample(refuse("unknownZone"), "/dice settings zone:Berlin");
}

const USUAL_ZONES: readonly string[] = [
  "America/Los_Angeles",
  "America/Chicago",
  "America/New_York",
  "America/Sao_Paulo",
  "Europe/London",
  "Europe/Berlin",
  "Australia/Sydney",
  UTC,
];

/** For someone who is still typing. Cities that start so come first. */
export function suggestZones(typed: string): readonly string[] {
  const [part, offset] = [simplified(typed), readOffset(typed)];
  if (part === "") return USUAL_ZONES;
  if (offset) return [offset];
  const found = NAMES.filter((name) => simplified(name).includes(part));
  return [...new Set([...found.filter((name) => simplified(name).includes(`/${part}`)), ...found])];
}
