import { en } from "../text/en/index.ts";

/** Names that the registered commands and the handlers must agree on. A game's command is the game's name. */
export const DICE_COMMAND = "dice";

export const OPTIONS = { setup: "setup" } as const;

/** Discord sends a user command's English name, whatever the person saw. */
export const CHALLENGE_COMMAND: string = en.play.challenge;
