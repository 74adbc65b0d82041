import type { limitRefusals as english } from "../en/refusals-limits.ts";
import { counted } from "./grammar.ts";

function tryAgainIn(seconds: number): string {
  return seconds <= 60
    ? `Versuch es in ${counted(seconds, "Sekunde", "Sekunden")} noch mal.`
    : `Versuch es in ${Math.ceil(seconds / 60)} Minuten noch mal.`;
}

function tryAgainAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Um Mitternacht UTC geht es wieder, also in ${counted(minutes, "Minute", "Minuten")}.`
    : `Um Mitternacht UTC geht es wieder, also in etwa ${Math.round(minutes / 60)} Stunden.`;
}

export const limitRefusals: typeof english = {
  repliesArePrivate: () =>
    "Dieser Server zeigt meine Antworten nur dir, also könnte sonst niemand das Spiel sehen. " +
    "Bitte einen Admin, Dice Cup hinzuzufügen, oder spiel allein ein klassisches Spiel.",
  channelLimit: (most, seconds) =>
    `Ein Kanal kann ${counted(most, "Spiel", "Spiele")} pro Minute starten. ${tryAgainIn(seconds)}`,
  personLimit: (most, seconds) => `Du kannst ${most} Spiele pro Stunde starten. ${tryAgainIn(seconds)}`,
  allowanceUsed: (seconds) =>
    `Du hast deinen Anteil an den heutigen Spielen schon gestartet. ${tryAgainAtMidnight(seconds)} Bei anderen kannst du weiter mitspielen.`,
  allowanceTooLow: (seconds) =>
    "Dieses Spiel ist zu lang für den Rest deines Anteils an den heutigen Spielen. " +
    `Probier ein kurzes klassisches Spiel oder warte. ${tryAgainAtMidnight(seconds)}`,
  settingsInDm: () =>
    "Einstellungen gehören zu einem Server, also ruf sie dort auf. Spiele in DMs nutzen die Standardwerte.",
  onlyManagersChangeSettings: () =>
    "Zum Ändern einer Einstellung brauchst du die Berechtigung „Server verwalten“. Ansehen können sie alle.",
  settingNotAChoice: (name, choices) =>
    `Nichts wurde geändert: ${name} muss einer dieser Werte sein: ${choices.join(", ")}.`,
  settingOutOfRange: (name, min, max) =>
    `Nichts wurde geändert: ${name} muss eine ganze Zahl von ${min} bis ${max} sein.`,
  settingsLimit: (most, seconds) =>
    `Ein Server kann seine Einstellungen ${most}-mal am Tag ändern. ${tryAgainAtMidnight(seconds)}`,
  tagSwitchLimit: (most, seconds) =>
    `Du kannst Erwähnungen nur ${most}-mal am Tag wieder erlauben, also bleiben sie aus. ${tryAgainAtMidnight(seconds)}`,
  dailyClosed: (): string => "Dieses Tagesspiel ist vorbei. Mit /dice daily bekommst du das von heute.",
  dailyDeleted: (seconds: number): string =>
    `Dein heutiger Versuch wurde mit deiner Statistik gelöscht, und es gibt nur einen pro Tag. ${tryAgainAtMidnight(seconds)}`,
  dailyShared: (): string => "Du hast dieses Ergebnis schon geteilt.",
  backupLimit: (most: number, seconds: number): string =>
    `Ein Server kann ${most} Sicherungen am Tag erstellen. ${tryAgainAtMidnight(seconds)}`,
  restoreLimit: (seconds: number): string =>
    `Dieser Server hat heute alle Versuche zum Einspielen und Löschen verbraucht. ${tryAgainAtMidnight(seconds)}`,
  changeOverAllowance: (seconds: number): string =>
    `Nichts wurde geändert: Dafür reicht dein Tagesanteil nicht mehr. Jemand anderes aus der Verwaltung kann es tun. ${tryAgainAtMidnight(seconds)}`,
};
