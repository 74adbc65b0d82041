import { OPTIONS } from "../discord/commands.ts";
import { actorOf, type Command, optionOf, personIn } from "../discord/interaction.ts";
import { privately, type Reply, refusing } from "../discord/reply.ts";
import type { Game } from "../games/game.ts";
import { isRefusal, refuse } from "../games/refusal.ts";
import { HOW_TO_TAG, readSetup } from "../games/setup.ts";
import type { Call } from "./call.ts";
import { startTable } from "./start.ts";

/** `/mexico`, `/fivedice` and any other game's command. */
export async function handleGame(call: Call<Command>, game: Game): Promise<Reply> {
  const { options, resolved } = call.interaction.data;
  const { id, name } = actorOf(call.interaction);
  const order = readSetup(game, optionOf(options, OPTIONS.setup) ?? "", { starter: id });
  if (order === "help") return privately({ cards: [game.help] });
  if (isRefusal(order)) return refusing(order);
  if (order.friends.some((friend) => resolved?.users?.[friend]?.bot)) {
    const cause = "A bot account cannot take a seat; house players fill the table.";
    return refusing(refuse(`${cause} ${HOW_TO_TAG}`, game.usage.example));
  }

  const starter = { id, name };
  const people = order.demo ? [] : [starter, ...order.friends.map((friend) => personIn(resolved, friend))];
  return startTable(call, { setup: order.setup, starter, people, ping: true });
}
