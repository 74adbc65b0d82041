import { describe, expect, test } from "vitest";
import { commitment } from "../../src/engine/dice.ts";
import {
  DAY,
  fileOf,
  labelsOf,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  PLACES,
  replayed,
  roundsAndLinesOf,
  roundsOf,
  SECOND,
  tag,
  textOf,
  upTo,
} from "./harness.ts";
import { canPress } from "./playing.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;
const FINISHED = ["More", "Rematch", "Play live"];

describe("a game in the channel", () => {
  test("pings friends once, counts down five steps, then shows a round a step", async () => {
    const world = await openDiscord();
    const first = await world.type(ana, `/mexico 10 5 ${tag(ben)} ${tag(cleo)} ${tag(ben)} ${tag(ana)}`);
    expect(first.pinged).toEqual([ben.id, cleo.id]);
    expect(textOf(first)).toMatch(/Ana · Ben · Cleo[^]*Round 1 starts <t:\d+:R>/);
    expect(labelsOf(first)).toEqual(["Skip to end", "More"]);

    await world.wait(9.9 * SECOND);
    expect(roundsOf(world.messages())).toEqual([]);
    for (const round of [1, 2, 3]) {
      await world.wait(2 * SECOND);
      expect(roundsOf(world.messages())).toEqual(upTo(round));
    }
    await world.playOut();
    expect(labelsOf(world.board())).toEqual(FINISHED);
    expect(world.messages().flatMap(({ pinged }) => pinged)).toEqual([ben.id, cleo.id]);
  });

  test.each([
    ["a server", PLACES.channel],
    ["a thread", PLACES.thread],
    ["a group DM", PLACES.group],
    ["a DM", { id: "9", name: "dm", kind: "dm", install: "server" } as const],
    ["a user install", PLACES.elsewhere],
  ])(
    "in %s, one message has every round, and the replay has the same throws and winner",
    async (_, place) => {
      const world = await openDiscord();
      world.place = place;
      const first = await world.type(ana, "/fivedice");
      await world.playOut();
      const messages = world.messages();
      const transcript = fileOf(await world.press(ana, "Transcript"));
      expect(roundsAndLinesOf(messages)).toEqual(upTo(must(transcript.match(/^Round /gm)).length));
      expect(messages).toHaveLength(1);
      expect(textOf(world.board())).toContain(transcript.trim().split("\n").at(-1));
      expect(world.calls.every(({ status }) => status === 200)).toBe(true);

      const proof = textOf(await world.press(ben, "Verify"));
      const [, seed = ""] = must(/--seed (\w+)/.exec(proof));
      expect(first.embeds[0]?.footer?.text).toBe(`Dice commitment: ${commitment(seed).slice(0, 12)}`);
      expect(proof).toContain(commitment(seed));
      expect(replayed(proof)).toBe(transcript);
    },
  );

  test.each(["/fivedice compact", "/mexico 1000 1", "/fivedice 1000 demo"])(
    "%s keeps to one message, three rounds and 80 steps",
    async (typed) => {
      const world = await openDiscord();
      world.discord.chat.watch((message) => expect(roundsOf([message]).length).toBeLessThanOrEqual(3));
      const start = Date.now();
      await world.type(ana, typed);
      await world.playOut();
      expect(world.messages()).toHaveLength(1);
      expect(world.text()).toContain("won the game!");
      expect(Date.now() - start).toBeLessThanOrEqual(80 * 2 * SECOND);
    },
  );

  test("seats an unresolved tag, tells equal names apart, and lets no name ping", async () => {
    const world = await openDiscord();
    const twin = { id: "51", username: "twin", nickname: "Ana" };
    const loud = { id: "52", username: "loud", nickname: "@everyone <@&1>" };
    const unseen = { id: "53", username: "ghost", nickname: "\u3164\u200b" };
    world.discord.members.push(twin, loud, unseen);
    const first = await world.type(loud, `/mexico <@50> ${tag(ana)} ${tag(twin)} ${tag(unseen)}`);
    expect(textOf(first)).toContain("Player 2 · Ana · Ana (2) · ghost");
    expect(first.pinged).toEqual(["50", ana.id, "51", "53"]);
    expect(first.content).not.toMatch(/@everyone|<@&/);
  });

  test("a demo seats only the house", async () => {
    const world = await openDiscord();
    expect(textOf(await world.type(ana, "/mexico demo"))).toContain("🪑 Giulia 🤖 · David 🤖\n");
  });
});

