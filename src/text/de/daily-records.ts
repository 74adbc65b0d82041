import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, grouped } from "./grammar.ts";

export const dailyRecords: Catalogue["dailyRecords"] = {
  title: "Tagesspiel",
  today: (players: number): string => `Tagesspiel, heute · ${counted(players, "Person", "Personen")}`,
  todayKey: "Punkte, dann verschenkte Punkte. ✨ heißt: immer der beste Zug.",
  month: "Tagesspiel, dieser Monat",
  days: (days: number): string => counted(days, "Tag", "Tage"),
  points: (mean: number, best: number): string => `Punkte pro Tag: **${decimal(mean)}** · Rekord ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} von ${grouped(choices)}** beste Züge`,
  monthLeaders: "Tagesspiel: die Besten nach Monat",
};
