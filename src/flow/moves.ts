import type { Choice } from "../engine/rules.ts";
import type { Control } from "../games/controls.ts";
import { commandFor, liveVariantOf } from "../setup/setup.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../text/refusal.ts";
import { at } from "../util/lists.ts";
import { SECOND } from "../util/time.ts";
import { matchOf } from "./replay.ts";
import { markOwnMove } from "./review.ts";
import { namesOf } from "./seats.ts";
import { type Actor, isInPlay, seatOf, type TableGame } from "./table-game.ts";
import { onAutopilot, playAndPass } from "./turns.ts";

/** How long a board may take to show a hold. */
export const HOLD_SHOWS_WITHIN = 3.5 * SECOND;

/** A press of one of the game's own buttons. */
export interface ControlAction extends Control {
  readonly kind: "control";
  /** The number of moves played when the button was drawn. */
  readonly step: number;
}

/** Why this person has no part in the game now, if they have none. */
export function whyNotPlaying(game: TableGame, id: string): Refusal | undefined {
  if (!isInPlay(game)) return refuse("gameOver");
  if (seatOf(game, id) < 0) return withExample(refuse("noSeat"), commandFor(game.setup));
  return game.left.includes(id) ? refuse("youLeft") : undefined;
}

/** The choice that this person has to make now, or why they have none. */
export function choiceFor(game: TableGame, id: string): Choice | Refusal {
  const refusal = whyNotPlaying(game, id);
  if (refusal) return refusal;
  const { choice } = matchOf(game);
  const seat = seatOf(game, id);
  if (!choice?.playing.includes(seat)) return refuse("knockedOut");
  if (onAutopilot(game, id)) return refuse("onAutopilot");
  if (choice.seat === seat) return choice;
  return refuse(game.timedOut === seat ? "timeRanOut" : "notYourTurn", at(namesOf(game.seats), choice.seat));
}

export function pressControl(
  game: TableGame,
  action: ControlAction,
  by: Actor,
  now: number,
): TableGame | Refusal {
  const choice = choiceFor(game, by.id);
  if (isRefusal(choice)) return choice;
  const { stage } = game;
  if (stage.name !== "choosing" || action.step !== game.moves.length) return refuse("earlierThrow");

  const justHeld = now < (stage.heldAt ?? -Infinity) + HOLD_SHOWS_WITHIN;
  const { controls } = liveVariantOf(game.setup);
  const pressed = controls.press(action, choice, stage.held, justHeld);
  if (isRefusal(pressed)) return pressed;
  if ("held" in pressed) {
    return {
      ...game,
      holdPresses: game.holdPresses + 1,
      stage: { ...stage, held: pressed.held, heldAt: now },
    };
  }
  const present = { ...markOwnMove(game), timedOut: undefined, misses: { ...game.misses, [by.id]: 0 } };
  const played = playAndPass(present, (match) => match.advance(pressed.move), now);
  const turnGoesOn = (matchOf(played).choice?.dice.length ?? 0) > 0;
  if (played.stage.name !== "choosing" || !turnGoesOn) return played;
  return { ...played, stage: { ...played.stage, held: controls.heldAfter?.(pressed.move) ?? 0 } };
}
