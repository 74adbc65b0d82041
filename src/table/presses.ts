import { paceOf } from "../config.ts";
import { compose, refusalReply } from "../discord/compose.ts";
import type { Message } from "../discord/message.ts";
import { modalOf } from "../discord/modal.ts";
import { needsUpload, type Reply } from "../discord/reply.ts";
import type { Move } from "../engine/rules.ts";
import { LOOK, STAND, SUBMIT, THROW } from "../games/controls.ts";
import { modeOf } from "../setup/modes.ts";
import { liveVariantOf } from "../setup/setup.ts";
import { dieOf, type Tap } from "../taps.ts";
import { catalogueOf } from "../text/languages.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../text/refusal.ts";
import { inDoubt, outdated, repliedTo, REPLY_LANDS_WITHIN, tokenOf, withBoard } from "./delivery/messages.ts";
import { act, type Action, due, openGame } from "./flow/advance.ts";
import { isInPlay, matchOf, type Plan, seatOf, withNameOf } from "./flow/game.ts";
import { chooseInRound, lookAtDice } from "./flow/party.ts";
import { noteHint } from "./flow/review.ts";
import {
  choiceFor,
  type ControlAction,
  heldOf,
  look,
  pingAtOf,
  whyCannotEnd,
  withHeld,
  withPingAt,
} from "./flow/turns.ts";
import { FORMAT } from "./migrations.ts";
import {
  type Answered,
  answerPrivately,
  boardOf,
  isOnBoard,
  isOutdated,
  isRepeat,
  keepToken,
  openMenu,
  shouldRenewToken,
  showPress,
  sparingKeptToken,
  type Surroundings,
  type TablePress,
} from "./replies.ts";
import { finishBy, sceneFor, type TableState, withGame } from "./state.ts";
import {
  canLeave,
  closedMenu,
  endQuestion,
  hintReply,
  menuMessage,
  transcriptReply,
  verifyReply,
} from "./views/answers.ts";
import { type Button, isQuestion, type Question } from "./views/buttons.ts";
import { afterChoice, ownRound, ownThrowsReply } from "./views/party.ts";
import { reviewReply } from "./views/review.ts";

// What the command that opens a table does, and what each button does. All of it is synchronous.

export const DELETED: Refusal = withExample(refuse("gameDeleted"), "/dice help");

const PARTY_MOVES: Readonly<Record<string, Move>> = { stand: STAND, again: THROW };

/** The interaction that opens a table. */
export interface Opening {
  readonly table: string;
  readonly channel: string;
  readonly application: string;
  readonly token: string;
  /** The id of a placeholder that was posted in place of the reply, and that is to become the board. */
  readonly followUp?: string;
}

function newTable(opening: Opening, plan: Plan, seed: string, { now, settings }: Surroundings): TableState {
  const { table, channel, application, followUp: id } = opening;
  const game = openGame(plan, seed, paceOf(settings), now);
  const token = tokenOf(opening.token, now);
  const board = id
    ? outdated({ id, tokens: [{ ...token, madeIt: true, worked: true }], doubtUntil: 0 })
    : repliedTo({ tokens: [token], doubtUntil: 0 }, game, now);
  const delivery = { application, board, retired: [], notBefore: 0, retries: {}, noticesSent: [] };
  return { format: FORMAT, table, channel, game, delivery, claims: {}, presses: [] };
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
  const kind = state.game.isPrivate ? "private" : "public";
  return { state, save: !before, answer: { kind, message: boardOf(state, world) } };
}

export function tapOf({ id, by, at }: TablePress, button?: Button): Tap {
  return { id, by: by.id, at, control: button?.kind === "control" ? button : undefined };
}

/** A press that may change the game. */
function play(state: TableState, action: Action, pressed: TablePress, world: Surroundings): Answered<Reply> {
  const held = world.taps.held(tapOf(pressed, action), heldOf(state.game));
  const meant = action.kind === "control" ? withHeld(state.game, held) : state.game;
  const game = isRepeat(state, pressed) ? state.game : act(meant, action, pressed.by, world.now);
  if (isRefusal(game))
    return answerPrivately(state, pressed, refusalReply(game, catalogueOf(pressed.language)), world);

  // A hold lives in the ids of the board's buttons, so it is neither saved nor confirmed.
  const isHold = action.kind === "control" && dieOf(action) !== undefined;
  if (isHold && isOnBoard(state, pressed) && state.delivery.awaitsPressUntil === undefined) {
    // A ping may retire this board before the reply lands, and would have to take its buttons off again.
    const doubtUntil = pingAtOf(game) === undefined ? 0 : world.now + REPLY_LANDS_WITHIN;
    const delivery = withBoard(state.delivery, (board) => inDoubt(board, doubtUntil));
    const holding = { ...state, game, delivery };
    return { state: holding, answer: { kind: "board", message: boardOf(holding, world) } };
  }
  // Skip on a game that is over changes nothing, so it must write nothing either.
  if (game === state.game && !isRepeat(state, pressed) && !isOutdated(state, pressed, world))
    return { state, answer: { kind: "noted" } };

  const shown = showPress(state, withNameOf(game, pressed.by), pressed, world);
  if (!["quit", "confirmend", "confirmcancel"].includes(action.kind)) return shown;
  const closed = closedMenu(sceneFor({ ...state, game }, world.settings, pressed.language));
  return { ...shown, answer: { kind: "panel", message: closed } };
}

