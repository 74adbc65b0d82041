import { describe, expect, test } from "vitest";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { upTo } from "../reading.ts";
import { PASSING, posts, when } from "./faults.ts";
import {
  buttonsOf,
  DAY,
  failing,
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  replayed,
  SECOND,
  tag,
  textOf,
  type World,
} from "./harness.ts";
import { endGame, isOver, nextTurn, playByButtons, sitTogether, whoseTurn } from "./playing.ts";
import { statsOf } from "./records-of.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;
const HOUR = 60 * MINUTE;

async function fiveDice(words = "", people = [ana, ben]) {
  const world = await openDiscord();
  await sitTogether(world, `/fivedice ${words}`, people);
  return world;
}
const boards = (world: World) => world.messages().filter(({ components }) => components.length > 0);
const postsMade = (world: World) => world.calls.filter(({ method }) => method === "POST").length;
const movesOf = async (world: World) => must(await world.stored()).game.moves;
async function takeTurn(world: World, member = ana) {
  for (const label of ["Throw", "Stand"]) await world.press(member, label);
}

describe("the board comes to the player", () => {
  test("after nine seconds, pinging them alone; the boards before it shrink", async () => {
    const world = await fiveDice();
    await world.wait(8.9 * SECOND);
    expect(world.messages()).toHaveLength(1);
    await world.wait(0.1 * SECOND);
    expect(world.board().pinged).toEqual([ana.id]);
    expect(textOf(must(world.messages()[0]))).toMatch(/^🎲 Five Dice[^]*Dice commitment: \w+$/);
    await takeTurn(world);
    await world.wait(10 * SECOND);
    expect(world.messages().map(({ pinged }) => pinged)).toEqual([[ben.id], [ana.id], [ben.id]]);
    expect(boards(world)).toEqual([world.board()]);
  });

  test("once a turn, and their time starts again", async () => {
    const world = await fiveDice();
    await world.wait(38.9 * SECOND);
    expect([whoseTurn(world), postsMade(world)]).toEqual([ana, 1]);
    expect(world.text()).toContain("30 s");
    await world.wait(0.1 * SECOND);
    expect(whoseTurn(world)).toBe(ben);
  });

  test.each(["Throw", "Hint"])("but not after they have pressed %s", async (label) => {
    const world = await fiveDice();
    await world.press(ana, label);
    await world.wait(30 * SECOND);
    expect(postsMade(world)).toBe(0);
  });

  test("an unanswered ping is not repeated, and a press on it makes it the board", async () => {
    const world = await fiveDice();
    world.fault = when(posts, PASSING["a lost answer"]);
    await world.wait(30 * SECOND);
    expect([postsMade(world), boards(world).length]).toEqual([1, 2]);
    await world.press(ana, "Throw");
    await world.wait(4 * SECOND);
    expect(boards(world)).toEqual([world.board()]);
    expect(world.text()).toContain("2 throws left");
  });

  test("where no new message is allowed, the board stays and the game goes on", async () => {
    const world = await fiveDice();
    world.fault = when(posts, () => failing(400, 40094));
    await world.wait(40 * SECOND);
    expect([world.messages().length, postsMade(world), whoseTurn(world)]).toEqual([1, 1, ben]);
  });
});

