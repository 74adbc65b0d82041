import type { SlashCommandSubcommandBuilder } from "discord.js";
import { DICE_COMMAND } from "../src/discord/interaction.ts";
import { isSubcommandName, SUBCOMMANDS } from "../src/features/list.ts";
import type { Option } from "../src/features/subcommand.ts";
import { command, type Definition } from "./base.ts";
import { choice, described } from "./translations.ts";

function addOption(
  builder: SlashCommandSubcommandBuilder,
  name: string,
  option: Option,
): SlashCommandSubcommandBuilder {
  const { description } = option;
  switch (option.kind) {
    case "user":
      return builder.addUserOption((user) => described(user, name, description));
    case "attachment":
      return builder.addAttachmentOption((file) => described(file, name, description));
    case "string":
      return builder.addStringOption((string) => {
        described(string, name, description);
        if (option.suggest) return string.setAutocomplete(true);
        return option.choices ? string.addChoices(option.choices.map(choice)) : string;
      });
    case "integer":
      return builder.addIntegerOption((integer) =>
        described(integer, name, description).setMinValue(option.min).setMaxValue(option.max),
      );
  }
}

function defineDice(): Definition {
  const dice = command(DICE_COMMAND, (text) => text.commands.dice);
  for (const name of Object.keys(SUBCOMMANDS).filter(isSubcommandName)) {
    dice.addSubcommand((builder) => {
      described(builder, name, (text) => text.commands.subcommands[name].description);
      for (const [optionName, option] of Object.entries(SUBCOMMANDS[name].options))
        addOption(builder, optionName, option);
      return builder;
    });
  }
  return dice.toJSON();
}

export const diceCommand: Definition = defineDice();
