import { describe, expect, test } from "vitest";
import { matchOf } from "../../src/table/flow/game.ts";
import { at } from "../../src/util.ts";
import type { Member } from "../../tools/standin/world.ts";
import { PASSING, when } from "./faults.ts";
import {
  buttonsOf,
  failing,
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  replayed,
  SECOND,
  textOf,
  type World,
} from "./harness.ts";
import { canPress, endGame, isOver, nextTurn, playByButtons, sitTogether, whoseTurn } from "./playing.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;

async function fiveDice(people: Member[] = [ana, ben], target = 200) {
  const world = await openDiscord();
  await sitTogether(world, `/fivedice ${target}`, people);
  return world;
}
const dieButton = (world: World, die: number) => must(buttonsOf(world.board())[die]);
const tapOf = (world: World, die: number) =>
  world.discord.press(ana, world.board(), dieButton(world, die).custom_id);
const movesOf = async (world: World) => must(await world.stored()).game.moves;

test.each(["/mexico 10 5", "/fivedice 50"])(
  "%s is played by its buttons, replays, and leads to a rematch",
  async (command) => {
    const world = await openDiscord();
    await sitTogether(world, command, [ana, ben, cleo]);
    await playByButtons(world, SECOND);
    expect(world.messages()).toHaveLength(1);
    expect(labelsOf(world.board())).toEqual(["More", "Review", "Rematch"]);
    const transcript = fileOf(await world.press(dev, "Transcript"));
    expect(world.text()).toContain(transcript.trim().split("\n").at(-1));
    expect(replayed(textOf(await world.press(dev, "Verify")))).toBe(transcript);
    expect(textOf(await world.press(cleo, "Rematch"))).toMatch(
      /live · game 2[^]*🪑 Cleo\n[^]*Waiting for Ana · Ben/,
    );
  },
);

test("the turn that ended a round is still shown, so the last seat sees its last throw", async () => {
  const world = await fiveDice();
  for (const label of ["Throw", "Stand"]) await world.press(ana, label);
  const dice = labelsOf(await world.press(ben, "Throw")).slice(0, 5);
  const board = textOf(await world.press(ben, "Stand"));
  expect(board).toContain("Round 2");
  expect(board).toContain(dice.map((die) => `\`${die}\``).join(" "));
});

describe("presses", () => {
  test("a stranger, a player out of turn and a double press change nothing, and are told why", async () => {
    const world = await fiveDice();
    const board = world.board();
    expect(textOf(await world.press(dev, "Throw"))).toContain("no seat");
    expect(textOf(await world.press(ben, "Throw"))).toBe("It is Ana's turn.");
    expect(textOf(await world.press(ben, "Hint"))).toBe("It is Ana's turn.");
    expect(textOf(await world.press(ana, "Stand"))).toBe("Throw first.");
    await Promise.all([1, 2].map(() => world.press(ana, "Throw", board)));
    await world.finishWork();
    expect(textOf(world.lastSeenBy(ana))).toContain("earlier throw");
    expect(await movesOf(world)).toBe("T");
    expect(await world.press(ana, "Hint")).toMatchObject({
      private: true,
      content: expect.stringMatching(/points/),
    });
  });

  test("two quick holds both count, a double one counts once, and held dice stay", async () => {
    const world = await fiveDice();
    const before = labelsOf(await world.press(ana, "Throw"));
    await Promise.all([0, 3, 3].map((die) => world.send(tapOf(world, die))));
    await world.wait(2 * SECOND);
    expect([0, 1, 2, 3, 4].filter((die) => dieButton(world, die).custom_id.startsWith("release"))).toEqual([
      0, 3,
    ]);
    expect(world.text()).toContain(`Holding \`${before[0]}\` \`${before[3]}\``);
    const after = labelsOf(await world.press(ana, "Throw"));
    expect([after[0], after[3], await movesOf(world)]).toEqual([before[0], before[3], "T9"]);
  });

  test("a press racing the timer plays the turn once, whichever comes first", async () => {
    const world = await fiveDice();
    await world.wait(38.9 * SECOND);
    expect(textOf(await world.press(ana, "Throw"))).toContain("2 throws left");
    const second = world.board();
    await world.wait(30 * SECOND);
    const moves = await movesOf(world);
    await world.press(ana, "Throw", second);
    await world.finishWork();
    expect(textOf(must(world.discord.chat.seen(world.place, ana).at(-1)))).toContain("Your time ran out");
    expect(await movesOf(world)).toBe(moves);
  });

  test("holding dice does not stretch the clock", async () => {
    const world = await fiveDice();
    await world.press(ana, "Throw");
    for (let second = 0; second < 30; second++) {
      await world.send(tapOf(world, 0));
      await world.wait(SECOND);
    }
    expect(whoseTurn(world)).toBe(ben);
  });

  test("only a moderator ends a game, whose moves then replay as far as they went", async () => {
    const world = await fiveDice();
    const oldButton = world.discord.press(ana, world.board(), `end:${world.table()}`);
    expect(textOf(await world.send(oldButton))).toContain("Only a moderator");
    await world.wait(85 * SECOND);
    await endGame(world, mo);
    expect(world.text()).toMatch(/Round 1[^]*Nobody wins/);
    expect(replayed(textOf(await world.press(ana, "Verify")))).toContain(
      fileOf(await world.press(ana, "Transcript")),
    );
  });
});

