import { DICE_COMMAND, SUBCOMMANDS } from "../src/discord/commands.ts";
import { command, type Definition } from "./base.ts";

export const diceCommand: Definition = command(DICE_COMMAND, "About Dice Cup")
  .addSubcommand((help) => help.setName(SUBCOMMANDS.help).setDescription("The games, and how to start one"))
  .toJSON();
