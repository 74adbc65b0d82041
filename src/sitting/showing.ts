import { type Refusal, refuse } from "../games/refusal.ts";
import { type Actor, matchOf, type Sitting, takesPart } from "./sitting.ts";

const COUNTDOWN_STEPS = 5;
/** With the countdown and the result, this keeps a game within 80 steps. */
const MOST_ROUND_STEPS = 74;

/** A classic game is decided by its seed, so starting it only sets the first round's time. */
export function startShowing(sitting: Omit<Sitting, "stage">, now: number): Sitting {
  const steps = sitting.pinged.length > 0 ? COUNTDOWN_STEPS : 1;
  return { ...sitting, stage: { name: "showing", next: now + steps * sitting.pace.step } };
}

export function showResult(sitting: Sitting, now: number): Sitting {
  return { ...sitting, shown: matchOf(sitting).rounds.length, stage: { name: "finished", at: now } };
}

export function showNext(sitting: Sitting, now: number): Sitting {
  const rounds = matchOf(sitting).rounds.length;
  if (sitting.shown === rounds) return showResult(sitting, now);
  const shown = Math.min(rounds, sitting.shown + Math.ceil(rounds / MOST_ROUND_STEPS));
  return { ...sitting, shown, stage: { name: "showing", next: now + sitting.pace.step } };
}

export function skip(sitting: Sitting, by: Actor, now: number): Sitting | Refusal {
  if (!by.moderator && !takesPart(sitting, by.id)) {
    return refuse("Only this game's players and moderators can skip to the end.");
  }
  return sitting.stage.name === "showing"
    ? { ...showResult(sitting, now), skippedAt: sitting.shown }
    : sitting;
}
