import { DAY, MINUTE } from "../../util.ts";
import { FURTHEST_EAST, FURTHEST_WEST, offsetOf, UTC } from "./zones.ts";

// A club's days. Each is named by its date in the club's zone, as `2027-01-31`, so days sort as text.

/** How long after its end a day's attempt may still be finished. */
const TIME_TO_FINISH = 15 * MINUTE;

/** The date in UTC. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY);
}

export function monthOfDay(day: string): string {
  return day.slice(0, 7);
}

/** How many of these dates come in a row, up to the latest. */
export function latestRun(days: readonly string[]): number {
  const latestFirst = [...new Set(days)].toSorted().toReversed();
  return latestFirst.filter((day, index) => addDays(day, index) === latestFirst[0]).length;
}

/** A zone applies from the end of the day on which it was chosen. */
export interface ZoneChange {
  readonly zone: string;
  /** That day, and the time of its end. */
  readonly after: string;
  readonly since: number;
}

/** The zone's date, but never one that the club has already had. */
function dayUnder(change: ZoneChange | undefined, time: number): string {
  if (!change) return dayOf(time);
  const date = dayOf(time + offsetOf(change.zone, time));
  return date > change.after ? date : addDays(change.after, 1);
}

/** Each takes a day, so the oldest of this many is long past. */
export const MOST_CHANGES = 100;

/** Whether a club could have made these changes by then. Any others could turn its days back. */
export function arePossible(changes: readonly ZoneChange[], now: number): boolean {
  return changes.every(({ after, since }, index) => {
    const offset = Date.parse(after) + DAY - since;
    const previous = changes[index - 1];
    const follows = !previous || (previous.since < since && dayUnder(previous, since - 1) === after);
    return follows && offset >= FURTHEST_WEST && offset <= FURTHEST_EAST && since < now + 3 * DAY;
  });
}

export class Calendar {
  /** From oldest to newest. Before the first, days are those of UTC. */
  readonly changes: readonly ZoneChange[];

  constructor(changes: readonly ZoneChange[] = []) {
    this.changes = changes;
  }

  dayAt(time: number): string {
    return dayUnder(
      this.changes.findLast(({ since }) => since <= time),
      time,
    );
  }

  /** Yesterday until it closes, and then today. */
  firstOpenDay(now: number): string {
    return this.dayAt(now - TIME_TO_FINISH);
  }

  /** `Intl` cannot turn a local time into UTC, so this searches for the first minute of a later day. */
  endOf(day: string): number {
    let [within, past] = [Date.parse(day) - DAY, Date.parse(day) + 2 * DAY];
    while (past - within > MINUTE) {
      const middle = Math.floor((within + past) / 2 / MINUTE) * MINUTE;
      if (this.dayAt(middle) > day) past = middle;
      else within = middle;
    }
    return past;
  }

  closesAt(day: string): number {
    return this.endOf(day) + TIME_TO_FINISH;
  }

  // A move across the date line can skip a date, so these two are not always a date apart.

  dayBefore(day: string): string {
    return this.dayAt(this.endOf(addDays(day, -1)) - 1);
  }

  dayAfter(day: string): string {
    return this.dayAt(this.endOf(day));
  }

  /** Whether a streak that reached `last` is still alive on `day`. A day that a move east cut short may be missed. */
  keepsStreak(last: string, day: string): boolean {
    const next = this.dayAfter(last);
    const isCutShort = this.changes.some(
      ({ after, since }) => after === last && this.endOf(next) - since < DAY,
    );
    return day <= (isCutShort ? this.dayAfter(next) : next);
  }

  /** It replaces a change that has yet to apply. */
  withZone(zone: string, now: number): Calendar {
    const past = this.changes.filter(({ since }) => since <= now);
    if (zone === (past.at(-1)?.zone ?? UTC)) return new Calendar(past);
    const after = this.dayAt(now);
    return new Calendar([...past, { zone, after, since: this.endOf(after) }].slice(-MOST_CHANGES));
  }
}

export function calendarOf(sql: SqlStorage | undefined): Calendar {
  const row = sql?.exec<{ changes: string }>("SELECT changes FROM calendar").toArray()[0];
  return new Calendar(row && (JSON.parse(row.changes) as ZoneChange[]));
}

/** The table has one row, or none for a club that has always been on UTC. */
export function putCalendar(sql: SqlStorage, { changes }: Calendar): void {
  if (JSON.stringify(changes) !== JSON.stringify(calendarOf(sql).changes))
    sql.exec("INSERT OR REPLACE INTO calendar (rowid, changes) VALUES (1, ?)", JSON.stringify(changes));
}
