import { expect, test } from "vitest";
import type { Member } from "../../tools/standin/world.ts";
import { playDailyBy, tapDaily } from "./daily-playing.ts";
import {
  buttonsOf,
  DAY,
  failing,
  MINUTE,
  must,
  openDiscord,
  PEOPLE,
  PLACES,
  SECOND,
  tag,
  upTo,
  type World,
} from "./harness.ts";
import {
  cancelLobby,
  canPress,
  endGame,
  lookAtDice,
  nextTurn,
  playByButtons,
  sitTogether,
  whoseTurn,
} from "./playing.ts";
import { record } from "./recording.ts";

const { ana, ben, cleo, dev, mo } = PEOPLE;
const DICE_EMOJI = upTo(6)
  .map((face) => `<:die${face}:30${face}>`)
  .join("");

/** Compares all that is said during `play` with test/snapshots/NAME.txt. `vitest -u` rewrites the files. */
function snapshot(name: string, play: (world: World) => Promise<unknown>, settings = {}) {
  test(`${name} reads as recorded`, async () => {
    const world = await openDiscord(settings);
    const recording = record(world);
    await play(world);
    await expect(recording()).toMatchFileSnapshot(`../snapshots/${name}.txt`);
  });
}

const strangers = (count: number) =>
  upTo(count)
    .map((id) => `<@${id}>`)
    .join(" ");
const pressId = (world: World, member: Member, id: string) =>
  world.send(world.discord.press(member, world.board(), id));
const tapDie = (world: World, member: Member, die: number) =>
  pressId(world, member, must(buttonsOf(world.board())[die]).custom_id);

async function pressEach(world: World, member: Member, labels: string[], message = world.board()) {
  for (const label of labels) await world.press(member, label, message);
}
async function typeEach(world: World, lines: string[], member: Member = ana) {
  for (const line of lines) await world.type(member, line);
}
async function watch(world: World, typed: string) {
  await world.type(ana, typed);
  await world.playOut();
  await world.wait(5 * SECOND);
}
async function skip(world: World, typed: string) {
  await world.type(ana, typed);
  await world.press(ana, "Skip to end");
  await world.wait(15 * SECOND);
}
const check = (world: World) => pressEach(world, dev, ["Transcript", "Verify"]);

snapshot("mexico-alone", async (world) => {
  await world.type(ana, "/mexico 7.50 2.50");
  await check(world);
  await world.playOut();
  await check(world);
  await watch(world, "/mexico 10 5 demo");
  await check(world);
});

snapshot("mexico-friends", async (world) => {
  await watch(world, `/mexico 15 5 ${[ben, cleo, dev, mo].map(tag).join(" ")}`);
  expect(world.text()).toMatch(/\btie/i);
  await check(world);
});

snapshot("classic-compact", async (world) => {
  await watch(world, `/mexico 15 5 compact ${tag(ben)} ${tag(cleo)}`);
  await watch(world, "/fivedice 50 compact");
});

snapshot("mexico-series", async (world) => {
  const first = await world.type(ana, `/mexico 10 5 ${tag(ben)}`);
  for (const member of [dev, ben, ana]) await world.press(member, "Skip to end", first);
  await world.press(ana, "Skip to end", first);
  await pressEach(world, dev, ["Rematch", "Play live"]);
  for (const _ of upTo(6)) {
    const finished = world.board();
    await world.wait(15 * SECOND);
    await pressEach(world, ben, ["Rematch", "Rematch"], finished);
    await world.press(ben, "Skip to end");
  }
  await world.wait(15 * SECOND);
  await pressEach(world, ben, ["Play live", "Play live"]);
});

snapshot("classic-long", async (world) => {
  await watch(world, "/mexico 40 1");
  await skip(world, `/mexico 3 1 ${strangers(9)}`);
});

snapshot("fivedice-long", async (world) => {
  await watch(world, `/fivedice 300 ${tag(ben)}`);
  await check(world);
});

