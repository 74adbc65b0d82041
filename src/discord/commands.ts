/** Names that the registered commands and the handlers must agree on. A game's command is the game's name. */
export const SETUP_OPTION = "setup";
export const DICE_COMMAND = "dice";
export const SUBCOMMANDS = { help: "help" } as const;
