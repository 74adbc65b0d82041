import { isTaggable, isUnranked } from "../../club/people.ts";
import { monthOf } from "../../util.ts";
import { addDays, firstOpenDay } from "../daily/days.ts";
import { careerFigures, stepText } from "../daily/standings.ts";
import { careerRow, careersOf, emptyCareer, type StoredCareer, withMonths } from "../records/careers.ts";
import type { Backup, SavedCareer, SavedPlayer, SavedWinner } from "./format.ts";
import {
  differences,
  openAttempts,
  TABLE_NAMES,
  type TableName,
  type TableRow,
  withAttempt,
  type Write,
} from "./tables.ts";

/** As if those who have deleted their records since the backup had done so before it. */
function withoutDeleted(sql: SqlStorage, backup: Backup): Backup {
  const since = sql.exec<{ person: string }>(
    "SELECT person FROM deletions WHERE at >= ?",
    Date.parse(backup.made),
  );
  const deleted = new Set(Array.from(since, ({ person }) => person));
  const orBlank = <T extends { id: string }>(named: T | null): T | null =>
    named && deleted.has(named.id) ? null : named;
  return {
    ...backup,
    players: backup.players.filter(({ id }) => !deleted.has(id)),
    headToHeads: backup.headToHeads.filter(({ one, other }) => !deleted.has(one) && !deleted.has(other)),
    parties: backup.parties.map((party) => ({ ...party, champion: orBlank(party.champion) })),
    monthLeaders: backup.monthLeaders.map((month) => ({ ...month, leaders: month.leaders.map(orBlank) })),
    dailyDays: backup.dailyDays.map((day) => ({ ...day, winners: day.winners.map(orBlank) })),
    dailyMonths: backup.dailyMonths.map((month) => ({ ...month, winners: month.winners.map(orBlank) })),
  };
}

function storedCareer(saved: SavedCareer): StoredCareer {
  const { lastPlayed, months, unranked, ...totals } = saved;
  const scores = Object.fromEntries(months.map(({ month, ...score }) => [month, score]));
  return {
    ...withMonths(emptyCareer(saved.game, saved.mode), scores),
    ...totals,
    ended: Date.parse(lastPlayed),
    unrankedGames: unranked?.games ?? 0,
    unrankedWins: unranked?.wins ?? 0,
    unrankedChance: unranked?.chance ?? 0,
  };
}

/** What a career holds beside the backup's figures is kept while it is still true, so that the row need not change. */
function careersFor(sql: SqlStorage, { id, careers }: SavedPlayer, met: ReadonlySet<string>): TableRow[] {
  const stored = careersOf(sql, id);
  const pairs = careers.map((saved) => ({
    career: storedCareer(saved),
    before: stored.find(({ game, mode }) => game === saved.game && mode === saved.mode),
  }));
  const listed = new Set(pairs.flatMap(({ before }) => before?.rivals ?? []));
  const keepsRivals = listed.size === met.size && [...met].every((rival) => listed.has(rival));
  return pairs.map(({ career, before }) => {
    const hasSameGames = (["games", "ended", "streak", "bestStreak"] as const).every(
      (figure) => before?.[figure] === career[figure],
    );
    return careerRow(id, {
      ...career,
      latestGames: before && hasSameGames ? before.latestGames : null,
      rivals: keepsRivals ? (before?.rivals ?? []) : [...met],
    });
  });
}

function careerRows(sql: SqlStorage, { players, headToHeads }: Backup): TableRow[] {
  const met = new Map(players.map(({ id }) => [id, new Set<string>()]));
  for (const { one, other } of headToHeads) met.get(other)?.add(one);
  return players.flatMap((player) => careersFor(sql, player, met.get(player.id) ?? new Set()));
}

function nameColumns(winner: SavedWinner): TableRow {
  return { person: winner?.id ?? null, name: winner?.name ?? null };
}

function winnerRows(
  span: string,
  period: string,
  { points, tied, winners }: Omit<Backup["dailyMonths"][number], "month">,
): TableRow[] {
  return winners.map((winner, position) => ({
    span,
    period,
    position,
    ...nameColumns(winner),
    points,
    count: tied,
  }));
}

