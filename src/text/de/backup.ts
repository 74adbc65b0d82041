import type { Catalogue } from "../catalogue.ts";

export const backup: Catalogue["backup"] = {
  title: "🗄️ Die Daten dieses Servers",
  lines: [
    "**Sichern** gibt dir eine Datei mit Statistiken, Champions, Tagesranglisten, Einstellungen und der Wahl zu Erwähnungen.",
    "`/dice records restore:` spielt so eine Datei wieder ein, auch auf einer neuen Installation.",
    "`/dice records remove:` löscht die Daten einer Person. Füge bei Ehemaligen die ID ein.",
  ],
  buttons: {
    backup: "Sichern",
    ask: "Alles löschen",
    cancel: "Nein, nichts ändern",
    erase: "Ja, alles löschen",
    restore: "Ja, einspielen",
    remove: "Ja, löschen",
  },
  unchanged: "Nichts wurde geändert.",
  saved:
    "💾 Hier ist die Sicherung. Lade sie jetzt herunter, denn diese Nachricht bleibt nicht. Sie enthält IDs und Namen, also gib sie nicht weiter.",
  eraseQuestion: "Die Daten aller löschen?",
  eraseWarning:
    "Das leert Statistiken, Bestenlisten, Champions und Tagesranglisten. Einstellungen und die Wahl zu Erwähnungen bleiben. Nur eine Sicherung macht es rückgängig; auf sehr großen Servern erst morgen oder durch jemand anderen.",
  erased: "🗑️ Die Daten dieses Servers sind gelöscht.",
  restoreQuestion: "Diese Sicherung einspielen?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Erstellt: **${date}**\nPersonen: **${players}**\nGröße: **${kilobytes} KB**`,
  restoreWarning:
    "Sie ersetzt Statistiken, Champions, Tagesranglisten und Einstellungen dieses Servers; spätere Spiele zählen dann nicht mehr. Wer seither Daten gelöscht oder Erwähnungen abgestellt hat, für den bleibt es dabei.",
  restored: "✅ Die Sicherung ist eingespielt.",
  removeQuestion: "Die Daten dieser Person löschen?",
  removeWarning: (person: string): string =>
    `Das entfernt ${person} aus Statistiken, Bestenlisten, Champions und direkten Vergleichen, wie bei einer eigenen Löschung. Eine Sicherung macht das nicht rückgängig.`,
  removed: (person: string): string => `🗑️ Die Daten von ${person} sind gelöscht.`,
  noRecord: (person: string): string => `Zu ${person} gibt es auf diesem Server keine Daten.`,
};
