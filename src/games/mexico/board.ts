import { showChips } from "../../engine/chips.ts";
import { at } from "../../engine/lists.ts";
import { lastDice, STAND } from "../../engine/rules.ts";
import type { Board, Look } from "../game.ts";
import { listed, percent } from "../words.ts";
import { positionOf, type PubState } from "./pub.ts";
import { getLowest, MEXICO, strength } from "./scoring.ts";
import { advise, openingRisk } from "./strategy.ts";
import { chipCount, leadOffLine, throwLine } from "./wording.ts";

function roundSoFar(state: PubState, look: Look): string[] {
  const { order, turns, tallies, doubled, bet, pot, leadOff } = state;
  return [
    ...(leadOff ? [leadOffLine(leadOff, look)] : []),
    ...order.map((seat, place) => {
      const turn = turns[place];
      const who = turn
        ? throwLine(turn, look)
        : `${place === turns.length ? "👉" : "▫️"} ${look.label(seat)}`;
      return `${who} · ${chipCount(at(tallies, seat))}`;
    }),
    doubled
      ? `🌶️ **Mexico! The bet is doubled to ${showChips(2 * bet)}.**`
      : `-# Bet ${showChips(bet)} · pot ${showChips(pot)}`,
  ];
}

/** Says when the throw is good enough, since 11 does not look better than 65. */
function against(lowest: number, score: number | undefined): string {
  if (score === lowest) return "🎯 Level with";
  if (score !== undefined && strength(score) > strength(lowest)) return "✅ That beats";
  return lowest === MEXICO ? "🎯 Match" : "🎯 Beat";
}

function goal(state: PubState, look: Look): string[] {
  const { lowest, sharing, after } = positionOf(state);
  const holders = listed(getLowest(state.turns).map((seat) => look.name(seat)));
  return [
    ...(sharing > 0 ? [`${against(lowest, state.turn?.score)} **${lowest}** (${holders})`] : []),
    ...(state.limit === undefined && after > 0
      ? ["🎯 You lead: the others get only as many throws as you use."]
      : []),
  ];
}

function hand({ turn }: PubState, _held: number, look: Look): string[] {
  return turn ? [`## ${look.dice(lastDice(turn))} ${turn.score}`] : [];
}

function hint(state: PubState): string {
  const { turn } = state;
  const position = positionOf(state);
  if (!turn)
    return `Throw: with best play your chance of paying this round is ${percent(openingRisk(position))}.`;
  const { move, standing, throwing } = advise(position, turn.score, turn.throws.length);
  return move === STAND
    ? `Stand on ${turn.score}: your chance of paying is ${percent(standing)}, against ${percent(throwing)} if you throw again.`
    : `Throw again: your chance of paying is ${percent(throwing)}, against ${percent(standing)} if you stand on ${turn.score}.`;
}

export const board: Board<PubState> = { holdable: 0, roundSoFar, goal, hand, hint };
