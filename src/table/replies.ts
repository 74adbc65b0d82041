import type { Settings } from "../config.ts";
import { activeButtons, type Message } from "../discord/message.ts";
import type { Content, Reply } from "../discord/reply.ts";
import { modeOf } from "../setup/modes.ts";
import { heldShownBy, type Taps } from "../taps.ts";
import type { Language } from "../text/languages.ts";
import { MINUTE, SECOND } from "../util.ts";
import {
  canEdit,
  editors,
  lastExpiry,
  moveBoard,
  repliedTo,
  type Token,
  tokenOf,
  withBoard,
  withToken,
} from "./delivery/messages.ts";
import { withHalfTheTime } from "./flow/advance.ts";
import { type Actor, isInPlay, outlivesTokens, seatOf, type TableGame, takesPresses } from "./flow/game.ts";
import { pingAtOf } from "./flow/turns.ts";
import { sceneFor, type TableState, withGame } from "./state.ts";
import { boardMessage } from "./views/board.ts";
import { readButton } from "./views/buttons.ts";

// How a press is answered, so that the board comes to be right whichever message was pressed. A token edits whatever
// answered its press. So the table keeps a token only after a board or a bare acknowledgement, never a private message.

const PRESSES_REMEMBERED = 10;
/** People can still press a button this long after its message has lost it. */
const SCREEN_LAGS_BY = 3 * SECOND;
/** A live game takes a player's token this often, even from a press that changes nothing, so that it stays alive. */
const RENEW_TOKEN_EVERY = MINUTE;
/** A game that outlives its tokens keeps one for a menu only if no other would last this long. */
const MENU_NEEDS = 10 * MINUTE;

export interface TablePress {
  readonly id: string;
  readonly token: string;
  readonly channel: string;
  readonly by: Actor;
  /** The presser's own, for private answers. */
  readonly language: Language;
  /** By Discord's clock. */
  readonly at: number;
  /** The largest file that may answer it. */
  readonly mostBytes: number;
  /** The pressed message as Discord holds it, with the ids of its active buttons. */
  readonly message: { readonly id: string; readonly buttons: readonly string[]; readonly isPrivate: boolean };
}

export interface Surroundings {
  readonly now: number;
  readonly settings: Settings;
  readonly taps: Taps;
}

export interface Answered<T> {
  readonly answer: T;
  /** Missing where the table does not exist. */
  readonly state?: TableState;
  /** Unless this is set, the state stays in memory alone. */
  readonly save?: boolean;
}

export function boardOf(state: TableState, { settings }: Surroundings): Message {
  return boardMessage(sceneFor(state, settings));
}

/** Whether this very request has been handled before. */
export function isRepeat({ presses }: TableState, { id }: TablePress): boolean {
  return presses.some((earlier) => earlier.id === id);
}

export function isOnBoard({ game, delivery: { board } }: TableState, { message }: TablePress): boolean {
  // Until the board's id is known, any other message of this table is a private menu.
  return board.id === undefined ? !message.isPrivate || game.isPrivate === true : board.id === message.id;
}

/** A copy of the board that still has buttons, such as a ping whose answer was lost. */
function isOnLeftoverBoard(state: TableState, pressed: TablePress): boolean {
  const { id, isPrivate, buttons } = pressed.message;
  const { retired, retiredAt = 0 } = state.delivery;
  const mayBeRetired = retired.some((old) => old.id === id) || pressed.at < retiredAt + SCREEN_LAGS_BY;
  return !isPrivate && buttons.length > 0 && !isOnBoard(state, pressed) && !mayBeRetired;
}

/** Holds are not saved, so the board may know them better than the table does. */
function withoutHolds(buttons: readonly string[]): string {
  const showsHolds = (id: string): boolean => {
    const button = readButton(id)?.button;
    return button?.kind === "control" && heldShownBy(button) !== undefined;
  };
  return buttons.filter((id) => !showsHolds(id)).join();
}

/** Whether the pressed message is a leftover board, or a board that shows other buttons than it should. */
export function isOutdated(state: TableState, pressed: TablePress, world: Surroundings): boolean {
  if (!isOnBoard(state, pressed)) return isOnLeftoverBoard(state, pressed);
  return (
    withoutHolds(activeButtons(boardOf(state, world).components)) !== withoutHolds(pressed.message.buttons)
  );
}

/** The board needs an edit. A slow game may have no token for that, so it gets this one to post a new board with. */
export function showElsewhere(state: TableState, game: TableGame, token: string, now: number): TableState {
  const posters = outlivesTokens(game) ? [{ ...tokenOf(token, now), cannotEdit: true }] : [];
  const delivery = withBoard(state.delivery, (board) => ({
    ...board,
    tokens: [...editors(board), ...posters],
  }));
  return withGame({ ...state, delivery }, game, now);
}

