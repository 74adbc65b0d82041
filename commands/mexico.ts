import { mexico } from "../src/games/mexico/index.ts";
import { type Definition, gameCommand } from "./base.ts";

export const mexicoCommand: Definition = gameCommand(
  mexico,
  "Two dice, the lowest pays, and the last one with chips wins",
  "10 5 @friend (buy-in, bet, friends). Also: live, compact, demo, help",
);
