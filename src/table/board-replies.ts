import { activeButtons, type Message } from "../discord/message.ts";
import type { Content, Reply } from "../discord/reply.ts";
import { lobbyRulesOf, modeOf } from "../setup/modes.ts";
import { MINUTE, SECOND } from "../util.ts";
import type { Answered, Surroundings, TablePress } from "./calls.ts";
import {
  canEdit,
  editDue,
  issuedAt,
  lastExpiry,
  newPosted,
  outdate,
  repliedTo,
  REPLY_LANDS_WITHIN,
  type Token,
  tokenOf,
  withToken,
} from "./delivery/posted.ts";
import {
  type Delivery,
  isBoard,
  isFailing,
  markEndShown,
  moveBoard,
  withBoard,
  withBoardChanged,
} from "./delivery/state.ts";
import { withPress } from "./double-tap.ts";
import { isInPlay, outlivesTokens, seatOf, takesPresses } from "./flow/game.ts";
import { restartRound } from "./flow/party.ts";
import { pingAtOf, stopClock } from "./flow/turns.ts";
import { sceneFor, type TableState } from "./state.ts";
import { newestPage } from "./views/rounds.ts";

// How a press is answered, so that the board comes to be right whichever message was pressed.

/** A press that was made just before its message lost its buttons can arrive this much later. */
const PRESS_ARRIVES_WITHIN = 3 * SECOND;

/** A live game takes a player's token this often, even from a press that changes nothing, so that it stays alive. */
const RENEW_TOKEN_EVERY = MINUTE;

export function boardOf(state: TableState, { settings }: Surroundings): Message {
  return newestPage(sceneFor(state, settings), state.delivery.board.from);
}

/** A copy of a lobby or a live board that is still in the channel, such as a ping whose answer was lost. */
function isLeftoverBoard({ game, delivery }: TableState, { message, at: pressedAt }: TablePress): boolean {
  const isKnown = isBoard(delivery, message.id) || delivery.retired.some(({ id }) => id === message.id);
  const mayBeRetired = pressedAt < (delivery.retiredAt ?? 0) + PRESS_ARRIVES_WITHIN;
  const hasNoPages = modeOf(game).takesTurns || game.roundsShown === 0;
  return hasNoPages && !message.isPrivate && !isKnown && !mayBeRetired;
}

/** The board is to be written again. A slow game may have no token for that, so this one can post a new board. */
export function withBoardOutdated({ game, delivery }: TableState, token: Token): Delivery {
  const { board } = delivery;
  const editors = board.tokens.filter(({ cannotEdit }) => !cannotEdit);
  const tokens = outlivesTokens(game) ? [...editors, { ...token, cannotEdit: true }] : editors;
  return withBoardChanged({ ...delivery, board: { ...board, tokens } });
}

/** For a press that brings a token. A party may have been standing still for want of one. */
export function resumed(state: TableState, now: number): TableState {
  const { game, delivery } = state;
  if (delivery.awaitsPressUntil === undefined) return state;
  return { ...state, game: restartRound(game, now), delivery: { ...delivery, awaitsPressUntil: undefined } };
}

/** The press came through the board, so Discord works and a new token can reach it. */
function withBoardPressed(delivery: Delivery, token: Token, id: string): Delivery {
  const { board, editing, retries } = delivery;
  return {
    ...delivery,
    board: { ...withToken(outdate(board), token), id },
    editing: editing && "overtaken",
    reachedChannel: true,
    // Presses put retries off, so the time between them must not count as an outage.
    retries: {
      ...retries,
      board: retries.board && { tries: retries.board.tries, at: retries.board.at },
      ping: undefined,
    },
  };
}

