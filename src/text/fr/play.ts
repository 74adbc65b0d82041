import type { Catalogue } from "../catalogue.ts";

export const play: Catalogue["play"] = {
  challenge: "Défier aux dés",
  friends: "Choisis des potes, ou affronte la maison",
  guests: "Choisis des potes à prévenir",
  game: "Jeu",
  way: "Façon de jouer",
  nextTime: (command: string): string => `La prochaine fois, tu peux taper ${command}`,
  modes: {
    classic: { name: "Classique", line: "Regarde, les dés font tout." },
    live: { name: "Live", line: "À tour de rôle, et tu choisis quand t'arrêter." },
    slow: { name: "Slow", line: "Sur plusieurs jours, avec un rappel à chaque tour." },
    party: { name: "Tournoi", line: "À élimination, jusqu'à 100 personnes." },
  },
  variants: {
    pub: "Lance ou reste\u00a0; un 21 de qui a la main double la mise.",
    mexen: "Garde un 1 ou un 2, et chaque 21 fait monter la mise.",
  },
};