snapshot("fivedice-skipped", async (world) => {
  await world.type(ana, "/fivedice");
  await world.wait(5 * SECOND);
  await world.press(ana, "Skip to end");
  await world.wait(15 * SECOND);
  await world.press(ana, "Rematch");
  await world.press(ana, "Skip to end");
});

snapshot(
  "emoji-and-odd-names",
  async (world) => {
    const odd = ["_*bold*_", "@everyone", "Ana", "\u200b"].map((displayName, index) => ({
      id: `${index + 1}`,
      username: `odd${index}`,
      displayName,
    }));
    world.discord.members.push(...odd, { id: "5", username: "robot", bot: true });
    await watch(world, `/mexico 5 5 ${strangers(4)}`);
    await check(world);
    await typeEach(world, ["/dice stats <@1>", "/dice stats <@5>", "/dice leaderboard"]);
    await watch(world, "/fivedice 10 <@5>");
    await sitTogether(world, "/fivedice 10", [ana, ben]);
    await world.press(ana, "Throw");
    await tapDie(world, ana, 1);
  },
  { DICE_EMOJI },
);

snapshot("lobby", async (world) => {
  const lobby = await world.type(ana, `/mexico 10 5 live ${tag(ben)} ${tag(cleo)}`);
  await pressEach(world, dev, ["Leave", "Join", "Join", "Start", "Add bot", "Cancel"]);
  await pressEach(world, ana, ["Add bot", "Leave"]);
  for (const _ of upTo(9)) await world.press(dev, "Add bot");
  for (const member of [mo, ben, cleo, mo, ben]) await world.press(member, "Join", lobby);
  await endGame(world, mo);
  await world.type(ana, "/fivedice live");
  await world.press(ana, "Leave");
  for (const member of [ana, mo]) {
    await world.type(ana, "/fivedice live");
    await cancelLobby(world, member);
  }
  await world.type(ana, "/mexico live");
  await world.wait(11 * MINUTE);
});

snapshot("mexico-live", async (world) => {
  await sitTogether(world, "/mexico 15 5", [ana, ben, cleo]);
  for (let member = await nextTurn(world), presses = 0; member; member = await nextTurn(world)) {
    await world.press(member, "Hint");
    const standing = ++presses % 4 === 0 && canPress(world, "Stand");
    await world.press(member, standing ? "Stand" : "Throw");
  }
  await world.wait(5 * SECOND);
  await check(world);
  await world.press(cleo, "Rematch");
});

snapshot("mexico-mexen", async (world) => {
  await world.type(ana, "/mexico mexen help");
  await sitTogether(world, "/mexico 15 5 mexen", [ana, ben, cleo]);
  for (let member = await nextTurn(world); member; member = await nextTurn(world)) {
    await world.press(member, "Hint");
    await world.press(member, ["Keep 1", "Keep 2"].find((label) => canPress(world, label)) ?? "Throw");
  }
  await world.wait(5 * SECOND);
  await world.press(ana, "Review");
  await check(world);
});

snapshot("mexico-mia", async (world) => {
  await world.type(ana, "/mexico mia help");
  await world.type(ana, `/mexico 10 5 mia ${tag(ben)}`);
  await world.press(ana, "Add bot");
  await world.press(ben, "Join");
  for (let turn = 0, member = await nextTurn(world); member; turn++, member = await nextTurn(world)) {
    await world.press(member, "Hint");
    const answer = ["Give up", ...(turn % 3 === 2 ? ["Lift"] : [])].find((label) => canPress(world, label));
    await world.press(member, answer ?? "Throw");
    if (!answer) await world.submit(member);
  }
  await world.wait(5 * SECOND);
  await check(world);
});

snapshot("mexico-live-bots", async (world) => {
  await world.type(ana, "/mexico 10 5 live");
  for (const _ of upTo(5)) await world.press(ana, "Add bot");
  await world.press(ana, "Start");
  await playByButtons(world, SECOND);
  await check(world);
});

