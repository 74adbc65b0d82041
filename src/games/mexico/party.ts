import { type Card, dotted, type Formatter, medal, nameList, placed } from "../../cards.ts";
import { uncertain } from "../../engine/chance.ts";
import { ONE_CHIP } from "../../engine/chips.ts";
import { type Dice, FACES } from "../../engine/dice.ts";
import { type Choice, lastDice, type Move, type Played, type Rules, type Turn } from "../../engine/rules.ts";
import type { Catalogue } from "../../text/languages.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at, highest, sum } from "../../util.ts";
import { ALL_STAND_TO_END, REST_STAND, STAND, THROW } from "../controls.ts";
import { defineVariant, type RoundsView, type Variant } from "../variant.ts";
import { classicRules, type ClassicState, endClassicRound } from "./classic.ts";
import {
  finishes,
  getScore,
  livesAtTable,
  MEXICO,
  type MexicoRound,
  type MexicoStakes,
  playOneRound,
  seatsWithChips,
  strength,
} from "./scoring.ts";
import { roundCard, roundLine, transcribeOutcome, transcribeTurns } from "./view.ts";

// A party: heats put out the lowest third, until four are left to play a final by classic rules.

export const FINALISTS = 4;
/** Two lives each, which count only in the final. */
export const PARTY_STAKES: MexicoStakes = { buyIn: 2 * ONE_CHIP, bet: ONE_CHIP };

/** People choose at once, but their choices are played in seat order when the round closes. */
export interface PartyState extends ClassicState {
  /** This round's first throws, once they are drawn. */
  readonly firstThrows: readonly Turn[];
  /** Whether each thrower so far throws again. */
  readonly throwsAgain: readonly boolean[];
  readonly allStandToEnd: boolean;
}

type PartyRound = MexicoRound &
  ({ readonly stage: "heat"; readonly out: readonly number[] } | { readonly stage: "final" });

function isHeat({ tallies }: PartyState): boolean {
  return seatsWithChips(tallies).length > FINALISTS;
}

/** About a third, but never so many that fewer than four are left. */
function mostOutOf(throwers: number): number {
  return Math.min(Math.ceil(throwers / 3), throwers - FINALISTS);
}

/** The lowest go out. A tie across the line is safe. */
export function outOfHeat(turns: readonly Turn[]): number[] {
  const strengths = turns.map(({ score }) => strength(score)).toSorted((a, b) => a - b);
  const lowestSafe = at(strengths, mostOutOf(turns.length));
  return turns.filter(({ score }) => strength(score) < lowestSafe).map(({ seat }) => seat);
}

function settleHeat(state: PartyState, turns: readonly Turn[]): { state: ClassicState; round: PartyRound } {
  const out = outOfHeat(turns);
  const tallies = state.tallies.map((chips, seat) => (out.includes(seat) ? 0 : chips));
  return {
    state: { ...state, round: state.round + 1, tallies, throwers: seatsWithChips(tallies) },
    round: { number: state.round, turns, tallies, pot: 0, best: [], stage: "heat", out },
  };
}

function settleFinal(state: PartyState, turns: readonly Turn[]): { state: ClassicState; round: PartyRound } {
  const settled = endClassicRound(state, turns);
  return { state: settled.state, round: { ...settled.round, stage: "final" } };
}

function closeRound(state: PartyState, dice: Dice): Played<PartyState, PartyRound> {
  const turns = state.firstThrows.map((first, place) => {
    if (!state.throwsAgain[place]) return first;
    const second = playOneRound(first.seat, dice);
    return { ...second, throws: [...first.throws, ...second.throws] };
  });
  const { state: next, round } = (isHeat(state) ? settleHeat : settleFinal)(state, turns);
  return { state: { ...next, firstThrows: [], throwsAgain: [], allStandToEnd: state.allStandToEnd }, round };
}

export const partyRules: Rules<MexicoStakes, PartyState, PartyRound> = {
  id: "party",

  start(stakes: MexicoStakes, seats: number, dice: Dice): PartyState {
    return {
      ...classicRules.start(stakes, seats, dice),
      firstThrows: [],
      throwsAgain: [],
      allStandToEnd: false,
    };
  },

  choice({ firstThrows, throwsAgain, allStandToEnd, tallies }: PartyState): Choice | undefined {
    const turn = firstThrows[throwsAgain.length];
    if (!turn || allStandToEnd) return undefined;
    return {
      seat: turn.seat,
      playing: seatsWithChips(tallies),
      dice: lastDice(turn),
      moves: [THROW, STAND, REST_STAND, ALL_STAND_TO_END],
      best: (): Move => ALL_STAND_TO_END,
    };
  },

  play(state: PartyState, dice: Dice, move: Move): Played<PartyState, PartyRound> {
    if (state.firstThrows.length === 0)
      return { state: { ...state, firstThrows: state.throwers.map((seat) => playOneRound(seat, dice)) } };
    if (move === ALL_STAND_TO_END) return closeRound({ ...state, allStandToEnd: true }, dice);
    if (move !== THROW && move !== STAND) return closeRound(state, dice);
    const chosen = { ...state, throwsAgain: [...state.throwsAgain, move === THROW] };
    return chosen.throwsAgain.length < state.firstThrows.length
      ? { state: chosen }
      : closeRound(chosen, dice);
  },
};

