import type { Catalogue } from "../catalogue.ts";
import { counted, listed, percent } from "./grammar.ts";

export const party: Catalogue["party"] = {
  mode: "toernooi",
  summary:
    "Een afvalrace: in elke voorronde valt het laagste derde deel af. De laatste vier spelen een finale met elk twee levens.",
  players: (players) => `🎉 **${counted(players, "speler", "spelers")}**`,
  heading: (players, most) =>
    `### 🎉 ${counted(players, "speler", "spelers")} · nog plek voor ${most - players}`,
  starts: (starter) => `Druk op **Doe mee**. Het begint als ${starter} op **Start** drukt.`,
  earlierJoiners: (people) => `*en nog ${people}*`,

  heatOf: (players) => `Voorronde met ${players}`,
  mexicoFor: (names, more) => `🌶️ **Mexico** voor ${listed(more > 0 ? [...names, `nog ${more}`] : names)}!`,
  outOn: (people: number, line: string): string => `### 💥 ${people} eruit met ${line} of lager`,
  outOnExactly: (people: number, line: string): string => `### 💥 ${people} eruit met ${line}`,
  nobodyOut: "### 🔁 Niemand ligt eruit\nTe veel spelers delen de laagste worp.",
  left: (players) => `### ✅ Nog ${players} over`,
  finalists: "### 🏁 Door naar de finale",
  final: "Finale",
  lives: (lives) => counted(lives, "leven", "levens"),
  losesLife: (name) => `💔 ${name} verliest een leven`,
  championOf: (players) => `🎉 De beste van **${counted(players, "speler", "spelers")}**`,
  championPing: (tag) => `🏆 ${tag}, jij bent de kampioen!`,

  yourThrows: "Jouw worpen",
  noThrowsYet: "De eerste ronde loopt nog.",
  youAreOut: "💥 eruit",
  youLostALife: "💔 een leven kwijt",
  full: (players: number): string => `### 🎉 ${counted(players, "speler", "spelers")} · het toernooi is vol`,
  help: {
    title: "🎉 Zo speel je een Mexico-toernooi",
    lines: [
      "Een afvalrace voor 2 tot 100 mensen. Druk op **Doe mee**.",
      "### Voorrondes",
      "Iedereen gooit met twee dobbelstenen, en het laagste derde deel valt af. Bij een gelijke worp aan beide kanten van die grens blijven die spelers erin.",
      "Druk op **Gooi** en pas of gooi één keer opnieuw, binnen 20 seconden. Wie niets indrukt, past.",
      "### De finale",
      "De laatste vier hebben elk twee levens. De laagste worp van een ronde kost er één, en wie overblijft is kampioen.",
      "### Van hoog naar laag",
      "De hoogste steen is het tiental, dus 4 en 5 is **54**. **21** wint van alles, dan dubbels van **66** tot **11**, dan **65** tot **31**.",
      "### Probeer",
      "`/mexico party` open een toernooi",
      "`/mexico party @a @b` en ping vrienden",
    ],
    footer: "Bij vijf of meer spelers krijgt de kampioen een titel.",
  },
  saved: (name: string): string => `😅 redde ${name}`,
  sank: (name: string): string => `🙈 nekte ${name}`,
  gaveUp: (name: string, dice: string): string => `-# ${name} gooide na ${dice} opnieuw`,
  pressThrow: "Druk op **Gooi** om je stenen te zien. Pas, of gooi één keer opnieuw.",
  riskOut: (risk: number): string => `Als je past, is je kans om af te vallen **${percent(risk)}**.`,
  riskLife: (risk: number): string =>
    `Als je past, is je kans om een leven te verliezen **${percent(risk)}**.`,
  throwAgain: "Gooi opnieuw",
  nextThrow: "Volgende ronde",
  youStand: "✋ **Je past.**",
  youThrowAgain: "🎲 **Je gooit opnieuw** als de ronde sluit.",
  roundClosed: "Die ronde is gesloten.",
  stillIn: "✅ Je doet nog mee.",
  youWon: "🏆 Jij bent de kampioen!",
  scoring: "21 is Mexico en wint van alles, dan dubbels van 66 tot 11, dan 65 tot 31.",
};
