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

// The risk of each choice, if the others choose well too. It never looks at their dice.

/** The 36 throws, from worst to best. */
const STRENGTHS: readonly number[] = FACES.flatMap((first) =>
  FACES.map((second) => strength(getScore(first, second))),
).toSorted((a, b) => a - b);

/** In a large heat a risk can be too near 0 or 1 to write, and must still not read as certain. */
const LEAST_DOUBT = 1e-6;

/** A player's risk, from the chances that any one other ends lower and ends level. */
type RiskOfPlace = (lower: number, level: number) => number;

interface Advice {
  readonly standing: (score: number) => number;
  readonly throwing: number;
}

/** Entry k is the chance that k of `count` throws are of one kind, and all the rest of another. */
function chancesByCount(count: number, oneKind: number, otherKind: number): number[] {
  const chances: number[] = [];
  for (let k = 0, ways = 1; k <= count; ways *= (count - k) / (k + 1), k++)
    chances.push(ways * oneKind ** k * otherKind ** (count - k));
  return chances;
}

/** The risk of ending on each of `STRENGTHS`, if the others throw again on this share of first throws, the worst. */
function risksAgainst(throwsAgain: number, riskOf: RiskOfPlace): number[] {
  const endsInWorst = (throws: number): number => {
    const share = throws / STRENGTHS.length;
    return Math.max(0, share - throwsAgain) + throwsAgain * share;
  };
  return STRENGTHS.map((own) => {
    const lower = endsInWorst(STRENGTHS.indexOf(own));
    return riskOf(lower, endsInWorst(STRENGTHS.lastIndexOf(own) + 1) - lower);
  });
}

/** The equilibrium: everyone throws again on one more score, from the worst up, until standing on the next is safer. */
function advise(riskOf: RiskOfPlace): Advice {
  for (let worstKept = 0; ; worstKept = STRENGTHS.lastIndexOf(at(STRENGTHS, worstKept)) + 1) {
    const risks = risksAgainst(worstKept / STRENGTHS.length, riskOf);
    const throwing = sum(risks) / risks.length;
    if (at(risks, worstKept) <= throwing)
      return { throwing, standing: (score) => at(risks, STRENGTHS.indexOf(strength(score))) };
  }
}

/** A player goes out if the scores as low as theirs, or lower, all fit in the places that go out. */
export function adviseInHeat(throwers: number): Advice {
  const advice = advise((lower, level) =>
    sum(chancesByCount(throwers - 1, lower + level, 1 - lower - level).slice(0, mostOutOf(throwers))),
  );
  return {
    ...advice,
    standing: (score) => (score === MEXICO ? 0 : uncertain(advice.standing(score), LEAST_DOUBT)),
  };
}

/** A player loses a life if nobody scores lower. A tie with k others is lost once in k + 1. */
export function adviseInFinal(throwers: number): Advice {
  return advise((lower, level) =>
    sum(chancesByCount(throwers - 1, level, 1 - lower - level).map((chance, tied) => chance / (tied + 1))),
  );
}

// What a party shows.

/** Longer lists of the lucky and the safe are cut or left out. The Throw button tells each person their own result. */
const MOST_NAMES = 6;
/** Room for a third of a full party with ordinary names. A board has up to four heats, and 6,000 characters in all. */
const MOST_CHARACTERS_OF_NAMES = 500;

/** In alphabetical order, as far as they fit. */
function nameLines(seats: readonly number[], format: Formatter): string[] {
  const names = seats.map(format.name).toSorted((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  const shown = names.filter(
    (_, index) => nameList(names.slice(0, index + 1)).length <= MOST_CHARACTERS_OF_NAMES,
  );
  const more = names.length - shown.length;
  return [nameList(shown), ...(more > 0 ? [format.text.party.earlierJoiners(more)] : [])];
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
      ? [outOn(out.length, `${format.dice(lastDice(line))} ${line.score}`), ...nameLines(out, format)]
      : [text.nobodyOut]),
    left.length > FINALISTS ? text.left(left.length) : text.finalists,
    ...(left.length <= MOST_NAMES ? nameLines(left, format) : []),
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
  const { standing, throwing } = (isHeat(state) ? adviseInHeat : adviseInFinal)(state.throwers.length);
  const risks = (isHeat(state) ? text.riskOut : text.riskLife)(standing(turn.score), throwing);
  return [`## ${format.dice(lastDice(turn))} ${turn.score}`, `${risks}\n${text.ifOthersChooseWell}`];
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
