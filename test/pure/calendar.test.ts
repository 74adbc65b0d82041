import fc from "fast-check";
import { expect, test } from "vitest";
import { arePossible, Calendar, latestRun } from "../../src/features/daily/calendar.ts";
import { readZone, suggestZones } from "../../src/features/daily/zones.ts";
import { DAY, HOUR, MINUTE } from "../../src/util.ts";
import { RUNS } from "./fixtures.ts";

test.each([
  ["America/Los_Angeles", "America/Los_Angeles"],
  [" america/los angeles ", "America/Los_Angeles"],
  ["berlin", "Europe/Berlin"],
  ["New York", "America/New_York"],
  ["São Paulo", "America/Sao_Paulo"],
  ["ZÜRICH", "Europe/Zurich"],
  ["kyiv", "Europe/Kyiv"],
  ["asia/kolkata", "Asia/Kolkata"],
  ["america/argentina/buenos aires", "America/Argentina/Buenos_Aires"],
  ["UTC+2", "UTC+2"],
  ["gmt + 02:00", "UTC+2"],
  ["utc−8", "UTC-8"],
  ["+0530", "UTC+5:30"],
  ["-3:30", "UTC-3:30"],
  ["utc", "UTC"],
  ["GMT-0", "UTC"],
])("the zone %j is %s", (typed, zone) => {
  expect(readZone(typed)).toBe(zone);
  expect(readZone(zone)).toBe(zone);
});

test.each(["", "York", "IST", "EST", "Europe", "UTC+15", "UTC-13", "UTC+5:07", "2", "**x**/<@1>"])(
  "%j is no zone",
  (typed) => expect(readZone(typed)).toMatchObject({ refusalCode: "unknownZone" }),
);

test("cities that start with what was typed are suggested first, and every suggestion is taken", () => {
  expect(suggestZones("los a")).toEqual(["America/Los_Angeles"]);
  expect(suggestZones("lin")[0]).toBe("Australia/Lindeman");
  expect(suggestZones("lin")).toContain("Europe/Berlin");
  expect(suggestZones("kolk")).toEqual(["Asia/Kolkata"]);
  expect(suggestZones("kyi")).toEqual(["Europe/Kyiv"]);
  expect(suggestZones("gmt+2")).toEqual(["UTC+2"]);
  for (const zone of [...suggestZones(""), ...suggestZones("/")]) expect(readZone(zone)).toBe(zone);
});

const START = Date.UTC(2027, 0, 4, 12);

test.each([
  ["Europe/Berlin", "2027-03-28", "2027-03-28T22:00Z", 23],
  ["Europe/Berlin", "2027-10-31", "2027-10-31T23:00Z", 25],
  ["America/Los_Angeles", "2027-01-31", "2027-02-01T08:00Z", 24],
  // Its clocks go from 00:00 to 01:00.
  ["America/Santiago", "2027-09-05", "2027-09-06T03:00Z", 23],
  ["UTC+5:45", "2027-06-01", "2027-06-01T18:15Z", 24],
])("in %s, %s ends at %s after %i hours", (zone, day, end, hours) => {
  const calendar = new Calendar().withZone(zone, START);
  expect(calendar.endOf(day)).toBe(Date.parse(end));
  expect(calendar.endOf(day) - calendar.endOf(calendar.dayBefore(day))).toBe(hours * HOUR);
});

test("a second change before the day ends replaces the first", () => {
  const changed = new Calendar().withZone("UTC+2", START);
  expect(changed.withZone("UTC-8", START + HOUR)).toEqual(new Calendar().withZone("UTC-8", START));
  expect(changed.withZone("UTC", START + HOUR)).toEqual(new Calendar());
});

test("whatever the changes, the open day keeps its end, days go forward, and playing each one keeps a streak", () => {
  const zones = fc.constantFrom(
    "UTC",
    "UTC-12",
    "UTC+14",
    "UTC+13:45",
    "UTC-10",
    "America/Havana",
    undefined,
  );
  const steps = fc.array(fc.tuple(zones, fc.integer({ min: 1, max: 1500 })), { minLength: 5, maxLength: 20 });
  fc.assert(
    fc.property(steps, (all) => {
      let [calendar, now] = [new Calendar(), Date.UTC(2027, 10, 3, 12)];
      for (const [zone, minutes] of all) {
        const today = calendar.dayAt(now);
        const end = calendar.endOf(today);
        if (zone) calendar = calendar.withZone(zone, now);
        expect([calendar.dayAt(now), calendar.endOf(today)]).toEqual([today, end]);
        expect(arePossible(calendar.changes, now)).toBe(true);
        const next = calendar.dayAfter(today);
        expect([next > today, calendar.dayBefore(next), calendar.keepsStreak(today, next)]).toEqual([
          true,
          today,
          true,
        ]);
        now += minutes * MINUTE;
        expect(calendar.dayAt(now) >= today).toBe(true);
      }
    }),
    RUNS,
  );
});

test.each(["Pacific/Auckland", "Europe/Berlin", "America/Los_Angeles"])(
  "someone who plays at the same hour each day keeps their streak in a move to %s, and loses it by a later miss",
  (zone) => {
    const calendar = new Calendar().withZone(zone, START);
    for (let hour = 0; hour < 24; hour++) {
      const dayOn = (days: number) => calendar.dayAt(Date.UTC(2027, 0, 3 + days, hour));
      for (let day = 0; day < 5; day++) expect(calendar.keepsStreak(dayOn(day), dayOn(day + 1))).toBe(true);
      expect(calendar.keepsStreak(dayOn(3), dayOn(5))).toBe(false);
    }
  },
);

test("a change that shortens no day excuses none", () => {
  const calendar = new Calendar().withZone("Europe/London", START);
  expect(calendar.keepsStreak("2027-01-04", "2027-01-06")).toBe(false);
});

test("changes that would turn days back, or hold one for ever, are impossible", () => {
  const [change] = new Calendar().withZone("UTC+14", START).changes;
  const late = { zone: "UTC", after: "2027-01-05", since: change.since + DAY + 12 * HOUR };
  for (const changes of [[{ ...change, after: "2999-01-01" }], [change, change], [change, late]])
    expect(arePossible(changes, START + DAY)).toBe(false);
  expect(arePossible([change], START - 4 * DAY)).toBe(false);
});

test("a run of dates is counted back from the latest", () => {
  expect(latestRun(["2027-02-01", "2027-01-31", "2027-01-31", "2027-01-29", "2027-01-28"])).toBe(2);
  expect(latestRun([])).toBe(0);
});
