import { at } from "../engine/lists.ts";
import { type Choice, STAND, throwHolding } from "../engine/rules.ts";
import { isRefusal, type Refusal, refuse } from "../games/refusal.ts";
import { namesOf } from "./seats.ts";
import { type Actor, cancel, endedAt, matchOf, seatOf, type Sitting } from "./sitting.ts";
import { onAutopilot, passTurn, playing } from "./turns.ts";

/** `step` is the number of moves played when the button was drawn. */
export type MoveAction =
  | { readonly kind: "throw" | "stand"; readonly step: number }
  /** Never a toggle, so that a double press does what one press does. */
  | { readonly kind: "hold" | "release"; readonly step: number; readonly die: number };

const OVER = refuse("This game is over.");

/** The choice that this person has to make now, or why they have none. */
export function choiceFor(sitting: Sitting, id: string): Choice | Refusal {
  const choice = endedAt(sitting) === undefined && sitting.stage.name !== "lobby" && matchOf(sitting).choice;
  if (!choice) return OVER;
  const seat = seatOf(sitting, id);
  if (seat < 0)
    return refuse("You have no seat in this game. You can start your own.", `/${sitting.setup.game} live`);
  if (!choice.playing.includes(seat)) return refuse("You are out of this game.");
  if (onAutopilot(sitting, id)) return refuse("You are on autopilot. Press I'm back to play again.");
  if (choice.seat === seat) return choice;
  const late = sitting.timedOut === seat ? "Your time ran out, so the house played for you. " : "";
  return refuse(`${late}It is ${at(namesOf(sitting.seats), choice.seat)}'s turn.`);
}

export function move(sitting: Sitting, action: MoveAction, by: Actor, now: number): Sitting | Refusal {
  const choice = choiceFor(sitting, by.id);
  if (isRefusal(choice)) return choice;
  const { stage } = sitting;
  if (stage.name !== "choosing" || action.step !== sitting.moves.length) {
    return refuse("That button was for an earlier throw, so nothing changed. The board has moved on.");
  }

  const present = { ...sitting, timedOut: undefined, misses: { ...sitting.misses, [by.id]: 0 } };
  if ("die" in action) {
    const bit = 1 << action.die;
    if (!choice.moves.includes(throwHolding(bit))) return refuse("There is no such die to hold.");
    const held = action.kind === "hold" ? stage.held | bit : stage.held & ~bit;
    // The press proves that the board shows this throw. It starts the clock, and never extends it.
    return { ...sitting, stage: { ...stage, held, next: stage.next ?? stage.countdown } };
  }
  const chosen = action.kind === "stand" ? STAND : throwHolding(stage.held);
  if (!choice.moves.includes(chosen)) {
    return refuse(chosen === STAND ? "Throw first." : "Every die is held. Release one, or stand.");
  }
  return playing(present, (match) => match.advance(chosen), now);
}

export function comeBack(sitting: Sitting, by: Actor, now: number): Sitting | Refusal {
  if (endedAt(sitting) !== undefined) return OVER;
  if (!onAutopilot(sitting, by.id)) return refuse("You are not on autopilot.");
  const back = { ...sitting, misses: { ...sitting.misses, [by.id]: 0 } };
  // Someone else's clock must run on undisturbed.
  if (sitting.stage.name === "choosing") return back;
  return matchOf(sitting).choice?.playing.includes(seatOf(sitting, by.id)) ? passTurn(back, now) : back;
}

export function endGame(sitting: Sitting, by: Actor, now: number): Sitting | Refusal {
  if (endedAt(sitting) !== undefined) return OVER;
  return by.moderator ? cancel(sitting, "ended", now) : refuse("Only a moderator can end a game.");
}
