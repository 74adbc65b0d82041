import { refusalReply } from "../discord/compose.ts";
import type { Reply } from "../discord/reply.ts";
import type { Move } from "../engine/rules.ts";
import { STAND, THROW } from "../games/controls.ts";
import { catalogueOf } from "../text/languages.ts";
import { refuse } from "../text/refusal.ts";
import { answerPrivately, keepToken, resumed, shouldRenewToken } from "./board-replies.ts";
import type { Answered, Surroundings, TablePress } from "./calls.ts";
import { tokenOf } from "./delivery/posted.ts";
import { withBoardChanged } from "./delivery/state.ts";
import { accepted, isSecondTapInParty } from "./double-tap.ts";
import { due } from "./flow/advance.ts";
import { seatOf, type TableGame } from "./flow/game.ts";
import { chooseInRound, lookAtDice } from "./flow/party.ts";
import type { ControlAction } from "./flow/turns.ts";
import { sceneFor, type TableState } from "./state.ts";
import { afterChoice, ownRound } from "./views/party.ts";

// Throw, Stand and Throw again in a party. They are answered privately, so a crowd's presses cost the board no edits.

const MOVES: Readonly<Record<string, Move>> = { stand: STAND, again: THROW };

/** The board shows the round and its closing time, and nothing of who has chosen. */
function withGame(state: TableState, game: TableGame): TableState {
  const isRedrawn = game.moves !== state.game.moves || due(game) !== due(state.game);
  const { delivery } = state;
  return { ...state, game, delivery: isRedrawn ? withBoardChanged(delivery) : delivery };
}

export function pressInParty(
  before: TableState,
  { name, step }: ControlAction,
  pressed: TablePress,
  world: Surroundings,
): Answered<Reply> {
  const seat = seatOf(before.game, pressed.by.id);
  if (seat < 0)
    return { state: before, answer: refusalReply(refuse("notInParty"), catalogueOf(pressed.language)) };
  if (isSecondTapInParty(before, pressed)) return { state: before, answer: { kind: "noted" } };

  const bringsToken = shouldRenewToken(before, pressed, world.now);
  const open = bringsToken ? resumed(before, world.now).game : before.game;
  const move = MOVES[name];
  const game = move ? chooseInRound(open, seat, step, move, world.now) : lookAtDice(open, seat);
  const state = {
    ...withGame(before, game),
    lastQuestion: { ...accepted(pressed), question: "mine" as const },
  };
  const scene = sceneFor(state, world.settings, pressed.language);
  const message = move ? afterChoice(scene, seat, step) : ownRound(scene, seat);
  if (bringsToken) return keepToken(state, tokenOf(pressed.token, world.now), { message });
  if (pressed.message.isPrivate)
    return { state, save: game !== before.game, answer: { kind: "panel", message } };
  if (game.stage.name === "throwing")
    return { state, save: game !== before.game, answer: { kind: "private", message } };
  return answerPrivately(state, pressed, { kind: "private", message }, world);
}
