import { paceOf } from "../config.ts";
import { refusalReply } from "../discord/compose.ts";
import type { Reply } from "../discord/reply.ts";
import { modeOf } from "../setup/modes.ts";
import { catalogueOf } from "../text/languages.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../text/refusal.ts";
import { answerPrivately, boardOf, isOutdated, showPress } from "./board-replies.ts";
import type { Answered, Opening, Surroundings, TablePress } from "./calls.ts";
import { newPosted, repliedTo, REPLY_LANDS_WITHIN, tokenOf } from "./delivery/posted.ts";
import { type Delivery, isBoard, startDelivery, withBoard } from "./delivery/state.ts";
import { isRepeat, isSecondTapOnAction, withPress } from "./double-tap.ts";
import { act, type Action, due, openGame } from "./flow/advance.ts";
import { type Plan, type TableGame, withNameOf } from "./flow/game.ts";
import { startClock } from "./flow/turns.ts";
import { FORMAT } from "./migrations.ts";
import { pressInParty } from "./party-presses.ts";
import { sceneFor, type TableState } from "./state.ts";
import { closedMenu } from "./views/answers.ts";
import { newestPage } from "./views/rounds.ts";

// The command that opens a table, and the presses that change its game.

/** Later holds are neither saved nor confirmed, so nobody can spend rows with them. The buttons' ids carry them. */
const HOLD_PRESSES_SAVED = 30;

export const DELETED: Refusal = withExample(refuse("gameDeleted"), "/dice help");

function newTable(
  { table, application, token: value, followUp }: Opening,
  plan: Plan,
  seed: string,
  { now, settings }: Surroundings,
): TableState {
  const game = openGame(plan, seed, paceOf(settings), now);
  const token = tokenOf(value, now);
  const board = followUp
    ? { ...newPosted(0, { ...token, madeIt: true, worked: true }), id: followUp, outdated: true }
    : newPosted(0, token);
  return {
    format: FORMAT,
    table,
    game,
    delivery: startDelivery(application, board),
    claims: {},
    presses: [],
  };
}

/** A repeated request finds its game already there. */
export function open(
  before: TableState | undefined,
  opening: Opening,
  plan: Plan,
  seed: string,
  world: Surroundings,
): Answered<Reply> {
  const state = before ?? newTable(opening, plan, seed, world);
  const answer: Reply = {
    kind: state.game.isPrivate ? "private" : "public",
    message: newestPage(sceneFor(state, world.settings), 0),
  };
  // A classic game's first round will show whether the reply arrived, unless that reply is a placeholder.
  const needsNoCheck = opening.followUp !== undefined || (!modeOf(plan).lobby && world.now < opening.replyBy);
  if (needsNoCheck) return { state, save: !before, answer };
  return {
    state: { ...state, delivery: withBoard(state.delivery, (board) => repliedTo(board, world.now)) },
    save: true,
    answer,
  };
}

/** The clock normally starts once an edit confirms the board. Quick holds keep delaying that edit, so a hold starts the clock too. */
function clockAfterHold(game: TableGame, { board, retries }: Delivery, now: number): TableGame {
  const olderReplyMayLand = game.stage.name === "choosing" && now < game.stage.since + REPLY_LANDS_WITHIN;
  const mayBeWrong =
    olderReplyMayLand || retries.board !== undefined || board.oldEditsLandBy > board.confirmedAt;
  return mayBeWrong ? game : startClock(game, now);
}

function showHold(state: TableState, pressed: TablePress, world: Surroundings): Answered<Reply> {
  const { game, delivery } = state;
  const timeIsNearlyUp = (due(game) ?? Infinity) < world.now + REPLY_LANDS_WITHIN;
  const needsNoEdit = !delivery.editing && !timeIsNearlyUp && isBoard(delivery, pressed.message.id);
  if (game.holdPresses > HOLD_PRESSES_SAVED && needsNoEdit)
    return { state, answer: { kind: "board", message: boardOf(state, world) } };
  return showPress({ ...state, game: clockAfterHold(game, delivery, world.now) }, pressed, world);
}

/** A button of the private menu also closes that menu. */
function showAction(
  state: TableState,
  { kind }: Action,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  const shown = showPress(state, pressed, world);
  if (kind !== "quit" && kind !== "confirmend") return shown;
  return {
    ...shown,
    answer: { kind: "panel", message: closedMenu(sceneFor(state, world.settings, pressed.language)) },
  };
}

export function press(
  before: TableState | undefined,
  action: Action,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  const text = catalogueOf(pressed.language);
  if (!before) return { answer: refusalReply(DELETED, text) };
  if (action.kind === "control" && modeOf(before.game).kind === "party")
    return pressInParty(before, action, pressed, world);
  if (isRepeat(before, pressed)) return showAction(before, action, pressed, world);
  const game = act(before.game, action, pressed.by, world.now);
  const isHold = !isRefusal(game) && game.holdPresses > before.game.holdPresses;
  const die = isHold && action.kind === "control" ? action.values[0] : undefined;
  if (isSecondTapOnAction(before, action, pressed, die)) return { state: before, answer: { kind: "noted" } };
  if (isRefusal(game)) return answerPrivately(before, pressed, refusalReply(game, text), world);
  // Skip on a game that is over changes nothing, so it must write nothing either.
  if (game === before.game && !isOutdated(before, pressed, world))
    return { state: before, answer: { kind: "noted" } };

  const state = { ...withPress(before, pressed, die), game: withNameOf(game, pressed.by) };
  return isHold ? showHold(state, pressed, world) : showAction(state, action, pressed, world);
}
