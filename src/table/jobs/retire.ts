import type { Message } from "../../discord/message.ts";
import type { Env } from "../../env.ts";
import { modeOf } from "../../setup/modes.ts";
import { at, earliest, highest } from "../../util.ts";
import { afterEdit } from "../delivery/after-edit.ts";
import { editDue, type Posted } from "../delivery/posted.ts";
import { deliver, editOf } from "../delivery/send.ts";
import { type Delivery, isFailing } from "../delivery/state.ts";
import { sceneFor, type TableState } from "../state.ts";
import { TableStore } from "../store.ts";
import { lastTurnOnly, openingOnly } from "../views/board.ts";
import { closedPage } from "../views/rounds.ts";
import type { Scene } from "../views/scene.ts";
import type { Job } from "./job.ts";

// Takes the buttons off a message that is no longer the board.

/** Nothing for a private copy, which is deleted. Others stay, as Discord draws later messages as replies to them. */
function whatIsLeft(scene: Scene, { board, firstId }: Delivery, old: Posted): Message | undefined {
  if (old.isPrivateCopy) return undefined;
  if (!modeOf(scene.game).takesTurns) return closedPage(scene, old.from, old.to ?? board.from);
  return old.id === firstId ? openingOnly(scene) : lastTurnOnly(scene);
}

export const retireJob: Job = {
  name: "retire",
  // Until the old board has lost its buttons, a press on it may need the new one edited.
  needsToken: true,
  due: ({ delivery }: TableState): number | undefined =>
    isFailing(delivery) ? undefined : earliest(...delivery.retired.map(editDue)),

  async run(store: TableStore, env: Env): Promise<void> {
    const { delivery } = store.state;
    const old = at(
      highest(delivery.retired, (posted) => -(editDue(posted) ?? Infinity)),
      0,
    );
    const edit = editOf(old, whatIsLeft(sceneFor(store.state, env), delivery, old));
    const result = await deliver(store, env, "retire", edit);
    const settled = afterEdit(store.state, "retire", edit, result);
    const state = { ...store.state, delivery: { ...settled, retiredAt: Date.now() } };
    if (result.trouble) store.save(state);
    else store.keep(state);
  },
};
