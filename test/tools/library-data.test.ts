import { describe, expect, test } from "vitest";
import { houseMove, playGame, scoreHand, winningChances } from "../../library/index.ts";
import type { GameOptions, Position } from "../../library/types.ts";
import { GAMES } from "../../src/games/list.ts";
import { range, sum } from "../../src/util.ts";
import { SEED } from "../pure/fixtures.ts";
import { dicecupInProcess } from "./run.ts";

const simulate = async (typed: string) => (await dicecupInProcess(["simulate", ...typed.split(" ")])).stdout;
const turn = (seat: number, dice: number[], score: number) => ({ seat, throws: [dice], score });

test("a game comes back as plain data, in chips", () => {
  // This seed's first dice are 4 6 6 6.
  expect(
    playGame({ game: "mexico", buyIn: 7.5, bet: "7,50", players: ["Ana", "Ben"], seed: 1 }),
  ).toStrictEqual({
    game: "mexico",
    variant: "classic",
    seed: "1".padStart(64, "0"),
    players: ["Ana", "Ben"],
    buyIn: 7.5,
    bet: 7.5,
    moves: "",
    rounds: [
      {
        number: 1,
        turns: [turn(0, [4, 6], 64), turn(1, [6, 6], 66)],
        tallies: [0, 7.5],
        payment: { seat: 0, chips: 7.5 },
      },
    ],
    winners: [1],
  });
});

const EVERY_VARIANT = [
  ...GAMES.flatMap(({ name, variants }) =>
    variants.map(({ rules, kind, word }) => [name, rules.id, word ?? kind] as const),
  ),
  ["fivedice", "card", "card"] as const,
];

describe.each(EVERY_VARIANT)("%s, %s", (game, variant, word) => {
  const options = { game, variant, seed: SEED } as GameOptions;

  test("is the terminal's game, and replays from its own JSON", async () => {
    const played = playGame(options);
    const printed = JSON.parse(await simulate(`${game} ${word} --seed ${SEED} --json`));
    expect([printed.rounds, printed.winners]).toEqual([played.rounds, played.winners]);
    expect(playGame(printed)).toEqual(printed);
    const winner = played.players[played.winners[0]];
    const ending = variant === "card" ? `Total: ${played.rounds[4].tallies[0]}` : `${winner} won the game!`;
    expect(await simulate(`${game} ${word} --seed ${SEED}`)).toContain(ending);
    expect(houseMove(played)).toBeUndefined();
  });

  test("can be played a move at a time, as the house would", () => {
    let played = playGame({ ...options, moves: "" });
    for (let step = 0; played.next && step < 25; step++) {
      expect(played.next.moves).toContain(houseMove(played));
      played = playGame({ ...played, moves: played.moves + houseMove(played) });
    }
    expect(played.moves).toBe(playGame(options).moves.slice(0, 25));
  });
});

test.each(["pub", "party"])("in %s, a strategy plays its own seat, and the house the others", (variant) => {
  const asked: Position[] = [];
  const alwaysThrow = (position: Position) => (asked.push(position) ? "T" : undefined);
  const { rounds } = playGame({ game: "mexico", variant, seed: 2, strategies: [undefined, alwaysThrow] });
  expect(new Set(asked.map(({ seat }) => seat))).toEqual(new Set([1]));
  const own = rounds.flatMap(({ turns }) => turns).filter(({ seat }) => seat === 1);
  expect(sum(own.map(({ throws }) => throws.length - Number(variant === "party")))).toBe(asked.length);
});

test("in Mia a strategy sees its own cup and the announcements, and no other dice", () => {
  const asked: Position[] = [];
  const { rounds } = playGame({
    game: "mexico",
    variant: "mia",
    seed: 3,
    strategies: [(position) => void asked.push(position)],
  });
  expect(asked.filter(({ announcements }) => announcements.length > 0)).not.toEqual([]);
  expect(new Set(asked.map(({ dice }) => dice.length))).toEqual(new Set([0, 2]));
  for (const { round, dice, turns, announcements } of asked) {
    expect(turns).toEqual([]);
    if (dice.length > 0)
      expect(rounds[round - 1].turns[announcements.length]).toMatchObject({ seat: 0, throws: [dice] });
  }
});

test("a hand of either game is scored", () => {
  expect(
    [
      [4, 5],
      [1, 2],
      [6, 6, 6, 5, 5],
      [2, 2, 2, 1, 6],
      [1, 2, 3, 4, 5],
    ].map(scoreHand),
  ).toEqual([54, 21, 25, 13, 0]);
});

