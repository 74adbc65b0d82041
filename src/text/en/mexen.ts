import type { Chips } from "../../engine/chips.ts";
import { amount, listed, percent } from "./grammar.ts";

export const mexen = {
  help: {
    title: "🌶️ How to play Mexen",
    lines: [
      "Take turns throwing two dice. The higher die is the tens, so 4 and 5 is **54**. Doubles are hundreds, so 4 and 4 is **400**.",
      "The leader throws up to three times, and the others get no more throws than the leader used. Only the last throw counts.",
      "The lowest pays the bet and leads the next round. Those tied for lowest throw once each. The last one with chips wins.",
      "### Best to worst",
      "🥇 **21**, called Mexico",
      "🥈 Doubles, **600** down to **100**",
      "🥉 The rest, **65** down to **32**",
      "### At the table",
      "You may **keep** one die that shows 1 or 2 and throw the other, but not the same die twice running.",
      "A **31** does not count: the dice just thrown are thrown again, for free.",
      "A **21** ends your turn and, outside a tie-break, adds one bet to what the loser pays. It does not pass the lead on.",
      "### Try",
      "`/mexico mexen @a` buy-in 25, bet 5",
      "`/mexico 15 5 mexen slow @a` over days",
      "`/dice settings mexico:mexen` make it this server's live Mexico",
      "`/mexico pub @a` pub rules, whatever the setting",
    ],
    footer: "The buy-in must be a multiple of the bet. Chips are play money.",
  },
  scoring: "Mexen: 21 beats all, then doubles from 600 to 100, then 65 down to 32. Lowest pays.",
  raised: (chips: Chips): string => `💰 **The loser pays ${amount(chips)}**: each 21 adds a bet`,
  paysRaised: (name: string, chips: Chips, pot: Chips): string =>
    `💸 ${name} pays ${amount(chips)} (raised by 21) · pot ${amount(pot)}`,
  thrownAgain: (names: readonly string[]): string => `-# 🔁 31 does not count: ${listed(names)} threw again`,
  throwBoth: "throw both",
  hint: (best: string, risk: number, others: readonly string[]): string =>
    `Best to ${best}: your chance of paying is ${percent(risk)}, against ${listed(others)}.`,
  otherMove: (move: string, risk: number): string => `${percent(risk)} (${move})`,
};
