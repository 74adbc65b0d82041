import { modeOf } from "../setup/modes.ts";
import { isRefusal, type Refusal, refuse } from "../text/refusal.ts";
import { MINUTE, SECOND } from "../util.ts";
import { REPLY_LANDS_WITHIN } from "./delivery/messages.ts";
import { endedAt, outlivesTokens, type Plan, type Stage } from "./flow/game.ts";
import { planSequel, type Sequel } from "./flow/sequel.ts";
import { DELETED, tapOf } from "./presses.ts";
import { type Answered, showElsewhere, type Surroundings, type TablePress } from "./replies.ts";
import type { Claim, TableState } from "./state.ts";

// A finished game leads to one rematch and one live game at a time. The first press claims each, so two presses make
// one game. The claim lasts until that game ends.

/** A table that was claimed this long ago has either opened or failed. */
const CLAIM_SETTLES = 30 * SECOND;
/** Each time costs rows, and may cost the channel a message. */
const SHOW_AGAIN_EVERY = 10 * MINUTE;

/** What a claimed table says of itself. It has no stage if it has not opened. */
export interface NextGame {
  readonly table: string;
  readonly stage: Stage["name"] | undefined;
}

export type Offer = Plan | Refusal | "ignored";

export function isPlan(offer: Offer): offer is Plan {
  return offer !== "ignored" && !isRefusal(offer);
}

function isOver({ table, at }: Claim, next: NextGame | undefined, now: number): boolean {
  if (next?.table !== table) return false;
  return next.stage ? ["finished", "cancelled"].includes(next.stage) : now > at + CLAIM_SETTLES;
}

/** What this press would start. It writes nothing, so a press that the club then refuses is free. */
export function offer(
  state: TableState | undefined,
  sequel: Sequel,
  pressed: TablePress,
  next: NextGame | undefined,
  { now, taps }: Surroundings,
): Offer {
  if (!state) return DELETED;
  if (!taps.accept(tapOf(pressed), now)) return "ignored";
  const plan = planSequel(state.game, sequel, pressed.by, now);
  const earlier = state.claims[sequel];
  if (isRefusal(plan) || !earlier || earlier.table === pressed.id) return plan;
  if (!isOver(earlier, next, now))
    return refuse(modeOf(plan).lobby?.outlivesTokens ? "alreadyUnderWay" : "alreadyStarted");
  // The series has gone on without this result, so its score here is out of date.
  return next?.stage === "finished" ? { ...plan, series: undefined } : plan;
}

export function claim(
  state: TableState | undefined,
  sequel: Sequel,
  pressed: TablePress,
  next: NextGame | undefined,
  world: Surroundings,
): Answered<Offer> {
  const answer = offer(state, sequel, pressed, next, world);
  if (!state || !isPlan(answer)) return { state, answer };
  const claims = { ...state.claims, [sequel]: { table: pressed.id, at: world.now } };
  return { state: { ...state, claims }, save: true, answer };
}

/**
 * A table with no token cannot see that its board was deleted. So the button that opened it has the board checked,
 * and posted again if it is gone or out of reach. Gives the game's stage.
 */
export function showAgain(
  state: TableState | undefined,
  token: string,
  { now }: Surroundings,
): Answered<Stage["name"] | undefined> {
  if (!state) return { answer: undefined };
  const { game, delivery } = state;
  const answer = game.stage.name;
  const isTooSoon =
    now < game.opened + REPLY_LANDS_WITHIN || now < (delivery.shownAgainAt ?? 0) + SHOW_AGAIN_EVERY;
  if (!outlivesTokens(game) || endedAt(game) !== undefined || isTooSoon) return { state, answer };
  const noted = { ...state, delivery: { ...delivery, shownAgainAt: now } };
  return { state: showElsewhere(noted, game, token, now), save: true, answer };
}
