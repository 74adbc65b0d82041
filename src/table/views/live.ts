import { type Card, dotted } from "../../cards.ts";
import { compose, fits } from "../../discord/compose.ts";
import { countdown, mention } from "../../discord/markdown.ts";
import type { Message, Row } from "../../discord/message.ts";
import { type Choice, lastDice } from "../../engine/rules.ts";
import type { ControlButton } from "../../games/controls.ts";
import { modeOf } from "../../setup/modes.ts";
import { liveVariantOf } from "../../setup/setup.ts";
import { at, SECOND } from "../../util.ts";
import { type Cancellation, matchOf, seatOf, type TableGame } from "../flow/game.ts";
import { isPresent, onAutopilot } from "../flow/turns.ts";
import { controlButton, type DrawnButton, row, tableButton, tableRow } from "./buttons.ts";
import { openingCard, resultCard, roundCard, roundLine, winnerLine } from "./cards.ts";
import type { Scene } from "./scene.ts";

function awaySeats(game: TableGame, { playing }: Choice): number[] {
  return playing.filter((seat) => onAutopilot(game, game.seats[seat]?.id));
}

function absenceNotes({ game, format, text }: Scene, choice: Choice): string[] {
  const away = awaySeats(game, choice).map(format.name);
  const left = game.left.map((id) => seatOf(game, id)).filter((seat) => choice.playing.includes(seat));
  return [
    ...(game.timedOut === undefined ? [] : [text.board.timedOut(format.name(game.timedOut))]),
    ...(away.length > 0 ? [text.board.onAutopilot(away)] : []),
    ...(left.length > 0 ? [text.board.left(left.map(format.name))] : []),
  ];
}

const MOST_ROUNDS_RECALLED = 5;

/** A slow game plays on without someone who has nothing to choose, so it tells them what they have missed. */
function roundsMissed(scene: Scene, { seat }: Choice): string[] {
  const { game, text } = scene;
  if (!modeOf(game).overDays || game.stage.name !== "choosing") return [];
  const missed = matchOf(game).rounds.filter(({ number }) => number >= (game.lastChoseIn?.[seat] ?? 0));
  const lines = missed.slice(-MOST_ROUNDS_RECALLED).map((round) => `-# ${roundLine(scene, round)}`);
  return lines.length > 0 ? ["", text.board.meanwhile, ...lines] : [];
}

/**
 * Whose turn it is, what they have and what they must beat. These are the message's own text, because a notification
 * and a reader with link previews off get no card.
 */
function turnLines({ game, format, text }: Scene, choice: Choice): string[] {
  const { stage, setup } = game;
  if (stage.name === "deserted") return [text.board.deserted(countdown(stage.dueAt))];
  if (stage.name !== "choosing") return [text.board.houseThrowing(format.label(choice.seat))];
  const { state } = matchOf(game);
  const { board } = liveVariantOf(setup);
  const id = game.seats[choice.seat]?.id;
  return [
    text.board.toThrow(id ? mention(id) : format.label(choice.seat)),
    ...board.turn(state, stage.held, format),
    dotted(board.status(state, text), !modeOf(game).overDays && text.board.ends(countdown(stage.dueAt))),
  ];
}

/** Buttons that cannot be used are greyed out and not removed, so that none moves under a thumb. */
function playRows(scene: Scene, choice: Choice): Row[] {
  const { game, text } = scene;
  const { stage } = game;
  const { controls } = liveVariantOf(game.setup);
  const idle = stage.name !== "choosing";
  const draw = (buttons: ControlButton[]): DrawnButton[] =>
    buttons.map((one) => controlButton(scene, { ...one, disabled: idle || one.disabled }));
  const held = idle ? 0 : stage.held;
  const rows = controls.buttons(choice, held, text).map(draw);
  at(rows, -1).push({ ...tableButton(scene, "hint"), disabled: idle }, tableButton(scene, "more"));
  const absence = [
    ...(modeOf(game).overDays ? [tableButton(scene, "playturn")] : []),
    ...(awaySeats(game, choice).length > 0 ? [tableButton(scene, "back")] : []),
  ];
  const shortcuts = draw(controls.shortcuts?.(choice, held, text) ?? []);
  return [...rows, absence, shortcuts].filter((buttons) => buttons.length > 0).map(row);
}

