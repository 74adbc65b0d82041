import type { Stakes } from "../engine/rules.ts";
import { type Amount, readAmount } from "./amounts.ts";
import { type Game, type Mode, MOST_SEATS } from "./game.ts";
import { cleanName } from "./names.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { tokensOf } from "./tokens.ts";

/** What a table plays. */
export interface Setup {
  readonly game: string;
  readonly mode: Mode;
  readonly stakes: Stakes;
  readonly compact: boolean;
}

/** What the text after a command asks for. */
export interface Order {
  readonly setup: Setup;
  readonly demo: boolean;
  /** Tagged people as typed, each once, without the starter. */
  readonly friends: readonly string[];
}

interface Typist {
  readonly starter?: string;
  /** The size of the table, where it is not set by tags. */
  readonly seats?: number;
}

const HELP: readonly string[] = ["help", "rules"];
const SWITCHES: readonly string[] = ["live", "compact", "demo"];
const FILLER = /^(with|and|vs|versus|against|me|setup|race|first|play|chips?|points?|pts)$/;

export const HOW_TO_TAG = "To tag a friend, type @ and pick them from the list that appears.";

function slotOf(game: Game, word: string = ""): number {
  return game.labels.findIndex((labels) => labels.includes(word));
}

/** The amounts in the game's order, unless one has no place. `side` is where an amount's label stands. */
function inOrder(game: Game, words: readonly string[], side: -1 | 1): Amount[] | undefined {
  const typed = words.flatMap((word, index) => {
    const amount = readAmount(word);
    return amount === undefined ? [] : [{ amount, slot: slotOf(game, words[index + side]) }];
  });
  const free = game.labels.map((_, slot) => slot).filter((slot) => typed.every((one) => one.slot !== slot));
  const slotted = typed.map(({ amount, slot }) => ({ amount, slot: slot >= 0 ? slot : free.shift() }));
  const ordered = game.labels.flatMap((_, slot) => slotted.find((one) => one.slot === slot)?.amount ?? []);
  return ordered.length === typed.length ? ordered : undefined;
}

function readStakes(game: Game, words: readonly string[], seats: number, mode: Mode): Stakes | Refusal {
  const read = (typed: readonly string[], side: -1 | 1): Stakes | Refusal => {
    const amounts = inOrder(game, typed, side);
    return amounts ? game.readStakes(amounts, seats, mode) : game.usage;
  };
  const plain = read(words, slotOf(game, words.at(-1)) >= 0 ? 1 : -1);
  if (!isRefusal(plain) || slotOf(game, words[0]) >= 0) return plain;
  // Two forms have a second reading, taken only if it makes a game: `10,5` as two amounts, and `20 buy-in 5`.
  const pair = words.length === 1 ? /^(\d+),([1-9]\d*)$/.exec(words.join()) : null;
  const second = read(pair?.slice(1) ?? words, 1);
  return isRefusal(second) ? plain : second;
}

export function readSetup(game: Game, typed: string, typist: Typist = {}): Order | Refusal | "help" {
  const { tags, words: typedWords } = tokensOf(typed);
  const friends = [...new Set(tags)].filter((id) => id !== typist.starter);
  const words = typedWords.map((word) => word.toLowerCase());
  const stakeWords = words.filter((word) => readAmount(word) !== undefined || slotOf(game, word) >= 0);

  if (words.some((word) => HELP.includes(word))) return "help";
  if (words.some((word) => /<@&|@everyone|@here/.test(word))) {
    return refuse(`A role or a whole channel cannot take a seat. ${HOW_TO_TAG}`, game.usage.example);
  }
  const stray = words.findIndex(
    (word) => !stakeWords.includes(word) && !SWITCHES.includes(word) && !FILLER.test(word),
  );
  if (stray >= 0) {
    const word = typedWords[stray] ?? "";
    const quoted = `“${cleanName(word) || "?"}”`;
    return refuse(
      word.includes("@")
        ? `${quoted} is only text, not a tag. ${HOW_TO_TAG}`
        : `I don't understand ${quoted}. Use numbers, tags and the words ${SWITCHES.join(", ")} or help.`,
      game.usage.example,
    );
  }

  const mode = words.includes("live") ? "live" : "classic";
  const demo = words.includes("demo");
  if (demo && tags.length > 0) {
    return refuse("A demo seats house players only, so it cannot have tags.", `/${game.name} demo`);
  }
  if (demo && mode === "live") {
    return refuse("A demo plays itself, so it cannot be live.", `/${game.name} live`);
  }
  if (friends.length >= MOST_SEATS) {
    return refuse("A table has ten seats: yours and nine for friends.", game.usage.example);
  }
  const seats = typist.seats ?? Math.max(game.fewestSeats, friends.length + 1);
  const stakes = readStakes(game, stakeWords, seats, mode);
  if (isRefusal(stakes)) return mode === "live" ? { ...stakes, example: `${stakes.example} live` } : stakes;
  return { setup: { game: game.name, mode, stakes, compact: words.includes("compact") }, demo, friends };
}

/** The same game at the same stakes, played live, if they are within live's limits. */
export function asLive(game: Game, { stakes }: Setup): Setup | undefined {
  const order = readSetup(game, `${game.typedStakes(stakes)} live`);
  return order === "help" || isRefusal(order) ? undefined : order.setup;
}
