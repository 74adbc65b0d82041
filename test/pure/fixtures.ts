import { createHash } from "node:crypto";
import { splitTags } from "../../src/discord/interaction.ts";
import { FACES } from "../../src/engine/dice.ts";
import type { Game } from "../../src/games/game.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { advance, due, openGame } from "../../src/table/flow/advance.ts";
import type { TableGame } from "../../src/table/flow/game.ts";
import { en } from "../../src/text/en.ts";
import { cleanName } from "../../src/text/names.ts";
import { explain, isRefusal } from "../../src/text/refusal.ts";
import { at, range } from "../../src/util.ts";
import fc from "fast-check";

/** The bytes 0 to 31. */
export const SEED = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

export const RUNS = { seed: 21, numRuns: 200 };

export const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

export const seeds = fc.nat().map((number) => sha256(String(number)));

export const EMOJI = range(6).map((face) => `<:die${face + 1}:140000000000000000${face + 1}>`);

export const HOSTILE_NAMES = [
  "@everyone",
  "<@&1>",
  "```",
  "_a_",
  "[x](https://example.com)",
  "# big",
  "<img src=x>",
  "🎲".repeat(32),
  "שלום \u202eעולם",
  "\u200b\u2060\u3164",
];

/** Dice that give the digits of a text, in order. */
export function scripted(digits: string) {
  const faces = Array.from(digits.matchAll(/\d/g), Number);
  let drawn = 0;
  return () => at(faces, drawn++);
}

export function allThrows(dice: number): number[][] {
  return dice === 0 ? [[]] : allThrows(dice - 1).flatMap((rest) => FACES.map((die) => [...rest, die]));
}

export function orderOf(game: Game, typed: string, typist?: Parameters<typeof readSetup>[2]) {
  const order = readSetup(game, splitTags(typed), typist);
  if (order === "help" || isRefusal(order)) throw new Error(`"${typed}" gave ${JSON.stringify(order)}`);
  return order;
}

export function refusalOf(game: Game, typed: string) {
  const order = readSetup(game, splitTags(typed));
  if (order === "help" || !isRefusal(order)) throw new Error(`"${typed}" was not refused`);
  return { ...order, refused: explain(order, en) };
}

export const idOf = (seat: number) => String(1_400_000_000_000_000_100n + BigInt(seat));

export const tags = (count: number) =>
  range(count)
    .map((friend) => `<@${idOf(friend + 1)}>`)
    .join(" ");

/** A game among people with these names, as it stands at the start and after each step. */
export function stepsOf(definition: Game, typed: string, names: readonly string[], seed = SEED) {
  const { setup } = orderOf(definition, `${typed} ${tags(names.length - 1)}`);
  const people = names.map((name, seat) => ({ id: idOf(seat), name: cleanName(name) }));
  let game: TableGame = openGame(
    { setup, starter: at(people, 0), people, ping: true },
    seed,
    { step: 2000, turn: 30_000 },
    0,
  );
  const steps = [{ now: 0, game }];
  for (let now = due(game); now !== undefined; now = due(game)) {
    if (steps.length > 1000) throw new Error("The game does not end");
    game = advance(game, "tick", now);
    steps.push({ now, game });
  }
  return steps;
}
