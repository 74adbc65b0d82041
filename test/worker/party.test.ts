import { expect, test } from "vitest";
import { throwersIn } from "../../src/table/flow/party.ts";
import { at } from "../../src/util.ts";
import { PASSING, when } from "./faults.ts";
import {
  DAY,
  failing,
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  replayed,
  roundsAndLinesOf,
  SECOND,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { lookAtDice } from "./playing.ts";
import { champions, recordOf } from "./records-of.ts";

const { ana, ben, dev, mo } = PEOPLE;
const guests = upTo(100).map((number) => ({ id: `${7000 + number}`, username: `guest${number}` }));
const result = (world: World) =>
  must(world.messages().find((message) => textOf(message).includes("won the game!")));

async function partyOf(players: number) {
  const world = await openDiscord();
  const lobby = await world.type(ana, `/mexico party ${tag(ben)}`);
  await Promise.all(guests.slice(0, players - 1).map((guest) => world.press(guest, "Join", lobby)));
  return world;
}

async function startAndLook(world: World, players: number) {
  await world.press(ana, "Start");
  await lookAtDice(world, [ana, ...guests.slice(0, players - 1)]);
}

test("only someone who has pressed Throw gets a title or a final", async () => {
  const titles = [];
  for (const seed of upTo(8)) {
    const world = await openDiscord();
    world.seed = seed;
    const lobby = await world.type(ana, "/mexico party");
    for (const guest of guests.slice(0, 4)) await world.press(guest, "Join", lobby);
    await world.press(ana, "Start");
    await lookAtDice(world, [ana]);
    await world.wait(5 * MINUTE);
    const hasWon = world.text().includes("Ana won the game!");
    const { parties } = await champions(world);
    expect(parties.map(({ name }) => name)).toEqual(hasWon ? ["Ana"] : []);
    expect(world.text().includes("there is no title")).toBe(!hasWon);
    expect(await recordOf(world, guests[0].id)).toBeUndefined();
    titles.push(hasWon);
  }
  expect(new Set(titles).size).toBe(2);
});

test("a hundred join at once and play to a champion, who is pinged once", async () => {
  const world = await partyOf(100);
  expect(textOf(world.board())).toContain("100 players · the party is full");
  expect(world.board().pinged).toEqual([ben.id]);
  expect(textOf(await world.press(dev, "Join"))).toContain("full");
  await world.wait(10 * SECOND);
  expect(world.text().match(/guest\d+/g)).toHaveLength(99);
  await startAndLook(world, 100);
  await world.wait(21 * SECOND);
  expect(textOf(await world.press(ana, "My throws"))).toMatch(
    /\nYour throws\nRound 1 · `\d` `\d` \*\*\d\d\*\*( · 💥 out|\n✅ You are still in.)$/,
  );
  expect(textOf(await world.press(dev, "My throws"))).toContain("did not join");
  await world.wait(4 * MINUTE);

  const transcript = fileOf(await world.press(dev, "Transcript", result(world)));
  const champion = must(
    [ana, ...guests].find(({ username }) =>
      transcript.toLowerCase().endsWith(`\n${username} won the game!\n`),
    ),
  );
  expect(
    world
      .messages()
      .slice(1)
      .flatMap(({ pinged }) => pinged),
  ).toEqual([champion.id]);
  expect(roundsAndLinesOf(world.messages())).toEqual(upTo(must(transcript.match(/^Round/gm)).length));
  expect(replayed(textOf(await world.press(dev, "Verify", result(world))))).toBe(transcript);
  const rematch = await world.press(champion, "Rematch", result(world));
  expect([rematch.pinged, labelsOf(rematch)]).toEqual([[], ["Join", "Leave", "Start", "Cancel"]]);
});

test("it needs two, and only its starter or a moderator skips it", async () => {
  const world = await partyOf(1);
  expect(textOf(await world.press(ana, "Start"))).toContain("two or more");
  await world.press(ben, "Join");
  await world.press(ana, "Start");
  expect(textOf(await world.press(ben, "Skip to end"))).toContain("Only Ana");
  expect(textOf(await world.press(mo, "Skip to end"))).toContain("won the game!");
});

test("a champion's ping that gets no answer is not repeated", async () => {
  const world = await partyOf(5);
  await startAndLook(world, 5);
  await world.press(mo, "Skip to end");
  world.fault = when(({ method }) => method === "POST", PASSING["a lost answer"]);
  await world.wait(5 * MINUTE);
  expect(world.text().match(/you are the champion/g)).toHaveLength(1);
});

test("a champion's ping that is rate-limited is sent again", async () => {
  const world = await partyOf(5);
  await startAndLook(world, 5);
  await world.press(mo, "Skip to end");
  let posts = 0;
  world.fault = when(({ method }) => method === "POST" && posts++ === 0, PASSING["429 with JSON"]);
  await world.wait(5 * MINUTE);
  expect(posts).toBe(2);
  expect(world.text().match(/you are the champion/g)).toHaveLength(1);
});

test("a rematch is refused if all the others have tags off, and they can still ask for it", async () => {
  const world = await openDiscord();
  await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
  await world.playOut();
  await world.club().allowTags(ben.id, false);
  expect(textOf(await world.press(ana, "Rematch"))).toContain("only they can ask");
  expect(textOf(await world.press(ben, "Rematch"))).toContain("game 2");
});

const players = (count: number) => [ana, ...guests.slice(0, count - 1)];
const gameOf = async (world: World) => must(await world.stored()).game;

test("a round closes when all have chosen, and nobody sees another's dice before that", async () => {
  const world = await partyOf(6);
  await world.press(ana, "Start");
  await world.wait(4 * SECOND);
  const [last, ...others] = players(6);
  for (const player of others) {
    const panel = await world.press(player, "Throw");
    expect([panel.private, labelsOf(panel)]).toEqual([true, ["Stand", "Throw again"]]);
    expect(textOf(panel)).toMatch(/## `\d` `\d` \d\d\n.*going out/);
    const choice = world.pressOf(player, "Stand", panel);
    await world.press(player, "Throw again", panel);
    expect(textOf(await world.send(choice))).toContain("You throw again");
  }
  expect(world.text()).not.toMatch(/`\d`/);
  expect(textOf(await world.press(dev, "Transcript"))).toContain("No round");
  expect(textOf(await world.press(dev, "Verify"))).not.toContain("--seed");
  expect(textOf(await world.press(dev, "Throw"))).toContain("did not join");
  expect(textOf(await world.press(ana, "Skip to end"))).toContain("still in");

  await world.press(must(last), "Stand", await world.press(must(last), "Throw"));
  await world.wait(SECOND);
  expect((await gameOf(world)).moves).toBe("STTTTT");
  expect(world.text()).toContain("Round 2");
  await world.press(mo, "Skip to end");
  const transcript = fileOf(await world.press(dev, "Transcript", result(world)));
  expect(replayed(textOf(await world.press(dev, "Verify", result(world))))).toBe(transcript);
});

test("a party in which nobody throws again is the one that its seed gives with no moves", async () => {
  const world = await partyOf(9);
  await world.press(ana, "Start");
  await world.press(ana, "Stand", await world.press(ana, "Throw"));
  await world.playOut();
  const proof = textOf(await world.press(dev, "Verify", result(world)));
  expect(proof).toMatch(/--moves N+\n/);
  expect(replayed(proof.replace(/ --moves N+/, ""))).toBe(replayed(proof));
});

test("a Throw gives a hurried round its full time, and a late choice changes nothing", async () => {
  const world = await partyOf(30);
  await world.press(ana, "Start");
  await world.wait(43 * SECOND);
  const game = await gameOf(world);
  const player = must(players(30).find(({ id }) => id === at(game.seats, at(throwersIn(game), 0)).id));
  const panel = await world.press(player, "Throw");
  await world.wait(16 * SECOND);
  expect((await gameOf(world)).roundsShown).toBe(2);
  await world.wait(2 * SECOND);
  expect(textOf(await world.press(player, "Throw again", panel))).toContain("has closed");
  expect((await gameOf(world)).moves).toBe("NNN");
});

test("a party that a spent quota held up gives a title to the champion that it shows", async () => {
  const world = await partyOf(8);
  await startAndLook(world, 8);
  await world.wait(25 * SECOND);
  await world.spendQuota();
  await world.wait(DAY + 10 * MINUTE);
  await world.press(ana, "Throw");
  await world.finishWork();
  const { parties } = await champions(world);
  expect(parties).toHaveLength(1);
  expect(world.board().content).toContain(`Winner: ${parties[0]?.name}`);
});

test("a party whose message is deleted gives no title", async () => {
  const world = await partyOf(8);
  await world.press(ana, "Start");
  world.fault = () => failing(404, 10008);
  await world.wait(20 * MINUTE);
  expect((await gameOf(world)).stage).toMatchObject({ name: "cancelled" });
  expect((await champions(world)).parties).toEqual([]);
});
