import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, grouped } from "./grammar.ts";

export const dailyRecords: Catalogue["dailyRecords"] = {
  title: "Dagspel",
  today: (players: number): string => `Dagspel, vandaag · ${counted(players, "speler", "spelers")}`,
  todayKey: "Punten, dan weggegeven punten. ✨ is steeds de beste zet.",
  month: "Dagspel, deze maand",
  days: (days: number): string => counted(days, "dag", "dagen"),
  points: (mean: number, best: number): string => `Punten per dag: **${decimal(mean)}** · record ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} van ${grouped(choices)}** beste zetten`,
  monthLeaders: "Dagspel: koplopers per maand",
};