/** A secret throw, which is answered with a modal. Such an answer cannot change the board, and its token edits nothing. */
function throwInSecret(
  before: TableState,
  action: ControlAction,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  const game = look(before.game, action, pressed.by, world.now);
  const { secretThrow } = liveVariantOf(before.game.setup);
  if (isRefusal(game) || !secretThrow) {
    const refusal = isRefusal(game) ? game : refuse("unknownButton");
    return answerPrivately(before, pressed, refusalReply(refusal, catalogueOf(pressed.language)), world);
  }
  // All that the board shows of it is a live game's new countdown.
  const isRedrawn = due(game) !== due(before.game) && !modeOf(game).overDays;
  const state = isRedrawn ? withGame(before, game, world.now) : { ...before, game };
  const { format, text } = sceneFor(state, world.settings, pressed.language);
  // The game would end with its tokens during this turn, so this press has to bring one instead.
  if ((finishBy(state) ?? Infinity) < (due(game) ?? 0) && shouldRenewToken(state, pressed, world.now)) {
    const message = compose({ content: text.refusals.pressAgain() });
    return keepToken(state, tokenOf(pressed.token, world.now), { message });
  }
  const id = [SUBMIT, state.table, action.step, pressed.id].join(":");
  const modal = modalOf(id, secretThrow.prompt(matchOf(game).state, format));
  return { state, save: game !== before.game, answer: { kind: "modal", modal } };
}

/** Throw, Stand and Throw again in a party. They are answered privately, so a crowd's presses cost the board no edits. */
function playInParty(
  before: TableState,
  { name, step }: ControlAction,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  const { now } = world;
  const seat = seatOf(before.game, pressed.by.id);
  if (seat < 0)
    return { state: before, answer: refusalReply(refuse("notInParty"), catalogueOf(pressed.language)) };

  const move = PARTY_MOVES[name];
  const game = move ? chooseInRound(before.game, seat, step, move, now) : lookAtDice(before.game, seat);
  // The board shows the round and its closing time, and nothing of who has chosen.
  const isRedrawn = game.moves !== before.game.moves || due(game) !== due(before.game);
  const state = isRedrawn ? withGame(before, game, now) : { ...before, game };
  const scene = sceneFor(state, world.settings, pressed.language);
  const message = move ? afterChoice(scene, seat, step) : ownRound(scene, seat);
  if (shouldRenewToken(before, pressed, now))
    return keepToken(state, tokenOf(pressed.token, now), { message });
  const save = game !== before.game;
  if (pressed.message.isPrivate) return { state, save, answer: { kind: "panel", message } };
  if (game.stage.name === "throwing") return { state, save, answer: { kind: "private", message } };
  return answerPrivately(state, pressed, { kind: "private", message }, world);
}

/** A press that changes no game, and is answered privately. */
function ask(
  before: TableState,
  question: Question,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  const { by, language, mostBytes } = pressed;
  const text = catalogueOf(language);
  // A player who asks something has found the board, and needs no ping.
  const isToThrow = isInPlay(before.game) && !isRefusal(choiceFor(before.game, by.id));
  const game = isToThrow ? withPingAt(before.game, undefined) : before.game;
  const state = { ...before, game };
  const scene = sceneFor(state, world.settings, language);

  // These answers read the same on any message, so an old board need not become the board for them.
  const anywhere = (answer: Reply): Answered<Reply> =>
    isOnBoard(state, pressed) && !pressed.message.isPrivate
      ? answerPrivately(state, pressed, answer, world)
      : { state, answer };
  const menu = (message: Message, mayChangeGame: boolean): Answered<Reply> => {
    // A game that only its starter sees is a private message too, and must not be replaced by its menu.
    if (pressed.message.isPrivate && !game.isPrivate) return { state, answer: { kind: "panel", message } };
    return mayChangeGame ? openMenu(state, pressed, message, world) : anywhere({ kind: "private", message });
  };
  const askFirst = (kind: "confirmend" | "confirmcancel"): Answered<Reply> => {
    const ended = act(game, { kind }, by, world.now);
    if (isRefusal(ended)) return answerPrivately(state, pressed, refusalReply(ended, text), world);
    return menu(endQuestion(scene, kind), true);
  };

  switch (question) {
    case "transcript": {
      const transcript = transcriptReply(game, mostBytes, text);
      return needsUpload(transcript) ? { state, answer: { kind: "thinking" } } : anywhere(transcript);
    }
    case "verify":
      return anywhere(verifyReply(game, text));
    case "mine":
      return anywhere(ownThrowsReply(scene, by.id));
    case "review":
      return anywhere(reviewReply(scene, by.id));
    case "hint": {
      const hinted = { ...state, game: isToThrow ? noteHint(game) : game };
      const answered = answerPrivately(hinted, pressed, hintReply(game, by.id, text), world);
      return { ...answered, save: answered.save || hinted.game !== game };
    }
    case "more":
      return menu(menuMessage(scene, by), canLeave(game, by.id) || !whyCannotEnd(game, by));
    case "end":
      return askFirst("confirmend");
    case "cancel":
      return askFirst("confirmcancel");
  }
}

function answer(
  state: TableState,
  button: Button,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  if (isQuestion(button)) return ask(state, button.kind, pressed, world);
  if (button.kind === "control" && modeOf(state.game).kind === "party")
    return playInParty(state, button, pressed, world);
  if (button.kind === "control" && button.name === LOOK) return throwInSecret(state, button, pressed, world);
  return play(state, button, pressed, world);
}

export function press(
  state: TableState | undefined,
  button: Button,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  if (!state) return { answer: refusalReply(DELETED, catalogueOf(pressed.language)) };
  // A modal's submit is meant, however soon it follows the press that opened it.
  const isSubmit = button.kind === "control" && button.name === SUBMIT;
  if (!world.taps.accept(tapOf(pressed, button), world.now) && !isSubmit)
    return { state, answer: { kind: "noted" } };
  return sparingKeptToken(answer(state, button, pressed, world), pressed);
}
