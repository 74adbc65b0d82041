import editDistance from "damerau-levenshtein";
import type { Stakes } from "../engine/rules.ts";
import { defaultVariant, type Game, MOST_SEATS } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import type { Variant, VariantKind } from "../games/variant.ts";
import { en } from "../text/en.ts";
import { labelsFor } from "../text/languages.ts";
import { cleanName } from "../text/names.ts";
import { isRefusal, type Refusal, refuse, withExample } from "../text/refusal.ts";
import { at, SECOND } from "../util.ts";
import { isUserId } from "./amounts.ts";
import { type Mode, MODES } from "./modes.ts";
import { newSetup, type Setup } from "./setup.ts";
import { isStake, labelsOf, readStakes, suggestStakes } from "./stakes.ts";
import { withoutStartTime } from "./times.ts";
import {
  HELP_WORDS,
  JOINING_WORDS,
  MODE_WORDS,
  type Token,
  tokenOf,
  tokensOf,
  TRANSLATED_MODES,
  TYPED_MODES,
} from "./tokens.ts";

/** What was typed after a command, with its tags taken out. */
export interface Typed {
  readonly text: string;
  /** The ids of tagged people, in the order typed. */
  readonly tags?: readonly string[];
  /** A role or a whole channel was tagged. */
  readonly tagsGroup?: boolean;
}

/** What the text after a command asks for. */
export interface GameRequest {
  readonly setup: Setup;
  readonly demo: boolean;
  /** Tagged people as typed, each once, without the starter. */
  readonly friends: readonly string[];
}

interface Asker {
  readonly starter?: string;
  /** The size of the table, where it is not set by tags. */
  readonly seats?: number;
  /** The bot accounts among those tagged. */
  readonly bots?: readonly { readonly id: string; readonly name: string }[];
  /** Nobody but the starter would see the game. */
  readonly repliesArePrivate?: boolean;
}

/** The parts of a command that mean something. */
interface Parts {
  /** Amounts and their labels. */
  readonly stakes: readonly Token[];
  readonly modeWords: readonly string[];
  readonly friends: readonly string[];
}

/** As many tags as fit in a message beside a few words. */
const MOST_PARTY_TAGS = 80;

function modeWordsOf({ variants }: Game): string[] {
  return [...variants.flatMap(({ word }) => word ?? []), ...MODE_WORDS];
}

/** The words among these that name a rule set. */
function variantWordsIn({ variants }: Game, words: readonly string[]): string[] {
  return variants.flatMap(({ word }) => (word && words.includes(word) ? [word] : []));
}

/** The mode and variant that these words ask for. A mode that the game lacks is passed over. */
function wayToPlay(game: Game, words: readonly string[]): { mode: Mode; variant: Variant } {
  const named = game.variants.find(({ word }) => words.includes(word ?? ""));
  const modes = [...TYPED_MODES.filter((mode) => words.includes(mode)), (named ?? at(game.variants, 0)).kind];
  const ways = modes.flatMap((mode) => {
    const { kind } = MODES[mode];
    const variant = named?.kind === kind ? named : defaultVariant(game, kind);
    return variant ? [{ mode, variant }] : [];
  });
  return at(ways, 0);
}

/** The kind of game that a word asks for, if it asks for one. */
function kindAskedBy(game: Game, word: string): VariantKind | undefined {
  const mode = TYPED_MODES.find((one) => one === word);
  return mode ? MODES[mode].kind : game.variants.find((variant) => variant.word === word)?.kind;
}

/** The game's words, without those for a way to play that it lacks. */
function playableWords(game: Game): string[] {
  return modeWordsOf(game).filter((word) => {
    const kind = kindAskedBy(game, word);
    return !kind || defaultVariant(game, kind);
  });
}

function clashesWithParty(game: Game, word: string): boolean {
  return word === "demo" || word === "classic" || (kindAskedBy(game, word) ?? "party") !== "party";
}

function asksForHelp({ word }: Token): boolean {
  return HELP_WORDS.includes(word);
}

function seatsOf(game: Game, friends: readonly string[], asker: Asker): number {
  return asker.seats ?? Math.max(game.setup.fewestSeats, friends.length + 1);
}