// The risk of standing on a score, if each of the others throws once. It never looks at their dice.

const STRENGTHS: readonly number[] = FACES.flatMap((first) =>
  FACES.map((second) => strength(getScore(first, second))),
);

/** In a large heat a risk can be too near 0 or 1 to write, and must still not read as certain. */
const LEAST_DOUBT = 1e-6;

function shareOfThrows(wanted: (strength: number) => boolean): number {
  return STRENGTHS.filter(wanted).length / STRENGTHS.length;
}

/** Entry k is the chance that k of `count` throws are of one kind, and all the rest of another. */
function chancesByCount(count: number, oneKind: number, otherKind: number): number[] {
  let chances = [1];
  for (let thrown = 0; thrown < count; thrown++) {
    const before = chances;
    chances = [...before, 0].map((chance, k) => chance * otherKind + (before[k - 1] ?? 0) * oneKind);
  }
  return chances;
}

/** A player goes out if the scores as low as theirs, or lower, all fit in the places that go out. */
export function riskInHeat(score: number, throwers: number): number {
  const asLow = shareOfThrows((other) => other <= strength(score));
  const risk = sum(chancesByCount(throwers - 1, asLow, 1 - asLow).slice(0, mostOutOf(throwers)));
  return score === MEXICO ? 0 : uncertain(risk, LEAST_DOUBT);
}

/** A player loses a life if nobody scores lower. A tie with k others is lost once in k + 1. */
export function riskInFinal(score: number, throwers: number): number {
  const level = shareOfThrows((other) => other === strength(score));
  const higher = shareOfThrows((other) => other > strength(score));
  return sum(chancesByCount(throwers - 1, level, higher).map((chance, tied) => chance / (tied + 1)));
}

// What a party shows.

/** Longer lists of names are cut or left out, since the Throw button tells each person their own result. */
const MOST_NAMES = 6;

function namesIfFew(seats: readonly number[], format: Formatter): string[] {
  const names = seats.map(format.name).toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.length <= MOST_NAMES ? [nameList(names)] : [];
}

function withoutSecondThrow(turn: Turn): Turn {
  const first = at(turn.throws, 0);
  return { seat: turn.seat, throws: [first], score: getScore(at(first.dice, 0), at(first.dice, 1)) };
}

function thrownDice({ throws, score }: Turn, format: Formatter): string {
  return `${throws.map(({ dice }) => format.dice(dice)).join(" → ")} **${score}**`;
}

/** Names one player whom a second throw saved, and one whom it put out: in each case, who gave up the best score. */
function rethrowLines(turns: readonly Turn[], out: readonly number[], format: Formatter): string[] {
  const decisive = turns.filter(
    (turn, place) =>
      turn.throws.length > 1 &&
      outOfHeat(turns.with(place, withoutSecondThrow(turn))).includes(turn.seat) !== out.includes(turn.seat),
  );
  const boldest = (wentOut: boolean, line: (name: string) => string): string[] =>
    highest(
      decisive.filter(({ seat }) => out.includes(seat) === wentOut),
      (turn) => strength(withoutSecondThrow(turn).score),
    )
      .slice(0, 1)
      .map((turn) => `${thrownDice(turn, format)} ${line(format.name(turn.seat))}`);
  return [...boldest(false, format.text.party.saved), ...boldest(true, format.text.party.sank)];
}

function mexicoLines(turns: readonly Turn[], format: Formatter): string[] {
  const lucky = turns.filter(({ score }) => score === MEXICO).map(({ seat }) => format.name(seat));
  const line = format.text.party.mexicoFor(
    lucky.slice(0, MOST_NAMES),
    Math.max(0, lucky.length - MOST_NAMES),
  );
  return lucky.length > 0 ? [`${format.dice([2, 1])} ${line}`] : [];
}

