import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { hasTables } from "../../src/club/schema.ts";
import type { Member } from "../../tools/standin/world.ts";
import {
  DAY,
  fileOf,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  tag,
  textOf,
  upTo,
  type World,
} from "./harness.ts";
import { playByButtons, sitTogether } from "./playing.ts";
import { allRecords, statsOf } from "./records-of.ts";

const { ana, ben, cleo } = PEOPLE;

async function openDm(kind: "pair" | "group" = "pair") {
  const world = await openDiscord();
  world.place = { ...PLACES[kind], id: world.discord.chat.newId(), members: [ana.id, ben.id] };
  return world;
}

async function play(world: World, starter: Member = ana, ...friends: Member[]) {
  await world.type(starter, `/mexico 10 5 ${(friends.length > 0 ? friends : [ben]).map(tag).join(" ")}`);
  await world.playOut();
  await world.wait(5 * SECOND);
}

async function deleteBy(world: World, member: Member) {
  const question = await world.press(member, "Delete my records", await world.type(member, "/dice privacy"));
  await world.press(member, "Yes, delete", question);
  await world.wait(SECOND);
}

const recorded = async (world: World) => Object.keys(await allRecords(world));

test("the same games give the same stats and head-to-heads in a DM as in a server", async () => {
  const figures = [];
  for (const open of [openDiscord, openDm]) {
    const world = await open();
    for (const _ of upTo(3)) await play(world);
    const { careers, headToHeads } = await statsOf(world, ben.id, ana.id);
    figures.push({ headToHeads, careers: careers.map((career) => ({ ...career, ended: 0, months: {} })) });
  }
  expect(figures[0]).toMatchObject({ careers: [{ games: 3 }], headToHeads: [{ games: 3 }] });
  expect(figures[1]).toEqual(figures[0]);
});

test("a pair see that one leads 7–4, under the result and in their own stats", async () => {
  const world = await openDm();
  await play(world);
  expect(textOf(world.board())).not.toContain("Rivals");
  const anaWins = async () => (await statsOf(world, ana.id, ben.id)).headToHeads[0]?.ahead === 1;
  const [leader, other] = (await anaWins()) ? [ana, ben] : [ben, ana];
  for (const winner of [...Array(4).fill(other), ...Array(5).fill(leader)]) {
    const players = [ana, ben].map(({ id }, seat) => {
      const win = Number(id === winner.id);
      return { id, name: "", seat, win, finish: win, faces: [], hands: {} };
    });
    const [table, now] = [world.discord.chat.newId(), Date.now()];
    const game = { table, game: "mexico", mode: "classic", seats: 2, isInDm: true } as const;
    await world.club().recordResult({ ...game, opened: now, ended: now, players });
  }
  // The same dice as in the first game give the leader a seventh win.
  world.seed--;
  await play(world);
  expect(textOf(world.board())).toContain(`Rivals: ${leader.displayName} **7–4** ${other.displayName}`);
  expect(textOf(await world.type(other, "/dice stats"))).toMatch(
    new RegExp(`Head to head · 11 games\n.*4.*${other.displayName}.*\n.*7.*${leader.displayName}`),
  );
});

test("in a DM of two, an outsider whom a typed tag seats is never recorded", async () => {
  const world = await openDm();
  await play(world, ana, ben, cleo);
  await world.press(ben, "Rematch");
  await world.playOut();
  await world.wait(5 * SECOND);
  expect((await statsOf(world, ana.id, ben.id)).headToHeads).toMatchObject([{ games: 2 }]);
  expect(await recorded(world)).toEqual([ana.id, ben.id]);
  expect(JSON.stringify(await allRecords(world))).not.toContain(cleo.id);
});

test.each(["starting a game", "joining a lobby"])(
  "in a group DM, a tagged person is recorded only after %s there",
  async (proof) => {
    const world = await openDm("group");
    await play(world, ana, ben, cleo);
    expect(await recorded(world)).toEqual([ana.id]);
    if (proof === "starting a game") await play(world, ben, cleo);
    else {
      await sitTogether(world, `/mexico 2 1`, [ana, ben]);
      await playByButtons(world);
      await world.wait(5 * SECOND);
    }
    await play(world, ana, ben, cleo);
    expect((await statsOf(world, ana.id, ben.id)).headToHeads).toContainEqual(
      expect.objectContaining({ mode: "classic", games: 1 }),
    );
    expect(JSON.stringify(await allRecords(world))).not.toContain(cleo.id);
  },
);

test("a DM's records go after 60 days without play, counted from its last game", async () => {
  const world = await openDm();
  await play(world);
  await world.wait(59 * DAY);
  await play(world);
  await world.wait(60 * DAY);
  await world.type(ana, "/dice stats");
  expect((await statsOf(world, ana.id)).careers).toMatchObject([{ games: 2 }]);
  await world.wait(2 * DAY);
  expect(await runInDurableObject(world.club(), (_, { storage }) => hasTables(storage))).toBe(false);
});

test("a slow game keeps a DM's records while it is played", async () => {
  const world = await openDm();
  await play(world);
  await world.wait(58 * DAY);
  await sitTogether(world, "/fivedice slow", [ana, ben]);
  await world.wait(5 * DAY);
  expect(await recorded(world)).toHaveLength(2);
});

test("a DM that is forgotten while it lists a game sets no alarm in the past", async () => {
  const world = await openDm();
  await play(world);
  await sitTogether(world, "/fivedice slow", [ana, ben]);
  await world.wait(SECOND);
  const alarm = await runInDurableObject(world.club(), async (club, { storage }) => {
    storage.kv.put("dmKeptUntil", Date.now() - SECOND);
    await club.alarm();
    return storage.getAlarm();
  });
  expect(alarm).toBeGreaterThan(Date.now());
  expect(await recorded(world)).toEqual([]);
});

test("a DM forgets on time while it still remembers a deletion, and then stores nothing", async () => {
  const world = await openDm();
  await play(world);
  await world.wait(59 * DAY);
  await deleteBy(world, ben);
  await world.wait(3 * DAY);
  expect(await recorded(world)).toEqual([]);
  await play(world);
  await world.wait(62 * DAY);
  expect(await recorded(world)).toEqual([]);
  await world.wait(62 * DAY);
  expect(await runInDurableObject(world.club(), (_, { storage }) => hasTables(storage))).toBe(false);
});

test("download and deletion work in a DM, and a running game does not bring the record back", async () => {
  const world = await openDm();
  const download = async () =>
    JSON.parse(fileOf(await world.press(ben, "Download my data", await world.type(ben, "/dice privacy"))));
  await play(world);
  expect(await download()).toMatchObject({
    dm: world.place.id,
    record: { careers: [{ games: 1 }], rivals: [{ rival: ana.id, games: 1 }] },
  });
  await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
  await deleteBy(world, ben);
  await world.playOut();
  await world.wait(5 * SECOND);
  expect((await statsOf(world, ana.id)).careers).toMatchObject([{ games: 2 }]);
  expect(JSON.stringify(await allRecords(world))).not.toContain(ben.id);
  const after = await download();
  expect(after).toMatchObject({ deletion: { at: expect.any(String) }, limitsUsed: [{ deletions: 1 }] });
  expect(after).not.toHaveProperty("record");
});
