import type { Chips } from "../../engine/chips.ts";
import { amount, counted, grouped } from "./grammar.ts";

const HOW_TO_TAG = "To tag a friend, type @ and pick them from the list that appears.";
const NO_FUNDS = "Insufficient funds. The game cannot be played.";
const FEWER_LIVES = "Raise the bet or lower the buy-in.";

export const setupRefusals = {
  unknownWord: (word: string, known: readonly string[]): string =>
    `I don't understand “${word}”. Use numbers, tags and the words ${known.join(", ")} or help.`,
  notATag: (word: string): string => `“${word}” is only text, not a tag. ${HOW_TO_TAG}`,
  groupTagged: (): string => `A role or a whole channel cannot take a seat. ${HOW_TO_TAG}`,
  idNotATag: (): string => `That long number looks like a user id, which is not a tag. ${HOW_TO_TAG}`,
  botTagged: (names: readonly string[]): string =>
    `A bot account cannot take a seat, so leave out ${names.map((name) => `“${name || "?"}”`).join(", ")}. House players fill the table.`,
  demoWithTags: (): string => "A demo seats house players only, so it cannot have tags.",
  noParty: (): string => "This game has no party mode.",
  partyWithStakes: (): string => "A party takes no stakes.",
  twoRuleSets: (one: string, other: string): string =>
    `\`${one}\` and \`${other}\` are different rules, so choose one.`,
  partyWithWord: (word: string): string => `A party is a way to play of its own, so it cannot be “${word}”.`,
  tooManyPartyTags: (most: number): string =>
    `A party can ping ${most} people at most. Others can still join it.`,
  demoLive: (): string => "A demo plays itself, so it cannot be live.",
  tooManyFriends: (): string => "A table has ten seats: yours and nine for friends.",

  targetRange: (least: number, most: number): string =>
    `The target is one whole number from ${grouped(least)} to ${grouped(most)}.`,
  targetHasDecimals: (): string =>
    "The target is a whole number, and a dot starts decimals. For a thousand, write 1000.",
  twoAmounts: (): string => "Give a buy-in and a bet: two amounts, with a space between them.",
  tooManyDecimals: (): string => "An amount has two decimals at most. For a thousand, write 1000.",
  buyInTooHigh: (most: Chips): string => `The buy-in can be ${amount(most)} at most.`,
  insufficientFunds: (): string => NO_FUNDS,
  noBet: (): string => `The bet must be more than 0. ${NO_FUNDS}`,
  noBuyIn: (): string => `The buy-in must be more than 0. ${NO_FUNDS}`,
  betOverBuyIn: (): string => `The bet is more than the buy-in, which comes first. ${NO_FUNDS}`,
  notAMultiple: (buyIn: Chips, bet: Chips): string =>
    `The buy-in must be a multiple of the bet, and ${amount(buyIn)} is not a multiple of ${amount(bet)}. ${NO_FUNDS}`,
  tooManyLives: (lives: number, most: number): string =>
    `That makes ${grouped(lives)} lives at the table, and the limit is ${grouped(most)}. ${FEWER_LIVES}`,
  tooManyLivesEach: (lives: number, most: number): string =>
    `That makes ${grouped(lives)} lives each, and the limit in a live game is ${most}. ${FEWER_LIVES}`,
  misspeltWord: (word: string, nearest: string): string =>
    `I don't understand “${word}”. Did you mean “${nearest}”?`,
  livesNotWhole: (): string => "Lives are a whole number, 1 or more.",
  livesDoNotFit: (lives: number): string =>
    `Those amounts do not make ${counted(lives, "life", "lives")}. The buy-in is the bet times the lives.`,
};
