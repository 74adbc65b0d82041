import { ONE_CHIP } from "../src/engine/chips.ts";
import { type Dice, fromHex, SEED_BYTES, seededDice, seededLuck, toHex } from "../src/engine/dice.ts";
import { Match } from "../src/engine/match.ts";
import { type Choice, lastDice, type Round, type Stakes, type Turn } from "../src/engine/rules.ts";
import { type CardRound, dailyRules } from "../src/features/daily/game.ts";
import { ALL_STAND_TO_END, REST_STAND, STAND } from "../src/games/controls.ts";
import {
  type Amount,
  type Game,
  HOUSE_NAMES,
  type Label,
  MOST_PARTY_SEATS,
  MOST_SEATS,
} from "../src/games/game.ts";
import { findGame, GAMES } from "../src/games/list.ts";
import type { MiaRound, MiaState } from "../src/games/mexico/mia.ts";
import type { PlayedRound } from "../src/games/mexico/turn-by-turn.ts";
import type { Variant } from "../src/games/variant.ts";
import { transcriptText } from "../src/text/transcript.ts";
import { at } from "../src/util.ts";
import { amountFrom, quoted, stakesFrom } from "./arguments.ts";
import type { GameData, GameOptions, Position, RoundData, TurnData } from "./types.ts";

// From a caller's options to a match, and from that to data. The engine's own shapes stay free to change.

/** Options that have been checked. */
export interface Table {
  readonly game: Game;
  /** Missing for the daily, which no table plays. */
  readonly variant?: Variant;
  readonly id: string;
  readonly players: readonly string[];
  readonly stakes: Stakes;
}

const STAKES = ["buyIn", "bet", "target"] as const;

/** A game's data may be passed back as options. */
const KNOWN_FIELDS: readonly (keyof GameData)[] = [
  "game",
  "variant",
  "seed",
  "players",
  ...STAKES,
  "moves",
  "strategies",
  "rounds",
  "winners",
  "next",
];

/** A misspelt option must not pass for a default. */
function checkFields(options: GameOptions): void {
  const { moves = "", strategies = [], seed } = options;
  const unknown = Object.keys(options).find((field) => !KNOWN_FIELDS.some((known) => known === field));
  if (unknown !== undefined) throw new RangeError(`There is no option called ${unknown}.`);
  if (typeof moves !== "string") throw new RangeError('The moves are one text, such as "TTS".');
  if (!Array.isArray(strategies) || strategies.some((one) => one && typeof one !== "function"))
    throw new RangeError("The strategies are a list, with a function or nothing for each seat.");
  if ("rounds" in options && seed === undefined)
    throw new RangeError("A game without a seed cannot be played again.");
}

export function seedFrom(seed: unknown = toHex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)))): string {
  const hex = Number.isSafeInteger(seed)
    ? Number(seed)
        .toString(16)
        .padStart(2 * SEED_BYTES, "0")
    : seed;
  if (typeof hex === "string" && fromHex(hex.trim(), SEED_BYTES)) return hex.trim().toLowerCase();
  throw new RangeError(`A seed is 64 hex digits or a whole number from 0, not ${quoted(seed)}.`);
}

function playersFrom(players: unknown, fewest: number, most: number): readonly string[] {
  const isName = (name: unknown): name is string => typeof name === "string";
  if (Array.isArray(players) && players.every(isName) && players.length >= fewest && players.length <= most)
    return [...players];
  throw new RangeError(
    `The players are a list of ${fewest < most ? `${fewest} to ${most} names` : "one name"}.`,
  );
}

/** The amounts for these labels. Any other stake is a mistake, which must not pass for a default. */
function amountsIn(options: GameOptions, labels: readonly Label[], id: string): (Amount | undefined)[] {
  const amounts = new Map<Label, Amount>();
  for (const label of STAKES.filter((one) => options[one] !== undefined)) {
    const amount = amountFrom(options[label]);
    if (!labels.includes(label)) throw new RangeError(`${options.game} (${id}) has no ${label}.`);
    if (amount === undefined)
      throw new RangeError(`The ${label} is an amount, not ${quoted(options[label])}.`);
    amounts.set(label, amount);
  }
  if (amounts.size > 0 && amounts.size < labels.length)
    throw new RangeError(`Give both ${labels.join(" and ")}.`);
  return labels.map((label) => amounts.get(label));
}

