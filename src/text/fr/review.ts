import type { Die } from "../../engine/dice.ts";
import type { Catalogue } from "../catalogue.ts";
import { decimal, listed, oneDecimal } from "./grammar.ts";

export const review: Catalogue["review"] = {
  title: "🔎 Talent ou chance\u00a0?",
  aims: {
    winning: "Coût et chance sont en probabilité de gagner, cumulée sur la partie.",
    notPaying: "Coût et chance sont en probabilité de ne pas payer une manche, cumulée sur la partie.",
  },
  chance: (percents: number): string => `${decimal(percents)}\u00a0%`,
  points: (points: number): string => `${oneDecimal(points)}\u00a0${points < 2 ? "point" : "points"}`,
  turn: (turn: number): string => `tour ${turn}`,
  best: (best: number, choices: number): string => `🎯 Meilleur coup **${best} fois sur ${choices}**`,
  noChoices: "aucun choix sans aide",
  cost: (value: string): string => `Coût des erreurs ${value}`,
  luck: (value: string): string => `Chance ${value}`,
  afterHint: (best: number, choices: number): string => `Avec conseil, ${best} sur ${choices}`,
  noMistake: "✅ **Pas une seule erreur.**",
  mistake: "### 😬 L'erreur la plus chère",
  better: (best: string, chosen: string, cost: string): string =>
    `Mieux valait **${best}** que ${chosen}, de ${cost}.`,
  stand: "rester",
  throwAgain: "relancer",
  throwAll: "relancer les cinq",
  keep: (dice: readonly Die[]): string => `garder ${dice.join(" ")}`,
  luckiest: "### 🍀 Le lancer le plus heureux",
  partial: (choices: number): string => `-# Seuls les ${choices} derniers choix sont analysés.`,
  nothing: "Cette partie n'a aucun coup humain à analyser.",
  bestPlay: (names: readonly string[]): string => `🧠 Meilleur jeu\u00a0: ${listed(names)}`,
};
