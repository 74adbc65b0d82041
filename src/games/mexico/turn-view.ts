import { dotted, type Formatter, nameList, NO_MEDAL } from "../../cards.ts";
import type { Chips } from "../../engine/chips.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import { en } from "../../text/en.ts";
import type { Catalogue } from "../../text/languages.ts";
import { transcriptText } from "../../text/transcript.ts";
import { at } from "../../util.ts";
import { getLowest, knockedOut, MEXICO, strength } from "./scoring.ts";
import { leadOffWinner, type PlayedRound, positionOf, type TurnByTurn } from "./turn-by-turn.ts";
import {
  mexicoShouts,
  scoreText,
  throwLine,
  transcribePayment,
  transcribeTurns,
  transcribeWinners,
} from "./view.ts";

// What pub rules and Mexen both show. First the live board.

const MOST_HEARTS = 5;

function hearts(chips: Chips, bet: Chips): string {
  const lives = chips / bet;
  if (lives === 0) return "💥";
  return lives > MOST_HEARTS ? `❤️×${lives}` : "❤️".repeat(lives);
}

function loserHeadline(round: PlayedRound, bet: Chips, format: Formatter): string {
  const { seat, chips } = round.payment;
  const { losesRound, isOut } = format.text.mexico;
  return knockedOut(round) === undefined
    ? losesRound(format.name(seat), round.number, chips / bet)
    : isOut(format.name(seat));
}

/** Shows only the last throws of a tie-break. The transcript has them all. */
function tieBreakInBrief({ tieBreaks }: PlayedRound, format: Formatter): string[] {
  const scores = tieBreaks.at(-1)?.map(({ seat, score }) => `${format.name(seat)} **${score}**`);
  return scores ? [`🔁 ${format.text.mexico.headlines.tieBreak}: ${dotted(...scores)}`] : [];
}

function diceAndScore(turn: Turn, format: Formatter): string {
  return `${format.dice(lastDice(turn))} ${turn.score}`;
}

/** Until the next player throws, the throw that ended the turn before stays large. */
function lastThrowLines(turn: Turn | undefined, format: Formatter): string[] {
  return turn ? [`## ${format.name(turn.seat)} ${diceAndScore(turn, format)}`] : [];
}

function seatLines({ order, turns, tallies, bet }: TurnByTurn, format: Formatter): string[] {
  return order.map((seat, place) => {
    const turn = turns[place];
    const waiting = `${place === turns.length ? "👉" : NO_MEDAL} ${format.label(seat)}`;
    return `${turn ? throwLine(turn, format) : waiting} ${hearts(at(tallies, seat), bet)}`;
  });
}

function finishedRound(round: PlayedRound, bet: Chips, format: Formatter): string[] {
  return [
    loserHeadline(round, bet, format),
    ...round.turns.map((turn) => `${throwLine(turn, format)} ${hearts(at(round.tallies, turn.seat), bet)}`),
    ...tieBreakInBrief(round, format),
  ];
}

/** When the house leads the next round at once, the board has little room for the finished one. */
function finishedRoundInBrief(round: PlayedRound, bet: Chips, format: Formatter): string[] {
  const throws = round.turns.map((turn) => `${format.name(turn.seat)} ${scoreText(turn.score, format.text)}`);
  return [loserHeadline(round, bet, format), nameList(throws), ...tieBreakInBrief(round, format), ""];
}

/**
 * A finished round stays until a person throws in the next. `stakeLine` says what losing this one costs, and
 * `remarksOn` what stands out in the turns on show.
 */
export function roundSoFar(
  state: TurnByTurn,
  stakeLine: string,
  format: Formatter,
  lastRound?: PlayedRound,
  remarksOn: (turns: readonly Turn[], format: Formatter) => string[] = mexicoShouts,
): string[] {
  const { turns, turn, bet, leadOff } = state;
  const finished = !turn && turns.every(({ seat }) => format.isHouse(seat)) ? lastRound : undefined;
  const shown = [...(finished?.turns ?? []), ...(finished?.tieBreaks.flat() ?? []), ...turns];
  const shouts = remarksOn(turn ? [...shown, turn] : shown, format);
  if (finished && turns.length === 0)
    return [
      ...finishedRound(finished, bet, format),
      ...shouts,
      ...lastThrowLines(finished.turns.at(-1), format),
    ];

  const leader = leadOff && leadOffWinner(leadOff);
  return [
    ...(leader ? [format.text.mexico.leadsOff(format.name(leader.seat), leader.score)] : []),
    ...(finished ? finishedRoundInBrief(finished, bet, format) : []),
    ...seatLines(state, format),
    stakeLine,
    ...shouts,
    ...(turn ? [`## ${diceAndScore(turn, format)}`] : lastThrowLines(turns.at(-1), format)),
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
  return [format.text.mexico.goals[goalAgainst(lowest, turn?.score)](lowest, seats.map(format.name))];
}

export function turnLines(state: TurnByTurn, _held: number, format: Formatter): string[] {
  const setsLimit = state.limit === undefined && positionOf(state).after > 0;
  return [...goalLines(state, format), ...(setsLimit ? [format.text.mexico.youLead] : [])];
}

// A finished round's card and transcript.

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

/** `stakeLines` say why the round cost more than the bet. */
export function transcribeRound(
  round: PlayedRound,
  names: readonly string[],
  stakeLines: readonly string[],
  writeThrow?: typeof transcriptText.thrown,
): string[] {
  const { leadOff, turns, tieBreaks } = round;
  return [
    ...(leadOff ?? []).flat().map(({ seat, score }) => transcriptText.rolledForLead(at(names, seat), score)),
    ...(leadOff ? [transcriptText.leads(at(names, leadOffWinner(leadOff).seat))] : []),
    ...transcribeTurns(turns, names, writeThrow),
    ...stakeLines,
    ...tieBreaks.flatMap((tied) => [en.mexico.tie, ...transcribeTurns(tied, names, writeThrow)]),
    ...transcribeWinners(round, names),
    ...transcribePayment(round, names),
  ];
}
