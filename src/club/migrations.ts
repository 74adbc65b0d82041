import { latestRun } from "../features/daily/calendar.ts";
import { CARDS, skillOf } from "../features/daily/card.ts";
import { ALL_TIME, partsOf, putWinners, rebuildBoards, type Winners } from "./boards.ts";
import { everyone, putRecord } from "./people.ts";
import {
  type Career,
  type DailyRecord,
  type LatestGames,
  latestOf,
  type PersonRecord,
  type Rivalry,
} from "./record.ts";

// How a club's tables get from each released format to the next.

/** The tables that Erase all and a restore empty. */
export const RECORD_TABLES = `
  CREATE TABLE people (person TEXT PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE shortlists (
    closesAt INTEGER NOT NULL, board TEXT NOT NULL, list TEXT NOT NULL, PRIMARY KEY (closesAt, board)) WITHOUT ROWID;
  CREATE TABLE winners (
    board TEXT NOT NULL, period TEXT NOT NULL, people TEXT NOT NULL, tied INTEGER NOT NULL, figure REAL NOT NULL,
    final TEXT, PRIMARY KEY (board, period)) WITHOUT ROWID;`;

/** Version 2.0 checks a club's format only if it finds `careers`. Without that, it would take this club for empty. */
export const TABLES_SINCE_FORMAT_4 = `${RECORD_TABLES}
  CREATE TABLE attempts (
    day TEXT NOT NULL, person TEXT NOT NULL, moves TEXT, result TEXT, sharedBy TEXT,
    PRIMARY KEY (day, person)) WITHOUT ROWID;
  CREATE TABLE puzzles (
    day TEXT PRIMARY KEY, rules TEXT NOT NULL, seed TEXT NOT NULL, recapBy TEXT,
    recapTries INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
  CREATE TABLE calendar (changes TEXT NOT NULL);
  CREATE TABLE deletions (person TEXT PRIMARY KEY, at INTEGER NOT NULL, unrankedUntil INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE careers (unused);`;

