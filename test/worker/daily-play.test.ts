import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { addDays } from "../../src/features/daily/calendar.ts";
import { DAY, MINUTE, SECOND } from "../../src/util.ts";
import type { ChatMessage } from "../../tools/standin/chat.ts";
import { buttonsOf, textOf } from "../../tools/standin/reading.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { labelsOf, must, upTo } from "../reading.ts";
import { A_BOX, cardOf, isResult, playDailyBy, tapDaily } from "./daily-playing.ts";
import { posts, when } from "./faults.ts";
import { failing, openDiscord, slowed, type World } from "./harness.ts";

const { ana, ben } = PEOPLE;

const open = async () => {
  const world = await openDiscord();
  return { world, board: await world.type(ana, "/dice daily") };
};
/** The five dice, Throw and the Keep buttons. */
const handButtons = (board: ChatMessage) =>
  buttonsOf(board).filter(({ custom_id: id }) => !id.includes(":fill:"));
const pressAt = (world: World, board: ChatMessage, place: number) =>
  world.discord.press(ana, board, must(handButtons(board)[place]).custom_id);
const resumed = async (world: World) => textOf(await world.type(ana, "/dice daily"));

test("everyone in a server gets the same dice in private, and other dice the next day", async () => {
  const world = await openDiscord();
  const dice = await playDailyBy(world, ana, "Throw");
  expect(dice).toHaveLength(14);
  expect(await playDailyBy(world, ben, "Throw")).toEqual(dice);
  expect(world.messages()).toEqual([]);
  await world.wait(DAY);
  expect(await playDailyBy(world, ana, "Throw")).not.toEqual(dice);
  expect(cardOf(world.lastSeenBy(ana))).toContain("**2 days** running");
});

test("a DM has a daily of its own", async () => {
  const world = await openDiscord();
  const inServer = await playDailyBy(world, ana);
  world.place = PLACES.pair;
  const inDm = await playDailyBy(world, ana);
  expect(inDm).toHaveLength(5);
  expect(inDm).not.toEqual(inServer);
});

test("the command resumes an attempt after a restart, under the boxes that are filled", async () => {
  const { world } = await open();
  const second = textOf(await tapDaily(world, ana, A_BOX));
  expect(second).toMatch(/`\d` \*\*\d+\*\* \w[^]+Turn 2 of 5/);
  await expect(runInDurableObject(world.club(), (_, state) => state.abort())).rejects.toThrow();
  expect(await resumed(world)).toBe(second);
});

test("nothing gives a second attempt", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  expect(await playDailyBy(world, ana)).toEqual([]);
  await world.club().deleteRecord(ana.id, "server");
  expect(labelsOf(await world.type(ana, "/dice daily"))).not.toContain("Throw");
});

