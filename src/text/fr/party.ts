import type { Catalogue } from "../catalogue.ts";
import { counted, listed } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "tournoi",
  summary:
    "Chaque manche élimine le tiers le plus faible. Les quatre qui restent jouent une finale avec deux vies par tête.",
  players: (players) => `🎉 **${counted(players, "personne")}**`,
  heading: (players, most) =>
    `### 🎉 ${counted(players, "personne")} · ${counted(most - players, "place libre", "places libres")}`,
  starts: (starter) =>
    `Appuie sur **Jouer**, les dés font le reste. Ça commence quand ${starter} appuie sur **Débuter**.`,
  earlierJoiners: (people) => `*et ${counted(people, "autre")}*`,

  heatOf: (players) => `${players} en lice`,
  mexicoFor: (names, more) =>
    `🌶️ **Mexico** pour ${listed(more > 0 ? [...names, counted(more, "autre")] : names)}\u00a0!`,
  outOn: (score) => `### 💥 Dehors avec ${score} ou pire`,
  outOnExactly: (score) => `### 💥 Dehors avec ${score}`,
  nobodyOut: "### 🔁 Personne ne sort\nTrop d'ex æquo au plus bas.",
  left: (players) => `### ✅ Il en reste ${players}`,
  finalists: "### 🏁 En finale",
  final: "Finale",
  lives: (lives) => counted(lives, "vie"),
  losesLife: (name) => `💔 ${name} perd une vie`,
  championOf: (players) => `🎉 Remporte un tournoi à **${counted(players, "personne")}**`,
  championPing: (tag) => `🏆 ${tag}, tu remportes le tournoi\u00a0!`,

  yourThrows: "Tes lancers",
  noThrowsYet: "La première manche va commencer.",
  youAreOut: "💥 dehors",
  youLostALife: "💔 une vie perdue",
  full: (players: number): string => `### 🎉 ${counted(players, "personne")} · le tournoi est complet`,
  help: {
    title: "🎉 Comment jouer un tournoi de Mexico",
    lines: [
      "Un tournoi de 2 à 100 personnes. Appuie sur **Jouer**, les dés font le reste.",
      "### Éliminatoires",
      "Tout le monde lance deux dés une fois, et le tiers le plus faible sort. Les ex æquo à cheval sur cette limite restent.",
      "### La finale",
      "Les quatre qui restent ont deux vies par tête. Le plus petit score d'une manche en perd une, et la dernière personne en lice gagne.",
      "### Du meilleur au pire",
      "Le dé le plus fort donne les dizaines, donc 4 et 5 font **54**. **21** bat tout, puis les doubles de **66** à **11**, puis de **65** à **31**.",
      "### Essaie",
      "`/mexico party` ouvre un tournoi",
      "`/mexico party @a @b` et préviens tes potes",
    ],
    footer: "À cinq ou plus, la victoire donne un titre.",
  },
};