/** Each player's daily with their attempts on open days, and the writes that tell those attempts what they now follow. */
function withOpenDays(
  sql: SqlStorage,
  { players }: Backup,
  now: number,
): { dailies: Map<string, SavedPlayer["daily"]>; steps: Write[] } {
  const dailies = new Map(players.map(({ id, daily }) => [id, daily]));
  const steps: Write[] = [];
  for (const [person, attempts] of openAttempts(sql, now)) {
    for (const attempt of attempts) {
      const daily = dailies.get(person);
      const step = stepText({ ...attempt, before: daily ?? null });
      const query = "UPDATE dailyAttempts SET careerStep = ? WHERE day = ? AND person = ?";
      if (step !== stepText(attempt)) steps.push({ query, values: [step, attempt.day, person], rows: 1 });
      dailies.set(person, withAttempt(daily, attempt));
    }
  }
  return { dailies, steps };
}

/** Tags only ever go off, and nobody becomes ranked, since both may have been chosen after the backup. */
function choiceWrites(sql: SqlStorage, { tagsOff, players }: Backup, now: number): Write[] {
  const month = monthOf(now);

  const unrank =
    "INSERT INTO deletions (person, at, unrankedIn) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET unrankedIn = ?3";
  return [
    ...tagsOff
      .filter((id) => isTaggable(sql, id))
      .map((id) => ({ query: "INSERT INTO untaggable VALUES (?)", values: [id], rows: 1 })),
    ...players
      .filter(({ id, unrankedIn }) => unrankedIn === month && !isUnranked(sql, id, month))
      .map(({ id }) => ({ query: unrank, values: [id, Date.parse(month), month], rows: 1 })),
  ];
}

/** The writes that put a backup's records in place of the club's. The leaderboards must be rebuilt after them. */
export function restoringWrites(sql: SqlStorage, file: Backup, now: number): Write[] {
  const backup = withoutDeleted(sql, file);
  const { dailies, steps } = withOpenDays(sql, backup, now);
  const openSeeds = sql.exec("SELECT day, seed FROM dailySeeds WHERE day >= ?", firstOpenDay(now)).toArray();
  const wanted: Record<TableName, () => readonly TableRow[]> = {
    careers: () => careerRows(sql, backup),
    rivals: () => backup.headToHeads,
    titles: () =>
      backup.players.flatMap(({ id, parties }) => {
        if (!parties) return [];
        const { lastTitle, ...counts } = parties;
        return { person: id, ...counts, ended: lastTitle ? Date.parse(lastTitle) : 0 };
      }),
    parties: () =>
      backup.parties.map(({ id, ended, seats, champion }) => ({
        id,
        ended: Date.parse(ended),
        seats,
        ...nameColumns(champion),
      })),
    monthLeaders: () =>
      backup.monthLeaders.flatMap(({ month, mode, tied, leaders }) =>
        leaders.map((leader, position) => ({
          month,
          mode,
          position,
          ...nameColumns(leader),
          lead: leader?.lead ?? null,
          count: tied,
        })),
      ),
    dailyCareers: () =>
      [...dailies].flatMap(([person, daily]) => (daily ? { person, ...careerFigures(daily) } : [])),
    dailyMonths: () =>
      [...dailies].flatMap(([person, daily]) => daily?.months.map((month) => ({ person, ...month })) ?? []),
    dailyWinners: () => [
      ...backup.dailyDays.flatMap((win) => winnerRows("day", win.day, win)),
      ...backup.dailyMonths.flatMap((win) => winnerRows("month", win.month, win)),
    ],
    dailySeeds: () => [
      ...openSeeds,
      ...backup.dailyDays.flatMap(({ day, seed }) =>
        seed && day === addDays(firstOpenDay(now), -1) ? { day, seed } : [],
      ),
    ],
  };
  return [
    ...TABLE_NAMES.flatMap((table) => differences(sql, table, wanted[table]())),
    ...steps,
    ...choiceWrites(sql, backup, now),
  ];
}
