import type { Stakes } from "../engine/rules.ts";
import { readAmount } from "./amounts.ts";
import { type Game, type Mode, MOST_SEATS } from "./game.ts";
import { cleanName } from "./names.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";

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

const TAG = /<@!?(\d{1,20})>/g;
const HELP: readonly string[] = ["help", "rules"];
const SWITCHES: readonly string[] = ["live", "compact", "demo"];
const FILLER = /^(with|and|vs|versus|against|me|setup|race|first|play|chips?|points?|pts)$/;

export const HOW_TO_TAG = "To tag a friend, type @ and pick them from the list that appears.";

function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2212\u2013\u2014]/g, "-");
}

function wordsOf(text: string): string[] {
  return text
    .replace(/buy[\s-]?in/gi, " buyin ")
    .replace(/-\p{Sc}/gu, "-")
    .replace(/(?<=\d)(?=chip|point|pts)/gi, " ")
    .split(/[\s\p{Sc}/:=;&+"“”()、]+/u)
    .map((word) => word.replace(/[.,!?]+$/, "").replace(/^,(?=\d)/, ""))
    .flatMap((word) => (readAmount(word) === undefined ? word.split(",") : [word]))
    .filter((word) => word !== "");
}

function stakesFrom(game: Game, words: readonly string[], seats: number, mode: Mode): Stakes | Refusal {
  const slotOf = (word: string): number => game.labels.findIndex((labels) => labels.includes(word));
  // Labels stand before their amounts, unless the last one has nothing after it.
  const side = slotOf(words.at(-1) ?? "") >= 0 ? 1 : -1;
  const typed = words.flatMap((word, index) => {
    const amount = readAmount(word);
    return amount === undefined ? [] : [{ amount, slot: slotOf(words[index + side] ?? "") }];
  });
  const free = game.labels.map((_, slot) => slot).filter((slot) => typed.every((one) => one.slot !== slot));
  const slotted = typed.map(({ amount, slot }) => ({ amount, slot: slot >= 0 ? slot : free.shift() }));
  const ordered = game.labels.flatMap((_, slot) => slotted.find((one) => one.slot === slot)?.amount ?? []);
  return ordered.length === typed.length ? game.readStakes(ordered, seats, mode) : game.usage;
}

function readStakes(game: Game, words: readonly string[], seats: number, mode: Mode): Stakes | Refusal {
  // Alone, `10,5` is two amounts where they make a game; `7,50` and `1,000` stay one.
  const pair = words.length === 1 ? /^(\d+),([1-9]\d*)$/.exec(words.join()) : null;
  const split = pair && stakesFrom(game, pair.slice(1), seats, mode);
  return split && !isRefusal(split) ? split : stakesFrom(game, words, seats, mode);
}

export function readSetup(game: Game, typed: string, typist: Typist = {}): Order | Refusal | "help" {
  const text = tidy(typed);
  const tags = Array.from(text.matchAll(TAG), ([, id = ""]) => id);
  const friends = [...new Set(tags)].filter((id) => id !== typist.starter);
  const rest = text.replace(TAG, " ");
  const typedWords = wordsOf(rest);
  const words = typedWords.map((word) => word.toLowerCase());
  const stakeWords = words.filter(
    (word) => readAmount(word) !== undefined || game.labels.flat().includes(word),
  );

  if (words.some((word) => HELP.includes(word))) return "help";
  if (/<@&|@everyone|@here/.test(rest)) {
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
  if (isRefusal(stakes)) return stakes;
  return { setup: { game: game.name, mode, stakes, compact: words.includes("compact") }, demo, friends };
}

/** The same game at the same stakes, played live, if they are within live's limits. */
export function asLive(game: Game, { stakes }: Setup): Setup | undefined {
  const order = readSetup(game, `${game.typedStakes(stakes)} live`);
  return order === "help" || isRefusal(order) ? undefined : order.setup;
}