export function tableFor(options: GameOptions): Table {
  const game = findGame(options?.game);
  if (!game)
    throw new RangeError(
      `The game is ${GAMES.map(({ name }) => name).join(" or ")}, not ${quoted(options?.game)}.`,
    );
  checkFields(options);
  const { variant: id = at(game.variants, 0).rules.id, players, strategies = [] } = options;
  const hasDaily = game.name === "fivedice";
  if (hasDaily && (id === "card" || id === "daily")) {
    amountsIn(options, [], id);
    return { game, id, players: playersFrom(players ?? HOUSE_NAMES.slice(0, 1), 1, 1), stakes: {} };
  }
  const variant = game.variants.find(({ rules }) => rules.id === id);
  if (!variant) {
    const known = [...game.variants.map(({ rules }) => rules.id), ...(hasDaily ? ["card"] : [])];
    throw new RangeError(`The variants of ${game.name} are ${known.join(", ")}, not ${quoted(id)}.`);
  }
  if (variant.kind === "classic" && strategies.length > 0)
    throw new RangeError(
      "A classic game has no choices, so strategies need a variant, such as pub or holds.",
    );
  if (variant.kind === "party") {
    amountsIn(options, [], id);
    const names = playersFrom(players ?? HOUSE_NAMES, 2, MOST_PARTY_SEATS);
    return { game, variant, id, players: names, stakes: variant.stakes };
  }
  const names = playersFrom(players ?? HOUSE_NAMES.slice(0, game.setup.fewestSeats), 2, MOST_SEATS);
  const stakes = stakesFrom(game, amountsIn(options, game.setup.labels, id), names.length, variant.kind);
  return { game, variant, id, players: names, stakes };
}

export function newMatch(
  { variant, id, stakes, players }: Table,
  seed: string,
  dice: Dice = seededDice(seed),
): Match {
  const rules = variant?.rules ?? dailyRules({ rules: id === "card" ? "card" : "daily", seed });
  return new Match(rules, stakes, players.length, dice, seededLuck(seed));
}

/** The engine counts chips in hundredths. */
function inChips({ stakes }: Table, amount: number): number {
  return "bet" in stakes ? amount / ONE_CHIP : amount;
}

function turnData({ seat, throws, score }: Turn): TurnData {
  return { seat, throws: throws.map(({ dice }) => [...dice]), score };
}

/** Without the two with which a table has the rest of a party stand. */
function movesIn({ moves }: Choice): string[] {
  return moves.filter((move) => move !== REST_STAND && move !== ALL_STAND_TO_END);
}

function positionIn(table: Table, { state }: Match, choice: Choice): Position {
  const { seat, dice } = choice;
  const { announcements, cups }: Partial<MiaState> = state;
  const ownCup = announcements && cups?.[announcements.length];
  const own = ownCup ? lastDice(ownCup) : dice;
  return {
    seat,
    round: state.round,
    tallies: state.tallies.map((tally) => inChips(table, tally)),
    turns: (state.turns ?? []).map(turnData),
    dice: [...own],
    throws: state.turn?.throws.length ?? Math.min(1, own.length),
    moves: movesIn(choice),
    ...(announcements && { announcements: structuredClone(announcements) }),
  };
}

function roundData(table: Table, round: Round & Partial<PlayedRound & MiaRound & CardRound>): RoundData {
  const { number, turns, tallies, payment, tieBreaks = [], announcements, cups, box } = round;
  return {
    number,
    turns: (cups ?? turns).map(turnData),
    tallies: tallies.map((tally) => inChips(table, tally)),
    ...(payment && { payment: { seat: payment.seat, chips: inChips(table, payment.chips) } }),
    ...(tieBreaks.length > 0 && { tieBreaks: tieBreaks.map((throws) => throws.map(turnData)) }),
    ...(announcements && { announcements }),
    ...(box && { box: box.name }),
  };
}

/** A party has no house. Whoever makes no choice there stands. */
export function playForHouse({ variant }: Table, match: Match): void {
  if (variant?.kind === "party") match.advance(STAND);
  else match.houseMoves();
}

export function play(table: Table, match: Match, { moves, strategies }: GameOptions): void {
  if (!match.replay(moves ?? "")) throw new RangeError(transcriptText.illegalMove(match.moves.length + 1));
  if (moves !== undefined && !strategies) return;
  while (match.choice) {
    const { choice } = match;
    const move = strategies?.[choice.seat]?.(positionIn(table, match, choice));
    if (move === undefined) playForHouse(table, match);
    else if (movesIn(choice).includes(move)) match.advance(move);
    else
      throw new RangeError(`Seat ${choice.seat} can play ${movesIn(choice).join(" ")}, not ${quoted(move)}.`);
  }
}

export function gameData(table: Table, seed: string, match: Match): GameData {
  const { game, variant, id, players, stakes } = table;
  const chosenStakes = variant?.kind === "party" ? [] : Object.entries(stakes);
  return {
    game: game.name as GameData["game"],
    variant: id,
    seed,
    players,
    ...Object.fromEntries(chosenStakes.map(([label, amount]) => [label, inChips(table, amount)])),
    moves: match.moves,
    rounds: match.rounds.map((round) => roundData(table, round)),
    winners: match.state.winners,
    ...(match.choice && { next: positionIn(table, match, match.choice) }),
  };
}
