import type { Die } from "../../engine/dice.ts";
import type { Catalogue } from "../catalogue.ts";
import { decimal, listed, oneDecimal } from "./grammar.ts";

export const review: Catalogue["review"] = {
  title: "🔎 Habilidade ou sorte?",
  aims: {
    winning: "Custo e sorte são em chance de vencer, somada no jogo todo.",
    notPaying: "Custo e sorte são em chance de não pagar uma rodada, somada no jogo todo.",
  },
  chance: (percents: number): string => `${decimal(percents)}%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0pontos`,
  turn: (turn: number): string => `vez ${turn}`,
  best: (best: number, choices: number): string => `🎯 A melhor jogada em **${best} de ${choices}**`,
  noChoices: "sem escolhas próprias",
  cost: (value: string): string => `Os erros custaram ${value}`,
  luck: (value: string): string => `Sorte ${value}`,
  afterHint: (best: number, choices: number): string => `Com dica, ${best} de ${choices}`,
  noMistake: "✅ **Nenhum erro.**",
  mistake: "### 😬 O erro mais caro",
  better: (best: string, chosen: string, cost: string): string =>
    `Era melhor **${best}** do que ${chosen}, por ${cost}.`,
  stand: "parar",
  throwAgain: "rolar de novo",
  throwAll: "rolar os cinco",
  keep: (dice: readonly Die[]): string => `manter ${dice.join(" ")}`,
  luckiest: "### 🍀 A jogada mais sortuda",
  partial: (choices: number): string => `-# Só cobre as últimas ${choices} escolhas.`,
  nothing: "Este jogo não tem jogadas de pessoas para analisar.",
  bestPlay: (names: readonly string[]): string => `🧠 Melhor jogo: ${listed(names)}`,
};
