import type { Die } from "../../engine/dice.ts";
import type { Catalogue } from "../catalogue.ts";
import { decimal, listed, oneDecimal } from "./grammar.ts";

export const review: Catalogue["review"] = {
  title: "🔎 ¿Habilidad o suerte?",
  aims: {
    winning: "Coste y suerte se miden en probabilidad de ganar, sumada en toda la partida.",
    notPaying: "Coste y suerte se miden en probabilidad de no pagar una ronda, sumada en toda la partida.",
  },
  chance: (percents: number): string => `${decimal(percents)}%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0puntos`,
  turn: (turn: number): string => `turno ${turn}`,
  best: (best: number, choices: number): string => `🎯 La mejor jugada, **${best} de ${choices}**`,
  noChoices: "sin decisiones propias",
  cost: (value: string): string => `Los errores costaron ${value}`,
  luck: (value: string): string => `Suerte ${value}`,
  afterHint: (best: number, choices: number): string => `Con pista, ${best} de ${choices}`,
  noMistake: "✅ **Ni un solo error.**",
  mistake: "### 😬 El error más caro",
  better: (best: string, chosen: string, cost: string): string =>
    `Era mejor **${best}** que ${chosen}, por ${cost}.`,
  stand: "plantarse",
  throwAgain: "volver a tirar",
  throwAll: "tirar los cinco",
  keep: (dice: readonly Die[]): string => `guardar ${dice.join(" ")}`,
  luckiest: "### 🍀 La tirada con más suerte",
  partial: (choices: number): string => `-# Solo abarca las últimas ${choices} decisiones.`,
  nothing: "Esta partida no tiene jugadas de personas que analizar.",
  bestPlay: (names: readonly string[]): string => `🧠 Mejor juego: ${listed(names)}`,
};
