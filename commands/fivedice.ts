import { fiveDice } from "../src/games/fivedice/index.ts";
import { type Definition, gameCommand } from "./base.ts";

export const fiveDiceCommand: Definition = gameCommand(
  fiveDice,
  "Five dice, and a race to 200 points",
  "100 @friend (target, friends). Also: live, compact, demo, help",
);