const TO_FORMATS_1_TO_3: readonly string[] = [
  `CREATE TABLE careers (
     person TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL, name TEXT NOT NULL, ended INTEGER NOT NULL,
     games INTEGER NOT NULL, wins REAL NOT NULL, chance REAL NOT NULL,
     month TEXT NOT NULL, monthGames INTEGER NOT NULL, monthWins REAL NOT NULL, monthChance REAL NOT NULL,
     streak INTEGER NOT NULL, bestStreak INTEGER NOT NULL, faces TEXT NOT NULL, hands TEXT NOT NULL,
     PRIMARY KEY (person, game, mode)) WITHOUT ROWID;
   CREATE TABLE rivals (
     one TEXT NOT NULL, other TEXT NOT NULL, mode TEXT NOT NULL,
     games INTEGER NOT NULL, ahead INTEGER NOT NULL, behind INTEGER NOT NULL,
     PRIMARY KEY (one, other, mode)) WITHOUT ROWID;
   CREATE TABLE counted (ended INTEGER NOT NULL, id TEXT NOT NULL, PRIMARY KEY (ended, id)) WITHOUT ROWID;
   CREATE TABLE deletions (person TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE untaggable (person TEXT PRIMARY KEY) WITHOUT ROWID;`,
  `ALTER TABLE careers ADD COLUMN earlierMonths TEXT NOT NULL DEFAULT '{}';
   CREATE TABLE leaderboards (mode TEXT PRIMARY KEY, shortlists TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE monthLeaders (
     month TEXT NOT NULL, mode TEXT NOT NULL, person TEXT, name TEXT, lead REAL,
     PRIMARY KEY (month, mode)) WITHOUT ROWID;
   CREATE TABLE parties (
     ended INTEGER NOT NULL, id TEXT NOT NULL, seats INTEGER NOT NULL, person TEXT, name TEXT,
     PRIMARY KEY (ended, id)) WITHOUT ROWID;
   CREATE TABLE titles (
     person TEXT PRIMARY KEY, name TEXT NOT NULL, titles INTEGER NOT NULL, ended INTEGER NOT NULL) WITHOUT ROWID;
   CREATE INDEX mostTitles ON titles (titles DESC, ended);`,
  `ALTER TABLE careers ADD COLUMN latestGames TEXT NOT NULL DEFAULT 'null';
   ALTER TABLE careers ADD COLUMN rivals TEXT NOT NULL DEFAULT '[]';
   UPDATE careers SET rivals = met.ids
     FROM (SELECT other, mode, json_group_array(one) AS ids FROM rivals GROUP BY other, mode) AS met
     WHERE careers.person = met.other AND careers.mode = met.mode;
   ALTER TABLE titles ADD COLUMN finals INTEGER NOT NULL DEFAULT 0;
   UPDATE titles SET finals = titles;
   ALTER TABLE careers ADD COLUMN unrankedGames INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE careers ADD COLUMN unrankedWins REAL NOT NULL DEFAULT 0;
   ALTER TABLE careers ADD COLUMN unrankedChance REAL NOT NULL DEFAULT 0;
   ALTER TABLE deletions ADD COLUMN unrankedIn TEXT NOT NULL DEFAULT '';
   ALTER TABLE monthLeaders RENAME TO soleLeaders;
   CREATE TABLE monthLeaders (
     month TEXT NOT NULL, mode TEXT NOT NULL, position INTEGER NOT NULL,
     person TEXT, name TEXT, lead REAL, count INTEGER NOT NULL,
     PRIMARY KEY (month, mode, position)) WITHOUT ROWID;
   INSERT INTO monthLeaders SELECT month, mode, 0, person, name, lead, 1 FROM soleLeaders;
   DROP TABLE soleLeaders;
   CREATE INDEX monthsLed ON monthLeaders (person);
   CREATE TABLE dailySeeds (day TEXT PRIMARY KEY, seed TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE dailyAttempts (
     day TEXT NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL,
     moves TEXT, points INTEGER, cost REAL, sharedBy TEXT, isRanked INTEGER NOT NULL DEFAULT 1,
     careerStep TEXT,
     PRIMARY KEY (day, person)) WITHOUT ROWID;
   CREATE INDEX bestOfDay ON dailyAttempts (day, points DESC, cost) WHERE points IS NOT NULL AND isRanked;
   CREATE TABLE dailyTallies (
     day TEXT NOT NULL, band INTEGER NOT NULL, players INTEGER NOT NULL, counts TEXT NOT NULL,
     PRIMARY KEY (day, band)) WITHOUT ROWID;
   CREATE TABLE dailyCareers (
     person TEXT PRIMARY KEY, lastDay TEXT NOT NULL, days INTEGER NOT NULL,
     points INTEGER NOT NULL, bestPoints INTEGER NOT NULL, streak INTEGER NOT NULL, bestStreak INTEGER NOT NULL,
     choices INTEGER NOT NULL, bestMoves INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE dailyMonths (
     person TEXT NOT NULL, month TEXT NOT NULL, name TEXT NOT NULL, points INTEGER NOT NULL, days INTEGER NOT NULL,
     PRIMARY KEY (person, month)) WITHOUT ROWID;
   CREATE INDEX bestOfMonth ON dailyMonths (month, points DESC);
   CREATE TABLE dailyWinners (
     span TEXT NOT NULL, period TEXT NOT NULL, position INTEGER NOT NULL,
     person TEXT, name TEXT, points INTEGER NOT NULL, count INTEGER NOT NULL,
     PRIMARY KEY (span, period, position)) WITHOUT ROWID;
   CREATE INDEX dailyWins ON dailyWinners (person);`,
];

type Named = { readonly name: string; readonly at: number };
type Format3Career = Omit<Career, "faces" | "hands" | "months" | "unranked"> &
  Record<"name" | "month" | "faces" | "hands" | "earlierMonths" | "latestGames" | "rivals", string> &
  Record<`${"month" | "unranked"}${"Games" | "Wins" | "Chance"}`, number>;

function careerOfFormat3(row: Format3Career): Career {
  const { game, mode, games, wins, chance, ended, streak, bestStreak, month } = row;
  const latest = month
    ? { [month]: { games: row.monthGames, wins: row.monthWins, chance: row.monthChance } }
    : {};
  const unranked = { games: row.unrankedGames, wins: row.unrankedWins, chance: row.unrankedChance };
  return {
    game,
    mode,
    games,
    wins,
    chance,
    ended,
    streak,
    bestStreak,
    faces: JSON.parse(row.faces) as Career["faces"],
    hands: JSON.parse(row.hands) as Career["hands"],
    months: { ...(JSON.parse(row.earlierMonths) as Career["months"]), ...latest },
    unranked: unranked.games > 0 ? unranked : undefined,
  };
}

