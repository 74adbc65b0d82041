import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const settings: Catalogue["settings"] = {
  title: "⚙️ Einstellungen dieses Servers",
  saved: "Gespeichert. Diese Einstellungen gelten für alle Spiele, die ab jetzt starten.",
  footer: "Wer „Server verwalten“ darf, kann sie mit den Optionen von /dice settings ändern.",
  value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (Standard)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "Mexico mit live und slow ist Mexen. Das Wort `pub` wählt die Kneipenregeln."
        : "Mexico mit live und slow hat Kneipenregeln. Das Wort `mexen` wählt Mexen.",
    display: (display) =>
      display === "compact" ? "Ein Spiel ist eine kurze Nachricht." : "Ein Spiel zeigt jede Runde.",
    solo: (solo) =>
      solo === "private"
        ? "Ein klassisches Solospiel sieht nur, wer es gestartet hat."
        : "Ein klassisches Solospiel sehen alle.",
    language: (name) =>
      name
        ? `Die Sprache öffentlicher Nachrichten ist ${name}.`
        : "Öffentliche Nachrichten nutzen die Sprache des Servers, sonst die der Person, die das Spiel startet.",
    turn: (seconds) => `Ein Live-Spiel lässt ${counted(seconds, "Sekunde", "Sekunden")} Zeit pro Wurf.`,
    starts: (games) => `Ein Kanal kann ${counted(games, "Spiel", "Spiele")} pro Minute starten.`,
  },
  options: {
    display: "Jede Runde zeigen oder jedes Spiel auf eine kurze Nachricht beschränken",
    solo: "Wer ein klassisches Solospiel sieht: alle oder nur, wer es gestartet hat",
    turn: "Sekunden pro Wurf in einem Live-Spiel, von 10 bis 180",
    starts: "Spiele, die ein Kanal pro Minute starten kann, von 1 bis 6",
    language: "Die Sprache öffentlicher Nachrichten; private Antworten kommen in der eigenen Sprache",
    mexico: "Die Regeln für Mexico mit live und slow, wenn der Befehl weder pub noch mexen nennt",
    reset: "Eine Einstellung oder alle auf den Standard zurücksetzen",
  },
};
