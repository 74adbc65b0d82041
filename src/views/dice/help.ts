import type { Card } from "../../cards/card.ts";
import { DICE_COMMAND } from "../../discord/commands.ts";
import type { Reply } from "../../discord/response.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/list.ts";
import type { Variant } from "../../games/variant.ts";
import type { Catalogue } from "../../text/catalogue.ts";
import { privateReply } from "../compose.ts";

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
