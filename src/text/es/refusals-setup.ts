import type { Chips } from "../../engine/chips.ts";
import type { setupRefusals as english } from "../en/refusals-setup.ts";
import { amount, counted, grouped } from "./grammar.ts";

const HOW_TO_TAG = "Para mencionar a alguien, escribe @ y elige su nombre en la lista que aparece.";
const NO_FUNDS = "Fondos insuficientes. No se puede jugar la partida.";
const FEWER_LIVES = "Sube la apuesta o baja la entrada.";

export const setupRefusals: typeof english = {
  unknownWord: (word: string, known: readonly string[]): string =>
    `No entiendo «${word}». Usa números, menciones y las palabras ${known.join(", ")} o help.`,
  notATag: (word: string): string => `«${word}» es solo texto, no una mención. ${HOW_TO_TAG}`,
  groupTagged: (): string => `Ni un rol ni un canal entero pueden ocupar un asiento. ${HOW_TO_TAG}`,
  idNotATag: (): string => `Ese número largo parece un ID de usuario, y eso no es una mención. ${HOW_TO_TAG}`,
  botTagged: (names: readonly string[]): string =>
    `Una cuenta de bot no puede ocupar un asiento, así que quita a ${names.map((name) => `«${name || "?"}»`).join(", ")}. La casa completa la mesa.`,
  demoWithTags: (): string => "En una demo solo juega la casa, así que no admite menciones.",
  noParty: (): string => "Este juego no tiene modo torneo (party).",
  partyWithStakes: (): string => "En un torneo no hay apuestas.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` y \`${other}\` son reglas distintas, así que elige una.`,
  partyWithWord: (word: string): string =>
    `Un torneo es una forma de jugar aparte, así que no puede ser «${word}».`,
  tooManyPartyTags: (most: number): string =>
    `Un torneo puede avisar a ${most} personas como máximo. Las demás pueden unirse igualmente.`,
  demoLive: (): string => "Una demo se juega sola, así que no puede ser en vivo.",
  tooManyFriends: (): string => "Una mesa tiene diez asientos: el tuyo y nueve para tu gente.",

  targetRange: (least: number, most: number): string =>
    `La meta es un solo número entero de ${grouped(least)} a ${grouped(most)}.`,
  targetHasDecimals: (): string =>
    "La meta es un número entero, y un punto indica decimales. Para mil, escribe 1000.",
  twoAmounts: (): string => "Indica una entrada y una apuesta: dos cantidades separadas por un espacio.",
  tooManyDecimals: (): string => "Una cantidad tiene dos decimales como máximo. Para mil, escribe 1000.",
  buyInTooHigh: (most: Chips): string => `La entrada puede ser de ${amount(most)} como máximo.`,
  insufficientFunds: (): string => NO_FUNDS,
  noBet: (): string => `La apuesta debe ser mayor que 0. ${NO_FUNDS}`,
  noBuyIn: (): string => `La entrada debe ser mayor que 0. ${NO_FUNDS}`,
  betOverBuyIn: (): string => `La apuesta es mayor que la entrada, que se escribe primero. ${NO_FUNDS}`,
  notAMultiple: (buyIn: Chips, bet: Chips): string =>
    `La entrada debe ser múltiplo de la apuesta, y ${amount(buyIn)} no es múltiplo de ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives: number, most: number): string =>
    `Eso da ${grouped(lives)} vidas en la mesa, y el límite es ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives: number, most: number): string =>
    `Eso da ${grouped(lives)} vidas por cabeza, y el límite en una partida en vivo es ${most}. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `No entiendo «${word}». ¿Quisiste decir «${nearest}»?`,
  livesNotWhole: (): string => "Las vidas son un número entero, 1 o más.",
  livesDoNotFit: (lives: number): string =>
    `Esas cantidades no dan ${counted(lives, "vida")}. La entrada es la apuesta por el número de vidas.`,
};
