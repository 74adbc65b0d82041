import { counted } from "./grammar.ts";

/** The private answers to Transcript and Verify. */
export const answers = {
  noRounds: "No round has been played yet.",
  rounds: (rounds: number): string => `📜 ${counted(rounds, "round")}.`,
  roundsSoFar: (rounds: number): string => `📜 ${counted(rounds, "round")} so far.`,
  verifyTitle: "🔏 Check the dice",
  verifyIntro:
    "Every die comes from a secret seed, drawn before round 1. Its SHA-256, the commitment, has its first 12 digits in the first message.",
  commitment: "**Commitment**",
  seed: "**Seed**",
  replay: "**Replay it** in a copy of Dice Cup",
  replayFromFile: "**Replay it** in a copy of Dice Cup with the command in the file.",
  seedLater: "Press Verify again after the result to get the seed.",
  whatItProves:
    "If you noted the commitment, the seed proves that the dice were fixed before round 1 and that nothing " +
    "anyone did changed them. Whoever runs this bot could still have chosen or foreseen them.",
  method:
    "Block i is HMAC-SHA256(seed, i in decimal), from 0. Each byte under 252 gives the die byte % 6 + 1, " +
    "seat by seat, left to right.",
};
