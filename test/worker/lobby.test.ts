import { expect, test } from "vitest";
import { labelsOf, MINUTE, openDiscord, PEOPLE, SECOND, tag, textOf } from "./harness.ts";
import { cancelLobby } from "./playing.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;

test("friends are pinged and invited, anyone may join, and the last invited starts it", async () => {
  const world = await openDiscord();
  const lobby = await world.type(ana, `/mexico live ${tag(ben)} ${tag(cleo)}`);
  expect(lobby.pinged).toEqual([ben.id, cleo.id]);
  expect(textOf(lobby)).toMatch(/🪑 Ana\n[^]*Waiting for Ben · Cleo/);
  await world.press(dev, "Join");
  await world.press(cleo, "Join");
  expect(textOf(await world.press(cleo, "Join"))).toBe("You already have a seat.");
  expect(textOf(await world.press(ben, "Join"))).toContain("to throw");
  expect((await world.stored())?.game.seats.map(({ name }) => name)).toEqual(["Ana", "Dev", "Cleo", "Ben"]);
  for (const member of [mo, ben]) await world.press(member, "Join", lobby);
  await world.finishWork();
  expect(textOf(world.lastSeenBy(mo))).toContain("lobby has closed");
  expect(textOf(world.lastSeenBy(ben))).toContain("you are in it");
  expect(world.messages()).toHaveLength(1);
});

test("only the starter starts or adds bots, and the next person takes over from one who leaves", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice live");
  await world.press(ben, "Join");
  for (const label of ["Start", "Add bot", "Cancel"])
    expect(textOf(await world.press(ben, label))).toMatch(/^Only Ana/);
  await world.press(ana, "Leave");
  await world.press(ben, "Start");
  expect((await world.stored())?.game.seats.map(({ name }) => name)).toEqual(["Ben", "Giulia"]);
});

test("of two Joins for the last seat one gets it, and a repeated Add bot adds one", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico live");
  for (let bots = 0; bots < 8; bots++) {
    const press = world.pressOf(ana, "Add bot");
    await Promise.all([world.repeat(press), world.send(press)]);
  }
  const replies = await Promise.all([ben, cleo].map((member) => world.press(member, "Join")));
  expect(replies.filter((reply) => reply.private).map(textOf)).toEqual(["All ten seats are taken."]);
  expect((await world.stored())?.game.seats).toHaveLength(10);
});

test.each(["live", "slow", "mia slow", "party"])(
  "a %s lobby closes when the last person leaves",
  async (way) => {
    const world = await openDiscord();
    await world.type(ana, `/mexico ${way}`);
    expect(textOf(await world.press(ana, "Leave"))).toContain("Everyone left");
    expect(labelsOf(world.board())).toEqual([]);
  },
);

test.each([
  [ana, "live", 0],
  [mo, "live", 0],
  [ana, "slow", 60 * MINUTE],
  [ana, "party", 60 * MINUTE],
])("Cancel asks $0.username first, and then closes a $1 lobby", async (member, mode, wait) => {
  const world = await openDiscord();
  await world.type(ana, `/mexico ${mode}`);
  await world.wait(wait);
  await world.press(member, "Cancel");
  await world.finishWork();
  await world.wait(20 * SECOND);
  expect(labelsOf(world.board())).toContain("Join");
  await world.press(member, "Yes, end it", world.lastSeenBy(member));
  await world.wait(SECOND);
  expect(world.messages()).toHaveLength(1);
  expect([world.text(), labelsOf(world.board())]).toEqual([expect.stringContaining("cancelled"), []]);
});

test("it closes after ten minutes", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico live");
  await world.wait(10 * MINUTE - SECOND);
  expect(labelsOf(world.board())).toContain("Join");
  await world.wait(SECOND);
  expect(world.text()).toContain("lobby closed");
});

test("Play live opens one lobby, and can open another if that one closes", async () => {
  const world = await openDiscord();
  await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
  const finished = await world.press(ana, "Skip to end");
  expect((await world.press(dev, "Play live")).private).toBe(true);
  expect(textOf(await world.press(ben, "Play live"))).toMatch(/Buy-in \*\*10[^]*🪑 Ben\n[^]*Waiting for Ana/);
  expect((await world.press(ana, "Play live", finished)).private).toBe(true);
  await cancelLobby(world, ben);
  expect(labelsOf(await world.press(ana, "Play live", finished))).toContain("Join");
});

test("Play live is not offered past live's limits, and live is refused where replies are private", async () => {
  const world = await openDiscord();
  await world.type(ana, "/mexico 21 1");
  expect(labelsOf(await world.press(ana, "Skip to end"))).toEqual(["More", "Rematch"]);
  world.place = { ...world.place, install: "restricted" };
  expect(textOf(await world.type(ana, "/mexico live"))).toContain("only to you");
});

test("a friend who declines is named, and is invited no longer", async () => {
  const world = await openDiscord();
  await world.type(ana, `/mexico live ${tag(ben)}`);
  const lobby = await world.press(ben, "Leave");
  expect(textOf(lobby)).toContain("Declined: Ben");
  expect(lobby.content).not.toContain(ben.id);
  expect(textOf(await world.press(ben, "Join"))).not.toContain("Declined");
});

test("someone who is left alone is not put into a game against a bot", async () => {
  const world = await openDiscord();
  await world.type(ana, `/mexico live ${tag(ben)} ${tag(cleo)}`);
  await world.press(ben, "Join");
  await world.press(ana, "Leave");
  expect(labelsOf(await world.press(cleo, "Leave"))).toContain("Start");
});

test("someone with tags off who joins is no longer left out", async () => {
  const world = await openDiscord();
  await world.club().allowTags(ben.id, false);
  expect(textOf(await world.type(ana, `/mexico live ${tag(ben)}`))).toContain("Left out");
  expect(textOf(await world.press(ben, "Join"))).not.toContain("Left out");
});

test("a lobby removes ten bots and no more", async () => {
  const world = await openDiscord();
  await world.type(ana, "/fivedice live");
  for (let removed = 0; removed <= 10; removed++) {
    await world.wait(2 * SECOND);
    await world.press(ana, "Add bot");
    await world.wait(2 * SECOND);
    const answer = textOf(await world.press(ana, "Remove bot"));
    expect(answer.includes("removed too often")).toBe(removed === 10);
  }
});