function dailyOfFormat3(sql: SqlStorage, person: string): { daily: DailyRecord; names: Named[] } | undefined {
  type Totals = Omit<DailyRecord, "allTime" | "months" | "results" | "daysWon"> & { person: string };
  type Row = Record<"name" | "period", string> & Record<"points" | "other" | "isRanked", number>;
  const rows = (query: string): Row[] => sql.exec<Row>(query, person).toArray();
  const [row] = sql.exec<Totals>("SELECT * FROM dailyCareers WHERE person = ?", person).toArray();
  if (!row) return undefined;
  const { person: _, ...totals } = row;
  const months = rows(
    "SELECT name, month AS period, points, days AS other FROM dailyMonths WHERE person = ?",
  );
  const wins = rows(`
    SELECT name, period, points, count AS other FROM dailyWinners INDEXED BY dailyWins
    WHERE person = ? AND span = 'day' ORDER BY period`);
  const monthsWon = rows(
    "SELECT name FROM dailyWinners INDEXED BY dailyWins WHERE person = ? AND span = 'month'",
  );
  const results = rows(`
    SELECT name, day AS period, points, cost AS other, isRanked FROM dailyAttempts
    WHERE day IN (SELECT day FROM dailySeeds) AND person = ? AND points IS NOT NULL`);
  const byPeriod = <T>(list: readonly Row[], value: (one: Row) => T): Record<string, T> =>
    latestOf(Object.fromEntries(list.map((one) => [one.period, value(one)])), 2);
  return {
    daily: {
      ...totals,
      allTime: months.length > 0 ? { skill: totals.points, days: totals.days } : undefined,
      months: byPeriod(months, ({ points, other: days }) => ({ skill: points, days })),
      results: byPeriod(results, ({ points, other: cost, isRanked }) => ({
        points,
        skill: skillOf(CARDS.daily(), cost),
        isRanked: isRanked === 1,
      })),
      daysWon: wins.map(({ period: day, points, other: tied }) => ({ day, points, tied })),
    },
    names: [...results, ...months, ...monthsWon, ...wins].map(({ name }) => ({
      name,
      at: Date.parse(row.lastDay),
    })),
  };
}

/** Format 3 had a copy of the name in each table, and a pair's row only on the side of the id that sorts first. */
function recordOfFormat3(sql: SqlStorage, person: string): PersonRecord {
  type Titles = Named & Record<"finals" | "titles", number>;
  const careers = sql.exec<Format3Career>("SELECT * FROM oldCareers WHERE person = ?", person).toArray();
  const [party] = sql.exec<Titles>("SELECT *, ended AS at FROM titles WHERE person = ?", person).toArray();
  const { daily, names = [] } = dailyOfFormat3(sql, person) ?? {};
  const [named] = [
    ...careers.map(({ name, ended: at }) => ({ name, at })),
    ...(party ? [party] : []),
    ...names,
  ]
    .filter(({ name }) => name !== "")
    .toSorted((a, b) => b.at - a.at);
  const rivals = `
    SELECT other, mode, games, ahead, behind FROM rivals WHERE one = ?1
    UNION ALL
    SELECT one, mode, games, behind, ahead FROM rivals WHERE one IN (SELECT value FROM json_each(?2)) AND other = ?1`;
  const met = JSON.stringify(careers.flatMap((career) => JSON.parse(career.rivals) as string[]));
  const latestGames = careers
    .filter((career) => career.latestGames !== "null")
    .map(
      (career) => [`${career.mode} ${career.game}`, JSON.parse(career.latestGames) as LatestGames] as const,
    );
  return {
    name: named?.name ?? "",
    namedAt: named?.at ?? 0,
    careers: careers.map(careerOfFormat3),
    party: party && { finals: party.finals, titles: party.titles, lastTitleAt: party.at },
    daily,
    rivals: Array.from(sql.exec(rivals, person, met).raw<[...Rivalry]>()),
    latestGames: Object.fromEntries(latestGames),
  };
}