describe("buttons", () => {
  test("Transcript and Verify give nothing away before it is shown", async () => {
    const world = await openDiscord();
    await world.type(ana, "/fivedice");
    await world.wait(4 * SECOND);
    const transcript = await world.press(dev, "Transcript");
    expect(transcript.private).toBe(true);
    expect(fileOf(transcript).match(/^Round \d+|won the game/gm)).toEqual(["Round 1", "Round 2"]);
    expect(textOf(await world.press(dev, "Verify"))).not.toContain(must(await world.stored()).game.seed);
  });

  test.each([ana, ben, mo])("$username may skip, and a stranger may not", async (member) => {
    const world = await openDiscord();
    await world.type(ana, `/fivedice ${tag(ben)}`);
    await world.wait(12 * SECOND);
    const before = world.board();
    expect((await world.press(dev, "Skip to end")).private).toBe(true);
    expect(world.board()).toEqual(before);

    const skipped = await world.press(member, "Skip to end");
    expect(roundsAndLinesOf([skipped])).toEqual(upTo(must(await world.stored()).game.roundsShown));
    expect(textOf(skipped)).toContain("won the game!");
    expect(textOf(await world.press(member, "Skip to end", before))).toBe(textOf(skipped));
    await world.wait(MINUTE);
    // The chart has followed.
    expect([roundsOf(world.messages()), world.board().content]).toEqual([
      roundsOf([skipped]),
      skipped.content,
    ]);
  });

  test("a long transcript is uploaded after the reply", async () => {
    const world = await openDiscord();
    await world.type(ana, "/mexico 1000 1");
    await world.press(ana, "Skip to end");
    const { id, thinking } = await world.press(ana, "Transcript");
    expect(thinking).toBe(true);
    await world.finishWork();
    expect(fileOf(world.discord.chat.find(id))).toMatch(/^Round 1\n[^]{150000,}won the game!\n$/);
  });

  test("two Rematch presses start one game, which carries the series", async () => {
    const world = await openDiscord();
    await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
    await world.playOut();
    const finished = world.board();
    expect((await world.press(dev, "Rematch")).private).toBe(true);
    const replies = await Promise.all([ana, ben].map((member) => world.press(member, "Rematch", finished)));
    expect(replies.filter((reply) => !reply.private)).toHaveLength(1);
    expect(world.board().pinged).toEqual([]);
    expect(textOf(world.board())).toMatch(/game 2[^]*Series: \w+ \*\*1\*\* · \w+ \*\*0\*\*/);
    expect(world.board().embeds[0]?.footer).not.toEqual(finished.embeds[0]?.footer);

    await world.playOut();
    expect(textOf(world.board())).toMatch(/Series: \w+ (\*\*2\*\* · \w+ \*\*0|\*\*1\*\* · \w+ \*\*1)/);
    await world.wait(6 * MINUTE);
    expect((await world.press(ben, "Rematch")).pinged).toEqual([ana.id]);
  });

  test("a rematch holds its claim while it runs, and no longer once its message is deleted", async () => {
    const world = await openDiscord();
    await world.type(ana, "/fivedice");
    await world.playOut();
    const finished = world.board();
    const rematch = await world.press(ana, "Rematch");
    await world.wait(3 * SECOND);
    expect(textOf(await world.press(ana, "Rematch", finished))).toContain("already been started");
    world.discord.chat.remove(rematch.id);
    await world.wait(3 * SECOND);
    expect(labelsOf(await world.press(ana, "Rematch", finished))).toEqual(["Skip to end", "More"]);
  });

  test("Skip is greyed out until the first round, since it appears under the thumb", async () => {
    const world = await openDiscord();
    await world.type(ana, "/mexico");
    expect(canPress(world, "Skip to end")).toBe(false);
    await world.wait(2 * SECOND);
    expect(canPress(world, "Skip to end")).toBe(true);
  });

  test("a game answers for 30 days, keeps no token, and then leaves nothing", async () => {
    const world = await openDiscord();
    await world.type(ana, "/mexico 10 5");
    await world.playOut();
    expect(JSON.stringify(await world.stored())).not.toContain("token-");
    await world.wait(29.9 * DAY);
    expect(fileOf(await world.press(ana, "Transcript"))).toContain("won the game!");
    await world.wait(1.2 * DAY);
    for (const label of FINISHED)
      expect(textOf(await world.press(ana, label))).toContain("deleted after 30 days");
    expect(await world.stored()).toBeUndefined();
    expect(await world.alarmOf(world.table())).toBeNull();
  });
});
