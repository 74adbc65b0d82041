import { friendsIn, type Plan } from "../flow/table-game.ts";
import { MOST_SEATS } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import type { VariantKind } from "../games/variant.ts";
import { modeOf } from "../setup/modes.ts";
import { variantOf } from "../setup/setup.ts";
import { DAILY_ALLOWANCE } from "./limits.ts";

// Upper bounds on rows written. `npm run bench -- rows share` prints each charge beside the game's real rows.

/** Counting the start, opening the table, showing the result and deleting the table. */
const ANY_GAME = 24;
const CLASSIC_STEP = 1;
const MOST_CLASSIC_STEPS = 80;
const PRESS = 2;
const HOUSE_TURNS = 3;
const TIMEOUT_OR_PING = 6;
const DEAREST_TURN = 3 * PRESS + HOUSE_TURNS + TIMEOUT_OR_PING;
/** About every other turn is pinged. */
const USUAL_TURN = 2.5 * PRESS + TIMEOUT_OR_PING / 2;
/** The lobby changes and the holds that a table pays for, and a first Join for each seat. */
const PRESSES_BESIDE_TURNS = 40 + 30 + MOST_SEATS;

/** With a hundred people who join over a day, and who all choose in every round. */
const PARTY = 900;

/** An attempt at the daily, with ten moves and a Share. */
export const DAILY_CHARGE = 25;

function roundsAt({ setup }: Plan, seats: number): number {
  const game = gameNamed(setup.game);
  const filled = Math.max(seats, game.setup.fewestSeats);
  return variantOf(setup).roundsToAllow(setup.stakes, filled);
}

function classicRows(plan: Plan): number {
  return CLASSIC_STEP * Math.min(MOST_CLASSIC_STEPS, roundsAt(plan, plan.people.length));
}

/** The starter can fill the table with bots and play as dearly as the rules allow. Friends play as people do. */
function liveRows(plan: Plan): number {
  const starter = DEAREST_TURN * roundsAt(plan, MOST_SEATS);
  const friends = USUAL_TURN * friendsIn(plan).length * roundsAt(plan, plan.people.length);
  return PRESS * PRESSES_BESIDE_TURNS + starter + friends;
}

/** A row for each person and each pair of people, two to count the game only once, and one for the leaderboards. */
function recordRows({ people: { length } }: Plan): number {
  return length < 2 ? 0 : 3 + (length * (length + 1)) / 2;
}

const ROWS: Readonly<Record<VariantKind, (plan: Plan) => number>> = {
  classic: (plan) => ANY_GAME + classicRows(plan) + recordRows(plan),
  live: (plan) => ANY_GAME + liveRows(plan) + recordRows(plan),
  party: () => PARTY,
};

/** What a start takes from the starter's daily allowance. Any one game fits a fresh allowance. */
export function chargeFor(plan: Plan): number {
  return Math.min(DAILY_ALLOWANCE, Math.ceil(ROWS[modeOf(plan).kind](plan)));
}
