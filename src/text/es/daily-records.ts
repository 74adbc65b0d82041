import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, grouped } from "./grammar.ts";

export const dailyRecords: Catalogue["dailyRecords"] = {
  title: "Reto diario",
  today: (players: number): string => `Reto diario, hoy · ${counted(players, "persona")}`,
  todayKey: "Puntos y, después, puntos cedidos. ✨ es un juego perfecto.",
  month: "Reto diario, este mes",
  days: (days: number): string => counted(days, "día"),
  points: (mean: number, best: number): string => `Puntos al día: **${decimal(mean)}** · récord ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} de ${grouped(choices)}** mejores jugadas`,
  monthLeaders: "Reto diario: líderes por mes",
};
