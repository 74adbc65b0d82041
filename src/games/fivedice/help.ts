import type { Card } from "../game.ts";

export const help: Card = {
  title: "🎲 How to play Five Dice",
  tone: "opening",
  lines: [
    "Everyone throws five dice and adds the score to their total.",
    "The game ends after the round in which someone reaches the target. The highest total wins.",
    "### Scores",
    "Five of a kind: **50**",
    "Full house: **25**",
    "Three or four of a kind: **sum of all five**",
    "Anything else, straights too: **0**",
    "### Live: with holds",
    "You get up to three throws a turn. Tap dice to hold them, then throw the rest or stand.",
    "### Try",
    "`/fivedice` race to 200",
    "`/fivedice 100` a shorter race",
    "`/fivedice @a @b` with friends",
    "`/fivedice live @a` take turns by buttons",
    "`/fivedice compact` one short message",
    "`/fivedice demo` watch the house play",
  ],
  footer: "The target is from 10 to 1,000. House players fill the table to five.",
};
