import { refusalReply } from "../discord/compose.ts";
import type { Message } from "../discord/message.ts";
import type { Reply } from "../discord/reply.ts";
import { modeOf } from "../setup/modes.ts";
import { catalogueOf } from "../text/languages.ts";
import { isRefusal } from "../text/refusal.ts";
import { MINUTE } from "../util.ts";
import { answerPrivately, isOutdated, keepToken, shouldRenewToken, showPress } from "./board-replies.ts";
import type { Answered, Surroundings, TablePress } from "./calls.ts";
import { type Token, tokenOf } from "./delivery/posted.ts";
import { isBoard } from "./delivery/state.ts";
import { accepted, isRepeat, isSecondTapOnQuestion } from "./double-tap.ts";
import { isInPlay } from "./flow/game.ts";
import { noteHint } from "./flow/review.ts";
import { choiceFor, whyCannotEnd, withPingAt } from "./flow/turns.ts";
import { DELETED } from "./requests.ts";
import { sceneFor, type TableState } from "./state.ts";
import {
  canLeave,
  endQuestion,
  hintReply,
  menuMessage,
  transcriptReply,
  verifyReply,
} from "./views/answers.ts";
import type { Question } from "./views/buttons.ts";
import { ownThrowsReply } from "./views/party.ts";
import { reviewReply } from "./views/review.ts";

// The buttons that change no game, and are answered privately.

/** A slow game saves a token for the menu only if no other would last this long. */
const MENU_NEEDS = 10 * MINUTE;

/** For an answer that reads the same on any message, so that an old one need not become the board for it. */
function answerAnywhere(
  state: TableState,
  pressed: TablePress,
  answer: Reply,
  world: Surroundings,
): Answered<Reply> {
  return isBoard(state.delivery, pressed.message.id) && !pressed.message.isPrivate
    ? answerPrivately(state, pressed, answer, world)
    : { state, answer };
}

/** The menu follows an acknowledgement, so that the press's token reaches the board if the menu changes the game. */
function showMenu(
  state: TableState,
  pressed: TablePress,
  message: Message,
  world: Surroundings,
): Answered<Reply> {
  const { game, delivery } = state;
  // A game that only its starter sees is a private message too, and must not be replaced by its menu.
  if (pressed.message.isPrivate && !game.isPrivate) return { state, answer: { kind: "panel", message } };
  const followUp = { message };
  const mayChangeGame = canLeave(game, pressed.by.id) || !whyCannotEnd(game, pressed.by);
  if (!mayChangeGame) return answerAnywhere(state, pressed, { kind: "private", message }, world);
  if (isOutdated(state, pressed, world))
    return answerPrivately(state, pressed, { kind: "private", message }, world);

  const lasts = ({ expires, forMenu }: Token): boolean =>
    expires > world.now + MENU_NEEDS && forMenu === true;
  const needsToken = modeOf(game).overDays
    ? isBoard(delivery, pressed.message.id) && !delivery.board.tokens.some(lasts)
    : shouldRenewToken(state, pressed, world.now);
  if (!needsToken) return { state, answer: { kind: "noted", followUp } };
  return keepToken(state, { ...tokenOf(pressed.token, world.now), forMenu: true }, followUp);
}

export function ask(
  before: TableState | undefined,
  question: Question,
  pressed: TablePress,
  mostBytes: number,
  world: Surroundings,
): Answered<Reply> {
  const text = catalogueOf(pressed.language);
  if (!before) return { answer: refusalReply(DELETED, text) };
  if (isRepeat(before, pressed)) return showPress(before, pressed, world);
  if (isSecondTapOnQuestion(before, question, pressed)) return { state: before, answer: { kind: "noted" } };
  const { by } = pressed;
  // A player who asks something has found the board, and needs no ping.
  const isToThrow = isInPlay(before.game) && !isRefusal(choiceFor(before.game, by.id));
  const game = isToThrow ? withPingAt(before.game, undefined) : before.game;
  const state = { ...before, game, lastQuestion: { ...accepted(pressed), question } };
  const scene = sceneFor(state, world.settings, pressed.language);
  const privately = (reply: Reply): Answered<Reply> => answerPrivately(state, pressed, reply, world);
  const fromAnywhere = (answer: Reply): Answered<Reply> => answerAnywhere(state, pressed, answer, world);
  switch (question) {
    case "transcript":
      return fromAnywhere(transcriptReply(game, mostBytes, text));
    case "verify":
      return fromAnywhere(verifyReply(game, text));
    case "mine":
      return fromAnywhere(ownThrowsReply(scene, by.id));
    case "review":
      return fromAnywhere(reviewReply(scene));
    case "hint": {
      const hinted = isToThrow ? noteHint(game) : game;
      const answered = answerPrivately(
        { ...state, game: hinted },
        pressed,
        hintReply(game, by.id, text),
        world,
      );
      return { ...answered, save: answered.save || hinted !== game };
    }
    case "more":
      return showMenu(state, pressed, menuMessage(scene, by), world);
    case "end": {
      const refusal = whyCannotEnd(game, by);
      return refusal
        ? privately(refusalReply(refusal, text))
        : showMenu(state, pressed, endQuestion(scene), world);
    }
  }
}
