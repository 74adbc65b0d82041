import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, grouped } from "./grammar.ts";

export const dailyRecords: Catalogue["dailyRecords"] = {
  title: "Défi du jour",
  today: (players: number): string => `Défi du jour · ${counted(players, "personne")}`,
  todayKey: "Points, puis points abandonnés. ✨ signale un sans-faute.",
  month: "Défi du jour, ce mois-ci",
  days: (days: number): string => counted(days, "jour"),
  points: (mean: number, best: number): string =>
    `Points par jour\u00a0: **${decimal(mean)}** · record ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} sur ${grouped(choices)}** meilleurs coups`,
  monthLeaders: "Défi du jour\u00a0: en tête par mois",
};
