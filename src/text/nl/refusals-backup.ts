import type { backupRefusals as english } from "../en/refusals-backup.ts";

export const backupRefusals: typeof english = {
  recordsInDm: (): string => "Back-ups horen bij een server, dus gebruik /dice records daar.",
  onlyManagersKeepRecords: (): string =>
    "Hiervoor heb je het recht Server beheren nodig. Gebruik /dice privacy voor je eigen gegevens.",
  restoreOrRemove: (): string => "Geef restore of remove op, niet allebei.",
  restoreTooDifferent: (): string =>
    "Er is niets veranderd: er verschilt te veel voor één dag. Gebruik eerst Alles wissen en zet de back-up de dag erna terug.",
  serverTooLarge: (): string =>
    "Deze server heeft meer gegevens dan teruggezet kunnen worden, dus er is geen back-up gemaakt.",
  restoreExpired: (): string => "Die vraag is verlopen. Stuur het bestand opnieuw met /dice records.",
  fileNotFetched: (): string => "Ik kon dat bestand niet bij Discord ophalen. Stuur het opnieuw.",
  fileTooLarge: (): string => "Dat bestand is groter dan een back-up die teruggezet kan worden.",
  fileEncoding: (): string =>
    "Dat bestand is geen UTF-8-tekst. Stuur de back-up ongewijzigd, of sla hem op als UTF-8.",
  fileNotJson: (): string => "Dat bestand is afgebroken of geen geldige JSON. Stuur de back-up ongewijzigd.",
  fileNotBackup: (): string => "Dat bestand is geen back-up van Dice Cup.",
  fileNewer: (): string =>
    "Die back-up komt van een nieuwere versie van Dice Cup. Vraag de host eerst om bij te werken.",
  fileOfOtherServer: (): string => "Die back-up hoort bij een andere server.",
  fileDamaged: (place: string): string =>
    `Die back-up is beschadigd: de waarde bij ${place} ontbreekt, is dubbel of kan niet kloppen.`,
};
