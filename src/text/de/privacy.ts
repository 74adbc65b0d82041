import type { Catalogue } from "../catalogue.ts";

export const privacy: Catalogue["privacy"] = {
  title: "🔐 Was Dice Cup speichert",
  stored: [
    "**Spiele:** IDs und Namen aller am Tisch, die Würfel, die Züge und Entscheidungen, welche davon deine eigenen waren oder einen Tipp hatten, und die letzten zehn Klicks, bis 30 Tage nach Spielende. Ein langsames Spiel kann 90 Tage dauern.",
    "**Statistik:** deine ID, dein letzter Name, Ergebnisse, Finals, Titel und gezählte Würfel auf einem Server, bis du sie löschst.",
    "**Tagesspiel:** deine Züge, bis der Tag schließt, und deine Summen, Serie und Siege, bis du sie löschst.",
    "**Limits:** wer wo und wann ein Spiel gestartet hat, wen es angepingt hat und wie viel der Tageslimits du verbraucht hast, bis zu 26 Stunden lang.",
    "**Deine Auswahl hier:** deine ID, solange Erwähnungen aus sind, und 121 Tage lang nach einer Löschung.",
    "**Die Serververwaltung** kann Statistiken entfernen oder eine Sicherung behalten, die deine Löschung nicht erreicht.",
    "Wenn du mitspielst, darf dich das Spiel anpingen, auch wenn Erwähnungen aus sind: wenn du dran bist, wenn ein Spiel über Tage endet, wenn eine Party losgeht und wenn du sie gewinnst.",
    "Dice Cup kann deine Nachrichten nicht lesen.",
  ],
  inDm: "Eine DM speichert nur das Tagesspiel und vergisst es nach 60 Tagen ohne Versuch. Für Statistik und Erwähnungen eines Servers nutze dort `/dice privacy`.",
  inServer: "### Auf diesem Server",
  tagsAreOn: "🔔 Andere können dich per Erwähnung in Spiele holen.",
  tagsAreOff:
    "🔕 Andere können dich nicht per Erwähnung in Spiele holen. Du kannst weiter selbst starten oder mitspielen.",
  deleted:
    "🗑️ **Deine Statistik ist gelöscht.** Mit deinem nächsten Spiel beginnt eine neue, auch wenn dich jemand per Erwähnung oder „Revanche“ an den Tisch holt. Schalte Erwähnungen aus, um das zu verhindern.",
  question: "Deine Statistik löschen?",
  warning:
    "Damit verschwindest du aus den Statistiken, Bestenlisten, Champions und direkten Vergleichen des Servers und bleibst bis zum nächsten Monat ohne Platzierung. Das lässt sich nicht rückgängig machen.",
  buttons: {
    download: "Meine Daten herunterladen",
    ask: "Statistik löschen",
    keep: "Nein, behalten",
    delete: "Ja, löschen",
    "tags-off": "Erwähnungen ausschalten",
    "tags-on": "Erwähnungen erlauben",
    back: "Zurück",
  },
  warningInDm:
    "Das entfernt dich samt deiner Serie aus den Tagesspiel-Listen dieser DM. Es lässt sich nicht rückgängig machen.",
  deletedInDm: "🗑️ **Deine Statistik in dieser DM ist gelöscht.**",
  inServerWithId: (id: string): string => `### Auf Server ${id}`,
  recordThere: "Du hast dort eine Statistik.",
  noRecordThere: "Du hast dort keine Statistik. Falls du eine erwartet hast, prüfe die ID.",
  deletedThere: "🗑️ **Deine Statistik dort ist gelöscht.**",
  download: "📄 Hier sind deine Daten. Die Spiele selbst fehlen darin: Jedes hat sein Protokoll.",
  nothingToDownload: "Es gibt keine Daten von dir zum Herunterladen.",
};