describe("absence", () => {
  test("two misses put a player on autopilot until they are back", async () => {
    const world = await fiveDice();
    const benPlays = async () => {
      await world.wait(MINUTE, () => whoseTurn(world) === ben);
      await world.press(ben, "Throw");
      await world.press(ben, "Stand");
    };
    await benPlays();
    await benPlays();
    expect(world.text()).toContain("On autopilot: Ana");
    await world.wait(2 * SECOND);
    expect(whoseTurn(world)).toBe(ben);
    expect((await world.press(ben, "I'm back")).private).toBe(true);
    await world.press(ana, "I'm back");
    await benPlays();
    expect(await nextTurn(world)).toBe(ana);
  });

  test("a table that everyone has left waits four turn limits, then finishes", async () => {
    const world = await fiveDice();
    await world.wait(5 * MINUTE, () => world.text().includes("Everyone is away"));
    await world.wait(119 * SECOND);
    expect(isOver(world)).toBe(false);
    await world.wait(3 * SECOND);
    expect(world.text()).toContain("won the game!");
  });

  test.each([0, 5])("a game outlives its first token, with new ones %i seconds late", async (lateness) => {
    const world = await fiveDice([ana, ben], 100);
    const start = Date.now();
    const firstUse = new Map<string, number>();
    world.fault = (request, pass) => {
      const url = must(/token-[\w-]+/.exec(request.url))[0];
      firstUse.set(url, firstUse.get(url) ?? Date.now());
      return Date.now() < must(firstUse.get(url)) + lateness * SECOND ? failing(404, 10015) : pass();
    };
    await playByButtons(world, 25 * SECOND);
    expect(Date.now() - start).toBeGreaterThan(25 * MINUTE);
    expect(world.text()).toContain("won the game!");
    expect(Object.values(must(await world.stored()).game.misses)).toEqual([0, 0]);
  });
});

describe("a board that cannot be shown", () => {
  async function houseToThrow() {
    const world = await fiveDice([ana]);
    await world.press(ana, "Throw");
    await world.press(ana, "Stand");
    return world;
  }

  test("starts the clock only once it is", async () => {
    const world = await houseToThrow();
    const mended = Date.now() + 20 * SECOND;
    world.fault = when(() => Date.now() < mended, PASSING["500"]);
    expect(await nextTurn(world)).toBe(ana);
    expect(Number(/ends <t:(\d+)/.exec(world.text())?.[1]) * SECOND - Date.now()).toBeGreaterThanOrEqual(
      27 * SECOND,
    );
    await world.wait(29.9 * SECOND);
    expect(world.text()).not.toContain("ran out of time");
    await world.wait(0.1 * SECOND);
    expect(world.text()).toContain("Ana ran out of time");
  });

  test("for a minute cancels the game, with no turn lost", async () => {
    const world = await houseToThrow();
    world.fault = PASSING["500"];
    await world.wait(MINUTE + 2 * SECOND);
    expect(must(await world.stored()).game).toMatchObject({
      stage: { name: "cancelled" },
      misses: { [ana.id]: 0 },
    });
    world.fault = undefined;
    await world.wait(MINUTE);
    expect(world.text()).toContain("could not show the board");
  });

  test("until its token ends is put right by the next press", async () => {
    const world = await fiveDice();
    world.fault = PASSING["500"];
    await world.wait(20 * MINUTE);
    expect(await world.press(ana, "Throw")).toMatchObject({ private: false });
    expect(world.text()).toContain("Nobody wins");
  });

  test("because it was deleted cancels the game at once", async () => {
    const world = await houseToThrow();
    world.discord.chat.remove(world.board().id);
    await world.wait(2 * SECOND);
    expect(must(await world.stored()).game.stage.name).toBe("cancelled");
    expect(world.messages()).toEqual([]);
  });

  test("because a reply was lost is shown with the spare token", async () => {
    const world = await fiveDice();
    await world.wait(5 * SECOND);
    await world.repeat(world.pressOf(ana, "Throw"));
    await world.wait(9 * SECOND);
    expect(world.text()).toContain("2 throws left");
  });
});

test("someone who is knocked out is not offered to leave", async () => {
  const world = await openDiscord();
  const people = [ana, ben, PEOPLE.cleo];
  await sitTogether(world, "/mexico 5 5", people);
  while (!textOf(world.board()).includes("is out!"))
    await world.press(must(await nextTurn(world)), canPress(world, "Stand") ? "Stand" : "Throw");
  const offers = [];
  for (const member of people) {
    await world.press(member, "More");
    await world.finishWork();
    offers.push(labelsOf(world.lastSeenBy(member)).includes("Leave game"));
  }
  expect(offers.filter(Boolean)).toHaveLength(2);
});

test("a round's loser stays on the board when the house leads the next round for someone who left", async () => {
  const world = await openDiscord();
  await sitTogether(world, "/mexico 50 5", [ana, ben]);
  await world.press(ben, "Leave game");
  const headlines = new Set<string>();
  while (await nextTurn(world)) {
    for (const [headline] of textOf(world.board()).matchAll(/Ben loses round \d+/g)) headlines.add(headline);
    await world.press(ana, canPress(world, "Stand") ? "Stand" : "Throw");
  }
  const lost = matchOf(must(await world.stored()).game).rounds.filter(
    ({ tallies }, index, rounds) => at(tallies, 1) < (rounds[index - 1]?.tallies[1] ?? 5000),
  );
  expect(lost.length).toBeGreaterThan(3);
  expect([...headlines]).toEqual(
    lost.filter(({ tallies }) => at(tallies, 1) > 0).map(({ number }) => `Ben loses round ${number}`),
  );
});

test("a refusal that renewed the board's token stays a follow-up when its press is sent again", async () => {
  const world = await openDiscord({ TURN_SECONDS: 180 });
  await sitTogether(world, "/fivedice", [ana, ben]);
  await world.wait(90_000);
  const press = world.pressOf(ben, "Throw");
  const answers = [await world.repeat(press), await world.repeat(press)];
  expect(answers).toEqual([{ type: 6 }, { type: 6 }]);
});
