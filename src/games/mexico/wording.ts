import { type Chips, ONE_CHIP, showChips } from "../../engine/chips.ts";
import { at, highest, sum } from "../../engine/lists.ts";
import { lastDice, type Turn } from "../../engine/rules.ts";
import type { Card, Look, Tone } from "../game.ts";
import { counted, listed, medal, placed } from "../words.ts";
import { finishes, type MexicoRound, type MexicoStakes } from "./pot.ts";
import { getLowest, MEXICO } from "./scoring.ts";

const TIE = "It's a tie. Roll again!";

export function chipCount(chips: Chips): string {
  return `${showChips(chips)} ${chips === ONE_CHIP ? "chip" : "chips"}`;
}

function takesRound(names: readonly string[]): string {
  return `${listed(names)} ${names.length > 1 ? "win" : "wins"} this round`;
}

function knockedOut({ payment, tallies }: MexicoRound): number | undefined {
  return payment && at(tallies, payment.seat) === 0 ? payment.seat : undefined;
}

export function stakesLine({ buyIn, bet }: MexicoStakes): string {
  const lives = counted(buyIn / bet, "life", "lives");
  return `Buy-in **${showChips(buyIn)}** · bet **${showChips(bet)}** · ${lives} each`;
}

export const scoringLine =
  "21 is Mexico and beats all, then doubles from 66 to 11, then 65 down to 31. Lowest pays.";

export function throwLine(turn: Turn, look: Look): string {
  return `${look.dice(lastDice(turn))} **${turn.score}** ${look.label(turn.seat)}`;
}

export function leadOffLine(leadOff: readonly (readonly Turn[])[], look: Look): string {
  const { seat, score } = leadOffWinner(leadOff);
  return `-# ${look.name(seat)} leads, with the highest single die: ${score}`;
}

function leadOffWinner(leadOff: readonly (readonly Turn[])[]): Turn {
  return at(
    highest(at(leadOff, -1), ({ score }) => score),
    0,
  );
}

/** Only the throw that settled it: the transcript has any before. */
function tieBreakLines({ tieBreaks = [] }: MexicoRound, look: Look): string[] {
  const last = tieBreaks.at(-1) ?? [];
  return last.length > 0
    ? ["🔁 **Tied for lowest: one throw each**", ...last.map((turn) => throwLine(turn, look)), ""]
    : [];
}

function outcome(round: MexicoRound, look: Look): string[] {
  const { best, payment, turns, tallies } = round;
  if (!payment) {
    const tied = getLowest(turns).map((seat) => look.name(seat));
    const everyone = tied.length === tallies.filter((chips) => chips > 0).length;
    return [`🔁 **${TIE}**`, ...(everyone ? [] : [`Only ${listed(tied)} throw next.`])];
  }
  const out = knockedOut(round);
  return [
    ...(best.length > 0 ? [`👑 **${takesRound(best.map((seat) => look.name(seat)))}**`] : []),
    `💸 ${look.name(payment.seat)} pays ${showChips(payment.chips)} ${round.doubled ? "(bet doubled) " : ""}· pot ${showChips(round.pot)}`,
    ...(out === undefined ? [] : [`### 💥 ${look.name(out)} is out!`]),
  ];
}

function headline(round: MexicoRound, mexicans: number): [string, Tone] {
  if (mexicans > 0) return [" · Mexico!", "lucky"];
  if (knockedOut(round) !== undefined) return [" · Knockout!", "out"];
  if (!round.payment) return [" · Tie", "quiet"];
  return [round.best.length === 0 ? " · Tie-break" : "", "plain"];
}

export function roundCard(round: MexicoRound, _stakes: MexicoStakes, look: Look): Card {
  const mexicans = round.turns.filter(({ score }) => score === MEXICO).map(({ seat }) => look.name(seat));
  const [event, tone] = headline(round, mexicans.length);
  const lines = [
    ...(mexicans.length > 0 ? [`### 🌶️ Mexico for ${listed(mexicans)}!`] : []),
    ...round.turns.map((turn) => `${throwLine(turn, look)} · ${chipCount(at(round.tallies, turn.seat))}`),
    "",
    ...tieBreakLines(round, look),
    ...outcome(round, look),
  ];
  return { title: `Round ${round.number}${event}`, lines, tone };
}

export function standings(rounds: readonly MexicoRound[], _stakes: MexicoStakes, look: Look): string[] {
  const { pot, tallies } = at(rounds, -1);
  const lasted = finishes(rounds);
  const fate = (seat: number): string =>
    at(tallies, seat) > 0 ? `**${chipCount(pot + sum(tallies))}**` : `out in round ${at(lasted, seat) + 1}`;
  return [
    `💰 Takes the pot of **${showChips(pot)}** after ${counted(rounds.length, "round")}`,
    "",
    ...placed(lasted).map(({ seat, place }) => `${medal(place)} ${look.label(seat)} · ${fate(seat)}`),
  ];
}

function transcribeTurn({ seat, throws, score }: Turn, names: readonly string[]): string[] {
  const name = at(names, seat);
  return [...throws.map(({ dice }) => `${name} rolled: ${dice.join(" ")}`), `${name}'s score is: ${score}`];
}

export function transcribe(round: MexicoRound, names: readonly string[]): string[] {
  const { best, payment, leadOff, doubled, tieBreaks = [] } = round;
  const played = (turns: readonly Turn[]): string[] => turns.flatMap((turn) => transcribeTurn(turn, names));
  const lines = [
    ...(leadOff ?? []).flat().map(({ seat, score }) => `${at(names, seat)} rolled for the lead: ${score}`),
    ...(leadOff ? [`${at(names, leadOffWinner(leadOff).seat)} leads`] : []),
    ...played(round.turns),
    ...(doubled ? ["The leader's Mexico doubles the bet"] : []),
    ...tieBreaks.flatMap((turns) => [TIE, ...played(turns)]),
  ];
  if (!payment) return [...lines, TIE];
  if (best.length > 0) lines.push(takesRound(best.map((seat) => at(names, seat))));
  // In a classic game for two, who pays what goes without saying.
  if (names.length > 2 || round.tieBreaks) {
    const payer = at(names, payment.seat);
    lines.push(`${payer} pays ${showChips(payment.chips)} into the pot`);
    if (knockedOut(round) !== undefined) lines.push(`${payer} is out`);
  }
  return lines;
}
