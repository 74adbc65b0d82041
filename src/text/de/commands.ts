import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Hilfe, Statistiken, Datenschutz und Einstellungen",
  help: "Die Spiele und wie du eins startest",
  stats: "Siege, Serien, beste Würfe und Augenzahlen auf diesem Server",
  statsPlayer: "Wessen Statistik; ohne Angabe deine",
  leaderboard: "Die Top Ten dieses Servers, nach Siegen über dem Zufallswert",
  leaderboardGame: "Ohne Angabe alle Spiele",
  leaderboardPeriod: "Ohne Angabe dieser Monat",
  champions: "Party-Champions und Platz eins jedes vergangenen Monats",
  privacy: "Was gespeichert wird, deine Statistik löschen und Erwähnungen ausschalten",
  settings: "Einstellungen dieses Servers ansehen oder mit „Server verwalten“ ändern",
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games) => [
    "Starte ein Spiel, erwähne deine Leute und sieh zu, wie die Würfel fallen.",
    "### Spiele",
    ...games,
    "### Spielarten",
    "Ohne Zusatzwort ist das Spiel **klassisch**: Es läuft von selbst.",
    "`live` reihum per Button",
    "`slow` genauso, über Tage: 24 Stunden pro Wurf, Abbruch nach 14 Tagen Pause",
    "`/mexico party` K.-o.-Turnier für bis zu 100",
    "`compact` eine kurze Nachricht",
    "`demo` nur Bots",
    "`help` die Regeln des Spiels",
    "### Dieser Server",
    "Ein fertiges Spiel wird gewertet, wenn mindestens zwei Leute mitgespielt haben. Bei einer Party ab fünf wird der Champion eingetragen.",
    "`/dice stats` Siege, Serien und Würfel",
    "`/dice leaderboard` die Top Ten",
    "`/dice champions` frühere Champions",
    "`/dice privacy` Daten und Erwähnungen",
    "`/dice settings` wie Spiele hier laufen",
  ],
  footer: "Chips sind Spielgeld. Mit „Prüfen“ kannst du die Würfel jedes Spiels kontrollieren.",
};
