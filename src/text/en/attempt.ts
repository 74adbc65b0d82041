import { counted, listed } from "./grammar.ts";
export const attempt = {
  title: (date: string): string => `📅 Daily · ${date}`,
  intro: "One attempt, five turns, as many points as you can. Everyone here gets the same dice.",
  turn: (turn: number, turns: number): string => `Turn ${turn} of ${turns}`,
  points: (points: number): string => `${counted(points, "point")}`,
  beatHouse: (house: number): string => `🎉 You beat the house's **${house}** on these dice`,
  matchedHouse: (house: number): string => `🤝 Level with the house's **${house}** on these dice`,
  behindHouse: (house: number): string => `🤖 The house made **${house}** of these dice`,
  place: (place: string, players: string): string => `Place **${place}** of ${players}`,
  streak: (days: number): string => `🔥 **${counted(days, "day")}** running`,
  yesterday: (names: readonly string[], points: number): string =>
    `👑 Yesterday: ${listed(names)} (${points})`,
  next: (when: string): string => `⏳ New dice ${when}`,
  legend: (points: number): string => `🟩 best play · 🟨 under ${points} points given up · 🟥 more`,
  challenge: "Same dice, one attempt. Can you do better?",
  share: "Share",
  shared: "Shared",
  play: "Play",
  verify: "Yesterday's dice",
  proof: (date: string): string => `This prints the house's game on the dice of ${date}:`,
  noProof: "Yesterday's dice are shown from 00:15 UTC, if someone here played them.",
  cannotShare:
    "Discord keeps my replies to you private here, so I cannot post your card. Try another channel.",
  shareFailed: "Your card could not be posted. Press Share to try again.",
};
