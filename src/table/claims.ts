import { modeOf } from "../setup/modes.ts";
import { isRefusal, type Refusal, refuse } from "../text/refusal.ts";
import { MINUTE, SECOND } from "../util.ts";
import { withBoardOutdated } from "./board-replies.ts";
import type { Answered, Surroundings, TablePress } from "./calls.ts";
import { REPLY_LANDS_WITHIN, tokenOf } from "./delivery/posted.ts";
import { isMeantForEarlierButton, isRepeat, withPress } from "./double-tap.ts";
import { endedAt, outlivesTokens, type Plan, type Stage } from "./flow/game.ts";
import { planSequel, type Sequel } from "./flow/sequel.ts";
import { DELETED } from "./requests.ts";
import type { Claim, TableState } from "./state.ts";

// A finished game leads to one rematch and one live game. The first press claims each, so two presses make one game.

/** A table that was claimed this long ago has either opened or failed. */
const CLAIM_SETTLES = 30 * SECOND;

/** A claim is void if its table was cancelled or never opened. `stage` is that table's. */
export function isVoid({ at: claimedAt }: Claim, stage: Stage["name"] | undefined, now: number): boolean {
  return stage === "cancelled" || (stage === undefined && now > claimedAt + CLAIM_SETTLES);
}

/** Each time costs rows, and may cost the channel a message. */
const SHOW_AGAIN_EVERY = 10 * MINUTE;

/**
 * A table with no token cannot see that its board was deleted. So the button that opened it has the board checked,
 * and posted again if it is gone or out of reach. Gives the game's stage.
 */
export function showAgain(
  state: TableState | undefined,
  pressed: TablePress,
  { now }: Surroundings,
): Answered<Stage["name"] | undefined> {
  if (!state) return { answer: undefined };
  const { game, delivery } = state;
  const answer = game.stage.name;
  const isTooSoon =
    now < game.opened + REPLY_LANDS_WITHIN || now < (delivery.shownAgainAt ?? 0) + SHOW_AGAIN_EVERY;
  if (!outlivesTokens(game) || endedAt(game) !== undefined || isTooSoon) return { state, answer };
  const outdated = withBoardOutdated(state, tokenOf(pressed.token, now));
  const board = { ...outdated.board, confirmedDigest: undefined };
  return { state: { ...state, delivery: { ...outdated, board, shownAgainAt: now } }, save: true, answer };
}

export interface SequelRequest {
  readonly sequel: Sequel;
  readonly pressed: TablePress;
  /** The table of an earlier claim that has been found void. */
  readonly voidClaim?: string;
}

export type Offer = Plan | Refusal | "ignored";

export function isPlan(offer: Offer): offer is Plan {
  return offer !== "ignored" && !isRefusal(offer);
}

/** What this press would start. It writes nothing, so a press that the club then refuses is free. */
export function offer(
  state: TableState | undefined,
  { sequel, pressed, voidClaim }: SequelRequest,
  now: number,
): Offer {
  if (!state) return DELETED;
  if (!isRepeat(state, pressed) && isMeantForEarlierButton(state, pressed)) return "ignored";
  const plan = planSequel(state.game, sequel, pressed.by, now);
  const claimedBy = state.claims[sequel]?.table;
  const isFree = claimedBy === undefined || claimedBy === pressed.id || claimedBy === voidClaim;
  return isFree || isRefusal(plan)
    ? plan
    : refuse(modeOf(plan).lobby?.outlivesTokens ? "alreadyUnderWay" : "alreadyStarted");
}

export function claim(
  state: TableState | undefined,
  request: SequelRequest,
  { now }: Surroundings,
): Answered<Offer> {
  const answer = offer(state, request, now);
  if (!state || !isPlan(answer)) return { state, answer };
  const claims = { ...state.claims, [request.sequel]: { table: request.pressed.id, at: now } };
  return { state: { ...withPress(state, request.pressed), claims }, save: true, answer };
}
