import { helpCard } from "../discord/help.ts";
import { privately, type Reply } from "../discord/reply.ts";

/** `/dice` and its subcommands. */
export function handleDice(): Reply {
  return privately({ cards: [helpCard] });
}
