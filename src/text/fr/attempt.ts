import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";
export const attempt: Catalogue["attempt"] = {
  title: (date: string): string => `📅 Défi du jour · ${date}`,
  intro: "Un essai, cinq tours, un maximum de points. Tout le monde ici a les mêmes dés.",
  turn: (turn: number, turns: number): string => `Tour ${turn} sur ${turns}`,
  points: (points: number): string => `${counted(points, "point")}`,
  beatHouse: (house: number): string => `🎉 Tu bats la maison et ses **${house}**`,
  matchedHouse: (house: number): string => `🤝 À égalité avec la maison\u00a0: **${house}**`,
  behindHouse: (house: number): string => `🤖 La maison a fait **${house}** avec ces dés`,
  place: (place: string, players: string): string => `Place **${place}** sur ${players}`,
  streak: (days: number): string => `🔥 Série de **${counted(days, "jour")}**`,
  yesterday: (names: readonly string[], points: number): string =>
    `👑 Hier\u00a0: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ Nouveaux dés ${when}`,
  legend: (points: number): string => `🟩 meilleur jeu · 🟨 moins de ${points} points cédés · 🟥 plus`,
  challenge: "Mêmes dés, un seul essai. Feras-tu mieux\u00a0?",
  share: "Partager",
  shared: "Partagé",
  play: "Jouer",
  verify: "Dés d'hier",
  proof: (date: string): string => `Ceci affiche la partie de la maison avec les dés du ${date}\u00a0:`,
  noProof: "Les dés d'hier sont visibles dès 00:15 UTC, si quelqu'un a joué ici.",
  cannotShare:
    "Discord garde mes réponses privées ici, donc je ne peux pas publier ta carte. Essaie un autre salon.",
  shareFailed: "Ta carte n'a pas pu être publiée. Appuie de nouveau sur Partager.",
};