function heatCard({ number, turns, tallies }: MexicoRound, out: readonly number[], format: Formatter): Card {
  const text = format.text.party;
  const losers = turns.filter(({ seat }) => out.includes(seat));
  const onTheLine = highest(losers, ({ score }) => strength(score));
  const [line] = onTheLine;
  const outOn = onTheLine.length < losers.length ? text.outOn : text.outOnExactly;
  const left = seatsWithChips(tallies);
  const lines = [
    ...mexicoLines(turns, format),
    ...rethrowLines(turns, out, format),
    ...(line
      ? [outOn(out.length, `${format.dice(lastDice(line))} ${line.score}`), ...namesIfFew(out, format)]
      : [text.nobodyOut]),
    left.length > FINALISTS ? text.left(left.length) : text.finalists,
    ...namesIfFew(left, format),
  ];
  return {
    title: dotted(format.text.table.round(number), text.heatOf(turns.length)),
    lines,
    tone: line ? "out" : "quiet",
  };
}

function roundTitle(state: PartyState, { table, party: text }: Catalogue): string {
  return dotted(table.round(state.round), isHeat(state) ? text.heatOf(state.throwers.length) : text.final);
}

function firstThrow(state: PartyState, seat: number, format: Formatter): string[] {
  const turn = state.firstThrows.find((one) => one.seat === seat);
  if (!turn) return [];
  const text = format.text.party;
  const { length } = state.throwers;
  return [
    `## ${format.dice(lastDice(turn))} ${turn.score}`,
    isHeat(state)
      ? text.riskOut(riskInHeat(turn.score, length))
      : text.riskLife(riskInFinal(turn.score, length)),
  ];
}

function partyStandings(rounds: readonly MexicoRound[], _stakes: MexicoStakes, format: Formatter): string[] {
  const lasted = finishes(rounds);
  const finalists = placed(lasted).slice(0, FINALISTS);
  return [
    format.text.party.championOf(lasted.length),
    "",
    ...finalists.map(({ seat, place }) =>
      dotted(
        `${medal(place)} ${format.label(seat)}`,
        place > 0 && format.text.mexico.outInRound(at(lasted, seat) + 1),
      ),
    ),
  ];
}

function ownThrows(rounds: readonly MexicoRound[], seat: number, format: Formatter): string[] {
  const { table, party: text } = format.text;
  return rounds.flatMap(({ number, turns, tallies, payment }) => {
    const turn = turns.find((one) => one.seat === seat);
    if (!turn) return [];
    const fate = at(tallies, seat) === 0 ? text.youAreOut : payment?.seat === seat && text.youLostALife;
    return [dotted(table.round(number), thrownDice(turn, format), fate)];
  });
}

function finalCard(round: PartyRound, format: Formatter): Card {
  const text = format.text.party;
  return roundCard(round, format, {
    stage: text.final,
    holding: (chips) => text.lives(chips / PARTY_STAKES.bet),
    pays: text.losesLife,
    beforeOutcome: round.turns
      .filter(({ throws }) => throws.length > 1)
      .map(({ seat, throws }) => text.gaveUp(format.name(seat), format.dice(at(throws, 0).dice))),
  });
}

function transcribe(round: PartyRound, names: readonly string[]): string[] {
  const throws = transcribeTurns(round.turns, names);
  if (round.stage === "final") return [...throws, ...transcribeOutcome(round, names)];
  const out = round.out.map((seat) => transcriptText.out(at(names, seat)));
  return [...throws, ...out, transcriptText.left(seatsWithChips(round.tallies).length)];
}

const partyView: RoundsView<MexicoStakes, PartyRound> = {
  roundCard: (round, _stakes, format) =>
    round.stage === "heat" ? heatCard(round, round.out, format) : finalCard(round, format),
  roundLine: (round, format) =>
    round.stage === "heat"
      ? format.text.party.heatLine(round.out.length, seatsWithChips(round.tallies).length)
      : roundLine(round, format),
  standings: partyStandings,
  transcribe,
};

/** A heat has more to read than a round of the final. */
const STEPS_TO_READ = { heat: 4, final: 2 } as const;

export const party: Variant = defineVariant<MexicoStakes, PartyState, PartyRound>({
  kind: "party",
  help: (text) => text.party.help,
  scoring: (text) => text.party.scoring,
  rules: partyRules,
  stakes: PARTY_STAKES,
  view: partyView,
  throwers: ({ throwers }) => throwers,
  roundTitle,
  firstThrow,
  ownThrows,
  stepsToRead: ({ stage }) => STEPS_TO_READ[stage],
  turnsOf: ({ turns }) => turns,
  roundsToAllow: livesAtTable,
});
