import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "party",
  summary:
    "Ein K.-o.-Turnier: In jeder Vorrunde fliegt das schwächste Drittel raus. Die letzten vier spielen ein Finale mit je zwei Leben.",
  players: (players) => `🎉 **${counted(players, "Person", "Leute")}**`,
  heading: (players, most) =>
    `### 🎉 ${counted(players, "Person", "Leute")} · noch Platz für ${most - players}`,
  starts: (starter) => `Drück **Dabei**. Es geht los, wenn ${starter} auf **Start** drückt.`,
  earlierJoiners: (people) => `*und ${people} weitere*`,

  heatOf: (players) => `Vorrunde mit ${players}`,
  mexicoFor: (names, more) =>
    `🌶️ **Mexico** für ${listed(more > 0 ? [...names, `${more} weitere`] : names)}!`,
  outOn: (people: number, line: string): string => `### 💥 ${people} raus mit ${line} oder weniger`,
  outOnExactly: (people: number, line: string): string => `### 💥 ${people} raus mit ${line}`,
  nobodyOut: "### 🔁 Niemand ist raus\nZu viele teilen sich den niedrigsten Wurf.",
  left: (players) => `### ✅ Noch ${players} im Rennen`,
  finalists: "### 🏁 Im Finale",
  final: "Finale",
  lives: (lives) => counted(lives, "Leben", "Leben"),
  losesLife: (name) => `💔 ${name} verliert ein Leben`,
  championOf: (players) => `🎉 Champion unter **${counted(players, "Person", "Leuten")}**`,
  championPing: (tag) => `🏆 ${tag}, du bist Champion!`,

  yourThrows: "Deine Würfe",
  noThrowsYet: "Die erste Runde läuft noch.",
  youAreOut: "💥 raus",
  youLostALife: "💔 ein Leben weg",
  full: (players: number): string => `### 🎉 ${counted(players, "Person", "Leute")} · die Party ist voll`,
  help: {
    title: "🎉 So geht eine Mexico-Party",
    lines: [
      "Ein K.-o.-Turnier für 2 bis 100 Leute. Drück **Dabei**.",
      "### Vorrunden",
      "Alle werfen zwei Würfel, und das schwächste Drittel fliegt raus. Bei Gleichstand über diese Grenze hinweg bleiben alle Betroffenen drin.",
      "Drück **Würfeln**, dann bleib oder würfle einmal neu, binnen 20 Sekunden. Wer nichts drückt, bleibt.",
      "### Das Finale",
      "Die letzten vier haben je zwei Leben. Der niedrigste Wurf einer Runde kostet eins, und wer übrig bleibt, ist Champion.",
      "### Rangfolge",
      "Der höhere Würfel gibt die Zehner, 4 und 5 sind also **54**. **21** schlägt alles, dann kommen Päsche von **66** bis **11**, dann **65** bis **31**.",
      "### Probier",
      "`/mexico party` eine Party eröffnen",
      "`/mexico party @a @b` und deine Leute anpingen",
    ],
    footer: "Ab fünf Leuten gibt es für den Sieg einen Titel.",
  },
  saved: (name: string): string => `😅 rettete ${name}`,
  sank: (name: string): string => `🙈 warf ${name} raus`,
  gaveUp: (name: string, dice: string): string => `-# ${name} würfelte nach ${dice} noch mal`,
  pressThrow: "Drück **Würfeln**, um deine Würfel zu sehen. Bleib, oder würfle einmal neu.",
  riskOut: (risk: number): string => `Wenn du bleibst, fliegst du zu **${percent(risk)}** raus.`,
  riskLife: (risk: number): string => `Wenn du bleibst, verlierst du zu **${percent(risk)}** ein Leben.`,
  throwAgain: "Noch mal",
  nextThrow: "Nächste Runde",
  youStand: "✋ **Du bleibst.**",
  youThrowAgain: "🎲 **Du würfelst noch mal**, wenn die Runde endet.",
  roundClosed: "Diese Runde ist vorbei.",
  stillIn: "✅ Du bist noch dabei.",
  youWon: "🏆 Du bist Champion!",
  scoring: "21 ist Mexico und schlägt alles, dann Päsche von 66 bis 11, dann 65 bis 31.",
};
