import { expect, test } from "vitest";
import { bar } from "../../src/cards.ts";
import { seededDice } from "../../src/engine/dice.ts";
import { Match } from "../../src/engine/match.ts";
import { championsReply, leaderboardReply } from "../../src/features/records/boards-view.ts";
import { resultOf } from "../../src/features/records/result.ts";
import { statsReply } from "../../src/features/records/stats-view.ts";
import { gameNamed } from "../../src/games/list.ts";
import { mexenRules } from "../../src/games/mexico/mexen.ts";
import { matchOf } from "../../src/table/flow/game.ts";
import { en } from "../../src/text/en.ts";
import { cleanName } from "../../src/text/names.ts";
import { at, sum } from "../../src/util.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import { must } from "../reading.ts";
import { careerAfter } from "./careers.ts";
import { HOSTILE_NAMES, orderOf, sha256, stepsOf } from "./fixtures.ts";
import fc from "fast-check";

const ana = { id: "1", name: "Ana" };

test.each([
  [[50, 50, 50, 50, 50, 50], "nothing unusual"],
  // Chi-square is 19.36, then 21.16; one in a thousand is 20.515.
  [[72, 28, 50, 50, 50, 50], "nothing unusual"],
  [[73, 27, 50, 50, 50, 50], "unusually uneven"],
])("dice counts %j are judged: %s", (faces, verdict) => {
  const career = {
    game: "mexico",
    mode: "classic",
    games: 9,
    wins: 5,
    chance: 4.5,
    streak: 0,
    bestStreak: 2,
    faces,
    hands: {},
  } as const;
  expect(JSON.stringify(statsReply({ careers: [career], headToHeads: [] }, ana, ana, en))).toContain(verdict);
});

test("after one game, stats and the leaderboard give wins and games, and no verdict on luck", () => {
  const score = { games: 1, wins: 1, chance: 0.25 };
  const career = {
    game: "mexico",
    mode: "classic",
    hands: {},
    ...score,
    streak: 1,
    bestStreak: 1,
    faces: [299],
  };
  const stats = JSON.stringify(statsReply({ careers: [career], headToHeads: [] }, ana, ana, en));
  expect(stats).toContain("Won 1 of 1 game");
  expect(stats).not.toMatch(/by chance|Streak|dice thrown/);
  const classic = [{ ...score, name: "Ana", lead: 0.75 }];
  const board = leaderboardReply([], { classic, live: [] }, undefined, "all", en);
  expect(board.message.embeds[0].description).toBe("🥇 `1/1` **Ana**");
  const later = { careers: [{ ...career, games: 5, chance: 1.5 }], headToHeads: [] };
  expect(JSON.stringify(statsReply(later, ana, ana, en))).toContain("1.5 by chance");
});

test("a shared win is split", () => {
  const games = Array.from({ length: 60 }, (_, seed) =>
    stepsOf(gameNamed("fivedice"), "10", ["A", "B", "C", "D", "E"], sha256(`${seed}`)),
  );
  const shared = must(
    games.map((steps) => at(steps, -1).game).find((game) => matchOf(game).state.winners.length === 2),
  );
  const { players } = resultOf("1", shared);
  expect(players.map(({ win }) => win).filter(Boolean)).toEqual([0.5, 0.5]);
  expect(players.map(({ faces }) => sum(faces))).toEqual(players.map(() => 5 * shared.roundsShown));
});

test("Mexen's records count every die that was drawn once, kept or in a 31", () => {
  const { setup } = orderOf(gameNamed("mexico"), "50 5 mexen");
  const { game } = at(stepsOf(gameNamed("mexico"), "10 5", ["A", "B", "C"]), -1);
  const dice = seededDice(game.seed);
  const drawn = [0, 0, 0, 0, 0, 0];
  const match = new Match(mexenRules, setup.stakes, 3, () => {
    const die = dice();
    drawn[die - 1]++;
    return die;
  });
  match.housePlays();
  expect(match.moves).toMatch(/[12]/);
  expect(JSON.stringify(match.rounds)).toContain('"dice":[3,1]');
  const { players } = resultOf("1", { ...game, setup, moves: match.moves });
  expect(drawn.map((_, face) => sum(players.map(({ faces }) => faces[face])))).toEqual(drawn);
  expect(sum(players.map(({ hands }) => hands.double))).toBeGreaterThan(0);
});

test("two full leaderboards of hostile names are within Discord's limits and ping nobody", () => {
  const ranks = HOSTILE_NAMES.map((name, place) => ({
    name: cleanName(name) || "?",
    games: 100_000,
    wins: 50_000.5,
    chance: 1,
    lead: 5 - place,
  }));
  const reply = leaderboardReply([], { classic: ranks, live: ranks }, undefined, "all", en);
  expect(messageForm.parse("message" in reply && reply.message).allowed_mentions).toEqual({ parse: [] });
  expect(JSON.stringify(reply)).not.toMatch(/@everyone|<@&/);
});