/** A command that works, keeping as much as it can. `demo` and `classic` give way in a clash. */
function suggestCommand(game: Game, parts: Parts, asker: Asker): string {
  if (wayToPlay(game, parts.modeWords).variant.kind === "party" && !asker.repliesArePrivate) {
    const words = parts.modeWords.filter((word) => !clashesWithParty(game, word));
    return [
      `/${game.name}`,
      ...words,
      ...parts.friends.slice(0, MOST_PARTY_TAGS).map((id) => `<@${id}>`),
    ].join(" ");
  }
  const friends = asker.repliesArePrivate ? [] : parts.friends.slice(0, MOST_SEATS - 1);
  const surplus = ["party", ...variantWordsIn(game, parts.modeWords).slice(0, -1)];
  const allowed = parts.modeWords.filter(
    (word) => !surplus.includes(word) && !(asker.repliesArePrivate && kindAskedBy(game, word) === "live"),
  );
  const { kind } = wayToPlay(game, allowed).variant;
  const clashing = [kind === "live" && "classic", (kind === "live" || friends.length > 0) && "demo"];
  return [
    `/${game.name}`,
    ...suggestStakes(game.setup, parts.stakes, seatsOf(game, friends, asker), kind),
    ...allowed.filter((word) => !clashing.includes(word)),
    ...friends.map((id) => `<@${id}>`),
  ].join(" ");
}

/** The labels that mean something among these tokens. The others are slips for `live`. */
function labelsAmong({ setup }: Game, tokens: readonly Token[]): string[] {
  const stakes = tokens.filter((token) => isStake(setup, token));
  const numbers = stakes.filter(({ amount }) => amount !== undefined);
  if (numbers.length === 0) return setup.labels.flatMap(labelsFor);
  // In `10 5 life`, the stakes are whole without it, and there is no single life for it to count.
  const isSlip =
    numbers.length === setup.labels.length &&
    stakes.length === numbers.length + 1 &&
    numbers.every(({ word }) => word !== "1");
  return labelsOf(setup)
    .flat()
    .filter((word) => word !== "life" || !isSlip);
}

function knownWords(game: Game, tokens: readonly Token[]): string[] {
  // The game's name is there when a whole command was pasted.
  const idle = [...JOINING_WORDS, game.name, "?"];
  return [...modeWordsOf(game), ...labelsAmong(game, tokens), ...HELP_WORDS, ...idle];
}

/** What a misspelt word may be taken for: only a word that works and is of use, so that `Ben` is not `bet`. */
function likelyWords(game: Game, tokens: readonly Token[]): string[] {
  const playable = playableWords(game);
  const translated = [...TRANSLATED_MODES].flatMap(([word, mode]) => (playable.includes(mode) ? [word] : []));
  const stakes = tokens.filter((token) => isStake(game.setup, token));
  const mayLackLabel = isRefusal(readStakes(game.setup, stakes, game.setup.fewestSeats, "classic"));
  return [...playable, ...(mayLackLabel ? labelsAmong(game, tokens) : []), ...HELP_WORDS, ...translated];
}

/** Spelling is slow to check, and a text of more words than this is no command. */
const MOST_CORRECTED = 12;
const SHORTEST_WORD = 3;
const LONG_WORD = 6;

/** The known word that was probably meant. Of two that are equally near, the earlier counts. */
function nearestWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length < SHORTEST_WORD || !/^\p{L}+$/u.test(typed)) return undefined;
  const mostEdits = typed.length < LONG_WORD ? 1 : 2;
  return (
    known
      .filter((word) => word.length >= SHORTEST_WORD && Math.abs(word.length - typed.length) <= mostEdits)
      // A word that begins differently is usually another word: `five` is no slip for `live`.
      .filter((word) => typed.slice(0, 2).includes(word.charAt(0)))
      .map((word) => ({ word, edits: editDistance(typed, word).steps }))
      .filter(({ edits }) => edits <= mostEdits)
      .toSorted((one, other) => one.edits - other.edits)[0]?.word
  );
}

function refuseWord(game: Game, { typed }: Token, nearest: string | undefined): Refusal {
  const quoted = cleanName(typed) || "?";
  if (nearest)
    return refuse(/^\p{Lu}\p{Ll}/u.test(typed) ? "misspeltOrName" : "misspeltWord", quoted, nearest);
  if (isUserId(typed)) return refuse("idNotATag");
  return typed.includes("@") ? refuse("notATag", quoted) : refuse("unknownWord", quoted, playableWords(game));
}

/** For a word that this game does not know, but `/dice` or another game does. */
function pointElsewhere({ word }: Token, parts: Parts, asker: Asker): Refusal | undefined {
  if (Object.hasOwn(en.commands.subcommands, word))
    return withExample(refuse("wordOfOtherCommand", word, "dice"), `/dice ${word}`);
  const other = GAMES.find((game) => game.name === word || playableWords(game).includes(word));
  if (!other) return undefined;
  const modeWords = playableWords(other).filter((one) => one === word || parts.modeWords.includes(one));
  return withExample(
    refuse("wordOfOtherCommand", word, other.name),
    suggestCommand(other, { ...parts, stakes: [], modeWords }, asker),
  );
}

function refuseStartTime(mode: Mode): Refusal {
  const { lobby } = MODES[mode];
  return lobby ? refuse("noStartTime", lobby.openFor / SECOND) : refuse("startsAtOnce");
}

