import { expect, test, vi } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { waysToPlay } from "../../src/setup/setup.ts";
import { en } from "../../src/text/en.ts";
import { selectsOf } from "../../tools/standin/reading.ts";
import { OTHER_BOT } from "../../tools/standin/world.ts";
import { labelsOf, MINUTE, openDiscord, PEOPLE, SECOND, tag, textOf, upTo } from "./harness.ts";

const { ana, ben, cleo } = PEOPLE;

async function openPanel(challenged?, setting?) {
  const world = await openDiscord();
  if (setting) await world.type(PEOPLE.dev, `/dice settings ${setting}`);
  const { discord } = world;
  world.doubleTaps = true;
  const { id } = await (challenged
    ? world.send(discord.userCommand(ana, world.place, "Challenge to dice", challenged))
    : world.type(ana, "/dice play"));
  const panel = () => discord.chat.find(id);
  const selectOf = (name: string, ...values: string[]) =>
    discord.select(ana, panel(), `play:${name}`, values);
  const startOf = () => world.pressOf(ana, "Start", panel());
  return {
    world,
    panel,
    selectOf,
    startOf,
    pick: (name: string, ...values: string[]) => world.send(selectOf(name, ...values)),
    start: () => world.ticking(world.send(startOf())),
  };
}

test.each(GAMES.flatMap((game) => waysToPlay(game).map((way) => [game.name, way.id, way.words])))(
  "%s, %s, is the game of the command that the panel shows",
  async (game, way, words) => {
    const { world, panel, pick, start } = await openPanel();
    await pick("game", game);
    await pick("way", way);
    await pick("friends", cleo.id, ana.id, ben.id);
    const command = `/${[game].concat(words).join(" ")}`;
    const tags = [cleo, ana, ben].map(tag).join(" ");
    expect(panel()).toMatchObject({
      private: true,
      content: expect.stringContaining(`\`${command}\` ${tags}`),
    });
    const started = await start();
    const { setup, seats } = (await world.stored()).game;
    await world.wait(5 * MINUTE);
    const typed = await world.type(ana, `${command} ${tags}`);
    expect((await world.stored()).game).toMatchObject({ setup, seats });
    expect(setup.mode).toBe(way.split(" ")[0]);
    expect([started.private, started.pinged]).toEqual([false, typed.pinged]);
  },
);

test("the panel leads with the daily and a live game, and lists each way once", async () => {
  const { world, panel } = await openPanel();
  const [, ways] = selectsOf(panel());
  expect(ways.options.map(({ label, default: chosen }) => (chosen ? `[${label}]` : label))).toEqual([
    "[Live · pub]",
    "Live · mexen",
    "Live · mia",
    "Slow · pub",
    "Slow · mexen",
    "Slow · mia",
    "Party",
    "Classic",
  ]);
  expect(labelsOf(panel())).toEqual(["📅 Daily", "Start"]);
  expect(textOf(await world.press(ana, "📅 Daily", panel()))).toContain("Turn 1 of 5");
});

test("the server's rules are chosen at first, and the others can be picked", async () => {
  const { world, panel, pick, start } = await openPanel(undefined, "mexico:mexen");
  expect(panel().content).toContain("`/mexico mexen`");
  await pick("way", "live pub");
  await start();
  expect((await world.stored()).game.setup.rules).toBe("pub");
});

test.each([
  ["classic", { mode: "classic" }],
  ["live", { mode: "live", rules: "mexen" }],
  ["slow", { mode: "slow", rules: "mexen" }],
  ["slow pub", { mode: "slow", rules: "pub" }],
])("a panel from 2.0 that shows %s starts %j where the server plays Mexen", async (value, setup) => {
  const { world, panel, start } = await openPanel(undefined, "mexico:mexen");
  selectsOf(panel())[1].options = [{ value, label: value, default: true }];
  await start();
  expect((await world.stored()).game.setup).toMatchObject(setup);
});

