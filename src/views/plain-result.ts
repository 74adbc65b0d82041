import type { Message } from "../discord/message.ts";
import { winnersOf } from "../flow/replay.ts";
import { compose } from "./compose.ts";
import type { Scene } from "./scene.ts";

/** For when Discord refuses a board: it holds nothing that a person wrote. */
export function plainResult({ game, gameText: { title }, text }: Scene): Message {
  const seats = winnersOf(game).map((seat) => seat + 1);
  const result = seats.length > 0 ? text.table.plainWin(title, seats) : text.table.plainCancelled(title);
  return compose({ content: `${result} ${text.table.plainCause}` });
}