function winnersOfFormat3(sql: SqlStorage): Winners[] {
  type Row = Omit<Winners, "people" | "final"> & { people: string };
  const query = `
    SELECT mode AS board, month AS period, json_group_array(person) AS people, count AS tied, ifnull(max(lead), 0) AS figure
    FROM (SELECT * FROM monthLeaders ORDER BY month, mode, position) GROUP BY month, mode
    UNION ALL
    SELECT iif(span = 'day', 'day', 'daily'), period, json_group_array(person), count, points
    FROM (SELECT * FROM dailyWinners ORDER BY span, period, position)
    WHERE span = 'month' OR period = (SELECT max(period) FROM dailyWinners WHERE span = 'day') GROUP BY span, period
    UNION ALL
    SELECT 'party', ended || ' ' || id, json_array(person), 1, seats FROM parties`;
  const days = sql.exec("SELECT period FROM dailyWinners WHERE span = 'day'").raw<[string]>();
  const streak = latestRun([...days].flat());
  return Array.from(sql.exec<Row>(query), (row) => ({
    ...row,
    final: row.board === "day" ? { top: [], streak } : undefined,
    people: JSON.parse(row.people) as Winners["people"],
  }));
}

/** Whether format 3 had yet to close a board. Format 1 knew only the latest month of games in full. */
function openInFormat3(sql: SqlStorage): (board: string) => boolean {
  const firstOpen = new Map(
    sql
      .exec(`
        SELECT mode, ifnull((SELECT shortlists ->> 'month' FROM leaderboards WHERE mode = played.mode), max(month))
        FROM oldCareers AS played GROUP BY mode`)
      .raw<[string, string]>(),
  );
  const closed = new Set(
    Array.from(sql.exec("SELECT period FROM dailyWinners").raw<[string]>(), ([period]) => period),
  );
  return (board) => {
    const { name, period } = partsOf(board);
    const [mode = ""] = name.split("/");
    return (
      period === ALL_TIME ||
      (firstOpen.has(mode) ? period >= (firstOpen.get(mode) ?? "") : !closed.has(period))
    );
  };
}

function moveAttemptsOfFormat3(sql: SqlStorage): void {
  type Row = Record<"day" | "person" | "moves" | "sharedBy" | "careerStep", string | null> &
    Record<"cost" | "isRanked", number>;
  for (const row of sql.exec<Row>("SELECT * FROM dailyAttempts").toArray()) {
    const { day, person, moves, sharedBy, careerStep, cost, isRanked } = row;
    const { points, choices, bestMoves } = JSON.parse(careerStep ?? "{}") as Record<string, number>;
    const result = {
      points,
      skill: skillOf(CARDS.daily(), cost),
      isRanked: isRanked === 1,
      choices,
      bestMoves,
    };
    const stored = careerStep && JSON.stringify(result);
    sql.exec("INSERT INTO attempts VALUES (?, ?, ?, ?, ?)", day, person, moves, stored, sharedBy);
  }
}

/** One record a person and one table of winners, in place of a table for each kind of figure. */
function toFormat4(sql: SqlStorage): void {
  sql.exec(`
    ALTER TABLE careers RENAME TO oldCareers;
    ALTER TABLE deletions RENAME TO oldDeletions;
    ${TABLES_SINCE_FORMAT_4}
    INSERT INTO deletions
      SELECT person, at, ifnull(unixepoch(unrankedIn || '-01', '+1 month') * 1000, 0) FROM oldDeletions;
    INSERT INTO puzzles (day, rules, seed) SELECT day, 'daily', seed FROM dailySeeds;`);
  moveAttemptsOfFormat3(sql);
  const people =
    "SELECT person FROM oldCareers UNION SELECT person FROM titles UNION SELECT person FROM dailyCareers";
  for (const { person } of sql.exec<{ person: string }>(people).toArray())
    putRecord(sql, person, recordOfFormat3(sql, person));
  for (const winners of winnersOfFormat3(sql)) putWinners(sql, winners);
  rebuildBoards(sql, everyone(sql), openInFormat3(sql));
  const games = ["oldCareers", "oldDeletions", "rivals", "leaderboards", "monthLeaders", "parties", "titles"];
  const daily = [
    "dailySeeds",
    "dailyAttempts",
    "dailyTallies",
    "dailyCareers",
    "dailyMonths",
    "dailyWinners",
  ];
  for (const table of [...games, ...daily]) sql.exec(`DROP TABLE ${table}`);
}

/** Entry n takes a club from format n to n + 1. What a released entry makes never changes. */
export const MIGRATIONS: readonly ((sql: SqlStorage) => void)[] = [
  ...TO_FORMATS_1_TO_3.map((statements) => (sql: SqlStorage) => void sql.exec(statements)),
  toFormat4,
];
