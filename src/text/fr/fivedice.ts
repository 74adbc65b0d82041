import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, listed, oneDecimal, percent } from "./grammar.ts";

const help: Catalogue["fiveDice"]["help"] = {
  title: "🎲 Comment jouer aux Cinq Dés",
  lines: [
    "Tout le monde lance cinq dés et ajoute le score à son total.",
    "La partie s'arrête à la fin de la manche où quelqu'un atteint l'objectif. Le plus gros total gagne.",
    "### Valeur des mains",
    "Cinq identiques\u00a0: **50**",
    "Full\u00a0: **25**",
    "Brelan ou carré\u00a0: **somme des cinq dés**",
    "Tout le reste, même les suites\u00a0: **0**",
    "### En live\u00a0: on garde des dés",
    "Tu as jusqu'à trois lancers par tour. Touche des dés pour les garder, puis relance les autres ou restes-en là. Un bouton **Garder** garde et relance d'un seul coup.",
    "### Essaie",
    "`/fivedice` course aux 200 points",
    "`/fivedice 100` une course plus courte",
    "`/fivedice @a @b` entre potes",
    "`/fivedice live @a` à tour de rôle, par boutons",
    "`/fivedice slow @a` pareil, sur plusieurs jours\u00a0: 24 heures par lancer, annulée après 14 jours d'inactivité",
    "`/fivedice compact` un seul message court",
    "`/fivedice demo` regarde jouer la maison",
  ],
  footer: `L'objectif va de 10 à ${grouped(1000)}. La maison complète la table jusqu'à cinq en classique, et jusqu'à deux en live.`,
};

export const fiveDice: Catalogue["fiveDice"] = {
  title: "Cinq Dés",
  description: "Cinq dés, et une course aux 200 points",
  optionHint: "100 @pote (objectif, potes). Aussi\u00a0: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nCinq dés, et une course aux 200 points.",
  help,
  scoring: "Cinq dés identiques valent 50, un full 25, un brelan ou un carré la somme des dés, le reste 0.",
  hands: {
    "five of a kind": "cinq identiques",
    "full house": "full",
    "four of a kind": "carré",
    "three of a kind": "brelan",
    nothing: "rien",
  },
  shortHands: {
    "five of a kind": "5 pareils",
    "full house": "full",
    "four of a kind": "carré",
    "three of a kind": "brelan",
  },

  stakes: (target) => `Course aux **${grouped(target)}** points`,
  luckyHeadline: "Cinq identiques\u00a0!",
  fiveOfAKindFor: (names) => `### 🔥 Cinq identiques pour ${listed(names)}\u00a0!`,
  nobodyScored: "-# Personne n'a marqué.",
  takesLead: (name) => `👑 **${name} prend la tête**`,
  finalScore: (points, rounds) => `🏁 **${grouped(points)}** points en ${counted(rounds, "manche")}`,

  lastRound: (total, name, needed) =>
    `🎯 **Dernière manche\u00a0!** Bats **${total}** (${name})\u00a0: il te faut ${needed}`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 Objectif **${target}**\u00a0: tu as ${gap} de retard sur ${name}`,
  firstTo: (target, total) => `🎯 Objectif **${target}**\u00a0: tu en es à ${total}`,
  worth: (points, hand) => `Vaut **${points}**\u00a0: ${hand}`,
  worthNothing: "Vaut **0** pour l'instant",
  howToHold: "🔓 Touche un chiffre pour garder ce dé",
  keep: (dice) => `Garder ${dice.join(" ")}`,
  lastTurn: "-# Tour précédent",
  holding: (dice) => `🔒 De côté\u00a0: ${dice}`,
  hintStand: (points, chance) => `Reste à ${points}\u00a0: tu as ${percent(chance)} de chances de gagner.`,
  hintThrow: (kept, points, chance) =>
    kept.length > 0
      ? `Garde ${kept.join(" ")} et relance le reste\u00a0: tu as ${percent(chance)} de chances de gagner, et le tour rapporte ${oneDecimal(points)} points en moyenne.`
      : `Lance les cinq dés\u00a0: tu as ${percent(chance)} de chances de gagner, et le tour rapporte ${oneDecimal(points)} points en moyenne.`,
};
