import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, grouped } from "./grammar.ts";

export const dailyRecords: Catalogue["dailyRecords"] = {
  title: "Desafio diário",
  today: (players: number): string => `Desafio diário, hoje · ${counted(players, "pessoa")}`,
  todayKey: "Pontos e, depois, pontos cedidos. ✨ é um jogo perfeito.",
  month: "Desafio diário, este mês",
  days: (days: number): string => counted(days, "dia"),
  points: (mean: number, best: number): string => `Pontos por dia: **${decimal(mean)}** · recorde ${best}`,
  bestMoves: (best: number, choices: number): string =>
    `**${grouped(best)} de ${grouped(choices)}** melhores jogadas`,
  monthLeaders: "Desafio diário: líderes por mês",
};
