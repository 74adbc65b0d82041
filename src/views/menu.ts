import type { Message } from "../discord/message.ts";
import { whyCannotEnd } from "../flow/absence.ts";
import { whyNotPlaying } from "../flow/moves.ts";
import { matchOf } from "../flow/replay.ts";
import { type Actor, seatOf, type TableGame } from "../flow/table-game.ts";
import { type TableButton, tableRow } from "./buttons.ts";
import { compose } from "./compose.ts";
import { MODE_VIEWS } from "./modes.ts";
import type { Scene } from "./scene.ts";

// The private messages behind More.

/** Someone who is knocked out has no game to leave. */
export function canLeave(game: TableGame, id: string): boolean {
  return !whyNotPlaying(game, id) && matchOf(game).choice?.playing.includes(seatOf(game, id)) === true;
}

export function menuMessage(scene: Scene, by: Actor): Message {
  const { game, text } = scene;
  const mayLeave = canLeave(game, by.id);
  const exits: TableButton[] = [
    ...(mayLeave ? ["quit" as const] : []),
    ...(whyCannotEnd(game, by) ? [] : ["end" as const]),
  ];
  return compose({
    content: mayLeave ? text.menu.forPlayers : text.menu.forOthers,
    rows: [
      tableRow(scene, [...MODE_VIEWS[game.setup.mode].ownButtons, "transcript", "verify"]),
      ...(exits.length > 0 ? [tableRow(scene, exits)] : []),
    ],
  });
}

export function endQuestion(scene: Scene): Message {
  return compose({ content: scene.text.menu.confirmEnd, rows: [tableRow(scene, ["confirmend"])] });
}

/** What the menu becomes once one of its buttons has changed the game. */
export function closedMenu({ game, text }: Scene): Message {
  return compose({ content: game.stage.name === "cancelled" ? text.menu.ended : text.menu.left });
}
