import { dotted } from "../../cards.ts";
import { privateReply, refusalReply } from "../../discord/compose.ts";
import type { Reply } from "../../discord/reply.ts";
import { type Decision, luckOf } from "../../engine/review.ts";
import { lastDice, type State } from "../../engine/rules.ts";
import type { Reviewer } from "../../games/variant.ts";
import type { Catalogue } from "../../text/languages.ts";
import { refuse } from "../../text/refusal.ts";
import { highest } from "../../util.ts";
import { seatOf } from "../flow/game.ts";
import {
  bestPlayers,
  LEAST_THAT_MATTERS,
  meanCost,
  mistakesIn,
  MOST_CHOICES_REVIEWED,
  reviewOf,
  type SeatReview,
} from "../flow/review.ts";
import type { Scene } from "./scene.ts";

// Skill and luck, told apart: in a finished live game.

export function signed(value: number, write: (size: number) => string): string {
  return `${value < 0 ? "−" : "+"}${write(Math.abs(value))}`;
}

/** A value that is not zero must not be rounded to it. */
export function visible(value: number): number {
  return value > 0 ? Math.max(value, 0.1) : 0;
}

function luckiestOf(decisions: readonly Decision[]): Decision | undefined {
  return highest(decisions, ({ thrown }) => thrown?.luck ?? 0)[0];
}

const MOST_MISTAKES_SHOWN = 3;

function choicesOf({ unhinted, hinted }: SeatReview): Decision[] {
  return [...unhinted, ...hinted];
}

function seatLine(played: SeatReview, { format, text: { review: text } }: Scene): string {
  const choices = choicesOf(played);
  return dotted(
    `**${format.name(played.seat)}**`,
    choices.length > 0 ? text.mistakesIn(mistakesIn(choices).length, choices.length) : text.noChoices,
    played.hinted.length > 0 && text.afterHint(played.hinted.length),
  );
}

/** Means, since chances that are added up over a game can pass 100%. */
function meanLines(played: SeatReview, { review: text }: Catalogue): string[] {
  const percents = (chance: number): string => text.chance(visible(100 * chance));
  const cost = meanCost(choicesOf(played));
  const throws = played.all.filter(({ thrown }) => thrown);
  const means = dotted(
    cost > 0 && text.cost(text.aChoice(percents(cost))),
    throws.length > 0 && text.luck(text.aThrow(signed(luckOf(throws) / throws.length, percents))),
  );
  return means ? [`-# ${means}`] : [];
}

/** A value as Hint words it, which in Mexico is the chance of paying. */
function asShown(value: number, { aim }: Reviewer<State>): number {
  return aim === "notPaying" ? 1 - value : value;
}

function mistakeLines(mistake: Decision, reviewer: Reviewer<State>, { format, text }: Scene): string[] {
  const { round, state, dice, move, best, value, cost } = mistake;
  return [
    `### 😬 ${dotted(text.table.round(round), format.dice(dice))}`,
    reviewer.describePosition(state, text),
    text.review.betterMove(reviewer.describeMove(best, dice, text), reviewer.describeMove(move, dice, text)),
    text.review.aims[reviewer.aim](asShown(value + cost, reviewer), asShown(value, reviewer)),
  ];
}

function luckLines({ all }: SeatReview, reviewer: Reviewer<State>, { format, text }: Scene): string[] {
  const luckiest = luckiestOf(all);
  if (!luckiest?.thrown || luckiest.thrown.luck < LEAST_THAT_MATTERS) return [];
  const { round, value, thrown } = luckiest;
  return [
    text.review.luckiest,
    dotted(text.table.round(round), format.dice(lastDice(thrown.turn))),
    text.review.aims[reviewer.aim](asShown(value + thrown.luck, reviewer), asShown(value, reviewer)),
  ];
}

function ownLines(own: SeatReview, reviewer: Reviewer<State>, scene: Scene): string[] {
  return [
    seatLine(own, scene),
    ...meanLines(own, scene.text),
    ...mistakesIn(choicesOf(own))
      .slice(0, MOST_MISTAKES_SHOWN)
      .flatMap((mistake) => mistakeLines(mistake, reviewer, scene)),
    ...luckLines(own, reviewer, scene),
  ];
}

/** The asker's own play, and then a line for each other person. */
export function reviewReply(scene: Scene, asker: string): Reply {
  const { game, variant, text } = scene;
  if (variant.kind !== "live" || game.stage.name !== "finished")
    return refusalReply(refuse("notFinished"), text);
  const { seats, isPartial } = reviewOf(game);
  if (seats.length === 0) return privateReply({ content: text.review.nothing });
  const own = seats.find(({ seat }) => seat === seatOf(game, asker));
  const others = seats.filter((played) => played !== own).map((played) => seatLine(played, scene));
  const lines = [
    ...(own && variant.review ? ownLines(own, variant.review, scene) : []),
    ...(own && others.length > 0 ? [text.review.others] : []),
    ...others,
    ...(isPartial ? [text.review.partial(MOST_CHOICES_REVIEWED)] : []),
  ];
  return privateReply({
    content: text.table.previewsOff,
    cards: [{ title: text.review.title, lines, tone: "opening" }],
  });
}

/** For the result. */
export function bestPlayLines({ game, variant, format, text }: Scene): string[] {
  const seats = variant.kind === "live" ? bestPlayers(reviewOf(game)) : [];
  return seats.length > 0 ? [text.review.bestPlay(seats.map(format.name))] : [];
}
