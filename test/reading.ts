import { seededDice } from "../src/engine/dice.ts";
import { gameNamed } from "../src/games/list.ts";
import { playOut } from "../src/games/transcript.ts";
import { type GameRequest, readSetup } from "../src/setup/parse.ts";
import { readPlayers, variantOf } from "../src/setup/setup.ts";
import type { ChatMessage } from "../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../tools/standin/reading.ts";
import type { Member } from "../tools/standin/world.ts";

export { buttonsOf, textOf };

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
export const tag = ({ id }: Member) => `<@${id}>`;
export const labelsOf = (message: ChatMessage) => buttonsOf(message).map(({ label }) => label);
export const roundsOf = (messages: ChatMessage[]) =>
  messages.flatMap(({ embeds }) =>
    embeds.flatMap(({ title }) => /^Round (\d+)/.exec(title ?? "")?.[1] ?? []).map(Number),
  );
export const fileOf = (message: ChatMessage) => new TextDecoder().decode(message.files[0]?.bytes);

/** Words that none of the other languages has. */
export const ENGLISH_LEFT_OVER =
  /\b(the|and|you|your|with|this|round|throws?|wins|left|press|of winning|seats?|player)\b/i;
export const withoutCode = (text: string) => text.replace(/```[^]*?```|`[^`]*`/g, "");

export function must<T>(value: T | undefined | null, what = "a value"): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}

/** What the command in a Verify reply prints. */
export function replayed(proof: string) {
  const command =
    /node tools\/dicecup\.js simulate (\w+) (.+) --seed (\w+) --players "(.*)"(?: --moves[ =](\w*))?/;
  const [, name = "", typed = "", seed = "", players = "", moves] = must(
    command.exec(proof),
    "a replay command",
  );
  const game = gameNamed(name);
  const { setup } = readSetup(game, { text: typed }, { seats: 2 }) as GameRequest;
  return playOut(variantOf(setup), setup.stakes, {
    names: readPlayers(players),
    dice: seededDice(seed),
    moves,
  });
}

/** The rounds that a line stands for: one, or a run such as `**11–13**`. */
export function roundsOfLine(line: string) {
  const [, first, last = first] = /^\*\*(\d+)(?:–(\d+))?\*\* · /.exec(line) ?? [];
  return first ? upTo(Number(last)).slice(Number(first) - 1) : [];
}

/** The numbers of the rounds that are shown, whole or as a line. */
export const roundsAndLinesOf = (messages: readonly ChatMessage[]) =>
  messages.flatMap((message) => [
    ...textOf(message).split("\n").flatMap(roundsOfLine),
    ...roundsOf([message]),
  ]);
