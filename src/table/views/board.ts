import type { Card } from "../../cards.ts";
import { compose, fits, roomBeside } from "../../discord/compose.ts";
import { countdown, escapeName, mention } from "../../discord/markdown.ts";
import type { Message, Row } from "../../discord/message.ts";
import { modeOf } from "../../setup/modes.ts";
import { asLive } from "../../setup/setup.ts";
import { at, range } from "../../util.ts";
import { hasCountdown } from "../flow/classic.ts";
import { matchOf } from "../flow/game.ts";
import type { Sequel } from "../flow/sequel.ts";
import { row, tableButton, tableRow } from "./buttons.ts";
import { openingCard, resultCard, roundCard, roundLine, winnerLine } from "./cards.ts";
import { cancelledMessage, lastTurnOnly, liveBoard } from "./live.ts";
import { lobbyMessage } from "./lobby.ts";
import { TAGS_A_MESSAGE } from "./notices.ts";
import { openRoundCard, partyButton } from "./party.ts";
import { MODE_VIEWS, type Scene } from "./scene.ts";

// The message with a game's buttons. In a classic game or a party, each round arrives on it as a card, and shrinks to
// a line as later ones come.

const WHOLE_ROUNDS = 3;

function runningRows(scene: Scene): Row[] {
  const { stage, roundsShown } = scene.game;
  const throwing = stage.name === "throwing" ? [partyButton(scene, "throw", scene.text.buttons.throw)] : [];
  // Skip appears where the button that started the game was, so it waits for the first round.
  const skip = { ...tableButton(scene, "skip"), disabled: stage.name === "showing" && roundsShown === 0 };
  return [row([...throwing, skip, tableButton(scene, "more")])];
}

/** More takes Skip's place, so that a late Skip starts no game. */
function finishedRows(scene: Scene): Row[] {
  const { setup } = scene.game;
  const sequels: Sequel[] = asLive(setup) ? ["rematch", "live"] : ["rematch"];
  return [tableRow(scene, ["more", ...MODE_VIEWS[setup.mode].ownButtons, ...sequels])];
}

/** A line for the round with this index, or for a run of uneventful rounds that ends with it. */
function lineEndingAt(scene: Scene, last: number): { line: string; first: number } {
  const { game, variant, format } = scene;
  const { rounds } = matchOf(game);
  const isUneventful = (index: number): boolean =>
    index >= 0 && variant.kind === "classic" && variant.isUneventful(at(rounds, index));
  let first = last;
  while (isUneventful(first) && isUneventful(first - 1)) first--;
  const round = at(rounds, last);
  const run = `**${at(rounds, first).number}–${round.number}** · ${variant.view.roundLine(round, format)}`;
  return { line: first === last ? roundLine(scene, round) : run, first };
}

/** Lines for the rounds before `end`. The oldest are left out if they would take more than `room` characters. */
function roundLines(scene: Scene, end: number, room: number): { lines: string[]; leftOut: number } {
  const lines: string[] = [];
  let leftOut = end;
  while (leftOut > 0 && !scene.game.setup.compact) {
    const { line, first } = lineEndingAt(scene, leftOut - 1);
    room -= line.length + 1;
    if (room < 0) break;
    lines.unshift(line);
    leftOut = first;
  }
  return { lines, leftOut };
}

/** The cards, and how many of the earliest rounds they leave out. */
function roundCards(scene: Scene): { cards: Card[]; leftOut: number } {
  const { game, text } = scene;
  const { stage, roundsShown, setup } = game;
  const isWaiting = stage.name === "showing" && roundsShown === 0 && hasCountdown(game);
  const opening = openingCard(scene, isWaiting ? ["", text.table.firstRound(countdown(stage.dueAt))] : []);
  const newest = stage.name === "finished" ? "final" : "newest";
  const ending = [
    ...(stage.name === "throwing" ? [openRoundCard(scene, stage)] : []),
    ...(stage.name === "finished" ? [resultCard(scene)] : []),
  ];
  // A card with a single line would save no room.
  const count = !setup.compact && roundsShown <= WHOLE_ROUNDS + 1 ? roundsShown : WHOLE_ROUNDS;
  const whole = range(roundsShown)
    .slice(-count)
    .map((index) => roundCard(scene, index, index === roundsShown - 1 ? newest : "earlier"));
  while (whole.length > 0 && !fits([opening, ...whole, ...ending])) whole.shift();
  const earlier = roundsShown - whole.length;
  const { lines, leftOut } = roundLines(scene, earlier, roomBeside([opening, ...whole, ...ending]));
  const history: Card[] = lines.length > 0 ? [{ lines, tone: "quiet" }] : [];
  return { cards: [opening, ...history, ...whole, ...ending], leftOut };
}

/** Whom the board pings when it is posted: a classic game's friends, or those who joined a party long ago. */
function greetingOf({ game, text }: Scene): { pings: readonly string[]; greeting: (tags: string) => string } {
  if (!modeOf(game).lobby)
    return {
      pings: game.pinged,
      greeting: (tags) => text.table.dealtIn(tags, escapeName(game.starter.name)),
    };
  const pings = game.roundsShown === 0 ? (game.pingedAtStart ?? []).slice(0, TAGS_A_MESSAGE) : [];
  return { pings, greeting: text.lobby.partyStarts };
}

function roundsMessage(scene: Scene): Message {
  const { game, text } = scene;
  const isFinished = game.stage.name === "finished";
  const { cards, leftOut } = roundCards(scene);
  const { pings, greeting } = greetingOf(scene);
  const content = [
    pings.length > 0 && greeting(pings.map(mention).join(" ")),
    isFinished && winnerLine(scene),
    leftOut > 0 && text.table.latestOnly,
  ];
  const rows = isFinished ? finishedRows(scene) : runningRows(scene);
  return compose({ content: content.filter(Boolean).join("\n"), cards, rows, pings });
}

function boardAtStage(scene: Scene): Message {
  const { stage } = scene.game;
  if (stage.name === "lobby") return lobbyMessage(scene, stage);
  if (stage.name === "cancelled") return cancelledMessage(scene, stage.why);
  return modeOf(scene.game).takesTurns ? liveBoard(scene) : roundsMessage(scene);
}

export function boardMessage(scene: Scene): Message {
  const board = boardAtStage(scene);
  return scene.isReplacement
    ? { ...board, content: `${board.content}\n${scene.text.board.replaces}`.trim() }
    : board;
}

/** What is left of a message once the board has moved on. */
export function retiredMessage(scene: Scene, isFirst: boolean): Message {
  return isFirst || !modeOf(scene.game).takesTurns
    ? compose({ cards: [openingCard(scene)] })
    : lastTurnOnly(scene);
}