snapshot("mexico-live-deserted", async (world) => {
  await sitTogether(world, "/mexico 40 5", [ana, ben]);
  await world.playOut();
  await check(world);
});

snapshot("fivedice-live", async (world) => {
  await sitTogether(world, "/fivedice 60", [ana, ben]);
  const first = world.board();
  await pressEach(world, dev, ["Throw", "Hint", "More"]);
  await pressEach(world, ben, ["Throw", "Hint"]);
  await pressEach(world, ana, ["Hint", "Stand", "Throw", "Throw"]);
  await world.finishWork();
  await world.press(ana, "Hint");
  for (const die of [0, 1, 2, 3, 4]) await tapDie(world, ana, die);
  await world.press(ana, "Throw");
  for (const die of [1, 4]) await tapDie(world, ana, die);
  for (const id of [`hold:${world.table()}:1:7`, `back:${world.table()}`, `verify:${world.table()}`])
    await pressId(world, ana, id);
  for (const id of [`rematch:${world.table()}`, `skip:${world.table()}`, "verify:1", "throw:1:0", "nonsense"])
    await pressId(world, ana, id);
  for (let member = await nextTurn(world), presses = 0; member; member = await nextTurn(world)) {
    await world.press(member, "Hint");
    await world.press(member, ++presses % 5 === 0 && canPress(world, "Stand") ? "Stand" : "Throw");
  }
  await world.wait(5 * SECOND);
  await check(world);
  await pressEach(world, ana, ["Throw", "Hint", "More"], first);
});

snapshot("fivedice-live-absent", async (world) => {
  await sitTogether(world, "/fivedice 200", [ana, ben]);
  for (const _ of upTo(2)) {
    await world.wait(MINUTE, () => whoseTurn(world) === ben);
    await world.press(ana, "Throw");
    await world.press(ben, "Throw");
    await world.press(ben, "Stand");
  }
  await world.press(ben, "I'm back");
  await world.press(ana, "I'm back");
  await world.wait(10 * MINUTE, () => world.text().includes("Everyone is away"));
  await world.playOut();
  await check(world);
});

snapshot("party", async (world) => {
  await world.type(ana, `/mexico party ${tag(ben)}`);
  for (const number of upTo(8))
    await world.press({ id: `${7000 + number}`, username: `guest${number}` }, "Join");
  await world.press(ana, "Start");
  await lookAtDice(world, [ana]);
  await world.wait(12 * SECOND);
  await world.press(ana, "My throws");
  await world.wait(3 * MINUTE);
});

snapshot("slow", async (world) => {
  await sitTogether(world, "/mexico 10 5 slow", [ana, ben]);
  await world.wait(MINUTE);
  await pressEach(world, ana, ["Play their turn", "More"]);
  await world.finishWork();
  await world.wait(DAY);
  await pressEach(world, ben, ["Play their turn"]);
  await world.wait(15 * DAY);
  await pressEach(world, ben, ["Throw"]);
  await world.finishWork();
});

snapshot("live-cut-short", async (world) => {
  for (const command of ["/fivedice", "/mexico"]) {
    await sitTogether(world, command, [ana]);
    await world.wait(45 * SECOND);
    await endGame(world, mo);
    await check(world);
  }
  await sitTogether(world, "/fivedice", [ana]);
  await world.press(ana, "Throw");
  await world.press(ana, "Stand");
  world.fault = () => failing(500, 0);
  await world.wait(65 * SECOND);
  world.fault = undefined;
  await world.wait(MINUTE);
  await world.wait(31 * DAY);
  await pressEach(world, ana, ["More"], must(world.messages().at(-1)));
});

const RECORDS = [
  "/dice stats",
  `/dice stats ${tag(ben)}`,
  `/dice stats ${tag(mo)}`,
  "/dice leaderboard",
  "/dice leaderboard period:all time",
  "/dice leaderboard game:Mexico",
  "/dice leaderboard game:Five Dice period:all time",
  "/dice privacy",
];