describe("a slow game", () => {
  test("is played with every token expired between turns, and is recorded", async () => {
    const world = await fiveDice("30 slow");
    for (let member = await nextTurn(world); member; member = await nextTurn(world)) {
      await world.wait(SECOND);
      expect(world.board().pinged).toEqual([member.id]);
      await world.wait(MINUTE);
      expect(JSON.stringify(await world.stored())).not.toContain("token-");
      expect(must(await world.alarmOf(world.table())) - Date.now()).toBeGreaterThan(13 * DAY);
      await world.wait(2 * DAY);
      await takeTurn(world, member);
    }
    const result = world.board();
    await world.wait(MINUTE);
    expect(replayed(textOf(await world.press(ana, "Verify", result)))).toBe(
      fileOf(await world.press(ana, "Transcript", result)),
    );
    expect(textOf(await world.press(ben, "Rematch", result))).toContain("slow · game 2");
    expect(textOf(await world.type(ana, "/dice stats"))).toContain("Live\n### Five Dice · 1 game");
  });

  test("lets another player have a turn played after 24 hours", async () => {
    const world = await fiveDice("slow");
    await world.wait(23 * HOUR);
    expect(textOf(await world.press(ben, "Play their turn"))).toContain("in 1 hour");
    await world.wait(HOUR);
    expect(textOf(await world.press(dev, "Play their turn"))).toContain("no seat");
    await world.press(ben, "Play their turn");
    await takeTurn(world, ben);
    expect(whoseTurn(world)).toBe(ana);
  });

  test("outlasts an outage, and is cancelled after 14 days, which the next press shows", async () => {
    const world = await fiveDice("slow");
    world.fault = PASSING["500"];
    await world.wait(13.9 * DAY);
    world.fault = undefined;
    expect(textOf(await world.press(ana, "Throw"))).toContain("1 throw left");
    await world.wait(14 * DAY);
    expect(textOf(await world.press(ana, "Stand"))).toContain("waited 14 days");
    await world.finishWork();
  });

  test("is cancelled at 90 days, and its lobby closes at three", async () => {
    const world = await fiveDice("slow");
    for (let turns = 0; turns < 6; turns++) {
      await world.wait(13 * DAY);
      await takeTurn(world, whoseTurn(world));
    }
    await world.wait(12 * DAY);
    expect(must(await world.stored()).game.stage).toMatchObject({ why: "too old" });
    await world.type(ana, "/mexico slow");
    await world.wait(2.9 * DAY);
    const lobby = await world.press(ben, "Join");
    expect(textOf(lobby)).toContain("Ana · Ben");
    await world.wait(0.1 * DAY);
    expect(textOf(await world.press(cleo, "Join", lobby))).toContain("lobby closed");
    await world.finishWork();
  });

  test("can be left from the menu, whose token then pings the next player", async () => {
    const world = await fiveDice("slow");
    await world.wait(DAY);
    await world.press(ana, "Leave game");
    await world.wait(5 * SECOND);
    expect(world.board().pinged).toEqual([ben.id]);
  });
});

describe("your own table", () => {
  test("a seat is kept for the invited, and nobody waits for one who declines", async () => {
    const world = await openDiscord();
    await world.type(ana, `/mexico live ${tag(ben)} ${tag(cleo)}`);
    for (let bots = 0; bots < 7; bots++) await world.press(ana, "Add bot");
    expect(textOf(await world.press(dev, "Join"))).toContain("kept for invited");
    await world.press(ana, "Remove bot");
    await world.press(dev, "Join");
    await world.press(ben, "Join");
    expect(labelsOf(await world.press(cleo, "Leave"))).toContain("Throw");
    expect(must(await world.stored()).game.seats).toHaveLength(9);
  });

  test("a lobby that left someone out waits for Start", async () => {
    const world = await openDiscord();
    await world.club().allowTags(cleo.id, false);
    await world.type(ana, `/mexico live ${tag(ben)} ${tag(cleo)}`);
    expect(labelsOf(await world.press(ben, "Join"))).toContain("Start");
  });

  test("a rematch is the same table, pings those it invites and shows their wins", async () => {
    const world = await openDiscord();
    await world.type(ana, `/mexico 5 5 live ${tag(ben)}`);
    await world.press(ana, "Add bot");
    await world.press(ben, "Join");
    await playByButtons(world);
    const winner = /Winner: (\w+)/.exec(world.board().content)?.[1];
    const [presser, other] = winner === "Ana" ? [ben, ana] : [ana, ben];
    const lobby = await world.press(presser, "Rematch");
    expect(lobby.pinged).toEqual([other.id]);
    expect(textOf(lobby)).toMatch(new RegExp(`Giulia 🤖\n⚔️ Series: ${winner} \\*\\*1`));
  });

  test("the house plays at once for one who leaves, and its result is theirs", async () => {
    const world = await fiveDice("30");
    expect(textOf(await world.press(ana, "Leave game"))).toBe("You have left the game.");
    await world.wait(SECOND);
    expect(whoseTurn(world)).toBe(ben);
    await world.press(ben, "More");
    await world.finishWork();
    expect(labelsOf(world.lastSeenBy(ben))).toEqual(["Transcript", "Verify", "Leave game"]);
    await playByButtons(world);
    await world.wait(MINUTE);
    expect((await statsOf(world, ana.id)).careers).toMatchObject([{ games: 1 }]);
  });

  test.each([
    [mo, [ana, ben], "A moderator ended"],
    [ana, [ana], "Its only player ended"],
  ])("$0.username ends a game after a confirmation", async (member, people, ending) => {
    const world = await fiveDice("", people);
    await world.press(member, "End game");
    expect(whoseTurn(world)).toBe(ana);
    await endGame(world, member);
    expect(world.text()).toContain(ending);
  });

  test("a result says when the house finished the game, and an empty lobby lists nobody", async () => {
    const world = await fiveDice();
    await world.wait(20 * MINUTE);
    expect(world.text()).toContain("the house played the rest");
    await world.type(cleo, "/mexico live");
    expect(textOf(await world.press(cleo, "Leave"))).not.toContain("Cleo");
  });
});

