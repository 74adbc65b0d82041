import { grouped } from "../../engine/chips.ts";
import { at } from "../../engine/lists.ts";
import { heldDice, lastDice, type Turn } from "../../engine/rules.ts";
import type { Age, Card, Look } from "../game.ts";
import { bar, counted, listed, medal, placed } from "../words.ts";
import type { RaceRound, RaceStakes } from "./race.ts";
import { type Hand, handOf } from "./scoring.ts";

/** Short enough to share a phone's line with five dice and a name. */
const SHORT: Readonly<Record<Hand, string>> = {
  "five of a kind": "five alike",
  "full house": "full house",
  "four of a kind": "four alike",
  "three of a kind": "triple",
  nothing: "",
};

export function stakesLine({ target }: RaceStakes): string {
  return `Race to **${grouped(target)}** points`;
}

export const scoringLine =
  "Five of a kind scores 50, a full house 25, three or four of a kind the sum of the dice, the rest 0.";

export function handLine(turn: Turn, look: Look): string {
  const dice = lastDice(turn);
  const start = `${look.dice(dice)} ${look.label(turn.seat)}`;
  return turn.score === 0 ? `${start} · 0` : `${start} **+${turn.score}** ${SHORT[handOf(dice)]}`;
}

function raceBar(total: number, target: number): string {
  return `\`${bar(total / target)} ${String(total).padStart(String(target + 50).length)}\``;
}

export function raceLines(tallies: readonly number[], target: number, look: Look): string[] {
  return placed(tallies).map(({ seat, place }) => {
    const total = at(tallies, seat);
    return `${raceBar(total, target)} ${look.name(seat)}${place === 0 && total > 0 ? " 👑" : ""}`;
  });
}

export function roundCard(round: RaceRound, { target }: RaceStakes, look: Look, age: Age): Card {
  const { turns, newLeader } = round;
  const scorers = turns.filter(({ score }) => score > 0);
  const lucky = scorers.filter((turn) => handOf(lastDice(turn)) === "five of a kind");
  const hands = (age === "earlier" ? scorers : turns).map((turn) => handLine(turn, look));
  const lines = [
    ...(lucky.length > 0
      ? [`### 🔥 Five of a kind for ${listed(lucky.map(({ seat }) => look.name(seat)))}!`]
      : []),
    ...(hands.length > 0 ? hands : ["-# Nobody scored."]),
    ...(newLeader === undefined ? [] : [`👑 **${look.name(newLeader)} takes the lead**`]),
    ...(age === "newest" ? ["", ...raceLines(round.tallies, target, look)] : []),
  ];
  const title = `Round ${round.number}`;
  if (lucky.length > 0) return { title: `${title} · Five of a kind!`, lines, tone: "lucky" };
  return { title, lines, tone: scorers.length > 0 ? "plain" : "quiet" };
}

export function finishes(rounds: readonly RaceRound[]): number[] {
  return [...at(rounds, -1).tallies];
}

export function standings(rounds: readonly RaceRound[], { target }: RaceStakes, look: Look): string[] {
  const totals = finishes(rounds);
  return [
    `🏁 **${grouped(Math.max(...totals))}** points after ${counted(rounds.length, "round")}`,
    "",
    ...placed(totals).map(
      ({ seat, place }) => `${medal(place)} ${raceBar(at(totals, seat), target)} ${look.label(seat)}`,
    ),
  ];
}

export function transcribe({ turns, tallies }: RaceRound, names: readonly string[]): string[] {
  return turns.flatMap((turn) => {
    const name = at(names, turn.seat);
    const rolls = turn.throws.flatMap((thrown) => [
      ...(thrown.held === 0 ? [] : [`${name} held: ${heldDice(thrown).join(" ")}`]),
      `${name} rolled: ${thrown.dice.join(" ")}`,
    ]);
    return [
      ...rolls,
      `${name} has ${handOf(lastDice(turn))}: score ${turn.score}, total ${at(tallies, turn.seat)}`,
    ];
  });
}
