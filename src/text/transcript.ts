import type { Chips } from "../engine/chips.ts";
import type { Die } from "../engine/dice.ts";
import { heldDice, type Throw } from "../engine/rules.ts";
import { amount } from "./en.ts";

/** The lines of a transcript. They exist in English only, so that a replay in the terminal matches word for word. */
export const transcriptText = {
  thrown: (name: string, thrown: Throw): string[] => [
    ...(thrown.held === 0 ? [] : [`${name} held: ${heldDice(thrown).join(" ")}`]),
    `${name} rolled: ${thrown.dice.join(" ")}`,
  ],
  hand: (name: string, hand: string, score: number, total: number): string =>
    `${name} has ${hand}: score ${score}, total ${total}`,
  card: (boxes: readonly string[]): string => `Card: ${boxes.join(", ")}`,
  fills: (name: string, box: string, score: number, total: number): string =>
    `${name} fills ${box}: score ${score}, total ${total}`,
  score: (name: string, score: number): string => `${name}'s score is: ${score}`,
  rolledForLead: (name: string, die: Die): string => `${name} rolled for the lead: ${die}`,
  leads: (name: string): string => `${name} leads`,
  doubled: "The leader's Mexico doubles the bet",
  raised: (bets: number): string => `Each 21 adds a bet: the round costs ${bets} bets`,
  doesNotCount: "31 does not count",
  announces: (name: string, score: number): string => `${name} announces ${score}`,
  lifts: (name: string, score: number): string => `${name} lifts the cup: it is ${score}`,
  givesUp: (name: string): string => `${name} gives up`,
  pays: (name: string, chips: Chips): string => `${name} pays ${amount(chips)} into the pot`,
  out: (name: string): string => `${name} is out`,
  left: (players: number): string => `${players} players are left`,
  house: "The house",
  player: "The player",
  total: (points: number): string => `Total: ${points}`,
  notADaily: "These moves cannot be played. The seed and the moves must be one daily's.",
  unfinished: "The moves end here, before the game does.",
  cutShort: "The rest is too long for Discord. Verify gives a command that prints it all.",
  illegalMove: (number: number): string =>
    `Move ${number} cannot be played. The seed, stakes, players and moves must be one game's.`,
};