test("holds stay held, and Keep holds and throws", async () => {
  const world = await fiveDice();
  const keep = must(buttonsOf(await world.press(ana, "Throw")).at(-1));
  await world.press(ana, must(keep.label));
  await world.press(ana, "Throw");
  expect(await movesOf(world)).toMatch(/^T([^TS])\1$/);
});

describe("a double tap is one tap", () => {
  async function tapTwice(world: World, first: string, second: string, gap = 200) {
    world.doubleTaps = true;
    await world.wait(5 * SECOND);
    await world.press(ana, first);
    await world.wait(gap);
    const before = await world.stored();
    const answer = await world.ticking(world.discord.send(world.pressOf(ana, second)));
    return answer.type === 6 && JSON.stringify(await world.stored()) === JSON.stringify(before);
  }

  test.each([
    [599, true],
    [600, false],
  ])("a second Throw after %i ms is ignored: %s", async (gap, ignored) => {
    expect(await tapTwice(await fiveDice(), "Throw", "Throw", gap)).toBe(ignored);
  });

  test.each([
    ["/mexico", "Skip to end", "Play live"],
    ["/mexico live", "Add bot", "Add bot"],
  ])("after %s, on %s and %s", async (typed, first, second) => {
    const world = await openDiscord();
    await world.type(ana, typed);
    expect(await tapTwice(world, first, second)).toBe(true);
  });

  test("on a die, but another die and Throw are meant", async () => {
    const world = await fiveDice();
    await world.press(ana, "Throw");
    world.doubleTaps = true;
    await world.wait(5 * SECOND);
    for (const die of [0, 0, 1])
      await world.send(
        world.discord.press(ana, world.board(), must(buttonsOf(world.board())[die]).custom_id),
      );
    await world.press(ana, "Throw");
    expect(await movesOf(world)).toBe("T3");
  });

  async function isIgnored(world: World, label: string, on = world.board(), by = ana) {
    const messages = () => world.discord.chat.seen(world.place, by).length;
    const before = messages();
    const { type } = await world.discord.send(world.pressOf(by, label, on));
    await world.finishWork();
    return type === 6 && messages() === before;
  }

  async function expectEveryButtonIgnored(world: World, message: ChatMessage) {
    await world.wait(550);
    const before = await world.stored();
    expect(labelsOf(message).length).toBeGreaterThan(1);
    for (const label of labelsOf(message)) expect(await isIgnored(world, label, message), label).toBe(true);
    expect(await world.stored()).toEqual(before);
  }

  async function finished(typed: string) {
    const world = await openDiscord();
    world.doubleTaps = true;
    await world.type(ana, typed);
    await world.playOut();
    return world;
  }

  test.each(["Rematch", "Play live"])("on any button of the message that %s made", async (label) => {
    const world = await finished("/mexico 10 5");
    await world.wait(2 * SECOND);
    await expectEveryButtonIgnored(world, await world.press(ana, label));
  });

  test("on any button of the menu that More opened", async () => {
    const world = await fiveDice();
    world.doubleTaps = true;
    await world.wait(5 * SECOND);
    await world.press(ben, "More");
    await world.finishWork();
    const menu = world.lastSeenBy(ben);
    await world.wait(300);
    expect(await isIgnored(world, "Leave game", menu, ben)).toBe(true);
    await world.wait(50);
    expect(await isIgnored(world, "Leave game", menu, ben)).toBe(false);
  });

  test("but a friend may join at once, and the starter acts after 600 ms", async () => {
    const world = await openDiscord();
    world.doubleTaps = true;
    await world.type(ana, "/mexico live");
    expect(await isIgnored(world, "Join", world.board(), ben)).toBe(false);
    await world.wait(600);
    expect(await isIgnored(world, "Add bot")).toBe(false);
  });

  test.each(["Rematch", "Play live"])("but %s works a second after the result", async (label) => {
    const world = await finished("/mexico 10 5");
    await world.wait(SECOND);
    expect(await isIgnored(world, label)).toBe(false);
  });

  test("and Hint works 300 ms after a hold", async () => {
    const world = await fiveDice();
    await world.press(ana, "Throw");
    world.doubleTaps = true;
    await world.wait(5 * SECOND);
    await world.send(world.discord.press(ana, world.board(), must(buttonsOf(world.board())[0]).custom_id));
    await world.wait(300);
    expect(textOf(await world.press(ana, "Hint"))).toContain("💡");
  });
});

