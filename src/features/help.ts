import type { Card } from "../cards.ts";
import { privateReply } from "../discord/compose.ts";
import { DICE_COMMAND } from "../discord/interaction.ts";
import type { Reply } from "../discord/reply.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import type { Variant } from "../games/variant.ts";
import type { Catalogue } from "../text/languages.ts";
import type { Subcommand } from "./subcommand.ts";

export function helpReply(text: Catalogue): Reply {
  const { title, lines, footer } = text.help;
  const games = GAMES.map(({ view }) => view.text(text).summary);
  const subcommands = Object.entries(text.commands.subcommands).flatMap(([name, { inHelp }]) =>
    inHelp === null ? [] : [`\`/${DICE_COMMAND} ${name}\` ${inHelp}`],
  );
  return privateReply({
    content: text.table.previewsOff,
    cards: [{ title, lines: lines(games, subcommands), footer, tone: "opening" }],
  });
}

export function rulesOf({ view }: Game, variant: Variant, text: Catalogue): Omit<Card, "tone"> {
  return variant.help?.(text) ?? view.text(text).help;
}

export function rulesReply(game: Game, variant: Variant, text: Catalogue): Reply {
  return privateReply({
    content: text.table.previewsOff,
    cards: [{ ...rulesOf(game, variant, text), tone: "opening" }],
  });
}

export const help: Subcommand = {
  options: {},
  isPublic: false,
  needsServer: false,
  run: async ({ text }) => helpReply(text),
};
