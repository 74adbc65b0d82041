import { dotted, type Formatter, nameList, NO_MEDAL } from "../../cards.ts";
import type { Chips } from "../../engine/chips.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import { en } from "../../text/en.ts";
import type { Catalogue } from "../../text/languages.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at } from "../../util.ts";
import { getLowest, isDouble, knockedOut, MEXICO, type MexicoRound, strength } from "./scoring.ts";
import { leadOffWinner, type PlayedRound, positionOf, type TurnByTurn } from "./turn-by-turn.ts";
import {
  mexicoShouts,
  roundLine,
  scoreText,
  throwLine,
  transcribePayment,
  transcribeTurns,
  transcribeWinners,
} from "./view.ts";

// What pub rules and Mexen both show. First the live board.

const MOST_HEARTS = 5;

export function hearts(chips: Chips, bet: Chips): string {
  const lives = chips / bet;
  if (lives === 0) return "💥";
  return lives > MOST_HEARTS ? `❤️×${lives}` : "❤️".repeat(lives);
}

/** What a variant adds to the board. */
export interface BoardDetails {
  /** The lives that losing this round costs. */
  readonly bets: number;
  /** Why a round can cost more than one. */
  readonly whyRaised: string;
  /** What stands out in one round's turns. */
  readonly remarksOn: (turns: readonly Turn[], format: Formatter) => string[];
}

export function loserHeadline(round: Required<MexicoRound>, format: Formatter): string {
  const name = format.name(round.payment.seat);
  const { losesRound, isOut } = format.text.mexico;
  return knockedOut(round) === undefined ? losesRound(name, round.number) : isOut(name);
}

function seatLines({ order, turns, tallies, bet }: TurnByTurn, format: Formatter): string[] {
  return order.map((seat, place) => {
    const turn = turns[place];
    const waiting = `${place === turns.length ? "👉" : NO_MEDAL} ${format.label(seat)}`;
    return `${turn ? throwLine(turn, format) : waiting} ${hearts(at(tallies, seat), bet)}`;
  });
}

/** A finished round's throws, and those that decided its tie-break. */
function throwsInFull(round: PlayedRound, bet: Chips, format: Formatter): string[] {
  const { turns, tallies, tieBreaks, payment } = round;
  const deciding = tieBreaks
    .at(-1)
    ?.map((turn) => `${throwLine(turn, format)}${turn.seat === payment.seat ? " 💔" : ""}`);
  return [
    ...turns.map((turn) => `${throwLine(turn, format)} ${hearts(at(tallies, turn.seat), bet)}`),
    ...(deciding ? [format.text.mexico.tiedForLowest, ...deciding] : []),
  ];
}

/** The same, for a board that the next round has begun to fill. */
function throwsInBrief({ turns, tieBreaks }: PlayedRound, format: Formatter): string[] {
  const scores = (thrown: readonly Turn[]): string =>
    nameList(thrown.map(({ seat, score }) => `${format.name(seat)} ${scoreText(score, format.text)}`));
  const deciding = tieBreaks.at(-1);
  return [
    scores(turns),
    ...(deciding ? [`🔁 ${format.text.mexico.headlines.tieBreak}: ${scores(deciding)}`] : []),
  ];
}

function finishedRound(
  round: PlayedRound,
  { turns, bet }: TurnByTurn,
  details: BoardDetails,
  format: Formatter,
): string[] {
  const lives = round.payment.chips / bet;
  return [
    loserHeadline(round, format),
    ...(turns.length === 0 ? throwsInFull(round, bet, format) : throwsInBrief(round, format)),
    ...details.remarksOn([round.turns, ...round.tieBreaks].flat(), format),
    ...(lives > 1 ? [format.text.mexico.livesLost(lives, details.whyRaised)] : []),
  ];
}

export function leadOffLines({ leadOff }: TurnByTurn, format: Formatter): string[] {
  const leader = leadOff && leadOffWinner(leadOff);
  return leader ? [format.text.mexico.leadsOff(format.name(leader.seat), leader.score)] : [];
}

