import { type Chips, ONE_CHIP } from "../../engine/chips.ts";
import { amount, counted, listed, percent } from "./grammar.ts";

const help = {
  title: "🌶️ How to play Mexico",
  lines: [
    "Everyone throws two dice. The higher die is the tens, so 4 and 5 is **54**.",
    "The lowest score pays the bet into the pot. With no chips you are out, and the last one left wins.",
    "If the lowest score is shared, those players throw again.",
    "### Best to worst",
    "🥇 **21**, called Mexico",
    "🥈 Doubles, **66** down to **11**",
    "🥉 The rest, **65** down to **31**",
    "### Live: pub rules",
    "The leader throws up to three times, and the others get no more throws than the leader used. Only the last throw counts.",
    "A leader's 21 doubles the bet and passes the lead on. The loser leads the next round.",
    "### Try",
    "`/mexico` buy-in 25, bet 5",
    "`/mexico 10 5` buy-in 10, bet 5",
    "`/mexico 10 5 @a @b` with friends",
    "`/mexico live @a` take turns by buttons",
    "`/mexico slow @a` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
    "`/mexico mexen @a` live, and you may keep a 1 or 2",
    "`/mexico pub @a` pub rules, even where live means Mexen",
    "`/mexico party` a knockout for up to 100",
    "`/mexico compact` one short message",
    "`/mexico demo` watch the house play",
  ],
  footer: "The buy-in must be a multiple of the bet. Chips are play money.",
};

export const mexico = {
  title: "Mexico",
  description: "Two dice, the lowest pays, and the last one with chips wins",
  optionHint: "10 5 @friend (buy-in, bet, friends). Also: live, mexen, slow, compact, demo, help",
  summary:
    "`/mexico 10 5 @a @b`\nTwo dice. The lowest pays; last one with chips wins. `10 5` is 10 chips each, and 5 for each round you lose.",
  help,
  scoring: "21 is Mexico and beats all, then doubles from 66 to 11, then 65 down to 31. Lowest pays.",
  hands: { Mexico: "Mexico", double: "double" },

  stakes: (buyIn: Chips, bet: Chips): string =>
    `Buy-in **${amount(buyIn)}** · bet **${amount(bet)}** · ${counted(buyIn / bet, "life", "lives")} each`,
  chips: (chips: Chips): string => `${amount(chips)} ${chips === ONE_CHIP ? "chip" : "chips"}`,
  headlines: { mexico: "Mexico!", knockout: "Knockout!", tie: "Tie", tieBreak: "Tie-break" },
  mexicoFor: (names: readonly string[]): string => `### 🌶️ Mexico for ${listed(names)}!`,
  tie: "It's a tie. Roll again!",
  onlyTheyThrow: (names: readonly string[]): string => `Only ${listed(names)} throw next.`,
  tiedForLowest: "🔁 **Tied for lowest: one throw each**",
  winsRound: (names: readonly string[]): string =>
    `${listed(names)} ${names.length > 1 ? "win" : "wins"} this round`,
  pays: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} pays ${amount(chips)} · pot ${amount(pot)}`,
  paysDouble: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} pays ${amount(chips)} (bet doubled) · pot ${amount(pot)}`,
  isOut: (name: string): string => `### 💥 ${name} is out!`,
  takesPot: (kept: Chips, pot: Chips, rounds: number): string =>
    `💰 ${amount(kept)} kept + the pot of ${amount(pot)} = **${amount(kept + pot)}**\n🏁 ${counted(rounds, "round")}`,
  outInRound: (round: number): string => `out in round ${round}`,

  leadsOff: (name: string, die: number): string => `-# ${name} leads, with the highest single die: ${die}`,
  betAndPot: (bet: Chips, pot: Chips): string => `-# Bet ${amount(bet)} · pot ${amount(pot)}`,
  betDoubled: (bet: Chips): string => `💰 **The bet is doubled to ${amount(bet)}**`,
  goals: {
    beat: (score: number, names: readonly string[]): string => `🎯 Beat **${score}** (${listed(names)})`,
    match: (score: number, names: readonly string[]): string => `🎯 Match **${score}** (${listed(names)})`,
    level: (score: number, names: readonly string[]): string =>
      `🎯 Level with **${score}** (${listed(names)})`,
    beaten: (score: number, names: readonly string[]): string =>
      `✅ That beats **${score}** (${listed(names)})`,
  },
  youLead: "🎯 You lead: the others get only as many throws as you use.",
  hintFirstThrow: (risk: number): string =>
    `Throw: with best play your chance of paying this round is ${percent(risk)}.`,
  hintStand: (score: number, standing: number, throwing: number): string =>
    `Stand on ${score}: your chance of paying is ${percent(standing)}, against ${percent(throwing)} if you throw again.`,
  hintThrow: (score: number, standing: number, throwing: number): string =>
    `Throw again: your chance of paying is ${percent(throwing)}, against ${percent(standing)} if you stand on ${score}.`,
  losesRound: (name: string, round: number, lives: number): string =>
    `### 💔 ${name} loses round ${round}${lives > 1 ? `, and ${lives} lives` : ""}`,
};
