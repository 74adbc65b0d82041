import type { setupRefusals as english } from "../en/refusals-setup.ts";
import { amount, counted, grouped } from "./grammar.ts";

const HOW_TO_TAG = "Om iemand te taggen typ je @ en kies je de naam uit de lijst die verschijnt.";
const NO_FUNDS = "Onvoldoende saldo. Het spel kan niet worden gespeeld.";
const FEWER_LIVES = "Verhoog de inzet of verlaag de inleg.";

export const setupRefusals: typeof english = {
  unknownWord: (word, known) =>
    `Ik begrijp “${word}” niet. Gebruik getallen, tags en de woorden ${known.join(", ")} of help.`,
  notATag: (word) => `“${word}” is gewone tekst, geen tag. ${HOW_TO_TAG}`,
  groupTagged: () => `Een rol of een heel kanaal kan niet aanschuiven. ${HOW_TO_TAG}`,
  idNotATag: () => `Dat lange getal lijkt op een gebruikers-ID, en dat is geen tag. ${HOW_TO_TAG}`,
  botTagged: (names) =>
    `Een botaccount kan niet aanschuiven, dus laat ${names.map((name) => `“${name || "?"}”`).join(", ")} weg. Spelers van het huis vullen de tafel aan.`,
  demoWithTags: () => "In een demo spelen alleen spelers van het huis, dus je kunt niemand taggen.",
  noParty: () => "Dit spel kun je niet als toernooi (party) spelen.",
  partyWithStakes: () => "Een toernooi speel je zonder inleg of inzet.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` en \`${other}\` zijn verschillende regels, dus kies er één.`,
  partyWithWord: (word: string): string =>
    `Een toernooi is een eigen speelwijze en kan dus niet “${word}” zijn.`,
  tooManyPartyTags: (most) =>
    `Een toernooi kan hoogstens ${most} mensen pingen. Anderen kunnen nog wel meedoen.`,
  demoLive: () => "Een demo speelt zichzelf en kan dus niet live zijn.",
  tooManyFriends: () => "Een tafel heeft tien plekken: die van jou en negen voor vrienden.",

  targetRange: (least, most) => `Het doel is één heel getal van ${least} tot en met ${most}.`,
  targetHasDecimals: () =>
    "Het doel is een heel getal, en na een punt lees ik decimalen. Schrijf duizend als 1000.",
  twoAmounts: () => "Geef een inleg en een inzet op: twee bedragen, met een spatie ertussen.",
  tooManyDecimals: () => "Een bedrag heeft hoogstens twee decimalen. Schrijf duizend als 1000.",
  buyInTooHigh: (most) => `De inleg mag hoogstens ${amount(most)} zijn.`,
  insufficientFunds: () => NO_FUNDS,
  noBet: () => `De inzet moet hoger zijn dan 0. ${NO_FUNDS}`,
  noBuyIn: () => `De inleg moet hoger zijn dan 0. ${NO_FUNDS}`,
  betOverBuyIn: () => `De inzet is hoger dan de inleg, die je als eerste opgeeft. ${NO_FUNDS}`,
  notAMultiple: (buyIn, bet) =>
    `De inleg moet een veelvoud van de inzet zijn, en ${amount(buyIn)} is geen veelvoud van ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives, most) =>
    `Dat zijn ${grouped(lives)} levens aan tafel, en de limiet is ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives, most) =>
    `Dat zijn ${grouped(lives)} levens per speler, en de limiet in een live spel is ${most}. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `Ik begrijp “${word}” niet. Bedoel je “${nearest}”?`,
  livesNotWhole: (): string => "Het aantal levens is een heel getal, 1 of meer.",
  livesDoNotFit: (lives: number): string =>
    `Die bedragen geven geen ${counted(lives, "leven", "levens")}. De inleg is de inzet maal het aantal levens.`,
};
