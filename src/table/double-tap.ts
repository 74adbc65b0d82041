import { DOUBLE_TAP } from "../taps.ts";
import { SECOND } from "../util.ts";
import type { TablePress } from "./calls.ts";
import type { Action } from "./flow/advance.ts";
import type { AcceptedPress, TableState } from "./state.ts";
import type { Question } from "./views/buttons.ts";

// A double tap is one tap. These presses are acknowledged and ignored, and write nothing.

const PRESSES_REMEMBERED = 10;
/** A result lands within this time of being written. The edit that confirms it comes later. */
const FIRST_SHOWING = 3 * SECOND;
/** A thumb that set off for Skip can land this long after the result has taken its place. */
const LATE_TAP = 1.5 * SECOND;

export function accepted({ id, by, at: time }: TablePress, die?: number): AcceptedPress {
  return { id, by: by.id, at: time, die };
}

export function withPress(state: TableState, pressed: TablePress, die?: number): TableState {
  if (isRepeat(state, pressed)) return state;
  return { ...state, presses: [accepted(pressed, die), ...state.presses].slice(0, PRESSES_REMEMBERED) };
}

/** Whether this very request has been handled before. */
export function isRepeat({ presses }: TableState, { id }: TablePress): boolean {
  return presses.some((earlier) => earlier.id === id);
}

function isJustBefore(earlier: AcceptedPress | undefined, pressed: TablePress): boolean {
  return (
    earlier?.by === pressed.by.id &&
    earlier.id !== pressed.id &&
    Math.abs(pressed.at - earlier.at) < DOUBLE_TAP
  );
}

/** The same person's last accepted press, if it was a moment ago. */
function tapBefore({ presses }: TableState, pressed: TablePress): AcceptedPress | undefined {
  const last = presses.find(({ by }) => by === pressed.by.id);
  return isJustBefore(last, pressed) ? last : undefined;
}

/** A tap that lands on the message that the tap before it made. Only its maker sees a private message. */
function isOnOwnNewMessage({ game }: TableState, pressed: TablePress): boolean {
  return isOnNewMessage(pressed) && (pressed.message.isPrivate || pressed.by.id === game.starter.id);
}

function isOnNewMessage({ at: time, message }: TablePress): boolean {
  return time < message.madeAt + DOUBLE_TAP;
}

/** `die` is the one that the press would hold or release. After a hold, a quick move or another die is meant. */
export function isSecondTapOnAction(
  state: TableState,
  { kind }: Action,
  pressed: TablePress,
  die: number | undefined,
): boolean {
  if (isOnOwnNewMessage(state, pressed)) return true;
  const before = tapBefore(state, pressed);
  if (before) return kind !== "control" || before.die === undefined || before.die === die;
  if (kind === "confirmend") return isJustBefore(state.lastQuestion, pressed);
  return (kind === "start" || kind === "cancel") && isOnNewMessage(pressed);
}

export function isSecondTapOnQuestion(state: TableState, question: Question, pressed: TablePress): boolean {
  const { lastQuestion } = state;
  return (
    isOnOwnNewMessage(state, pressed) ||
    tapBefore(state, pressed) !== undefined ||
    (lastQuestion?.question === question && isJustBefore(lastQuestion, pressed))
  );
}

/** A tap that was meant for the button that stood there before the result. Later edits of the result do not count. */
export function isMeantForEarlierButton(state: TableState, pressed: TablePress): boolean {
  const { changedAt } = pressed.message;
  const firstShowing = changedAt < (state.delivery.endShownAt ?? Infinity) + FIRST_SHOWING;
  return tapBefore(state, pressed) !== undefined || (firstShowing && pressed.at < changedAt + LATE_TAP);
}

/** A private panel changes under the thumb with every press, and the board's Throw makes a new one. */
export function isSecondTapInParty({ lastQuestion }: TableState, pressed: TablePress): boolean {
  const { isPrivate, changedAt } = pressed.message;
  return isPrivate ? pressed.at < changedAt + DOUBLE_TAP : isJustBefore(lastQuestion, pressed);
}
