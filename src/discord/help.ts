import type { Card } from "../games/game.ts";

export const helpCard: Card = {
  title: "🎲 Dice Cup",
  tone: "opening",
  lines: [
    "Start a game, tag your friends and watch the dice fall.",
    "### Games",
    "`/mexico 10 5 @a @b`",
    "Two dice. The lowest pays; last one with chips wins.",
    "`/fivedice @a`",
    "Five dice, and a race to 200.",
    "### Words to add",
    "`live` take turns by buttons",
    "`compact` one short message",
    "`demo` house players only",
    "`help` that game's rules",
    "### This server",
    "`/dice stats` wins, streaks and dice",
    "`/dice leaderboard` the top ten",
    "`/dice privacy` your data, and tags",
  ],
  footer: "Chips are play money. Press Verify on any game to check its dice.",
};
