import type { Round } from "../../engine/rules.ts";
import { MODES } from "../../setup/modes.ts";
import { variantOf } from "../../setup/setup.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { at, highest, range } from "../../util.ts";
import { type Actor, matchOf, type TableGame, takesPart, winnersOf } from "./game.ts";

// A classic game is decided by its seed, and how much of it is shown follows from the time. So a step needs no save.

const COUNTDOWN_STEPS = 5;
/** With the countdown and the result, this keeps a game within 80 steps. */
const MOST_ROUND_STEPS = 74;

/** Friends who have just been pinged need a moment to come. */
export function hasCountdown({ pinged, setup }: Pick<TableGame, "pinged" | "setup">): boolean {
  return pinged.length > 0 && !MODES[setup.mode].lobby;
}

export function startShowing(game: Omit<TableGame, "stage">, now: number): TableGame {
  const steps = hasCountdown(game) ? COUNTDOWN_STEPS : 1;
  return { ...game, stage: { name: "showing", dueAt: now + steps * game.pace.step } };
}

export function showResult(game: TableGame, now: number): TableGame {
  return { ...game, roundsShown: matchOf(game).rounds.length, stage: { name: "finished", at: now } };
}

function shownAfterStep(game: TableGame, before: number): number {
  const { rounds } = matchOf(game);
  const variant = variantOf(game.setup);
  let shown = Math.min(rounds.length, before + Math.ceil(rounds.length / MOST_ROUND_STEPS));
  while (shown < rounds.length && "isUneventful" in variant && variant.isUneventful(at(rounds, shown - 1)))
    shown++;
  return shown;
}

/** Takes every step whose time has come, short of the result. */
export function showDueRounds(game: TableGame, now: number): TableGame {
  if (game.stage.name !== "showing" || now < game.stage.dueAt) return game;
  let { roundsShown } = game;
  let { dueAt } = game.stage;
  while (dueAt <= now && roundsShown < matchOf(game).rounds.length) {
    roundsShown = shownAfterStep(game, roundsShown);
    dueAt += game.pace.step;
  }
  return { ...game, roundsShown, stage: { name: "showing", dueAt } };
}

export function showNext(before: TableGame, now: number): TableGame {
  const game = showDueRounds(before, now);
  return game.stage.name === "showing" && now >= game.stage.dueAt ? showResult(game, now) : game;
}

export function skip(game: TableGame, by: Actor, now: number): TableGame | Refusal {
  if (!by.moderator && !takesPart(game, by.id)) return refuse("onlyPlayersSkip");
  return game.stage.name === "showing" ? showResult(game, now) : game;
}

// A classic game's chances of winning, round by round. Each comes from its own round, never from later ones.

export interface Chances {
  /** 0 is the start. */
  readonly round: number;
  readonly chances: readonly number[];
}

/** Past this many rounds, working out every one would make the result late. */
const MOST_ROUNDS_IN_FULL = 64;
const POINTS_OF_A_LONG_GAME = 16;
/** A winner who was once below this part of their starting chance has made a comeback. */
const COMEBACK = 1 / 4;

const known = new WeakMap<Round, readonly number[]>();

export function hasOdds({ setup }: TableGame): boolean {
  return "odds" in variantOf(setup);
}

/** After the round with this number, counted from 1. */
export function chancesAfter(game: TableGame, number: number): readonly number[] {
  const { seats, setup } = game;
  if (number === 0) return seats.map(() => 1 / seats.length);
  const { rounds, state } = matchOf(game);
  if (number === rounds.length)
    return seats.map((_, seat) => (state.winners.includes(seat) ? 1 / state.winners.length : 0));
  const round = at(rounds, number - 1);
  const variant = variantOf(setup);
  const chances = known.get(round) ?? ("odds" in variant ? variant.odds(round, setup.stakes) : []);
  known.set(round, chances);
  return chances;
}

/** From the start to the last round. A long game gets evenly spread rounds only. */
export function chancesOverTime(game: TableGame): Chances[] {
  const rounds = matchOf(game).rounds.length;
  const steps = rounds > MOST_ROUNDS_IN_FULL ? POINTS_OF_A_LONG_GAME : rounds;
  return range(steps + 1)
    .map((step) => Math.round((step * rounds) / steps))
    .map((round) => ({ round, chances: chancesAfter(game, round) }));
}

/** The lowest point of a winner who came back. */
export function comebackOf(game: TableGame): { seat: number; round: number; chance: number } | undefined {
  const points = hasOdds(game) ? chancesOverTime(game) : [];
  const ofWinners = winnersOf(game).flatMap((seat) =>
    points.map(({ round, chances }) => ({ seat, round, chance: at(chances, seat) })),
  );
  const [lowest] = highest(ofWinners, ({ chance }) => -chance);
  // Some chances are exactly a quarter on paper, and must not fall below it by a rounding error.
  return lowest && lowest.chance < COMEBACK / game.seats.length - 1e-6 ? lowest : undefined;
}
