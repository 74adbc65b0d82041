import { expect, test } from "vitest";
import { PASSING, when } from "./faults.ts";
import {
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  replayed,
  roundsOf,
  SECOND,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";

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

test("a hundred join at once and play to a champion, who is pinged once", async () => {
  const world = await partyOf(100);
  expect(textOf(world.board())).toContain("100 players · the party is full");
  expect(world.board().pinged).toEqual([ben.id]);
  expect(textOf(await world.press(dev, "Join"))).toContain("full");
  await world.wait(10 * SECOND);
  expect(world.text().match(/guest\d+/g)).toHaveLength(99);
  await world.press(ana, "Start");
  await world.wait(2 * SECOND);
  expect(textOf(await world.press(ana, "My throws"))).toMatch(
    /\nYour throws\nRound 1 · `\d` `\d` \*\*\d\d\*\*[^\n]*$/,
  );
  expect(textOf(await world.press(dev, "My throws"))).toContain("did not join");
  await world.wait(3 * MINUTE);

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
  expect(roundsOf(world.messages())).toEqual(upTo(must(transcript.match(/^Round/gm)).length));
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
  await world.press(ana, "Start");
  await world.press(ana, "Skip to end");
  world.fault = when(({ method }) => method === "POST", PASSING["a lost answer"]);
  await world.wait(5 * MINUTE);
  expect(world.text().match(/you are the champion/g)).toHaveLength(1);
});

test("a champion's ping that is rate-limited is sent again", async () => {
  const world = await partyOf(5);
  await world.press(ana, "Start");
  await world.press(ana, "Skip to end");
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
