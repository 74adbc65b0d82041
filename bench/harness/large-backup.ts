import type { DailyRecord } from "../../src/club/record.ts";
import { addDays, dayOf, monthOfDay } from "../../src/features/daily/calendar.ts";
import { RANKED_MODES } from "../../src/features/records/figures.ts";
import { GAMES } from "../../src/games/list.ts";
import { DAY, monthOf, range } from "../../src/util.ts";

export const FIRST_PLAYER = 1_500_000_000_000_000_000n;
const DAYS_PLAYED = 730;

export interface ServerSize {
  readonly people: number;
  /** How many others each has met, in both modes. */
  readonly rivals: number;
}

export const ALL_HAVE_MET: ServerSize = { people: 300, rivals: 299 };
export const LARGE_SERVER: ServerSize = { people: 2000, rivals: 50 };

function idOf(player: number): string {
  return String(FIRST_PLAYER + BigInt(player));
}

/** People sit in a ring, and have met those nearest to them. A file lists a pair with the later of the two. */
function pairsOf(player: number, { people, rivals }: ServerSize): string {
  const reach = Math.ceil(rivals / 2);
  return range(player)
    .filter((earlier) => Math.min(player - earlier, people - player + earlier) <= reach)
    .map((earlier) => `${earlier}:24/13/11`)
    .join(" ");
}

function dailyOf(player: number, people: number, now: number): DailyRecord {
  const lastDay = dayOf(now);
  const days = [addDays(lastDay, -1), lastDay];
  const months = [monthOfDay(addDays(lastDay, -31)), monthOfDay(lastDay)];
  return {
    lastDay,
    days: 500,
    points: 50_000,
    bestPoints: 150,
    streak: 2,
    bestStreak: 19,
    choices: 4000,
    bestMoves: 3000,
    allTime: { skill: 40_000.5 + player, days: 500 },
    months: Object.fromEntries(months.map((month) => [month, { skill: 1000.5 + player, days: 20 }])),
    results: Object.fromEntries(
      days.map((day) => [day, { points: player % 150, skill: 50.5 + (player % 49), isRanked: true }]),
    ),
    daysWon: range(DAYS_PLAYED)
      .filter((day) => day % people === player)
      .map((day) => ({ day: addDays(lastDay, -2 - day), points: 150, tied: 1 })),
  };
}

/** A backup file in which everyone has played everything, for two years and up to today. */
export function largeBackup(server: string, now: number, size: ServerSize = LARGE_SERVER): object {
  const months = [64, 32, 0].map((days) => [
    monthOf(now - days * DAY),
    { games: 30, wins: 10, chance: 29 / 3 },
  ]);
  return {
    format: "Dice Cup backup",
    version: 2,
    server,
    made: new Date(now).toISOString(),
    settings: {},
    zoneChanges: [],
    tagsOff: range(100).map(idOf),
    winners: range(24).flatMap((month) =>
      [...RANKED_MODES, "daily"].map((board) => ({
        board,
        period: monthOf(now - (month + 1) * 31 * DAY),
        people: [idOf(month)],
        tied: 1,
        figure: 12,
      })),
    ),
    unfinishedDailies: [],
    people: range(size.people).map((player) => ({
      id: idOf(player),
      name: `🎲 Player number ${player}`,
      namedAt: now,
      careers: GAMES.flatMap((game) =>
        RANKED_MODES.map((mode) => ({
          game: game.name,
          mode,
          games: 5000,
          wins: 100 + player,
          chance: 1000 / 3,
          ended: now,
          streak: 1,
          bestStreak: 7,
          faces: [10_001, 10_002, 10_003, 10_004, 10_005, 10_006],
          hands: Object.fromEntries(game.stats.bestHands.map((hand) => [hand, 100])),
          months: Object.fromEntries(months) as object,
        })),
      ),
      party: { finals: 3, titles: 1, lastTitleAt: now },
      daily: dailyOf(player, size.people, now),
      rivals: Object.fromEntries(RANKED_MODES.map((mode) => [mode, pairsOf(player, size)])),
    })),
  };
}
