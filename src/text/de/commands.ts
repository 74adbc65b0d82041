import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Spielen, Hilfe, Statistiken, Datenschutz und Einstellungen",
  subcommands: {
    play: { description: "Spiel und Leute wählen, ganz ohne Tippen", inHelp: null },
    daily: { description: "Fünf Züge, einmal am Tag, mit denselben Würfeln für alle hier", inHelp: null },
    help: { description: "Die Spiele und wie du eins startest", inHelp: null },
    stats: {
      description: "Siege, Serien, beste Würfe und Augenzahlen auf diesem Server",
      inHelp: "Siege, Serien und Würfel",
      player: "Wessen Statistik; ohne Angabe deine",
    },
    leaderboard: {
      description: "Die Top Ten dieses Servers, nach Siegen über dem Zufallswert",
      inHelp: "die Top Ten",
      game: "Ohne Angabe alle Spiele",
      period: "Ohne Angabe dieser Monat",
    },
    champions: {
      description: "Party-Champions und Platz eins jedes vergangenen Monats",
      inHelp: "frühere Champions",
    },
    privacy: {
      description: "Was gespeichert wird, deine Daten herunterladen oder löschen, Erwähnungen ausschalten",
      server: "Die ID eines Servers, den du verlassen hast, oder ein Link zu einer Nachricht dort",
      inHelp: "Daten und Erwähnungen",
    },
    settings: {
      description: "Einstellungen dieses Servers ansehen oder mit „Server verwalten“ ändern",
      inHelp: "wie Spiele hier laufen",
    },
    records: {
      description: "Daten dieses Servers sichern, wiederherstellen oder löschen, mit „Server verwalten“",
      inHelp: "Sicherungen, für die Verwaltung",
      restore: "Eine Sicherung, die die Daten dieses Servers ersetzt",
      remove: "Wessen Daten gelöscht werden; bei Ehemaligen die ID einfügen",
    },
  },
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games, subcommands) => [
    "Starte ein Spiel, erwähne deine Leute und sieh zu, wie die Würfel fallen.",
    "### Spiele",
    ...games,
    "`/dice daily`\nFünf Züge am Tag, gleiche Würfel für alle.",
    "### Spielarten",
    "Ohne Zusatzwort ist das Spiel **klassisch**: Es läuft von selbst.",
    "`/mexico live @a` reihum per Button",
    "`/mexico slow @a` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
    "`/mexico party` K.-o.-Turnier für bis zu 100",
    "`compact` eine kurze Nachricht",
    "`demo` nur Bots",
    "`help` die Regeln des Spiels",
    "`/dice play` ein Spiel per Menü starten",
    "### Dieser Server",
    "Ein fertiges Spiel wird gewertet, wenn mindestens zwei Leute mitgespielt haben. Bei einer Party ab fünf wird der Champion eingetragen.",
    ...subcommands,
  ],
  footer: "Chips sind Spielgeld. Mit „Prüfen“ unter „Mehr“ kannst du die Würfel jedes Spiels kontrollieren.",
};
