import { bar, type Card, dotted, type Formatter, medal, NO_MEDAL, placed } from "../../cards.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import { en } from "../../text/en.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at } from "../../util.ts";
import type { Age, RoundsView } from "../variant.ts";
import { handOf, type RaceRound, type RaceStakes } from "./race.ts";

// The lines that rounds, the live board and the standings share.

/** What follows a finished turn's dice. */
export function handScore(turn: Turn, { text }: Formatter): string {
  const hand = handOf(lastDice(turn));
  return hand === "nothing" ? "· 0" : `**+${turn.score}** ${text.fiveDice.shortHands[hand]}`;
}

export function handLine(turn: Turn, format: Formatter): string {
  return `${format.dice(lastDice(turn))} ${format.label(turn.seat)} ${handScore(turn, format)}`;
}

function paddedTotal(total: number, target: number): string {
  return String(total).padStart(String(target + 50).length);
}

function raceBar(total: number, target: number): string {
  return `\`${bar(total / target)} ${paddedTotal(total, target)}\``;
}

/** `describe` gives what follows a seat's bar. */
export function raceLines(
  tallies: readonly number[],
  target: number,
  describe: (seat: number) => string,
): string[] {
  return placed(tallies).map(({ seat, place }) => {
    const total = at(tallies, seat);
    return `${raceBar(total, target)} ${describe(seat)}${place === 0 && total > 0 ? " 👑" : ""}`;
  });
}

function roundCard(
  round: RaceRound,
  { target }: RaceStakes,
  format: Formatter,
  age: Age,
  chances?: readonly number[],
): Card {
  const { turns, newLeader } = round;
  const text = format.text.fiveDice;
  const scorers = turns.filter(({ score }) => score > 0);
  const lucky = scorers.filter((turn) => handOf(lastDice(turn)) === "five of a kind");
  const hands = (age === "earlier" ? scorers : turns).map((turn) => handLine(turn, format));
  const order = placed(round.tallies);
  const standing = raceLines(round.tallies, target, format.name).map((line, index) =>
    dotted(line, chances && format.text.table.chance(at(chances, at(order, index).seat))),
  );
  const lines = [
    ...(lucky.length > 0 ? [text.fiveOfAKindFor(lucky.map(({ seat }) => format.name(seat)))] : []),
    ...(hands.length > 0 ? hands : [`-# ${text.nobodyScored}`]),
    ...(newLeader === undefined ? [] : [text.takesLead(format.name(newLeader))]),
    ...(age === "newest" ? ["", ...standing] : []),
  ];
  const title = format.text.table.round(round.number);
  if (lucky.length > 0) return { title: dotted(title, text.luckyHeadline), lines, tone: "lucky" };
  return { title, lines, tone: scorers.length > 0 ? "plain" : "quiet" };
}

const SCORERS_ON_A_LINE = 2;

/** The round's best scores, and who took the lead. */
function roundLine({ turns, newLeader }: RaceRound, format: Formatter): string {
  const scorers = turns.filter(({ score }) => score > 0).toSorted((a, b) => b.score - a.score);
  const named = scorers.filter(({ seat }, place) => place < SCORERS_ON_A_LINE || seat === newLeader);
  const scores = named.map(
    ({ seat, score }) => `${format.name(seat)} +${score}${seat === newLeader ? " 👑" : ""}`,
  );
  return dotted(...scores, named.length < scorers.length && "…") || format.text.fiveDice.nobodyScored;
}

function standings(rounds: readonly RaceRound[], { target }: RaceStakes, format: Formatter): string[] {
  const totals = at(rounds, -1).tallies;
  return [
    format.text.fiveDice.finalScore(Math.max(...totals), rounds.length),
    "",
    ...placed(totals).map(({ seat, place }) => {
      const total = at(totals, seat);
      return `${total > 0 ? medal(place) : NO_MEDAL} ${raceBar(total, target)} ${format.label(seat)}`;
    }),
  ];
}

export function transcribeTurn(turn: Turn, name: string, total: number): string[] {
  const rolls = turn.throws.flatMap((thrown) => transcriptText.thrown(name, thrown));
  const hand = en.fiveDice.hands[handOf(lastDice(turn))];
  return [...rolls, transcriptText.hand(name, hand, turn.score, total)];
}

function transcribe({ turns, tallies }: RaceRound, names: readonly string[]): string[] {
  return turns.flatMap((turn) => transcribeTurn(turn, at(names, turn.seat), at(tallies, turn.seat)));
}

export const raceView: RoundsView<RaceStakes, RaceRound> = { roundCard, roundLine, standings, transcribe };
