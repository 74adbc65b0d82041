import { dotted } from "../../cards.ts";
import { privateReply, refusalReply } from "../../discord/compose.ts";
import type { Reply } from "../../discord/reply.ts";
import type { Die } from "../../engine/dice.ts";
import { costOf, type Decision, luckOf } from "../../engine/review.ts";
import { lastDice, type State } from "../../engine/rules.ts";
import type { DailyPlay } from "../../features/daily/game.ts";
import { describeMove } from "../../games/fivedice/solver.ts";
import type { Reviewer } from "../../games/variant.ts";
import type { Catalogue } from "../../text/languages.ts";
import { refuse } from "../../text/refusal.ts";
import { highest } from "../../util.ts";
import { bestPlayers, MOST_CHOICES_REVIEWED, reviewOf, type SeatReview } from "../flow/review.ts";
import { type DiceEmoji, type Scene, showDice } from "./scene.ts";

// Skill and luck, told apart: in a finished live game, and in a daily.

/** How one kind of review writes its values, moves and dice. */
interface Wording {
  readonly text: Catalogue;
  readonly value: (value: number) => string;
  readonly describeMove: Reviewer<State>["describeMove"];
  readonly dice: (dice: readonly Die[]) => string;
  /** Whose decision it was, and when. */
  readonly where: (decision: Decision) => string;
}

function signed(value: number, wording: Wording): string {
  return `${value < 0 ? "−" : "+"}${wording.value(Math.abs(value))}`;
}

function countBest(decisions: readonly Decision[]): number {
  return decisions.filter(({ cost }) => cost === 0).length;
}

function figures(
  real: readonly Decision[],
  all: readonly Decision[],
  wording: Wording,
): { best: string; values: string } {
  const text = wording.text.review;
  const cost = costOf(real);
  return {
    best: real.length > 0 ? text.best(countBest(real), real.length) : text.noChoices,
    values: dotted(cost > 0 && text.cost(wording.value(cost)), text.luck(signed(luckOf(all), wording))),
  };
}

function mistakeLines(decisions: readonly Decision[], wording: Wording): string[] {
  const { text, describeMove: describe, value, where } = wording;
  const [worst] = highest(decisions, ({ cost }) => cost);
  if (!worst) return [];
  if (worst.cost === 0) return [text.review.noMistake];
  const { dice, move, best, cost } = worst;
  return [
    text.review.mistake,
    dotted(wording.dice(dice), where(worst)),
    text.review.better(describe(best, dice, text), describe(move, dice, text), value(cost)),
  ];
}

function luckLines(decisions: readonly Decision[], wording: Wording): string[] {
  const [luckiest] = highest(decisions, ({ thrown }) => thrown?.luck ?? 0);
  if (!luckiest?.thrown || luckiest.thrown.luck <= 0) return [];
  const { turn, luck } = luckiest.thrown;
  return [
    wording.text.review.luckiest,
    dotted(wording.dice(lastDice(turn)), wording.where(luckiest), signed(luck, wording)),
  ];
}

export function dailyReviewLines({ decisions }: DailyPlay, emoji: DiceEmoji, text: Catalogue): string[] {
  const wording: Wording = {
    text,
    describeMove,
    value: (points) => text.review.points(visible(points)),
    dice: (dice) => showDice(dice, emoji),
    where: ({ round }) => text.review.turn(round),
  };
  const real = decisions.filter(({ isReal }) => isReal);
  const { best, values } = figures(real, decisions, wording);
  return [best, values, ...mistakeLines(real, wording), ...luckLines(decisions, wording)];
}

/** A cost that is not zero must not be rounded to it. */
function visible(value: number): number {
  return value > 0 ? Math.max(value, 0.1) : 0;
}

function seatLines(
  { seat, unhinted, hinted, all }: SeatReview,
  { format, text }: Scene,
  wording: Wording,
): string[] {
  const { best, values } = figures(unhinted, all, wording);
  const afterHint = hinted.length > 0 && text.review.afterHint(countBest(hinted), hinted.length);
  return [dotted(`**${format.name(seat)}**`, best), `-# ${dotted(values, afterHint)}`];
}

export function reviewReply(scene: Scene): Reply {
  const { game, variant, format, text } = scene;
  if (variant.kind !== "live" || game.stage.name !== "finished")
    return refusalReply(refuse("notFinished"), text);
  const { seats, isPartial } = reviewOf(game);
  if (seats.length === 0) return privateReply({ content: text.review.nothing });
  const wording: Wording = {
    text,
    describeMove: variant.review.describeMove,
    value: (chance) => text.review.chance(visible(100 * chance)),
    dice: format.dice,
    where: ({ seat, round }) => dotted(format.name(seat), text.table.round(round)),
  };
  const lines = [
    ...seats.flatMap((seat) => seatLines(seat, scene, wording)),
    ...mistakeLines(
      seats.flatMap(({ unhinted, hinted }) => [...unhinted, ...hinted]),
      wording,
    ),
    ...luckLines(
      seats.flatMap(({ all }) => all),
      wording,
    ),
    ...(isPartial ? [text.review.partial(MOST_CHOICES_REVIEWED)] : []),
  ];
  return privateReply({
    content: text.table.previewsOff,
    cards: [
      { title: text.review.title, lines, tone: "opening", footer: text.review.aims[variant.review.aim] },
    ],
  });
}

/** For the result. */
export function bestPlayLines({ game, variant, format, text }: Scene): string[] {
  const seats = variant.kind === "live" ? bestPlayers(reviewOf(game)) : [];
  return seats.length > 0 ? [text.review.bestPlay(seats.map(format.name))] : [];
}
