import { refusalReply } from "../discord/compose.ts";
import { actorOf, type Press, readerLanguage, timeOfId } from "../discord/interaction.ts";
import { activeButtons } from "../discord/message.ts";
import { EPHEMERAL, type Reply } from "../discord/reply.ts";
import { keepsHolds } from "../games/controls.ts";
import type { TablePress } from "../table/calls.ts";
import type { Offer } from "../table/claims.ts";
import type { Action } from "../table/flow/advance.ts";
import type { Table } from "../table/table.ts";
import { type Question, readButton } from "../table/views/buttons.ts";
import { refuse, withExample } from "../text/refusal.ts";
import { replyOfTable } from "./call-back.ts";
import { type Context, replyOrDefer, retrying, waitForEarlierPresses } from "./reply.ts";
import { startTable } from "./start.ts";

/** What Discord allows where an interaction does not say. */
const USUAL_ATTACHMENT_BYTES = 8_000_000;

function pressOf(interaction: Press): TablePress {
  const { id, token, message } = interaction;
  const madeAt = timeOfId(message.id);
  return {
    id,
    token,
    by: actorOf(interaction),
    language: readerLanguage(interaction),
    at: timeOfId(id),
    message: {
      id: message.id,
      buttons: activeButtons(message.components),
      isPrivate: ((message.flags ?? 0) & EPHEMERAL) !== 0,
      madeAt,
      changedAt: message.edited_timestamp ? Date.parse(message.edited_timestamp) : madeAt,
    },
  };
}

export async function handlePress(context: Context<Press>): Promise<Reply> {
  const { interaction, env } = context;

  const pressed = readButton(interaction.data.custom_id);
  if (!pressed) return refusalReply(withExample(refuse("unknownButton"), "/dice help"), context.text);

  const { button } = pressed;
  const table = (): DurableObjectStub<Table> => env.TABLES.getByName(pressed.tableId);
  const press = pressOf(interaction);
  const mostBytes = interaction.attachment_size_limit ?? USUAL_ATTACHMENT_BYTES;
  const ask = (question: Question, placeholder: Reply): Promise<Reply> =>
    replyOrDefer(
      context,
      replyOfTable(context, pressed.tableId, (stub) => stub.ask(question, press, mostBytes)),
      placeholder,
    );
  const act = (action: Action): Promise<Reply> =>
    replyOrDefer(
      context,
      replyOfTable(context, pressed.tableId, (stub) => stub.press(action, press)),
      { kind: "noted" },
    );
  switch (button.kind) {
    case "transcript":
    case "hint":
    case "review":
    case "mine":
    case "verify":
      return ask(button.kind, { kind: "thinking" });
    case "more":
    case "end":
      return ask(button.kind, { kind: "noted" });
    case "rematch":
    case "live": {
      const sequel = button.kind;
      return startTable(context, {
        plan: () => retrying<Offer>(() => table().offer(sequel, press)),
        claim: () => retrying<Offer>(() => table().claim(sequel, press)),
      });
    }
    case "control":
      if (keepsHolds(button)) await waitForEarlierPresses(press);
      return act(button);
    case "skip":
    case "back":
    case "quit":
    case "playturn":
    case "confirmend":
    case "unbot":
    case "join":
    case "leave":
    case "bot":
    case "start":
    case "cancel":
      return act({ kind: button.kind });
  }
}
