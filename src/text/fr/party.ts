import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "tournoi",
  summary:
    "Chaque manche élimine le tiers le plus faible. Les quatre qui restent jouent une finale avec deux vies par tête.",
  players: (players) => `🎉 **${counted(players, "personne")}**`,
  heading: (players, most) =>
    `### 🎉 ${counted(players, "personne")} · ${counted(most - players, "place libre", "places libres")}`,
  starts: (starter) => `Appuie sur **Jouer**. Ça commence quand ${starter} appuie sur **Débuter**.`,
  earlierJoiners: (people) => `*et ${counted(people, "autre")}*`,

  heatOf: (players) => `${players} en lice`,
  mexicoFor: (names, more) =>
    `🌶️ **Mexico** pour ${listed(more > 0 ? [...names, counted(more, "autre")] : names)}\u00a0!`,
  outOn: (people: number, line: string): string => `### 💥 ${people} dehors avec ${line} ou pire`,
  outOnExactly: (people: number, line: string): string => `### 💥 ${people} dehors avec ${line}`,
  nobodyOut: "### 🔁 Personne ne sort\nTrop d'ex æquo au plus bas.",
  left: (players) => `### ✅ Il en reste ${players}`,
  finalists: "### 🏁 En finale",
  final: "Finale",
  lives: (lives) => counted(lives, "vie"),
  losesLife: (name) => `💔 ${name} perd une vie`,
  championOf: (players) => `🎉 Remporte un tournoi à **${counted(players, "personne")}**`,
  championPing: (tag) => `🏆 ${tag}, tu remportes le tournoi\u00a0!`,

  yourThrows: "Tes lancers",
  noThrowsYet: "La première manche n'est pas finie.",
  youAreOut: "💥 dehors",
  youLostALife: "💔 une vie perdue",
  full: (players: number): string => `### 🎉 ${counted(players, "personne")} · le tournoi est complet`,
  help: {
    title: "🎉 Comment jouer un tournoi de Mexico",
    lines: [
      "Un tournoi de 2 à 100 personnes. Appuie sur **Jouer**.",
      "### Éliminatoires",
      "Tout le monde lance deux dés, et le tiers le plus faible sort. Les ex æquo à cheval sur cette limite restent.",
      "Appuie sur **Lancer**, puis reste ou relance une fois, en 20 secondes. Sans appuyer, tu restes.",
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
  saved: (name: string): string => `😅 a sauvé ${name}`,
  sank: (name: string): string => `🙈 a coulé ${name}`,
  gaveUp: (name: string, dice: string): string => `-# ${name} a relancé après ${dice}`,
  pressThrow: "Appuie sur **Lancer** pour voir tes dés. Reste, ou relance une fois.",
  riskOut: (risk: number): string => `Si tu restes, ton risque de sortir est de **${percent(risk)}**.`,
  riskLife: (risk: number): string =>
    `Si tu restes, ton risque de perdre une vie est de **${percent(risk)}**.`,
  throwAgain: "Relancer",
  nextThrow: "Manche suivante",
  youStand: "✋ **Tu restes.**",
  youThrowAgain: "🎲 **Tu relances** à la fin de la manche.",
  roundClosed: "Cette manche est terminée.",
  stillIn: "✅ Tu es encore en lice.",
  youWon: "🏆 Tu remportes le tournoi\u00a0!",
  scoring: "21, le Mexico, bat tout. Suivent les doubles de 66 à 11, puis de 65 à 31.",
};
