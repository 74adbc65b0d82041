import { readButton } from "../discord/buttons.ts";
import { actorOf, type Press } from "../discord/interaction.ts";
import { readPrivacyButton } from "../discord/privacy.ts";
import { type Reply, refusing } from "../discord/reply.ts";
import { isRefusal, refuse } from "../games/refusal.ts";
import type { Sequel } from "../sitting/series.ts";
import type { Pressing, Table } from "../table/table.ts";
import { until } from "../until.ts";
import type { Call } from "./call.ts";
import { handlePrivacy } from "./privacy.ts";
import { promptly } from "./promptly.ts";
import { startTable } from "./start.ts";

/** What Discord allows where an interaction does not say. */
const USUAL_ATTACHMENT_BYTES = 8_000_000;

async function startSequel(
  call: Call,
  table: DurableObjectStub<Table>,
  sequel: Sequel,
  press: Pressing,
): Promise<Reply> {
  const claim = table.claim(sequel, press);
  let reply: Reply | undefined;
  try {
    const plan = await until(call.deadline, Promise.resolve(claim));
    if (!plan) return refusing(refuse("I am slow just now, and nothing was started. Please press again."));
    if (isRefusal(plan)) return refusing(plan);
    reply = await startTable(call, plan);
    return reply;
  } finally {
    // A press that started nothing must not stand in the way of the next one.
    if (reply?.kind !== "public") call.context.waitUntil(claim.then(() => table.release(sequel, press.id)));
  }
}

export async function handlePress(call: Call<Press>): Promise<Reply> {
  const { interaction, env } = call;
  const choice = readPrivacyButton(interaction.data.custom_id);
  if (choice) return handlePrivacy(call, choice);
  const pressed = readButton(interaction.data.custom_id);
  if (!pressed) return refusing(refuse("I don't know that button.", "/dice help"));

  const { button } = pressed;
  const table = env.TABLES.getByName(pressed.table);
  const { id, token, message } = interaction;
  const press = { id, token, message: message.id, by: actorOf(interaction) };
  switch (button.kind) {
    case "transcript":
    case "hint":
    case "verify": {
      const mostBytes = interaction.attachment_size_limit ?? USUAL_ATTACHMENT_BYTES;
      return promptly(call, table.ask({ kind: button.kind }, press.by.id, mostBytes), { kind: "thinking" });
    }
    case "rematch":
    case "live":
      return startSequel(call, table, button.kind, press);
    default:
      return promptly(call, table.press(button, press), { kind: "noted" });
  }
}
