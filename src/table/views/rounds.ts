import type { Card } from "../../cards.ts";
import { compose, fits } from "../../discord/compose.ts";
import { countdown, escapeName, mention } from "../../discord/markdown.ts";
import { type Message, MOST_EMBEDS, type Row } from "../../discord/message.ts";
import type { Age } from "../../games/variant.ts";
import { modeOf } from "../../setup/modes.ts";
import { asLive } from "../../setup/setup.ts";
import { range } from "../../util.ts";
import { hasCountdown, showResult } from "../flow/classic.ts";
import { matchOf, type TableGame } from "../flow/game.ts";
import type { Sequel } from "../flow/sequel.ts";
import { liveBoard } from "./board.ts";
import { row, tableButton, tableRow } from "./buttons.ts";
import { openingCard, resultCard, roundCard, winnerLine } from "./cards.ts";
import { openRoundCard, partyButton } from "./party.ts";
import { MODE_VIEWS, type Scene } from "./scene.ts";

// A page is one message of a classic game, known by the index of its first round. A live game has one page.

const MOST_STACKED_ROUNDS = 60;
const COMPACT_ROUNDS = 3;

function showingRows(scene: Scene): Row[] {
  const throwing =
    scene.game.stage.name === "throwing" ? [partyButton(scene, "throw", scene.text.buttons.throw)] : [];
  return [row([...throwing, tableButton(scene, "skip"), tableButton(scene, "more")])];
}

/** More takes Skip's place, so that a late Skip starts no game. */
function finishedRows(scene: Scene): Row[] {
  const { setup } = scene.game;
  const sequels: Sequel[] = asLive(setup) ? ["rematch", "live"] : ["rematch"];
  return [tableRow(scene, ["more", ...MODE_VIEWS[setup.mode].ownButtons, ...sequels])];
}

function isCompact(game: TableGame): boolean {
  return game.setup.compact || matchOf(game).rounds.length > MOST_STACKED_ROUNDS;
}

function between(from: number, to: number): number[] {
  return range(Math.max(0, to - from)).map((offset) => from + offset);
}

function cardsOf(scene: Scene, from: number, rounds: readonly number[], last: Age): Card[] {
  const { stage, roundsShown } = scene.game;
  const waiting = stage.name === "showing" && roundsShown === 0 && hasCountdown(scene.game);
  const startsIn = waiting ? ["", scene.text.table.firstRound(countdown(stage.dueAt))] : [];
  return [
    ...(from === 0 ? [openingCard(scene, startsIn)] : []),
    ...rounds.map((round) => roundCard(scene, round, round === rounds.at(-1) ? last : "earlier")),
    ...(stage.name === "throwing" && last === "newest" ? [openRoundCard(scene, stage)] : []),
  ];
}

function page(
  { game, text }: Scene,
  from: number,
  cards: Card[],
  rows: Row[],
  lines: readonly (string | undefined)[] = [],
): Message {
  const pings = from === 0 && !modeOf(game).lobby ? game.pinged : [];
  const tags = pings.map(mention).join(" ");
  const greeting = tags && text.table.dealtIn(tags, escapeName(game.starter.name));
  return compose({ content: [greeting, ...lines].filter(Boolean).join("\n"), cards, rows, pings });
}

/** The first round shown that has no room on this page, if there is one and it may have a page of its own. */
export function overflow(scene: Scene, from: number): number | undefined {
  const { game } = scene;
  const staysOnOnePage = modeOf(game).takesTurns || game.skippedAt !== undefined;
  if (staysOnOnePage || game.roundsShown === 0 || isCompact(game)) return undefined;
  const { choice, rounds: played } = matchOf(game);
  const last = choice ? undefined : played.length - 1;
  // The last round moves on with the result, so that the winner stands under the throw that won.
  const resultFits = (rounds: number[]): boolean =>
    fits([...cardsOf(scene, from, rounds, "final"), resultCard({ ...scene, game: showResult(game, 0) })]);
  return between(from + 1, Math.min(game.roundsShown, from + MOST_EMBEDS + 1)).find((round) => {
    const rounds = between(from, round + 1);
    return !fits(cardsOf(scene, from, rounds, "newest")) || (round === last && !resultFits(rounds));
  });
}

/** A page as it is posted. It holds one round and never the result, in case a copy of it is left behind. */
export function newPage(scene: Scene, from: number): Message {
  return page(scene, from, cardsOf(scene, from, [from], "newest"), showingRows(scene));
}

/** A page that has a later one after it. */
export function closedPage(scene: Scene, from: number, to: number): Message {
  return page(scene, from, cardsOf(scene, from, between(from, to), "earlier"), []);
}

/** The rounds that the newest page would like to show. After a Skip, the last round follows those already seen. */
function wantedRounds(game: TableGame, from: number, to: number): number[] {
  const seenTo = Math.min(to, game.skippedAt ?? to);
  const seen = between(Math.max(from, seenTo - MOST_EMBEDS), seenTo);
  const rounds = seenTo < to ? [...seen, to - 1] : seen;
  return to > 0 && isCompact(game) ? rounds.slice(-COMPACT_ROUNDS) : rounds;
}

/** The newest page, up to round `to`. Where its rounds do not all fit, it keeps the latest. */
export function newestPage(scene: Scene, from: number, to: number = scene.game.roundsShown): Message {
  const { game, text } = scene;
  const { name: stage } = game.stage;
  if (modeOf(game).takesTurns || stage === "lobby" || stage === "cancelled") return liveBoard(scene);
  const finished = game.stage.name === "finished" && to === game.roundsShown;
  const result = finished ? [resultCard(scene)] : [];
  const rounds = wantedRounds(game, from, to);
  const skippedRounds = (game.skippedAt ?? to) < to - 1;
  const draw = (): Card[] => {
    const cards = cardsOf(scene, from, rounds, finished ? "final" : "newest");
    if (skippedRounds) cards.splice(-1, 0, { lines: [text.table.skipped], tone: "quiet" });
    return [...cards, ...result];
  };
  let cards = draw();
  while (rounds.length > 0 && !fits(cards)) {
    rounds.shift();
    cards = draw();
  }

  const note = !skippedRounds && rounds.length < to - from ? text.table.latestOnly : undefined;
  if (!finished) return page(scene, from, cards, showingRows(scene), [note]);
  return page(scene, from, cards, finishedRows(scene), [winnerLine(scene), note]);
}