test("ten fifths draw the same bar as two wins", () => {
  expect(bar(sum(Array(10).fill(0.2)) / 10)).toBe(bar(2 / 10));
});

function boardOf(name: string, lead: number) {
  const classic = [{ name, games: 9, wins: 5, chance: 5 - lead, lead }];
  return JSON.stringify(leaderboardReply([], { classic, live: [] }, undefined, "all", en));
}

test.each([
  [1.05, "+1.1"],
  [2.05, "+2.1"],
  [-2.05, "-2.1"],
  [-0.04, "0.0"],
])("a lead of %d is shown as %s", (lead, shown) => {
  expect(boardOf("Ana", lead)).toContain(`\`5/9\` **Ana** ${shown}"`);
});

test.each([
  ["Bartholomew", "Bartholomew"],
  ["Alexandra Richardson", "Alexandra Ri…"],
  ["W".repeat(20), "WWWWWW…"],
  ["山".repeat(20), "山山山山山…"],
])("%s stays in its column on the leaderboard", (name, shown) => {
  expect(boardOf(name, 1)).toContain(`**${shown}**`);
});

test("a head-to-head has a line for its ties, if it has any", () => {
  const career = {
    game: "mexico",
    mode: "live",
    games: 12,
    wins: 5,
    chance: 6,
    streak: 0,
    bestStreak: 0,
    faces: [],
    hands: {},
  } as const;
  const shown = (games: number) => {
    const headToHeads = [{ mode: "live", games, ahead: 5, behind: 3 }] as const;
    return JSON.stringify(statsReply({ careers: [career], headToHeads }, ana, ana, en));
  };
  expect(shown(12)).toContain("**4** tied");
  expect(shown(8)).not.toContain("tied");
});

test("ten years of champions with hostile names are within Discord's limits and ping nobody", () => {
  const names = HOSTILE_NAMES.map(cleanName).concat("*".repeat(20));
  const each = Array.from({ length: 120 }, (_, n) => ({
    period: "2090-01",
    names: [at(names, n % names.length), "*".repeat(20), null],
    tied: 5000,
    figure: 3000,
  }));
  const months = { daily: each, classic: each, live: each };
  const parties = names.slice(-5).map((name) => ({ name, seats: 100, ended: 0 }));
  const holders = names.slice(-5).map((name) => ({ name, titles: 1000 }));
  const reply = championsReply({ parties, holders, months }, en);
  expect(messageForm.parse("message" in reply && reply.message).allowed_mentions).toEqual({ parse: [] });
  expect(JSON.stringify(reply)).toMatch(/And \d+ earlier months/);
  expect(JSON.stringify(reply)).not.toMatch(/@everyone|<@&/);
});

test("streaks are those of the order of play, whatever the order of reports", () => {
  // Up to 250 games, each reported up to 90 games late.
  const games = fc.array(fc.tuple(fc.constantFrom(0, 1, 1), fc.nat(90)), {
    minLength: 1,
    maxLength: 250,
    size: "max",
  });
  const property = fc.property(games, (played) => {
    const reports = played
      .map(([win, delay], ended) => ({ win, ended, at: ended + delay }))
      .toSorted((a, b) => a.at - b.at);
    const career = careerAfter(reports);
    const runs = played
      .map(([win]) => win)
      .join("")
      .split("0")
      .map(({ length }) => length);
    expect(career).toMatchObject({ streak: runs.at(-1), bestStreak: Math.max(...runs) });
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

function linesOf(...entries: [name: string, lead: number][]) {
  const classic = entries.map(([name, lead]) => ({ name, games: 9, wins: 5, chance: 5 - lead, lead }));
  const reply = leaderboardReply([], { classic, live: [] }, undefined, "all", en);
  return must("message" in reply ? reply.message.embeds?.[0]?.description : undefined).split("\n");
}

test("leads that read the same share a medal, and one that reads 0.0 has none", () => {
  const lines = linesOf(["A", 0.74], ["B", 0.66], ["C", 0.64]);
  expect(lines.map((line) => line.split(" ")[0])).toEqual(["🥇", "🥇", "🥉"]);
  expect(linesOf(["A", 0.04])[0]).not.toContain("🥇");
});

test.each([
  ["Bartholomew Smith", "Bartholomew Jones", "Barth…Smith", "Barth…Jones"],
  ["Bartholomew A Joness", "Bartholomew B Joness", "Bartholomew A Joness", "Bartholomew B Joness"],
  ["Bartholomew Smith", "Bartholomew Smith", "Bartholomew…", "Bartholomew… (2)"],
])("%s and %s can be told apart", (one, other, ...shown) => {
  expect(linesOf([one, 2], [other, 1]).map((line) => line.split("**")[1]?.replaceAll("\\", ""))).toEqual(
    shown,
  );
});