const ROUNDS_WITH_SCORING = 2;

/** A live table soon knows the scoring. In a slow game, days pass, and a player's first choice may come rounds in. */
function footerOf({ game, gameText, text }: Scene, round: number): string | undefined {
  if (modeOf(game).overDays) return `${gameText.scoring}\n${text.board.slowLimits}`;
  return round <= ROUNDS_WITH_SCORING ? gameText.scoring : undefined;
}

/** One card, so that the board and its buttons fit a phone's screen. */
function playMessage(scene: Scene, choice: Choice): Message {
  const { game, gameText, format, text } = scene;
  const { state, rounds } = matchOf(game);
  const id = game.stage.name === "choosing" ? game.seats[choice.seat]?.id : undefined;
  const card: Card = {
    // Discord's countdown can freeze on phones, so the limit is written out too.
    title: dotted(
      text.table.round(state.round),
      gameText.title,
      !modeOf(game).overDays && text.board.timeLimit(game.pace.turn / SECOND),
    ),
    lines: [
      ...liveVariantOf(game.setup).board.roundSoFar(
        state,
        { ...format, isHouse: (seat) => !isPresent(game, seat) },
        rounds.at(-1),
      ),
      ...roundsMissed(scene, choice),
      ...absenceNotes(scene, choice),
    ],
    footer: footerOf(scene, state.round),
    tone: id ? "turn" : "quiet",
  };
  return compose({
    content: turnLines(scene, choice).join("\n"),
    // Posted, this pings the player. In an edit, it only highlights the message for them.
    pings: id ? [id] : [],
    cards: [card],
    rows: playRows(scene, choice),
  });
}

/** The opening unless another message has it, the last round if it fits, and how the game ended. */
function endCards(scene: Scene, ending: Card): Card[] {
  const { roundsShown } = scene.game;
  const opening = scene.boardHasMoved ? [] : [openingCard(scene)];
  const whole = [
    ...opening,
    ...(roundsShown > 0 ? [roundCard(scene, roundsShown - 1, "final")] : []),
    ending,
  ];
  return fits(whole) ? whole : [...opening, ending];
}

export function cancelledMessage(scene: Scene, why: Cancellation): Message {
  const begun = why !== "empty" && why !== "expired" && why !== "called off";
  return compose({
    cards: endCards(scene, { lines: [`🚪 **${scene.text.board.cancelled[why]}**`], tone: "quiet" }),
    rows: begun ? [tableRow(scene, ["more"])] : [],
  });
}

/** What is left of an earlier board: one line of the game's history. */
export function lastTurnOnly({ game, format, text }: Scene): Message {
  const { state, rounds } = matchOf(game);
  const isOfThisRound = state.turns?.length || liveVariantOf(game.setup).secretThrow;
  const { number, turns } = (isOfThisRound ? undefined : rounds.at(-1)) ?? {
    ...state,
    number: state.round,
  };
  const turn = turns?.at(-1);
  const thrown = turn && `${format.name(turn.seat)} ${format.dice(lastDice(turn))} ${turn.score}`;
  return compose({ content: `-# ${dotted(text.table.round(number), thrown)}` });
}

export function liveBoard(scene: Scene): Message {
  const { choice } = matchOf(scene.game);
  if (choice) return playMessage(scene, choice);
  const { review } = liveVariantOf(scene.game.setup);
  const rows = [tableRow(scene, review ? ["more", "review", "rematch"] : ["more", "rematch"])];
  return compose({ content: winnerLine(scene), cards: endCards(scene, resultCard(scene)), rows });
}
