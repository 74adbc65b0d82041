import type { Die } from "../../engine/dice.ts";
import { counted, grouped, listed, percent } from "./grammar.ts";

const help = {
  title: "🎲 How to play Five Dice",
  lines: [
    "Everyone throws five dice and adds the score to their total.",
    "The game ends after the round in which someone reaches the target. The highest total wins.",
    "### Scores",
    "Five of a kind: **50**",
    "Full house: **25**",
    "Three or four of a kind: **sum of all five**",
    "Anything else, straights too: **0**",
    "### Live: with holds",
    "You get up to three throws a turn. Tap dice to hold them, then throw the rest or stand. A **Keep** button holds and throws in one tap.",
    "### Try",
    "`/fivedice` race to 200",
    "`/fivedice 100` a shorter race",
    "`/fivedice @a @b` with friends",
    "`/fivedice live @a` take turns by buttons",
    "`/fivedice slow @a` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
    "`/fivedice compact` one short message",
    "`/fivedice demo` watch the house play",
  ],
  footer:
    "The target is from 10 to 1,000. House players fill a classic table to five, and a live one to two.",
};

export const fiveDice = {
  title: "Five Dice",
  description: "Five dice, and a race to 200 points",
  optionHint: "100 @friend (target, friends). Also: live, slow, compact, demo, help",
  summary: "`/fivedice @a`\nFive dice, and a race to 200.",
  help,
  scoring:
    "Five of a kind scores 50, a full house 25, three or four of a kind the sum of the dice, the rest 0.",
  hands: {
    "five of a kind": "five of a kind",
    "full house": "full house",
    "four of a kind": "four of a kind",
    "three of a kind": "three of a kind",
    nothing: "nothing",
  },
  /** Short enough to share a phone's line with five dice and a name. */
  shortHands: {
    "five of a kind": "five alike",
    "full house": "full house",
    "four of a kind": "four alike",
    "three of a kind": "triple",
  },

  stakes: (target: number): string => `Race to **${grouped(target)}** points`,
  luckyHeadline: "Five of a kind!",
  fiveOfAKindFor: (names: readonly string[]): string => `### 🔥 Five of a kind for ${listed(names)}!`,
  nobodyScored: "-# Nobody scored.",
  takesLead: (name: string): string => `👑 **${name} takes the lead**`,
  finalScore: (points: number, rounds: number): string =>
    `🏁 **${grouped(points)}** points after ${counted(rounds, "round")}`,

  lastRound: (total: number, name: string, needed: number): string =>
    `🎯 **Last round!** Beat **${total}** (${name}): you need ${needed}`,
  behind: (target: number, name: string, gap: number): string =>
    `🎯 First to **${target}**: you are ${gap} behind ${name}`,
  firstTo: (target: number, total: number): string => `🎯 First to **${target}**: you have ${total}`,
  worth: (points: number, hand: string): string => `Worth **${points}**: ${hand}`,
  worthNothing: "Worth **0** so far",
  howToHold: "🔓 Tap a number to hold that die",
  keep: (dice: readonly Die[]): string => `Keep ${dice.join(" ")}`,
  lastTurn: "-# Last turn",
  holding: (dice: string): string => `🔒 Holding ${dice}`,
  hintStand: (points: number, chance: number): string =>
    `Stand on ${points}: your chance of winning is ${percent(chance)}.`,
  hintThrow: (kept: readonly Die[], points: number, chance: number): string =>
    `${kept.length > 0 ? `Hold ${kept.join(" ")} and throw the rest` : "Throw all five"}: ` +
    `your chance of winning is ${percent(chance)}, and the turn averages ${points.toFixed(1)} points.`,
};
