import { existingTables } from "../../club/schema.ts";
import type { Upload } from "../../discord/reply.ts";
import { FACES } from "../../engine/dice.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { at, monthOf } from "../../util.ts";
import { dayOf, firstOpenDay, monthOfDay, seedOf } from "../daily/days.ts";
import { settleWinners, type StoredDailyCareer } from "../daily/standings.ts";
import { careersOf, monthsOf, type StoredCareer } from "../records/careers.ts";
import { RANKED_MODES, type RankedMode } from "../records/figures.ts";
import { Leaderboards } from "../records/leaderboards.ts";
import { settingsOf } from "../settings/settings.ts";
import {
  type Backup,
  BACKUP_FORMAT,
  BACKUP_VERSION,
  hasTooManyValues,
  MOST_ROWS,
  type SavedCareer,
  type SavedPlayer,
  type SavedWinner,
} from "./format.ts";
import { countOf, openAttempts, rowsToRestore, storedRows, withoutAttempts } from "./tables.ts";

type Records = Omit<Backup, "format" | "version" | "server" | "made" | "settings">;
type Named = { readonly person: string | null; readonly name: string | null };

const NO_RECORDS: Records = {
  tagsOff: [],
  players: [],
  headToHeads: [],
  parties: [],
  monthLeaders: [],
  dailyDays: [],
  dailyMonths: [],
};

function isoTime(time: number): string {
  return new Date(time).toISOString();
}

function winnerOf({ person, name }: Named): SavedWinner {
  return person === null ? null : { id: person, name: name ?? "" };
}

function savedCareer(career: StoredCareer): SavedCareer {
  const { game, name, games, wins, chance, streak, bestStreak, hands } = career;

  const unranked = { games: career.unrankedGames, wins: career.unrankedWins, chance: career.unrankedChance };
  return {
    game,
    mode: career.mode === "classic" ? "classic" : "live",
    name,
    lastPlayed: isoTime(career.ended),
    games,
    wins,
    chance,
    streak,
    bestStreak,
    faces: FACES.map((_, face) => career.faces[face] ?? 0),
    hands,
    months: Object.entries(monthsOf(career))
      .map(([month, score]) => ({ month, ...score }))
      .toSorted((a, b) => (a.month < b.month ? -1 : 1)),
    unranked: unranked.games > 0 ? unranked : undefined,
  };
}

function savedPlayers(sql: SqlStorage, now: number): SavedPlayer[] {
  const players = new Map<string, SavedPlayer>();
  const playerWith = (id: string): SavedPlayer => {
    const player = players.get(id) ?? { id, careers: [] };
    players.set(id, player);
    return player;
  };
  for (const { person } of sql.exec<{ person: string }>("SELECT DISTINCT person FROM careers").toArray())
    playerWith(person).careers = careersOf(sql, person).map(savedCareer);

  type Titles = Record<"person" | "name", string> & Record<"finals" | "titles" | "ended", number>;
  for (const { person, finals, titles, name, ended } of sql.exec<Titles>("SELECT * FROM titles"))
    playerWith(person).parties = { finals, titles, name, lastTitle: titles > 0 ? isoTime(ended) : undefined };

  const open = openAttempts(sql, now);
  type Month = Record<"month" | "name", string> & Record<"points" | "days", number>;
  for (const { person, ...career } of sql.exec<StoredDailyCareer & { person: string }>(
    "SELECT * FROM dailyCareers",
  )) {
    const query = "SELECT month, name, points, days FROM dailyMonths WHERE person = ? AND month >= ?";
    const months = sql.exec<Month>(query, person, monthOfDay(firstOpenDay(now))).toArray();
    const daily = withoutAttempts({ ...career, months }, open.get(person) ?? []);
    if (daily) playerWith(person).daily = daily;
  }

  for (const { person } of sql.exec<{ person: string }>(
    "SELECT person FROM deletions WHERE unrankedIn = ?",
    monthOf(now),
  ))
    if (players.has(person)) playerWith(person).unrankedIn = monthOf(now);
  return [...players.values()];
}

function savedLeaders(sql: SqlStorage): Backup["monthLeaders"] {
  type Row = Named & {
    month: string;
    mode: RankedMode;
    position: number;
    lead: number | null;
    count: number;
  };
  const months: Backup["monthLeaders"] = [];
  for (const row of sql.exec<Row>("SELECT * FROM monthLeaders ORDER BY month, mode, position")) {
    if (row.position === 0) months.push({ month: row.month, mode: row.mode, tied: row.count, leaders: [] });
    const winner = winnerOf(row);
    at(months, -1).leaders.push(winner && { ...winner, lead: row.lead ?? 0 });
  }
  return months;
}

interface DailyWin {
  period: string;
  points: number;
  tied: number;
  winners: SavedWinner[];
}

function dailyWins(sql: SqlStorage, span: "day" | "month"): DailyWin[] {
  type Row = Named & { period: string } & Record<"position" | "points" | "count", number>;
  const wins: DailyWin[] = [];
  for (const row of sql.exec<Row>(
    "SELECT * FROM dailyWinners WHERE span = ? ORDER BY period, position",
    span,
  )) {
    if (row.position === 0)
      wins.push({ period: row.period, points: row.points, tied: row.count, winners: [] });
    at(wins, -1).winners.push(winnerOf(row));
  }
  return wins;
}

function savedRecords(sql: SqlStorage, now: number): Records {
  for (const mode of RANKED_MODES) Leaderboards.closeMonth(sql, mode, now);
  settleWinners(sql, now);
  type Party = Named & { id: string; ended: number; seats: number };
  return {
    tagsOff: Array.from(
      sql.exec<{ person: string }>("SELECT person FROM untaggable"),
      ({ person }) => person,
    ),
    players: savedPlayers(sql, now),
    headToHeads: sql
      .exec<Backup["headToHeads"][number]>("SELECT one, other, mode, games, ahead, behind FROM rivals")
      .toArray(),
    parties: Array.from(sql.exec<Party>("SELECT * FROM parties"), (row) => ({
      id: row.id,
      ended: isoTime(row.ended),
      seats: row.seats,
      champion: winnerOf(row),
    })),
    monthLeaders: savedLeaders(sql),
    dailyDays: dailyWins(sql, "day").map(({ period, ...win }) => ({
      day: period,
      seed: seedOf(sql, period),
      ...win,
    })),
    dailyMonths: dailyWins(sql, "month").map(({ period, ...win }) => ({ month: period, ...win })),
  };
}

/** Makes no file that a restore would refuse for its size. */
export function writeBackup(storage: DurableObjectStorage, server: string, now: number): Upload | Refusal {
  const sql = existingTables(storage);
  if (sql && storedRows(sql) + countOf(sql, "untaggable") > MOST_ROWS) return refuse("serverTooLarge");
  const backup: Backup = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    server,
    made: isoTime(now),
    settings: settingsOf(storage),
    ...(sql ? storage.transactionSync(() => savedRecords(sql, now)) : NO_RECORDS),
  };
  const json = `${JSON.stringify(backup)}\n`;
  if (rowsToRestore(backup) > MOST_ROWS || hasTooManyValues(json)) return refuse("serverTooLarge");
  return {
    name: `dicecup-${server}-${dayOf(now)}.json`,
    type: "application/json",
    bytes: new TextEncoder().encode(json),
  };
}
