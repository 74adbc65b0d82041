import type { limitRefusals as english } from "../en/refusals-limits.ts";
import { counted } from "./grammar.ts";

function tryAgainIn(seconds: number): string {
  const wait =
    seconds <= 60
      ? counted(seconds, "seconde", "seconden")
      : counted(Math.ceil(seconds / 60), "minuut", "minuten");
  return `Probeer het over ${wait} opnieuw.`;
}

function tryAgainAtMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90
    ? `Om middernacht UTC, over ${counted(minutes, "minuut", "minuten")}, kan het weer.`
    : `Om middernacht UTC, over ongeveer ${Math.round(minutes / 60)} uur, kan het weer.`;
}

export const limitRefusals: typeof english = {
  repliesArePrivate: () =>
    "Deze server toont mijn antwoorden alleen aan jou, dus niemand anders zou het spel zien. " +
    "Vraag een beheerder om Dice Cup toe te voegen, of speel in je eentje een klassiek spel.",
  channelLimit: (most, seconds) =>
    `Een kanaal kan ${counted(most, "spel", "spellen")} per minuut starten. ${tryAgainIn(seconds)}`,
  personLimit: (most, seconds) => `Je kunt ${most} spellen per uur starten. ${tryAgainIn(seconds)}`,
  allowanceUsed: (seconds) =>
    `Je hebt je tegoed om spellen te starten voor vandaag opgebruikt. ${tryAgainAtMidnight(seconds)} Je kunt nog wel met anderen meedoen.`,
  allowanceTooLow: (seconds) =>
    `Dit spel is te lang voor wat er vandaag van je tegoed over is. ${tryAgainAtMidnight(seconds)} Of probeer een kort klassiek spel.`,
  settingsInDm: () =>
    "Instellingen horen bij een server, dus vraag ze daar op. In privéberichten gelden de standaardinstellingen.",
  onlyManagersChangeSettings: () =>
    "Om een instelling te wijzigen heb je de machtiging Server beheren nodig. Iedereen mag ze bekijken.",
  settingNotAChoice: (name, choices) => `Er is niets gewijzigd: kies voor ${name} uit ${choices.join(", ")}.`,
  settingOutOfRange: (name, min, max) =>
    `Er is niets gewijzigd: ${name} moet een heel getal van ${min} tot en met ${max} zijn.`,
  settingsLimit: (most, seconds) =>
    `Een server kan de instellingen ${most} keer per dag wijzigen. ${tryAgainAtMidnight(seconds)}`,
  tagSwitchLimit: (most, seconds) =>
    `Je kunt tags ${most} keer per dag weer aanzetten, dus ze blijven uit. ${tryAgainAtMidnight(seconds)}`,
  dailyClosed: (): string => "Dat dagspel is gesloten. Typ /dice daily voor dat van vandaag.",
  dailyDeleted: (seconds: number): string =>
    `Je poging van vandaag is met je resultaten gewist, en je krijgt er maar één per dag. ${tryAgainAtMidnight(seconds)}`,
  dailyShared: (): string => "Je hebt deze uitslag al gedeeld.",
  backupLimit: (most: number, seconds: number): string =>
    `Een server kan ${most} back-ups per dag maken. ${tryAgainAtMidnight(seconds)}`,
  restoreLimit: (seconds: number): string =>
    `Deze server heeft vandaag alle pogingen om terug te zetten of te wissen gebruikt. ${tryAgainAtMidnight(seconds)}`,
  changeOverAllowance: (seconds: number): string =>
    `Er is niets veranderd: dit kost meer dan er over is van je dagdeel. Een andere beheerder kan het doen. ${tryAgainAtMidnight(seconds)}`,
};