test("a variant with a word of its own is offered in each of its modes", () => {
  const [mexico] = GAMES;
  const pub = mexico.variants.find(({ kind }) => kind === "live");
  const game = {
    ...mexico,
    variants: [...mexico.variants, { ...pub, word: "new", rules: { ...pub.rules, id: "new" } }],
  };
  expect(
    waysToPlay(game)
      .filter(({ variantWord }) => variantWord === "new")
      .map(({ words }) => readSetup(game, { text: words.join(" ") })),
  ).toMatchObject([{ setup: { mode: "live", rules: "new" } }, { setup: { mode: "slow", rules: "new" } }]);
  const words = GAMES.flatMap(waysToPlay).flatMap(({ variantWord }) => variantWord ?? []);
  expect(new Set(Object.keys(en.play.variants))).toEqual(new Set(words));
});

test.each(["Ben", "🤖 *a*\u2003`b` @everyone", "שלום"])(
  "a challenge to %s is live, and the message alone keeps the name",
  async (nickname) => {
    const { world, start } = await openPanel({ ...ben, nickname });
    expect((await start()).pinged).toEqual([ben.id]);
    const { game } = await world.stored();
    expect(game.setup.mode).toBe("live");
    expect(JSON.stringify(game)).toContain(
      JSON.stringify({ id: ben.id, name: nickname.replace("\u2003", " ") }).slice(0, -1),
    );
  },
);

test("a double tap starts one game, and a later tap another", async () => {
  const { world, startOf, start } = await openPanel(ben);
  await world.ticking(Promise.all([startOf(), startOf()].map((tap) => world.send(tap))));
  await world.wait(SECOND);
  await start();
  expect(world.messages()).toHaveLength(1);
  await world.wait(MINUTE);
  await start();
  expect(world.tables.size).toBe(2);
});

test("a pick that is dated between the two taps does not make them two games", async () => {
  const { world, selectOf, startOf } = await openPanel();
  const presses = [startOf, () => selectOf("friends", ben.id), startOf];
  const sent = presses.map((press) => {
    vi.setSystemTime(Date.now() + 20);
    return world.send(press());
  });
  await world.ticking(Promise.all(sent));
  expect(world.messages().map(({ pinged }) => pinged)).toEqual([[ben.id]]);
});

test("picks count although Start carries the panel without them, and arrives first", async () => {
  const { world, panel, selectOf, startOf } = await openPanel();
  const picks = [selectOf("game", "fivedice"), selectOf("way", "slow mexen"), selectOf("friends", ben.id)];
  const started = world.send(startOf());
  for (const pick of picks) await world.send(pick);
  expect(panel().content).toContain(`\`/fivedice slow\` ${tag(ben)}`);
  expect((await world.ticking(started)).pinged).toEqual([ben.id]);
  expect((await world.stored()).game.setup).toMatchObject({ game: "fivedice", mode: "slow" });
});

test("a game without the chosen way falls back to live", async () => {
  const { panel, pick } = await openPanel();
  await pick("way", "party");
  await pick("game", "fivedice");
  expect(panel().content).toContain("`/fivedice live`");
});

test("challenging oneself picks nobody", async () => {
  expect((await openPanel(ana)).panel().content).toMatch(/`\/mexico pub`$/);
});

const ten = upTo(10).map((id) => ({ id: String(id), username: `guest${id}` }));
test.each([
  ["a bot", [OTHER_BOT, ben], "server"],
  ["ten friends", ten, "server"],
  ["a friend where replies are private", [ben], "restricted"],
] as const)(
  "%s gets the typed command's refusal, and the panel can be put right at once",
  async (_, friends, install) => {
    const { world, panel, pick, start } = await openPanel();
    world.discord.members.push(...ten);
    world.place = Object.assign(panel().cause.place, { install });
    await pick("way", "classic");
    await pick("friends", ...friends.map(({ id }) => id));
    const refusal = await start();
    expect(world.called.tables.size).toBe(0);
    expect(textOf(refusal)).toBe(textOf(await world.type(ana, `/mexico ${friends.map(tag).join(" ")}`)));
    await pick("friends");
    await start();
    expect(world.called.tables.size).toBe(1);
  },
);
