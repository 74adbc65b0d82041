import * as z from "zod/mini";
import { listOf } from "../../club/record.ts";
import { latestRun } from "../daily/calendar.ts";
import { RANKED_MODES } from "../records/figures.ts";

// Turns a file of version 1 into one of today's, which is then checked like any other. So this checks only what it moves.

const time = z.pipe(z.iso.datetime({ offset: true }), z.transform(Date.parse));
const month = z.looseObject({ month: z.string(), name: z.optional(z.string()) });
const winners = listOf(
  z.nullable(z.object({ id: z.string(), name: z.string(), lead: z.optional(z.number()) })),
  3,
);
const count = z.int().check(z.gte(0));

const player = z.object({
  id: z.string(),
  unrankedIn: z.optional(z.string()),
  careers: listOf(z.looseObject({ name: z.string(), lastPlayed: time, months: listOf(month, 3) }), 20),
  parties: z.optional(z.looseObject({ name: z.string(), lastTitle: z.optional(time) })),
  daily: z.optional(z.looseObject({ lastDay: z.iso.date(), months: listOf(month, 2) })),
});

const schema = z.looseObject({
  players: listOf(player),
  headToHeads: listOf(
    z.object({
      one: z.string(),
      other: z.string(),
      mode: z.enum(RANKED_MODES),
      games: count,
      ahead: count,
      behind: count,
    }),
  ),
  parties: listOf(
    z.object({
      id: z.string(),
      ended: time,
      seats: count,
      champion: z.nullable(z.object({ id: z.string() })),
    }),
    5,
  ),
  monthLeaders: listOf(z.object({ month: z.string(), mode: z.string(), tied: count, leaders: winners })),
  dailyDays: listOf(z.object({ day: z.string(), points: count, tied: count, winners })),
  dailyMonths: listOf(z.object({ month: z.string(), points: count, tied: count, winners })),
});

type Version1 = z.infer<typeof schema>;

function byMonth(months: readonly { month: string }[]): object {
  return Object.fromEntries(months.map((one) => [one.month, one]));
}

function endOfMonth(text: string): number {
  const first = new Date(text);
  return Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1);
}

function peopleOf({ players, headToHeads, dailyDays, dailyMonths }: Version1): object[] {
  const indexes = new Map(players.map(({ id }, index) => [id, index]));
  const others = new Map(
    players.map(({ id }) => [
      id,
      { name: "", daysWon: new Array<object>(), rivals: { classic: "", live: "" } },
    ]),
  );
  for (const { one, other, mode, games, ahead, behind } of headToHeads) {
    const [first = Infinity, second = Infinity] = [indexes.get(one), indexes.get(other)];
    const later = others.get(first > second ? one : other);
    if (later)
      later.rivals[mode] +=
        first > second ? ` ${second}:${games}/${ahead}/${behind}` : ` ${first}:${games}/${behind}/${ahead}`;
  }
  for (const win of [...dailyDays, ...dailyMonths]) {
    for (const winner of win.winners) {
      const own = others.get(winner?.id ?? "");
      if (!winner || !own) continue;
      own.name = winner.name;
      if ("day" in win) own.daysWon.push(win);
    }
  }
  return players.map(({ id, unrankedIn, careers, parties, daily }) => {
    const { name: winnersName = "", daysWon, rivals } = others.get(id) ?? {};
    const dailyName = daily?.months.at(-1)?.name ?? winnersName;
    const [named] = [
      ...careers.map(({ name, lastPlayed }) => ({ name, at: lastPlayed })),
      { name: parties?.name ?? "", at: parties?.lastTitle ?? 0 },
      { name: dailyName, at: daily ? Date.parse(daily.lastDay) : 0 },
    ]
      .filter(({ name }) => name !== "")
      .toSorted((a, b) => b.at - a.at);
    return {
      id,
      name: named?.name ?? "",
      namedAt: named?.at ?? 0,
      unrankedUntil: unrankedIn && endOfMonth(unrankedIn),
      careers: careers.map((career) => ({
        ...career,
        ended: career.lastPlayed,
        months: byMonth(career.months),
      })),
      party: parties && { ...parties, lastTitleAt: parties.lastTitle ?? 0 },
      daily: daily && {
        ...daily,
        allTime: daily.months.length > 0 ? { skill: daily.points, days: daily.days } : undefined,
        months: byMonth(daily.months.map((one) => ({ ...one, skill: one.points }))),
        results: {},
        daysWon,
      },
      rivals,
    };
  });
}

function winnersOf({ parties, monthLeaders, dailyDays, dailyMonths }: Version1): object[] {
  const ids = (named: readonly ({ id: string } | null)[]): (string | null)[] =>
    named.map((one) => one?.id ?? null);
  const streak = latestRun(dailyDays.map(({ day }) => day));
  const lastDay = dailyDays.toSorted((a, b) => (a.day < b.day ? -1 : 1)).slice(-1);
  return [
    ...parties.map(({ id, ended, seats, champion }) => ({
      board: "party",
      period: `${ended} ${id}`,
      people: ids([champion]),
      tied: 1,
      figure: seats,
    })),
    ...monthLeaders.map(({ month: period, mode: board, tied, leaders }) => {
      const figure = leaders.find((leader) => leader !== null)?.lead ?? 0;
      return { board, period, people: ids(leaders), tied, figure };
    }),
    ...[...lastDay, ...dailyMonths].map((win) => ({
      ...("day" in win
        ? { board: "day", period: win.day, final: { top: [], streak } }
        : { board: "daily", period: win.month }),
      people: ids(win.winners),
      tied: win.tied,
      figure: win.points,
    })),
  ];
}

export function fromVersion1(json: unknown): { data?: unknown; error?: z.core.$ZodError } {
  const { data, error } = schema.safeParse(json);
  if (error) return { error };
  return {
    data: {
      ...data,
      people: peopleOf(data),
      winners: winnersOf(data),
      zoneChanges: [],
      unfinishedDailies: [],
    },
  };
}
