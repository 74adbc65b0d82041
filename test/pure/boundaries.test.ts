import { expect, test } from "vitest";
import { overLimit } from "../../src/club/limits.ts";
import { leaderboardReply } from "../../src/features/records/boards-view.ts";
import { careerAfter } from "./careers.ts";
import { pub } from "../../src/games/mexico/pub.ts";
import { en } from "../../src/text/en.ts";
import { refuse } from "../../src/text/refusal.ts";
import { range } from "../../src/util.ts";

test("Mexico's records count the throws for the lead and those that break a tie", () => {
  const turn = (...dice: number[]) => ({
    seat: 0,
    throws: [{ dice, held: 0 }],
    score: Number(dice.join("")),
  });
  const [lead, own, tieBreak] = [turn(6), turn(3, 1), turn(2, 1)];
  const round = { number: 1, tallies: [], pot: 0, best: [], turns: [own] };
  const pubRound = { ...round, leadOff: [[lead]], tieBreaks: [[tieBreak]] };
  expect(pub.turnsOf(pubRound)).toEqual([lead, own, tieBreak]);
});

test("a loss ends a streak and leaves the best one", () => {
  const career = careerAfter([1, 1, 0, 1].map((win, ended) => ({ win, ended })));
  expect(career).toMatchObject({ streak: 1, bestStreak: 2 });
});

test("the wait for the next start is rounded up, so that it is long enough", () => {
  const start = (at: number) => ({ table: String(at), channel: "1", person: "1", at });
  const earlier = range(6).map(start);
  expect(overLimit(earlier, start(59_999))).toEqual(refuse("channelLimit", 6, 1));
  expect(overLimit(earlier, start(60_000))).toBeUndefined();
});

test.each([
  [0.5, true],
  [0, false],
])("a lead of %d wins over chance gets a medal: %s", (lead, medal) => {
  const classic = [{ name: "Ana", games: 2, wins: 1 + lead, chance: 1, lead }];
  expect(
    JSON.stringify(leaderboardReply([], { classic, live: [] }, undefined, "all", en)).includes("🥇"),
  ).toBe(medal);
});