snapshot("help", (world) => typeEach(world, ["/dice help", "/mexico help", "/fivedice rules"]));

snapshot("dice-without-records", async (world) => {
  await typeEach(world, RECORDS);
  world.place = PLACES.group;
  await typeEach(world, RECORDS);
});

snapshot("dice-with-records", async (world) => {
  for (const _ of upTo(3)) await skip(world, `/mexico 5 5 ${tag(ben)} ${tag(cleo)}`);
  await skip(world, `/fivedice 30 ${tag(ben)}`);
  await sitTogether(world, "/fivedice 10", [ana, ben]);
  await playByButtons(world);
  await world.wait(5 * SECOND);
  await typeEach(world, RECORDS);

  const panel = await world.type(ben, "/dice privacy");
  const tagging = (on = panel) =>
    world.press(ben, must(buttonsOf(on).find(({ label }) => /tag/i.test(label ?? ""))?.label), on);
  const untaggable = await tagging();
  await skip(world, `/mexico 5 5 ${tag(ben)} ${tag(cleo)}`);
  await world.wait(SECOND);
  const again = await world.press(ben, "Back", untaggable);
  await world.wait(SECOND);
  await tagging(again);
  for (const answer of ["No, keep my records", "Yes, delete"]) {
    const question = await world.press(ben, "Delete my records", panel);
    await world.wait(SECOND);
    await world.press(ben, answer, question);
  }
  await typeEach(world, ["/dice stats", "/dice leaderboard"], ben);
});

snapshot("typed-refusals", async (world) => {
  const either = ["@sam", "@everyone", "<@&1>", "lvie", "**x**", "demo <@1>", "demo live", strangers(10)];
  const mexico = ["3 2", "5 10", "-5 5", "10 0", "10 -5", "0 0", "10", "7,50", "10 5 2", "1.000 250"];
  mexico.push("1 0.001", "ten five", "1e308 1", "1000000 1", "1000 1 <@1> <@2>", "2000000000 1000000000");
  mexico.push("$50 25¢", "buyin 5 bet 10", "105 5 live", "live 10", "live 3 2", "10 5 <@0140>", "7 0.3");
  const fiveDice = ["0", "9", "1001", "99.5", "100 200", "-50", "1000 live", "5 live", "bet 5", "1.000"];
  await typeEach(world, [
    ...[...mexico, ...either].map((typed) => `/mexico ${typed}`),
    ...[...fiveDice, ...either].map((typed) => `/fivedice ${typed}`),
  ]);
  world.place = { ...world.place, install: "restricted" };
  await typeEach(world, ["/mexico live", `/fivedice ${tag(ben)}`]);
});

snapshot("start-limits", async (world) => {
  const { place } = world;
  for (const channel of upTo(10)) {
    world.place = { ...place, id: `${channel}` };
    for (const _ of upTo(channel === 1 ? 7 : 6)) await world.type(ana, "/mexico 1 1");
  }
  world.place = place;
  await world.type(ana, "/mexico 1 1");
});

snapshot("play-panel", async (world) => {
  const { discord } = world;
  const panel = await world.type(ana, "/dice play");
  await world.send(discord.select(ana, panel, "play:game", ["fivedice"]));
  const challenge = await world.send(discord.userCommand(ana, world.place, "Challenge to dice", ben));
  await world.ticking(world.press(ana, "Start", challenge));
});

snapshot(
  "daily",
  async (world) => {
    await playDailyBy(world, ben, "Throw");
    await world.wait(DAY + 20 * MINUTE);
    await playDailyBy(world, ana);
    const result = world.lastSeenBy(ana);
    for (const label of ["Yesterday's dice", "Share"]) await tapDaily(world, ana, label, result);
    await tapDaily(world, ben, "Play", world.board());
  },
  { DICE_EMOJI },
);
