import type { APIInteraction } from "discord-api-types/v10";
import { EPHEMERAL } from "../../src/discord/reply.ts";
import { answer } from "../../src/handlers/route.ts";
import { interactionJson } from "../../tools/standin/payloads.ts";
import type { Member } from "../../tools/standin/world.ts";
import { buttonsOn, hasButtons, type Shown } from "./discord.ts";
import { PLACE } from "./players.ts";
import type { Run } from "./simulate.ts";
import { DAILY } from "./world.ts";

const MOST_ACTS = 40;

/** Someone who plays the daily with double taps and old boards, and asks for it again now and then. */
export function playTheDaily({ world, discord, cloudflare }: Run, by: Member) {
  const { chance, pick } = world.random;

  function send(what: string, fields: object, pressed?: string) {
    const id = discord.newId();
    const act = { id, token: `token-daily-${id}`, by: by.id, at: world.now, table: DAILY, opensTable: false };
    world.note(`${by.id} ${what}`);
    const json = { ...interactionJson({ member: by, place: PLACE } as never, id, act.token), ...fields };
    const execution = { waitUntil() {} } as unknown as ExecutionContext;
    const handle = async () =>
      discord.reply(act, await answer(json as APIInteraction, cloudflare.env, execution), pressed);
    world.after(world.between(20, 290), () => void handle(), { act });
  }

  function press({ id, message, editedAt }: Shown, button: string) {
    const edited = editedAt ? new Date(editedAt).toISOString() : null;
    const shown = { ...message, id, flags: EPHEMERAL, edited_timestamp: edited };
    send(
      `presses ${button}`,
      { type: 3, data: { custom_id: button, component_type: 2 }, message: shown },
      id,
    );
  }

  function act(left: number) {
    if (left > 0) world.after(world.between(700, 4000), () => act(left - 1));
    const own = [...discord.messages.values()].filter(
      (one) => one.table === DAILY && one.onlyFor === by.id && hasButtons(one),
    );
    const shown = chance(0.9) ? own.at(-1) : pick(own);
    if (!shown || chance(0.1))
      return send("types /dice daily", {
        type: 2,
        data: { type: 1, name: "dice", options: [{ type: 1, name: "daily" }] },
      });
    const ids = buttonsOn(shown.message).flatMap(({ custom_id, disabled }) => (disabled ? [] : [custom_id]));
    // People mostly choose alike, or no two would ever make the same choices.
    const button = (chance(0.6) ? ids.find((id) => id.includes(":keep:")) : undefined) ?? pick(ids);
    if (!button) return;
    press(shown, button);
    if (chance(0.15)) world.after(world.between(100, 300), () => press(shown, button));
  }

  act(MOST_ACTS);
}