test("a seat's chances are those with which it goes on to win", () => {
  const games = range(3000).map((seed) => playGame({ game: "mexico", buyIn: 15, bet: 5, seed }));
  const behind = games.filter(({ rounds }) => rounds[0].tallies[0] === 10);
  // With two lives against three, it must win three of the next four paying rounds.
  expect(winningChances(behind[0], 1)[0]).toBeCloseTo(5 / 16, 5);
  expect(behind.filter(({ winners }) => winners[0] === 0).length / behind.length).toBeCloseTo(5 / 16, 1);
  const race = playGame({ game: "fivedice", seed: 1 });
  expect(winningChances(race, 0)).toEqual([0.2, 0.2, 0.2, 0.2, 0.2]);
  expect(sum(winningChances(race, 5))).toBeCloseTo(1, 5);
  expect(winningChances(race, race.rounds.length)[race.winners[0]]).toBe(1);
});

const mexico = (options: object) => () => playGame({ game: "mexico", seed: 1, ...options });

test.each([
  ["mexico or fivedice, not 'poker'", mexico({ game: "poker" })],
  ["classic, pub, mexen, mia, party, not 'holds'", mexico({ variant: "holds" })],
  ["no option called buyin", mexico({ buyin: 10 })],
  ["Give both buyIn and bet", mexico({ bet: 2 })],
  ["strategies need a variant", mexico({ strategies: [() => "T"] })],
  ["a function or nothing", mexico({ variant: "pub", strategies: ["T"] })],
  ["not undefined", () => playGame(undefined)],
  ["without a seed", () => winningChances({ ...mexico({})(), seed: undefined }, 1)],
  ["not [ 5 ]", () => scoreHand([[5], 5n] as never)],
  ["has no target", mexico({ target: 100 })],
  ["has no bet", mexico({ variant: "party", bet: 5 })],
  ["The bet is an amount, not NaN", mexico({ buyIn: 10, bet: NaN })],
  ["Insufficient funds", mexico({ buyIn: 3, bet: 2 })],
  ["the limit in a live game is 20", mexico({ variant: "mia", buyIn: 21, bet: 1 })],
  ["2 to 10 names", mexico({ players: "Ana,Ben" })],
  ["64 hex digits", mexico({ seed: "abc" })],
  ["whole number from 0, not -1", mexico({ seed: -1 })],
  ["Move 2 cannot be played", mexico({ variant: "pub", moves: "TL" })],
  ["one text", mexico({ variant: "pub", moves: 12 })],
  ["can play T, not 'S'", mexico({ variant: "pub", strategies: [() => "S", () => "S"] })],
  ["a list", mexico({ variant: "pub", strategies: () => "S" })],
  ["two dice, or of five", () => scoreHand([1, 2, 3])],
  ["from 1 to 6, not 0", () => scoreHand([0, 2])],
  ["Only a classic game", () => winningChances(mexico({ variant: "pub" })(), 1)],
  ["from 0 to", () => winningChances(mexico({})(), 99)],
])("an error says: %s", (says, call) => {
  expect(call).toThrow(says);
});

test("--games counts the wins and lengths of the games that its seeds give", async () => {
  const summary = JSON.parse(await simulate(`mexico 10 5 --games 2k --json --seed ${SEED}`));
  expect([sum(summary.wins), sum(Object.values(summary.lengths))]).toEqual([2000, 2000]);
  // Two rounds are enough if neither is tied, and the same seat loses both.
  expect(summary.lengths[2] / 2000).toBeCloseTo((1 - 66 / 1296) ** 2 / 2, 1);
  const text = await simulate(`mexico 10 5 --games 2,000 --seed ${SEED}`);
  expect(text).toMatch(
    new RegExp(`Giulia +${summary.wins[0].toLocaleString("en")} [^]*median 3[^]*\n2 +${summary.lengths[2]} `),
  );
  const one = JSON.parse(await simulate(`fivedice --games 1 --json --seed ${SEED}`));
  const { rounds, winners } = playGame({ game: "fivedice", seed: SEED });
  expect([one.lengths, one.wins[winners[0]]]).toEqual([{ [rounds.length]: 1 }, 1]);
});

test("a whole number is the same seed in the terminal", async () => {
  expect(JSON.parse(await simulate("fivedice --seed 42 --json"))).toEqual(
    playGame({ game: "fivedice", seed: 42 }),
  );
});

test("--json takes chosen dice, and then names no seed", async () => {
  const game = JSON.parse(await simulate("mexico 5 5 --dice 5,2,3,5 --json"));
  expect([game.seed, game.winners, game.rounds[0].turns[0].score]).toEqual([undefined, [1], 52]);
});