/** Saves the state and shows it. A pressed leftover board becomes the board. */
export function showPress(
  before: TableState,
  pressed: TablePress,
  world: Surroundings,
  followUp?: Content,
): Answered<Reply> {
  const { now } = world;
  const { id } = pressed.message;
  const token = tokenOf(pressed.token, now);
  const moved = isLeftoverBoard(before, pressed)
    ? moveBoard(before.delivery, { ...newPosted(0, token), id })
    : before.delivery;
  if (!isBoard(moved, id))
    return {
      state: { ...before, delivery: withBoardOutdated(before, token) },
      save: true,
      answer: { kind: "noted" },
    };

  const { game, delivery } = resumed({ ...before, delivery: withBoardPressed(moved, token, id) }, now);
  // An edit on its way could land after a reply and turn the board back, so the table follows it with another edit.
  if (delivery.editing && !delivery.retries.board?.tries)
    return { state: { ...before, game, delivery }, save: true, answer: { kind: "noted", followUp } };

  const extraWait = game.stage.name === "lobby" ? lobbyRulesOf(game).extraWait : 0;
  const replied = withBoard(delivery, (board) => repliedTo(board, now + extraWait));
  const state = { ...before, game, delivery: markEndShown(replied, game, now) };
  return { state, save: true, answer: { kind: "board", message: boardOf(state, world), followUp } };
}

/** Takes the press's token for the board. The answer has to follow an acknowledgement, or the token would edit it. */
export function keepToken(state: TableState, token: Token, followUp: Content): Answered<Reply> {
  const delivery = withBoard(state.delivery, (board) => withToken(board, token));
  return {
    state: resumed({ ...state, delivery }, issuedAt(token)),
    save: true,
    answer: { kind: "noted", followUp },
  };
}

/** A party's presses are answered privately and so bring no tokens. It takes one only if its own does not work. */
function partyNeedsToken({ board, retries }: Delivery): boolean {
  return !canEdit(board) || (board.tokens.length === 1 && retries.board?.unknownTokenAnswers !== undefined);
}

/** Whether this press shows that a player is still there, in a game that would end with its tokens. */
export function shouldRenewToken(
  { game, delivery }: TableState,
  { by, token, message }: TablePress,
  now: number,
): boolean {
  if (seatOf(game, by.id) < 0 || message.isPrivate || !isBoard(delivery, message.id)) return false;
  if (game.stage.name === "throwing") return partyNeedsToken(delivery);
  const isOld = lastExpiry(delivery.board) <= tokenOf(token, now).expires - RENEW_TOKEN_EVERY;
  return isOld && isInPlay(game) && !modeOf(game).overDays;
}

/** Whether the pressed message is a leftover board, or a board that shows other buttons than it should. */
export function isOutdated(state: TableState, pressed: TablePress, world: Surroundings): boolean {
  if (!isBoard(state.delivery, pressed.message.id)) return isLeftoverBoard(state, pressed);
  return activeButtons(boardOf(state, world).components) !== pressed.message.buttons;
}

/** Answers privately, and puts the pressed board right if it is out of date. Otherwise nothing is written. */
export function answerPrivately(
  state: TableState,
  pressed: TablePress,
  answer: Reply,
  world: Surroundings,
): Answered<Reply> {
  const { game, delivery } = state;
  const { board } = delivery;
  if (!("message" in answer)) return { state, answer };
  if (!isOutdated(state, pressed, world)) {
    if (!shouldRenewToken(state, pressed, world.now)) return { state, answer };
    return keepToken(state, tokenOf(pressed.token, world.now), answer);
  }
  const needsToken = takesPresses(game) && (!modeOf(game).overDays || pingAtOf(game) !== undefined);
  if (!canEdit(board) && !needsToken)
    return { state, answer: { kind: "board", message: boardOf(state, world), followUp: answer } };
  const untilEdit = (editDue(board) ?? Infinity) - world.now;
  const editIsNear = !isFailing(delivery) && untilEdit > 0 && untilEdit <= REPLY_LANDS_WITHIN;
  if (editIsNear && !isLeftoverBoard(state, pressed)) return { state, answer };
  // The table keeps this press's token, so a repeat of the press must not be answered privately.
  const redrawn = { ...withPress(state, pressed), game: stopClock(state.game) };
  return showPress(redrawn, pressed, world, answer);
}

/**
 * A token that the table keeps edits whatever answered its press, so that must not be a private message. This matters
 * when a press is sent again, because the first answer was lost after the table had taken the token.
 */
export function sparingKeptToken(answered: Answered<Reply>, { token }: TablePress): Answered<Reply> {
  const { state, answer } = answered;
  if (!state || answer.kind !== "private") return answered;
  const { board, retired } = state.delivery;
  const isKept = [board, ...retired].some(({ tokens }) => tokens.some(({ value }) => value === token));
  return isKept ? { ...answered, answer: { kind: "noted", followUp: answer } } : answered;
}
