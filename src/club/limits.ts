import { MOST_SEATS } from "../games/game.ts";
import { gameNamed } from "../games/list.ts";
import type { VariantKind } from "../games/variant.ts";
import { modeOf } from "../setup/modes.ts";
import { variantOf } from "../setup/setup.ts";
import { friendsIn, type Plan } from "../table/flow/game.ts";
import { type Refusal, refuse } from "../text/refusal.ts";
import { DAY, highest, HOUR, MINUTE, SECOND } from "../util.ts";

export interface Start {
  readonly table: string;
  readonly channel: string;
  readonly person: string;
  readonly at: number;
}

export const STARTS_MATTER_FOR = HOUR;
/** One person's estimated rows a day, in a server or across their DMs. It is a fifth of the free plan's. */
export const DAILY_ALLOWANCE = 20_000;
/** With less than this left, a refusal does not suggest a shorter game. */
const ROWS_FOR_A_SHORT_GAME = 100;

/** In one channel. A server may allow fewer. */
export const MOST_STARTS_A_MINUTE = 6;
const MOST_STARTS_AN_HOUR = 60;

/** The next 00:00 UTC, when the free plan's day ends. */
export function endOfDay(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY;
}

export function secondsLeftInDay(time: number): number {
  return Math.ceil((endOfDay(time) - time) / SECOND);
}

/** `earlier` runs from oldest to newest. */
export function overLimit(
  earlier: readonly Start[],
  start: Start,
  startsAMinute: number = MOST_STARTS_A_MINUTE,
): Refusal | undefined {
  const limits = [
    { of: "channel", most: startsAMinute, within: MINUTE, code: "channelLimit" },
    { of: "person", most: MOST_STARTS_AN_HOUR, within: STARTS_MATTER_FOR, code: "personLimit" },
  ] as const;
  const waits = limits.map(({ of, most, within, code }) => {
    const blocking = earlier.filter((one) => one[of] === start[of]).at(-most);
    return { code, most, wait: blocking ? blocking.at + within - start.at : 0 };
  });
  const [longest] = highest(waits, ({ wait }) => wait);
  return longest && longest.wait > 0
    ? refuse(longest.code, longest.most, Math.ceil(longest.wait / SECOND))
    : undefined;
}

export function overAllowance(spent: number, charge: number, now: number): Refusal | undefined {
  const left = DAILY_ALLOWANCE - spent;
  if (charge <= left) return undefined;
  return refuse(left < ROWS_FOR_A_SHORT_GAME ? "allowanceUsed" : "allowanceTooLow", secondsLeftInDay(now));
}

/** The name of the club that keeps a person's limits across all their DMs. */
export function clubOfDms(person: string): string {
  return `dms:${person}`;
}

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
/** The changes that a lobby allows, their listings in the club, and a first Join for each seat. */
const PRESSES_BESIDE_TURNS = 40 + 30 + MOST_SEATS;

/** With a hundred people who join over a day, and who all choose in every round. */
const PARTY = 900;

/** An attempt at the daily, with 14 moves and a Share. */
export const DAILY_CHARGE = 30;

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

/** Two to count the game only once, and one for each of its boards. */
const RECORDING = 2 + 4;

/** Any game in a DM may be its first, which makes its tables. */
const NEW_DM = 25;

function recordRows({ people: { length }, guild }: Plan): number {
  return length < 2 ? 0 : RECORDING + length + (guild ? 0 : NEW_DM);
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
