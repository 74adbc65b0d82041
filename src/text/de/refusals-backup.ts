import type { backupRefusals as english } from "../en/refusals-backup.ts";

export const backupRefusals: typeof english = {
  recordsInDm: (): string => "Sicherungen gehören zu einem Server. Nutze /dice records dort.",
  onlyManagersKeepRecords: (): string =>
    "Dafür brauchst du die Berechtigung „Server verwalten“. Für deine eigenen Daten gibt es /dice privacy.",
  restoreOrRemove: (): string => "Gib entweder restore oder remove an, nicht beides.",
  restoreTooDifferent: (): string =>
    "Nichts wurde geändert: Für einen Tag weicht zu viel ab. Nutze erst „Alles löschen“ und spiele die Sicherung am nächsten Tag ein.",
  serverTooLarge: (): string =>
    "Dieser Server hat mehr Daten, als sich wieder einspielen lassen. Darum wurde keine Sicherung erstellt.",
  restoreExpired: (): string =>
    "Diese Frage ist nicht mehr aktuell. Sende die Datei noch einmal mit /dice records.",
  fileNotFetched: (): string => "Ich konnte die Datei nicht von Discord laden. Sende sie noch einmal.",
  fileTooLarge: (): string => "Diese Datei ist größer als jede Sicherung, die sich einspielen lässt.",
  fileEncoding: (): string =>
    "Diese Datei ist kein UTF-8-Text. Sende die Sicherung unverändert oder speichere sie als UTF-8.",
  fileNotJson: (): string =>
    "Diese Datei ist abgeschnitten oder kein gültiges JSON. Sende die Sicherung unverändert.",
  fileNotBackup: (): string => "Diese Datei ist keine Sicherung von Dice Cup.",
  fileNewer: (): string =>
    "Diese Sicherung stammt von einer neueren Version von Dice Cup. Bitte erst um ein Update des Bots.",
  fileOfOtherServer: (): string => "Diese Sicherung gehört zu einem anderen Server.",
  fileDamaged: (place: string): string =>
    `Diese Sicherung ist beschädigt: Der Wert bei ${place} fehlt, ist doppelt oder unmöglich.`,
};
