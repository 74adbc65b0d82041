import type { Catalogue } from "../catalogue.ts";
import { counted, decimal } from "./grammar.ts";

export const records: Catalogue["records"] = {
  modes: { classic: "Klassisch", live: "Live" },
  periods: { month: "dieser Monat", all: "gesamt" },
  noneInDms:
    "Eine DM speichert nur das Tagesspiel, und noch gibt es nichts zu zeigen. Probier `/dice daily` oder frag auf einem Server.",
  whatCounts: (command) =>
    `Ein Spiel zählt, sobald es mit mindestens zwei Leuten zu Ende gespielt ist. Probier \`/${command} @name\`.`,

  statsOf: (name) => `📊 **${name}** auf diesem Server`,
  unnamedPlayer: "Diese Person",
  youHaveNone: "Du hast hier noch keine gewerteten Spiele.",
  theyHaveNone: (name) => `📊 ${name} hat hier noch keine gewerteten Spiele.`,
  career: (game, games) => `### ${game} · ${counted(games, "Spiel", "Spiele")}`,
  won: (wins) => `**${decimal(wins)} gewonnen**`,
  byChance: (wins) => `${decimal(wins)} laut Zufall`,
  streak: (current, best) => `🔥 Serie ${current} · Rekord ${best}`,
  headToHead: (games) => `### Direkter Vergleich · ${counted(games, "Spiel", "Spiele")}`,
  ahead: (games, name) => `**${games}** ${name} vorn`,
  tied: (games) => `**${games}** gleichauf`,
  diceThrown: (dice) => `${counted(dice, "Würfel", "Würfel")} geworfen`,

  leaderboard: "🏆 **Bestenliste**",
  allGames: "alle Spiele",
  unknownPlayer: "Unbekannt",
  noneThisMonth: (game) =>
    game
      ? `Für ${game} wurde hier diesen Monat kein Spiel gewertet.`
      : "Diesen Monat wurde hier kein Spiel gewertet.",
  noneYet: (game) =>
    game ? `Für ${game} wurde hier noch kein Spiel gewertet.` : "Hier wurde noch kein Spiel gewertet.",
  earlierMonths: "Für frühere Monate stell period auf „gesamt“.",

  champions: "👑 **Champions**",
  noChampions:
    "Hier gibt es noch keine Champions. Gewinn eine `/mexico party` ab fünf Leuten oder führ am Monatsende die Bestenliste an.",
  latestParties: "Letzte Partys",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} hat eine Party mit ${seats} Leuten gewonnen`,
  mostTitles: "Die meisten Titel",
  titles: (name, titles) => `${name} ${counted(titles, "Titel", "Titel")}`,
  moreMonths: (months) => `Und ${counted(months, "früherer Monat", "frühere Monate")}.`,
  deletedPlayer: "*Jemand (Daten gelöscht)*",
  parties: "Partys",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "Finale", "Finals")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "Titel", "Titel")}**`,
  tooFewDice: "zu wenige für ein Urteil",
  usualDice: "nichts Auffälliges",
  unusualDice: "**auffällig ungleich**",
  monthLeaders: { classic: "Glückspilze des Monats", live: "Monatsbeste: live" },
  boards: { classic: "Glück (klassisch)", live: "Live" },
  leaderboardKeys: {
    classic: "Siege über dem Zufallswert, dann Siege/Spiele. Nur die Würfel entscheiden.",
    live: "Siege über dem Zufallswert, dann Siege/Spiele. Öfter spielen allein bringt nichts.",
  },
  wonOf: (wins: number, games: number): string =>
    `${decimal(wins)} von ${counted(games, "Spiel", "Spielen")} gewonnen`,
  placeThisMonth: (place: number): string => `Platz **${place}** in diesem Monat`,
  unranked: "⏸️ Diesen Monat ohne Wertung",
  unrankedUntil: (day: string): string =>
    `⏸️ Nach einer Löschung bis ${day} ohne Wertung. Spiele davor zählen für keine Bestenliste.`,
  deletionUnranks:
    "Hast du hier Ergebnisse, bleibst du danach **bis zum nächsten Monat ohne Wertung** (UTC). Was du bis dahin spielst, auch das Tagesspiel, zählt nie für eine Bestenliste.",
};
