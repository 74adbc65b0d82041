import { range } from "../engine/lists.ts";
import type { Age, Card } from "../games/game.ts";
import { asLive } from "../games/setup.ts";
import { showResult } from "../sitting/showing.ts";
import { matchOf, type Sitting } from "../sitting/sitting.ts";
import { liveBoard } from "./board.ts";
import { tableRow } from "./buttons.ts";
import { openingCard, resultCard, roundCard, type Scene } from "./cards.ts";
import { countdown, escapeName, mention } from "./markdown.ts";
import { fits, type Message, message, MOST_EMBEDS, type Row } from "./message.ts";

// A page is one message of a classic game, known by the index of its first round. A live game has one page.

const MOST_STACKED_ROUNDS = 60;
const COMPACT_ROUNDS = 3;

const LATEST_ONLY = "-# Only the latest rounds are shown here. Transcript has them all.";
const SKIPPED = "-# Skipped to the end. Transcript has every round.";

function showingRows({ table }: Scene): Row[] {
  return [tableRow(table, ["skip", "transcript", "verify"])];
}

/** Rematch is never where Skip was, so a late Skip cannot start a game. */
function finishedRows({ table, game, sitting }: Scene): Row[] {
  return [
    tableRow(table, [
      "transcript",
      "verify",
      "rematch",
      ...(asLive(game, sitting.setup) ? ["live" as const] : []),
    ]),
  ];
}

function isCompact(sitting: Sitting): boolean {
  return sitting.setup.compact || matchOf(sitting).rounds.length > MOST_STACKED_ROUNDS;
}

function between(from: number, to: number): number[] {
  return range(Math.max(0, to - from)).map((offset) => from + offset);
}

function cardsOf(scene: Scene, from: number, rounds: readonly number[], last: Age): Card[] {
  const { stage, shown, pinged } = scene.sitting;
  const waiting = stage.name === "showing" && shown === 0 && pinged.length > 0;
  return [
    ...(from === 0
      ? [openingCard(scene, waiting ? ["", `⏳ **Round 1 starts ${countdown(stage.next)}**`] : [])]
      : []),
    ...rounds.map((round) => roundCard(scene, round, round === rounds.at(-1) ? last : "earlier")),
  ];
}

function page({ sitting }: Scene, from: number, cards: Card[], rows: Row[], note?: string): Message {
  const pings = from === 0 ? sitting.pinged : [];
  const tags = pings.map(mention).join(" ");
  const call = tags && `${tags} ${escapeName(sitting.starter.name)} dealt you in!`;
  return message({ content: [call, note].filter(Boolean).join("\n"), cards, rows, pings });
}

/** The first round shown that has no room on this page, if there is one and it may have a page of its own. */
export function overflow(scene: Scene, from: number): number | undefined {
  const { sitting } = scene;
  if (
    sitting.setup.mode === "live" ||
    sitting.shown === 0 ||
    sitting.skippedAt !== undefined ||
    isCompact(sitting)
  )
    return undefined;
  const last = matchOf(sitting).rounds.length - 1;
  // The last round moves on with the result, so that the winner stands under the throw that won.
  const resultFits = (rounds: number[]): boolean =>
    fits([
      ...cardsOf(scene, from, rounds, "final"),
      resultCard({ ...scene, sitting: showResult(sitting, 0) }),
    ]);
  return between(from + 1, Math.min(sitting.shown, from + MOST_EMBEDS + 1)).find((round) => {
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

/** The newest page, up to round `to`. Where its rounds do not all fit, it keeps the latest. */
export function openPage(scene: Scene, from: number, to: number = scene.sitting.shown): Message {
  const { sitting } = scene;
  if (sitting.setup.mode === "live") return liveBoard(scene);
  const finished = sitting.stage.name === "finished" && to === sitting.shown;
  const reached = Math.min(to, sitting.skippedAt ?? to);
  const skipped = reached < to - 1;
  const oldest = Math.max(from, reached - MOST_EMBEDS);
  const all = [...between(oldest, reached), ...(reached < to ? [to - 1] : [])];

  const result = finished ? [resultCard(scene)] : [];
  const draw = (rounds: number[]): Card[] => [
    ...cardsOf(scene, from, rounds, finished ? "final" : "newest"),
    ...result,
  ];
  let rounds = to > 0 && isCompact(sitting) ? all.slice(-COMPACT_ROUNDS) : all;
  let cards = draw(rounds);
  while (rounds.length > 0 && !fits(cards)) {
    rounds = rounds.slice(1);
    cards = draw(rounds);
  }

  const note = skipped ? SKIPPED : rounds.length < to - from ? LATEST_ONLY : undefined;
  return page(scene, from, cards, finished ? finishedRows(scene) : showingRows(scene), note);
}