/** Saves the game as this press leaves it, and shows it. A pressed leftover board becomes the board. */
export function showPress(
  before: TableState,
  game: TableGame,
  pressed: TablePress,
  world: Surroundings,
  followUp?: Content,
): Answered<Reply> {
  const { now } = world;
  const { id, by, at, token, message } = pressed;
  const presses = isRepeat(before, pressed)
    ? before.presses
    : [{ id, by: by.id, at }, ...before.presses].slice(0, PRESSES_REMEMBERED);
  const isLeftover = isOnLeftoverBoard(before, pressed);
  if (!isLeftover && !isOnBoard(before, pressed))
    return {
      state: showElsewhere({ ...before, presses }, game, token, now),
      save: true,
      answer: { kind: "noted" },
    };

  const moved = isLeftover ? moveBoard(before.delivery, { tokens: [], doubtUntil: 0 }) : before.delivery;
  const board = { ...repliedTo(withToken(moved.board, tokenOf(token, now)), game, now), id: message.id };
  // The press came through Discord and brought a new token, so earlier failures no longer count.
  const retries = { ...moved.retries, board: undefined, ping: undefined };
  const delivery = { ...moved, board, retries, awaitsPressUntil: undefined };
  const state = { ...before, game: withHalfTheTime(game, now), channel: pressed.channel, presses, delivery };
  return { state, save: true, answer: { kind: "board", message: boardOf(state, world), followUp } };
}

/** Takes the press's token for the board, and sends the private answer as a follow-up. */
export function keepToken(state: TableState, token: Token, followUp: Content): Answered<Reply> {
  const delivery = {
    ...withBoard(state.delivery, (board) => withToken(board, token)),
    awaitsPressUntil: undefined,
  };
  return { state: { ...state, delivery }, save: true, answer: { kind: "noted", followUp } };
}

/** Whether this press shows that a player is still there, in a game that would end with its tokens. */
export function shouldRenewToken(state: TableState, pressed: TablePress, now: number): boolean {
  const { game, delivery } = state;
  const { board } = delivery;
  if (seatOf(game, pressed.by.id) < 0 || !isOnBoard(state, pressed)) return false;
  // A party's presses are answered privately, so it takes a token only if it has neither a spare nor one that has worked.
  if (game.stage.name === "throwing")
    return board.tokens.length < 2 && !board.tokens.some(({ worked }) => worked);
  const isOld = lastExpiry(board) <= tokenOf(pressed.token, now).expires - RENEW_TOKEN_EVERY;
  return isOld && isInPlay(game) && !modeOf(game).overDays;
}

/** Answers privately, and puts the pressed board right if it is out of date. */
export function answerPrivately(
  state: TableState,
  pressed: TablePress,
  answer: Reply,
  world: Surroundings,
): Answered<Reply> {
  const { game, delivery } = state;
  const { now } = world;
  if (!("message" in answer)) return { state, answer };
  if (!isOutdated(state, pressed, world)) {
    const renews = shouldRenewToken(state, pressed, now);
    return renews ? keepToken(state, tokenOf(pressed.token, now), answer) : { state, answer };
  }
  const needsToken = takesPresses(game) && (!modeOf(game).overDays || pingAtOf(game) !== undefined);
  if (canEdit(delivery.board) || needsToken) return showPress(state, game, pressed, world, answer);
  return { state, answer: { kind: "board", message: boardOf(state, world), followUp: answer } };
}

/** For a menu whose buttons can change the game. They bring no token that reaches the board, so this press has to. */
export function openMenu(
  state: TableState,
  pressed: TablePress,
  message: Message,
  world: Surroundings,
): Answered<Reply> {
  const { now } = world;
  if (isOutdated(state, pressed, world))
    return answerPrivately(state, pressed, { kind: "private", message }, world);
  const lasts = ({ expires, forMenu }: Token): boolean => forMenu === true && expires > now + MENU_NEEDS;
  const needsToken = outlivesTokens(state.game)
    ? isOnBoard(state, pressed) && !state.delivery.board.tokens.some(lasts)
    : shouldRenewToken(state, pressed, now);
  if (!needsToken) return { state, answer: { kind: "noted", followUp: { message } } };
  return keepToken(state, { ...tokenOf(pressed.token, now), forMenu: true }, { message });
}

/** A press is sent again if its first answer was lost, and the table may have kept its token by then. */
export function sparingKeptToken(answered: Answered<Reply>, { token }: TablePress): Answered<Reply> {
  const { state, answer } = answered;
  if (!state || answer.kind !== "private") return answered;
  const { board, retired } = state.delivery;
  const isKept = [board, ...retired].some(({ tokens }) => tokens.some(({ value }) => value === token));
  return isKept ? { ...answered, answer: { kind: "noted", followUp: answer } } : answered;
}