function openRound(state: TurnByTurn, details: BoardDetails, format: Formatter): string[] {
  const { turns, turn } = state;
  const text = format.text.mexico;
  return [
    ...seatLines(state, format),
    ...(turns.length === 0 ? leadOffLines(state, format) : []),
    ...details.remarksOn(turn ? [...turns, turn] : turns, format),
    ...(details.bets > 1 ? [text.livesAtStake(details.bets, details.whyRaised)] : []),
  ];
}

/** A finished round stays until a person throws in the next: alone at first, and below it once the house has led. */
export function roundSoFar(
  state: TurnByTurn,
  details: BoardDetails,
  format: Formatter,
  lastRound?: PlayedRound,
): string[] {
  const { turns, turn } = state;
  const finished = !turn && turns.every(({ seat }) => format.isHouse(seat)) ? lastRound : undefined;
  return [
    ...(finished && turns.length === 0 ? [] : openRound(state, details, format)),
    ...(finished ? finishedRound(finished, state, details, format) : []),
  ];
}

/** Says when the throw is good enough, since 11 does not look better than 65. */
function goalAgainst(lowest: number, score: number | undefined): keyof Catalogue["mexico"]["goals"] {
  if (score === lowest) return "level";
  if (score !== undefined && strength(score) > strength(lowest)) return "beaten";
  return lowest === MEXICO ? "match" : "beat";
}

/** What the seat to throw has to beat, once anyone has had a turn. */
function goalLines({ turn, turns }: TurnByTurn, format: Formatter): string[] {
  const seats = getLowest(turns);
  const lowest = turns.find(({ seat }) => seats.includes(seat))?.score;
  if (lowest === undefined) return [];
  const text = format.text.mexico;
  const goal = goalAgainst(lowest, turn?.score);
  const looksBeaten = goal === "beat" && isDouble(lowest) && turn && !isDouble(turn.score);
  return [text.goals[goal](lowest, seats.map(format.name)), ...(looksBeaten ? [text.doublesWin] : [])];
}

export function turnLines(state: TurnByTurn, _held: number, format: Formatter): string[] {
  const { turn, limit } = state;
  const setsLimit = limit === undefined && positionOf(state).after > 0;
  return [
    ...(turn ? [`## ${format.dice(lastDice(turn))} ${turn.score}`] : []),
    ...goalLines(state, format),
    ...(setsLimit ? [format.text.mexico.youLead] : []),
  ];
}

// A finished round's line, card and transcript.

/** `bets` are what the round was played for. */
export function playedRoundLine(round: PlayedRound, bets: number, format: Formatter): string {
  return dotted(
    roundLine(round, format, round.tieBreaks.at(-1)),
    bets > 1 && format.text.mexico.betTimes(bets),
  );
}

/** Shows only the last throws of a tie-break. The transcript has them all. */
export function tieBreakLines({ tieBreaks }: PlayedRound, format: Formatter): string[] {
  const last = tieBreaks.at(-1) ?? [];
  return last.length > 0
    ? [
        format.text.mexico.tiedForLowest,
        ...last.map((turn) => throwLine(turn, format)),
        ...mexicoShouts(tieBreaks.flat(), format),
        "",
      ]
    : [];
}

export function transcribeLeadOff(
  { leadOff }: Pick<PlayedRound, "leadOff">,
  names: readonly string[],
): string[] {
  if (!leadOff) return [];
  return [
    ...leadOff.flat().map(({ seat, score }) => transcriptText.rolledForLead(at(names, seat), score)),
    transcriptText.leads(at(names, leadOffWinner(leadOff).seat)),
  ];
}

/** `stakeLines` say why the round cost more than the bet. */
export function transcribeRound(
  round: PlayedRound,
  names: readonly string[],
  stakeLines: readonly string[],
  writeThrow?: typeof transcriptText.thrown,
): string[] {
  const { turns, tieBreaks } = round;
  return [
    ...transcribeLeadOff(round, names),
    ...transcribeTurns(turns, names, writeThrow),
    ...stakeLines,
    ...tieBreaks.flatMap((tied) => [en.mexico.tie, ...transcribeTurns(tied, names, writeThrow)]),
    ...transcribeWinners(round, names),
    ...transcribePayment(round, names),
  ];
}
