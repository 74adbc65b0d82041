import { gameNamed } from "../games/list.ts";
import { wonTheGame } from "../games/words.ts";
import { type Sitting, winnersOf } from "../sitting/sitting.ts";
import { type Message, message } from "./message.ts";

/** For when Discord refuses a board: it holds nothing that a person wrote. */
export function plainResult(sitting: Sitting): Message {
  const winners = winnersOf(sitting).map((seat) => `Seat ${seat + 1}`);
  const result = winners.length > 0 ? wonTheGame(winners) : "cancelled.";
  const cause = "Discord would not show this game, perhaps because of a name.";
  return message({ content: `${gameNamed(sitting.setup.game).title}: ${result} ${cause}` });
}