test("yesterday's attempt can be finished until 00:15, and only then is its seed shown", async () => {
  const world = await openDiscord();
  await world.wait(DAY - (Date.now() % DAY) - MINUTE);
  await world.type(ana, "/dice daily");
  const closes = (Date.now() + 16 * MINUTE) / SECOND;
  expect(textOf(await world.type(ben, "/dice daily"))).toContain(
    `Closes <t:${closes}:R>, at <t:${closes}:t>`,
  );
  await world.wait(15 * MINUTE);
  for (const _ of upTo(5)) await tapDaily(world, ana, A_BOX);
  expect(isResult(world.lastSeenBy(ana))).toBe(true);
  await playDailyBy(world, ana);
  expect(labelsOf(world.lastSeenBy(ana))).toEqual(["Review", "Share"]);
  await world.wait(MINUTE + SECOND);
  expect(textOf(await tapDaily(world, ben, A_BOX))).toMatch(/has closed[^]+house's game/);
  await resumed(world);
  expect(textOf(await tapDaily(world, ana, "Yesterday's dice"))).toMatch(/fivedice card --seed \w{64}/);
});

test.for([
  ["at once on the redrawn board", 0, 300],
  ["impatiently, just as a slow board is redrawn", 1500, 200],
] as const)("a second tap that lands %s plays no move", async ([, delay, gap]) => {
  const { world, board } = await open();
  world.doubleTaps = true;
  await world.wait(2 * SECOND);
  const first = world.pressOf(ana, labelsOf(board)[0], board);
  await world.wait(delay);
  await world.send(first);
  await world.wait(gap);
  await tapDaily(world, ana, A_BOX);
  expect(await resumed(world)).toContain("Turn 2 of 5");
});

test("holds that arrive after their Throw, and out of order, still count", async () => {
  const { world, board } = await open();
  world.doubleTaps = true;
  const taps = [];
  await world.wait(2 * SECOND);
  for (const place of [0, 3, 5]) {
    await world.wait(150);
    taps.push(pressAt(world, board, place));
  }
  const [first, fourth, thrown] = taps;
  const throwing = world.discord.send(must(thrown));
  await scheduler.wait(20);
  for (const hold of [fourth, first]) await world.discord.send(must(hold));
  await world.ticking(throwing);
  const after = await world.type(ana, "/dice daily");
  expect(textOf(after)).toContain("1 throw left");
  expect(
    handButtons(after)
      .slice(0, 5)
      .map(({ style }) => style === 1),
  ).toEqual([true, false, false, true, false]);
});

test("a hold is shown but not stored, and an old board is redrawn without a move", async () => {
  const { world, board } = await open();
  await world.send(pressAt(world, board, 0));
  expect(textOf(world.lastSeenBy(ana))).toContain("Holding");
  expect(await resumed(world)).not.toContain("Holding");
  const current = textOf(await tapDaily(world, ana, A_BOX));
  const { message } = await world.discord.send(world.pressOf(ana, labelsOf(board)[0], board));
  expect(textOf(message)).toBe(current);
});

test("a button for the house's game shows nothing while its day is open", async () => {
  const { world, board } = await open();
  const [, , day] = buttonsOf(board)[0].custom_id.split(":");
  for (const asked of [addDays(day, 1), day, "2090-13-45"]) {
    const { message } = await world.discord.send(world.discord.press(ana, board, `daily:verify:${asked}:0`));
    expect(textOf(message)).toMatch(/only on the day after|don't know that button/);
  }
});

test("each box's button says what it then scores, and a box that is not on the card is refused", async () => {
  const { world, board } = await open();
  const [box, points] = labelsOf(board)[4].split(" · ");
  const ids = buttonsOf(board).map(({ custom_id: id }) => id);
  const other = upTo(11)
    .map((index) => ids[0].replace(/\d+$/, `${index}`))
    .find((id) => !ids.includes(id));
  expect(textOf(await world.send(world.discord.press(ana, board, other)))).toContain(
    "don't know that button",
  );
  const after = await tapDaily(world, ana, labelsOf(board)[4], board).then(() =>
    world.discord.chat.find(board.id),
  );
  expect(textOf(after)).toContain(`**${points}** ${box}`);
  expect(labelsOf(after).join()).not.toContain(box);
});

test.each(["en-US", "de", "nl", "fr", "es-ES", "pt-BR"])(
  "in %s, Review explains every mistake",
  async (locale) => {
    const emoji = upTo(6)
      .map((face) => `<:die_${face}:1234567890123456789>`)
      .join("");
    const world = await openDiscord({ DICE_EMOJI: emoji });
    await playDailyBy(world, ana, "Throw");
    const result = world.lastSeenBy(ana);
    const marks = cardOf(result).match(/🔶|❌/gu);
    const review = await world.send(
      world.discord.press({ ...ana, locale }, result, buttonsOf(result)[0].custom_id),
    );
    const [, best, choices] = /(\d+)\D+(\d+)/.exec(cardOf(review)).map(Number);
    const [, ...turns] = review.embeds;
    expect(turns.map(({ title }) => title.split(" ")[0])).toEqual(marks);
    expect(turns.flatMap(({ description }) => description.match(/^<:/gm))).toHaveLength(choices - best);
    expect(choices - best).toBeGreaterThan(8);
  },
);

test("Share posts one card without dice or pings, and its Play opens the daily", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  const first = world.lastSeenBy(ana);
  const second = await world.type(ana, "/dice daily");
  for (const result of [first, second]) await tapDaily(world, ana, "Share", result);
  expect(world.messages()).toHaveLength(1);
  expect(world.text()).toMatch(/Ana[^]+Skill [\d.]+\n## (🟩|🔶|❌){5}/u);
  expect(world.text()).not.toMatch(/`|<@|\w{64}/);
  expect(textOf(await tapDaily(world, ben, "Play", world.board()))).toContain("Turn 1 of 5");
  expect(world.messages()).toHaveLength(1);
});

test("a share that Discord refuses, or would keep private, is explained in private and not used up", async () => {
  const world = await openDiscord();
  await playDailyBy(world, ana);
  const { place } = world;
  world.place = { ...place, install: "restricted" };
  await world.type(ana, "/dice daily");
  expect(textOf(await tapDaily(world, ana, "Share"))).toContain("cannot post your card");
  world.place = place;
  const result = await world.type(ana, "/dice daily");
  world.fault = when(posts, () => failing(403, 50013), 1);
  expect(textOf(await tapDaily(world, ana, "Share", result))).toContain("could not be posted");
  expect(world.messages()).toEqual([]);
  world.env.CLUBS = slowed(world.env.CLUBS, 3 * SECOND);
  await tapDaily(world, ana, "Share", result);
  expect(world.messages()).toHaveLength(1);
});
