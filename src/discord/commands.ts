/** Names that the registered commands and the handlers must agree on. A game's command is the game's name. */
export const DICE_COMMAND = "dice";

export const OPTIONS = { setup: "setup" } as const;
