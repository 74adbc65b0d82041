import type { Card } from "../cards.ts";
import type { Round, Stakes, Turn } from "../engine/rules.ts";
import type { Catalogue } from "../text/languages.ts";
import type { Refusal } from "../text/refusal.ts";
import type { Variant, VariantKind } from "./variant.ts";

export const MOST_SEATS = 10;
export const MOST_PARTY_SEATS = 100;

export const HOUSE_NAMES: readonly string[] = [
  "Giulia",
  "David",
  "Marta",
  "Kenji",
  "Amara",
  "Noor",
  "Mateo",
  "Ingrid",
  "Tariq",
  "Lucia",
];

/** A typed number in hundredths, or `too fine` where it has more than two decimals. */
export type Amount = number | "too fine";

/** One for each of a game's labels, and then for each of its units. Any may have been left out. */
export type Amounts = readonly (Amount | undefined)[];

/** What an amount is. Each language has its words for it. */
export type Label = keyof Catalogue["words"]["labels"];

/** How a game's stakes are typed after its command. */
export interface GameSetup<K extends Stakes = Stakes> {
  /** House players fill a classic table to this many. */
  readonly fewestSeats: number;
  /** The amounts, in the order in which they are given without their words. */
  readonly labels: readonly Label[];
  /** Amounts that are never given without their word, as in `3 lives`. */
  readonly units?: readonly Label[];
  /** The refusal for the wrong number of amounts. Its example always works. */
  readonly usage: Refusal;
  read(amounts: Amounts): K | Refusal;
  /** Why these stakes cannot be played at such a table, if they cannot. */
  check?(stakes: K, seats: number, kind: VariantKind): Refusal | undefined;
  /** The inverse of `read`. */
  write(stakes: K): string;
}

/** The part of a game's text that other screens use: help, records and Discord's command picker. */
export interface GameText {
  readonly title: string;
  readonly description: string;
  readonly optionHint: string;
  /** Its lines in `/dice help`. */
  readonly summary: string;
  readonly help: Omit<Card, "tone">;
  readonly scoring: string;
  /** A name for each of the game's `bestHands`. */
  readonly hands: Readonly<Record<string, string>>;
}

interface GameView<K extends Stakes = Stakes> {
  text(catalogue: Catalogue): GameText;
  stakesLine(stakes: K, text: Catalogue): string;
}

/** What the records keep of a game. */
export interface GameStats {
  /** Each seat's finish; more is better. */
  finishes(rounds: readonly Round[]): number[];
  /** The hands that records count, best first. They are stored under these keys. */
  readonly bestHands: readonly string[];
  handOf(turn: Turn): string | undefined;
}

export interface Game<K extends Stakes = Stakes> {
  /** The command, and the name under which games are stored. */
  readonly name: string;
  /** The first of each kind is the default. It must stay first, because Verify's commands do not name it. */
  readonly variants: readonly Variant[];
  readonly setup: GameSetup<K>;
  readonly view: GameView<K>;
  readonly stats: GameStats;
}

export function defaultVariant({ variants }: Game, kind: VariantKind): Variant | undefined {
  return variants.find((variant) => variant.kind === kind);
}

export function variantWithId({ name, variants }: Game, id: string): Variant {
  const found = variants.find(({ rules }) => rules.id === id);
  if (!found) throw new RangeError(`${name} has no rule set called ${id}`);
  return found;
}