test.each([3.7, 8, 20])(
  "two holds stay held when Throw is pressed on a board that is %d s behind",
  async (lag) => {
    const world = await fiveDice();
    const board = await world.press(ana, "Throw");
    for (const die of [0, 2])
      await world.send(world.discord.press(ana, board, must(buttonsOf(board)[die]).custom_id));
    await world.wait(lag * SECOND);
    await world.press(ana, "Throw", board);
    expect(await movesOf(world)).toBe("T5");
  },
);

describe("a ping never costs the board", () => {
  test.each([
    [404, 10008],
    [403, 50013],
    [401, 50027],
    [400, 200000],
  ])("when it fails with %d and %d", async (status, code) => {
    const world = await fiveDice();
    world.fault = when(posts, () => failing(status, code));
    await world.wait(45 * SECOND);
    expect([world.messages().length, whoseTurn(world)]).toEqual([1, ben]);
  });

  test("when Discord makes it private, and that token posts no more", async () => {
    const world = await fiveDice("", [ana]);
    world.fault = when(posts, async (request) => {
      const body = JSON.stringify({ ...(await request.json<object>()), flags: 64 });
      return world.discord.fetch(
        new Request(request.url, { method: "POST", headers: request.headers, body }),
      );
    });
    await world.wait(3 * MINUTE);
    const urls = world.calls.filter(({ method }) => method === "POST").map(({ url }) => url);
    expect(new Set(urls).size).toBe(urls.length);
    expect(world.discord.chat.seen(world.place, ana)).toEqual([world.board()]);
    expect(world.text()).toContain("Everyone is away");
  });
});

test.each([
  ["in order", [0, 1, 2, 3]],
  ["with Throw ahead of the last hold", [0, 1, 3, 2]],
])("three quick holds and a Throw that arrive %s keep those dice", async (_, order) => {
  const world = await fiveDice();
  const board = await world.press(ana, "Throw");
  world.doubleTaps = true;
  await world.wait(5 * SECOND);
  const taps = [];
  for (const button of [0, 1, 2, 5]) {
    await world.wait(300);
    taps.push(world.discord.press(ana, board, must(buttonsOf(board)[button]).custom_id));
  }
  const answers = [];
  for (const tap of order) {
    answers.push(world.discord.send(must(taps[tap])));
    await scheduler.wait(30);
  }
  await world.ticking(Promise.all(answers));
  expect(await movesOf(world)).toBe("T7");
});

test.each(["Hint", "Throw", "More"])("a waiting player's %s keeps the game alive", async (label) => {
  const world = await openDiscord({ TURN_SECONDS: "180" });
  await world.type(ana, "/fivedice live");
  const waiting = { id: "71", username: "eve" };
  for (const member of [ben, cleo, dev, mo, waiting]) await world.press(member, "Join");
  await world.press(ana, "Start");
  for (const _ of upTo(14)) {
    await world.wait(MINUTE);
    await world.press(waiting, label);
    await world.finishWork();
  }
  expect(isOver(world)).toBe(false);
});

test("whoever has link previews off can play from the text, and is told what to turn on", async () => {
  const world = await openDiscord();
  for (const typed of ["/dice help", "/mexico help", "/mexico party", "/fivedice live"])
    expect((await world.type(ana, typed)).content).toContain("link previews");
  await world.press(ana, "Start");
  const board = await world.press(ana, "Throw");
  expect(board.content).toMatch(/^<@\d+> to throw\n## (`\d` ?){5}\nWorth[^]*First to[^]*2 throws left/);
  expect(textOf(board).match(/(`\d` ?){5}/g)).toHaveLength(1);
});
