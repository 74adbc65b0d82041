import { refusalReply } from "../discord/compose.ts";
import {
  actorOf,
  channelOf,
  isSubmit,
  mostBytesFor,
  type Press,
  readerLanguage,
  type Submit,
  timeOfId,
} from "../discord/interaction.ts";
import { activeButtons } from "../discord/message.ts";
import { chosenIn } from "../discord/modal.ts";
import { EPHEMERAL, type Reply } from "../discord/reply.ts";
import { keepsHolds } from "../games/controls.ts";
import type { Offer } from "../table/claims.ts";
import type { TablePress } from "../table/replies.ts";
import type { Table } from "../table/table.ts";
import { isSequel, readButton } from "../table/views/buttons.ts";
import { refuse, withExample } from "../text/refusal.ts";
import { logError, sleep } from "../util.ts";
import { type Context, REPLY_HEAD_START, replyOrDefer, retrying, waitForEarlierPresses } from "./reply.ts";
import { startTable } from "./start.ts";

/** These always get a private message of their own, so a slow answer can be promised. */
const ANSWERED_PRIVATELY: readonly string[] = ["transcript", "hint", "review", "mine", "verify"];

function pressOf(interaction: Press | Submit): TablePress {
  const { id, token, message } = interaction;
  return {
    id,
    token,
    channel: channelOf(interaction),
    by: actorOf(interaction),
    language: readerLanguage(interaction),
    at: timeOfId(id),
    mostBytes: mostBytesFor(interaction),
    message: {
      id: message.id,
      buttons: activeButtons(message.components),
      isPrivate: ((message.flags ?? 0) & EPHEMERAL) !== 0,
    },
  };
}

export async function handlePress(context: Context<Press | Submit>): Promise<Reply> {
  const { interaction, env, text } = context;
  const read = readButton(interaction.data.custom_id);
  if (!read) return refusalReply(withExample(refuse("unknownButton"), "/dice help"), text);

  const { tableId } = read;
  const button = isSubmit(interaction) ? { ...read.button, values: chosenIn(interaction) } : read.button;
  const table = (): DurableObjectStub<Table> => env.TABLES.getByName(tableId);
  const pressed = pressOf(interaction);
  if (isSequel(button)) {
    return startTable(context, {
      plan: () => retrying<Offer>(() => table().offerSequel(button.kind, pressed)),
      claim: () => retrying<Offer>(() => table().claimSequel(button.kind, pressed)),
    });
  }
  if (button.kind === "control" && keepsHolds(button)) await waitForEarlierPresses(pressed);
  const upload = async (): Promise<void> => {
    await sleep(REPLY_HEAD_START);
    await retrying(() => table().uploadTranscript(pressed)).catch((error: unknown) =>
      logError("upload", error),
    );
  };
  const reply = retrying<Reply>(() => table().pressButton(button, pressed)).then((answer) => {
    if (answer.kind === "thinking") context.execution.waitUntil(upload());
    return answer;
  });
  return replyOrDefer(context, reply, {
    kind: ANSWERED_PRIVATELY.includes(button.kind) ? "thinking" : "noted",
  });
}