function whyNoParty(game: Game, { stakes, modeWords, friends }: Parts, asker: Asker): Refusal | undefined {
  const clash = modeWords.find((word) => clashesWithParty(game, word));
  if (asker.repliesArePrivate) return refuse("repliesArePrivate");
  if (clash) return refuse("partyWithWord", clash);
  if (stakes.length > 0) return refuse("partyWithStakes");
  return friends.length > MOST_PARTY_TAGS ? refuse("tooManyPartyTags", MOST_PARTY_TAGS) : undefined;
}

export function readSetup(game: Game, typed: Typed, asker: Asker = {}): GameRequest | Refusal | "help" {
  const { text, tags = [], tagsGroup } = typed;
  const untimed = withoutStartTime(game.setup, text);
  const asTyped = tokensOf(untimed ?? text);
  const known = knownWords(game, asTyped);
  const isUnknown = ({ word, amount }: Token): boolean => amount === undefined && !known.includes(word);
  const unknown = asTyped.find(isUnknown);
  const likely = unknown ? likelyWords(game, asTyped) : [];
  // A misspelt word is refused, but the suggested command has it put right.
  const corrected = (token: Token): Token => tokenOf(nearestWord(token.word, likely) ?? token.typed);
  const tokens = asTyped.map((token, index) =>
    index < MOST_CORRECTED && isUnknown(token) ? corrected(token) : token,
  );
  const has = (wanted: string): boolean => tokens.some(({ word }) => word === wanted);
  // Beside a tag, a question mark asks the friend to play.
  if (asTyped.some(asksForHelp) || (has("?") && tags.length === 0)) return "help";

  const bots = (asker.bots ?? []).filter(({ id }) => tags.includes(id));
  const botNames = bots.map(({ name }) => name);
  const friends = [...new Set(tags)].filter(
    (id) => id !== asker.starter && !bots.some((bot) => bot.id === id),
  );
  const parts: Parts = {
    stakes: tokens.filter((token) => isStake(game.setup, token)),
    modeWords: modeWordsOf(game).filter(has),
    friends,
  };
  const { mode, variant } = wayToPlay(game, parts.modeWords);
  const demo = has("demo");
  const refused = (cause: Refusal): Refusal => withExample(cause, suggestCommand(game, parts, asker));

  const accepted = (stakes: Stakes): GameRequest => ({
    setup: { ...newSetup(game, mode, variant, stakes), compact: has("compact") },
    demo,
    friends,
  });

  if (tagsGroup) return refused(refuse("groupTagged"));
  const elsewhere = asTyped
    .filter(isUnknown)
    .map((token) => pointElsewhere(token, parts, asker))
    .find(Boolean);
  if (elsewhere) return elsewhere;
  if (untimed !== undefined) return refused(refuseStartTime(mode));
  if (unknown) {
    const cause = refuseWord(game, unknown, nearestWord(unknown.word, likely));
    const helpCommand = [`/${game.name}`, ...parts.modeWords, "help"].join(" ");
    return tokens.some(asksForHelp) ? withExample(cause, helpCommand) : refused(cause);
  }
  if (bots.length > 0) return refused(refuse("botTagged", botNames));
  if (variant.kind === "party") {
    const refusal = whyNoParty(game, parts, asker);
    return refusal ? refused(refusal) : accepted(variant.stakes);
  }
  if (has("party")) return refused(refuse("noParty"));
  const [rules, otherRules] = variantWordsIn(game, parts.modeWords);
  if (rules && otherRules) return refused(refuse("twoRuleSets", rules, otherRules));
  const liveWord = parts.modeWords.find((word) => kindAskedBy(game, word) === "live");
  if (has("classic") && liveWord) return refused(refuse("classicWithWord", liveWord));
  if (demo && tags.length > 0) return refused(refuse("demoWithTags"));
  if (demo && MODES[mode].lobby) return refused(refuse("demoLive"));
  if (asker.repliesArePrivate && (MODES[mode].lobby || friends.length > 0))
    return refused(refuse("repliesArePrivate"));
  if (friends.length >= MOST_SEATS) return refused(refuse("tooManyFriends"));

  const stakes = readStakes(game.setup, parts.stakes, seatsOf(game, friends, asker), variant.kind);
  return isRefusal(stakes) ? refused(stakes) : accepted(stakes);
}

function wordsIn(text: string): string[] {
  return tokensOf(text).map(({ word }) => word);
}

/** Whether the text names a rule set, which then overrides the server's choice. */
export function namesRules(game: Game, text: string): boolean {
  return variantWordsIn(game, wordsIn(text)).length > 0;
}

/** The variant whose rules a request for help is about. */
export function variantNamedIn(game: Game, text: string): Variant {
  return wayToPlay(game, wordsIn(text)).variant;
}
