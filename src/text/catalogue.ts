import type { en } from "./en/index.ts";

/** Everything that a player reads, in one language. Names arrive escaped, and numbers arrive as numbers. */
export type Catalogue = typeof en;

/** Words in lower case that a command understands, whatever the language of the person who types them. */
export interface TypedWords {
  readonly help: readonly string[];
  /** These make a command read like a sentence, and change nothing. */
  readonly joining: readonly string[];
  /** Other words for a way to play, such as the one in its title. */
  readonly modes: Readonly<Record<"classic" | "live" | "slow" | "party", readonly string[]>>;
  /** These say what the number beside them is. */
  readonly labels: Readonly<Record<"buyIn" | "bet" | "lives" | "target", readonly string[]>>;
}
