import { counted, decimal, grouped } from "./grammar.ts";

export const dailyRecords = {
  title: "Daily",
  today: (players: number): string => `Daily, today · ${counted(players, "player")}`,
  todayKey: "Points, then points given up. ✨ is best play throughout.",
  month: "Daily, this month",
  days: (days: number): string => counted(days, "day"),
  points: (mean: number, best: number): string => `Points a day: **${decimal(mean)}** · best ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} of ${grouped(choices)}** best moves`,
  monthLeaders: "Daily leaders by month",
};
