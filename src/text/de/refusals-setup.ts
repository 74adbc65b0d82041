import type { setupRefusals as english } from "../en/refusals-setup.ts";
import { amount, counted, grouped } from "./grammar.ts";

const HOW_TO_TAG = "Um jemanden zu erwähnen, tipp @ und wähl die Person aus der Liste.";
const NO_FUNDS = "Das Guthaben reicht nicht. So kann nicht gespielt werden.";
const FEWER_LIVES = "Erhöh den Einsatz oder senk den Buy-in.";

export const setupRefusals: typeof english = {
  unknownWord: (word, known) =>
    `„${word}“ verstehe ich nicht. Nutze Zahlen, Erwähnungen und die Wörter ${known.join(", ")} oder help.`,
  notATag: (word) => `„${word}“ ist nur Text, keine Erwähnung. ${HOW_TO_TAG}`,
  groupTagged: () => `Eine Rolle oder ein ganzer Kanal kann nicht mitspielen. ${HOW_TO_TAG}`,
  idNotATag: () => `Die lange Zahl sieht aus wie eine Nutzer-ID, und die ist keine Erwähnung. ${HOW_TO_TAG}`,
  botTagged: (names) =>
    `Ein Bot-Konto kann nicht mitspielen, also lass ${names.map((name) => `„${name || "?"}“`).join(", ")} weg. Das Haus füllt den Tisch auf.`,
  demoWithTags: () => "In einer Demo spielt nur das Haus, also kannst du niemanden erwähnen.",
  noParty: () => "Dieses Spiel hat keinen Party-Modus.",
  partyWithStakes: () => "Bei einer Party gibt es keine Einsätze.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` und \`${other}\` sind verschiedene Regeln, wähle also eins davon.`,
  partyWithWord: (word: string): string =>
    `Eine Party ist eine eigene Spielart und kann daher nicht „${word}“ sein.`,
  tooManyPartyTags: (most) =>
    `Eine Party kann höchstens ${most} Leute anpingen. Andere können trotzdem mitspielen.`,
  demoLive: () => "Eine Demo läuft von selbst, also geht sie nicht live.",
  tooManyFriends: () => "Ein Tisch hat zehn Plätze: deinen und neun für deine Leute.",

  targetRange: (least, most) =>
    `Das Ziel ist eine einzelne ganze Zahl von ${grouped(least)} bis ${grouped(most)}.`,
  targetHasDecimals: () =>
    "Das Ziel ist eine ganze Zahl, und ein Punkt gilt hier als Dezimalzeichen. Für tausend schreib 1000.",
  twoAmounts: () => "Gib Buy-in und Einsatz an: zwei Beträge mit einem Leerzeichen dazwischen.",
  tooManyDecimals: () => "Ein Betrag hat höchstens zwei Nachkommastellen. Für tausend schreib 1000.",
  buyInTooHigh: (most) => `Der Buy-in darf höchstens ${amount(most)} betragen.`,
  insufficientFunds: () => NO_FUNDS,
  noBet: () => `Der Einsatz muss größer als 0 sein. ${NO_FUNDS}`,
  noBuyIn: () => `Der Buy-in muss größer als 0 sein. ${NO_FUNDS}`,
  betOverBuyIn: () => `Der Einsatz ist höher als der Buy-in, der zuerst kommt. ${NO_FUNDS}`,
  notAMultiple: (buyIn, bet) =>
    `Der Buy-in muss ein Vielfaches des Einsatzes sein, und ${amount(buyIn)} ist kein Vielfaches von ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives, most) =>
    `Das wären ${grouped(lives)} Leben am Tisch, erlaubt sind ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives, most) =>
    `Das wären je ${grouped(lives)} Leben, in einem Live-Spiel sind ${most} erlaubt. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `„${word}“ verstehe ich nicht. Meinst du „${nearest}“?`,
  livesNotWhole: (): string => "Die Zahl der Leben ist eine ganze Zahl ab 1.",
  livesDoNotFit: (lives: number): string =>
    `Diese Beträge ergeben nicht ${counted(lives, "Leben", "Leben")}. Der Buy-in ist Einsatz mal Leben.`,
};
