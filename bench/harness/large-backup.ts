import { type Backup, BACKUP_FORMAT, BACKUP_VERSION } from "../../src/features/backup/format.ts";
import { addDays, firstOpenDay, monthOfDay } from "../../src/features/daily/days.ts";
import { RANKED_MODES } from "../../src/features/records/figures.ts";
import { GAMES } from "../../src/games/list.ts";
import { DAY, monthOf, range } from "../../src/util.ts";

const PLAYERS = 1000;
const RIVALS_EACH = 8;
export const FIRST_PLAYER = 1_500_000_000_000_000_000n;

/** The largest server that the docs promise: everyone has played everything, with eight rivals in each mode. */
export function largeBackup(server: string, now: number, players: number = PLAYERS): Backup {
  const idOf = (player: number): string => String(FIRST_PLAYER + BigInt(player % players));
  const made = new Date(now).toISOString();
  const lastDay = addDays(firstOpenDay(now), -1);
  const months = [64, 32, 0].map((days) => ({
    month: monthOf(now - days * DAY),
    games: 30,
    wins: 10,
    chance: 29 / 3,
  }));
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    server,
    made,
    settings: {},
    tagsOff: range(100).map(idOf),
    players: range(players).map((player) => {
      const name = `🎲 Player number ${player}`;
      return {
        id: idOf(player),
        careers: GAMES.flatMap((game) =>
          RANKED_MODES.map((mode) => ({
            game: game.name,
            mode,
            name,
            lastPlayed: made,
            games: 5000,
            wins: 100 + player,
            chance: 1000 / 3,
            streak: 1,
            bestStreak: 7,
            faces: [10_001, 10_002, 10_003, 10_004, 10_005, 10_006],
            hands: Object.fromEntries(game.stats.bestHands.map((hand) => [hand, 100])),
            months,
          })),
        ),
        parties: { finals: 3, titles: 1, name, lastTitle: made },
        daily: {
          lastDay,
          days: 50,
          points: 5000,
          bestPoints: 150,
          streak: 2,
          bestStreak: 9,
          choices: 400,
          bestMoves: 300,
          months: [{ month: monthOfDay(lastDay), name, points: 100, days: 1 }],
        },
      };
    }),
    headToHeads: range((players * RIVALS_EACH) / 2).flatMap((pair) => {
      const [one = "", other = ""] = [idOf(pair), idOf(pair + 1 + Math.floor(pair / players))].toSorted();
      return RANKED_MODES.map((mode) => ({ one, other, mode, games: 20, ahead: 11, behind: 9 }));
    }),
    parties: [],
    monthLeaders: [],
    dailyDays: range(730).map((day) => ({
      day: addDays(lastDay, -day),
      points: 150,
      tied: 1,
      winners: [{ id: idOf(day), name: "Winner" }],
    })),
    dailyMonths: [],
  };
}
