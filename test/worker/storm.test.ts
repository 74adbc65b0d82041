import { runDurableObjectAlarm } from "cloudflare:test";
import { expect, inject, test } from "vitest";
import { seededDice } from "../../src/engine/dice.ts";
import { playOut } from "../../src/games/transcript.ts";
import { variantOf } from "../../src/setup/setup.ts";
import { namesOf } from "../../src/table/flow/game.ts";
import { PASSING } from "./faults.ts";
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
  roundsAndLinesOf,
  SECOND,
  tag,
  textOf,
  upTo,
} from "./harness.ts";
import { isOver, sitTogether, whoseTurn } from "./playing.ts";
import { seededRandom } from "./random.ts";

const { ana, ben, cleo, dev } = PEOPLE;
const GAMES = inject("storm");
const COMMANDS = [
  "/mexico 10 5",
  `/mexico ${tag(ben)} ${tag(cleo)}`,
  "/fivedice 80",
  `/fivedice 60 ${tag(ben)}`,
  "/mexico compact",
];

test.each(upTo(GAMES.classic))("classic game %d comes through a storm of faults whole", async (seed) => {
  const { chance, next, pick } = seededRandom(seed);
  const world = await openDiscord();
  world.seed = seed;
  const tokenWorks = Date.now() + (chance(0.3) ? next() * 10 * SECOND : 0);
  world.fault = (request, pass) => {
    if (Date.now() < tokenWorks) return failing(404, 10015);
    return chance(0.25) ? pick(Object.values(PASSING))(request, pass) : pass();
  };

  const command = world.discord.command(ana, world.place, pick(COMMANDS));
  // Discord keeps the answer to one of two repeated requests.
  const [, first] = await Promise.all([chance(0.3) && world.repeat(command), world.send(command)]);
  const { seed: dice, setup, seats } = must(await world.stored()).game;
  const truth = playOut(variantOf(setup), setup.stakes, {
    names: namesOf(seats),
    dice: seededDice(dice),
  }) as string;
  const [result = "", ...rounds] = truth.trim().split("\n\n").toReversed();
  const faces = rounds
    .toReversed()
    .map((round) => Array.from(round.matchAll(/rolled: (.*)/g), ([, thrown]) => thrown));

  const screens: { round: number; hands: string[] }[] = [];
  world.discord.chat.watch(({ embeds }) => {
    for (const { title = "", description = "" } of embeds) {
      const round = Number(/^Round (\d+)/.exec(title)?.[1]);
      const hands = description.match(/^`\d`( `\d`)+/gm) ?? [];
      if (round) screens.push({ round, hands: hands.map((hand) => hand.replaceAll("`", "")) });
    }
  });

  for (let pause = 0; pause < 4; pause++) {
    await world.wait(next() * 12 * SECOND);
    if (chance(0.5)) await Promise.all([1, 2].map(() => runDurableObjectAlarm(world.stub(command.id))));
    const board = world.board();
    const skipping = chance(0.1) && labelsOf(board).includes("Skip to end");
    const presses = [ana, ana, dev].map((member) =>
      world.press(member, skipping ? "Skip to end" : "More", board),
    );
    await Promise.all(presses);
  }
  await world.wait(20 * MINUTE);

  // In every edit, a round shows all of the seed's hands, or in Five Dice just those that scored.
  expect(screens.map(({ round }) => round)).toContain(rounds.length);
  for (const { round, hands } of screens) {
    const thrown = must(faces[round - 1]);
    const scored = thrown.filter((hand = "") => /(\d).*\1.*\1/.test(hand));
    expect(setup.game === "fivedice" ? [thrown, scored] : [thrown]).toContainEqual(hands);
  }
  expect(world.text().match(/\S.* won the game!/g)).toEqual([`## 🏆 ${result}`]);
  const finished = must(world.messages().find((message) => textOf(message).includes(result)));
  expect(fileOf(await world.press(dev, "Transcript", finished))).toBe(truth);
  // A round may be missing from the channel only under a note that points to the transcript.
  if (!textOf(finished).includes("Transcript has"))
    expect([...new Set(roundsAndLinesOf(world.messages()))]).toEqual(upTo(rounds.length));
  expect(textOf(must(world.messages()[0]))).toContain(first.embeds[0]?.footer?.text);
  expect(world.messages()).toHaveLength(1);
  expect(world.calls.length).toBeLessThan(3 * rounds.length + 20);
  expect(world.logs.filter(({ event }) => event === "game")).toHaveLength(1);
  expect(must(await world.alarmOf(command.id)) - Date.now()).toBeGreaterThan(29 * DAY);
});

test.each(upTo(GAMES.live))(
  "live game %d comes through a storm of faults and stray presses",
  async (seed) => {
    const { chance, next, pick } = seededRandom(seed);
    const world = await openDiscord();
    world.seed = seed;
    await sitTogether(world, pick(["/mexico 10 5", "/fivedice 40"]), [ana, ben, cleo]);
    const faults = [...Object.values(PASSING), () => failing(404, 10015)];
    // A timeout moves the clock, which would make a press that is waiting for its holds late.
    let isPressing = false;
    world.fault = (request, pass) => (chance(0.25) && !isPressing ? pick(faults)(request, pass) : pass());

    let moves = "";
    let screen = world.board();
    for (let turns = 0; turns < 40 && !isOver(world); turns++) {
      const playable = (message: typeof screen) =>
        buttonsOf(message).filter(({ disabled, label }) => !disabled && label !== "More");
      if (chance(0.8) || playable(screen).length === 0) screen = world.board();
      const buttons = playable(screen);
      if (buttons.length === 0) {
        await world.wait(SECOND);
        continue;
      }
      // The button may be from an old screen, but Discord sends the message as it now is.
      const presses = [whoseTurn(world) ?? ana, pick([ana, ben, cleo, dev])].map((member) =>
        world.discord.press(member, world.discord.chat.find(screen.id), pick(buttons).custom_id),
      );
      isPressing = true;
      // A press whose reply is thrown away is one whose answer was lost.
      await world.ticking(
        Promise.all(presses.map((press) => (chance(0.1) ? world.repeat(press) : world.discord.send(press)))),
      );
      isPressing = false;
      if (chance(0.2)) await runDurableObjectAlarm(world.stub(must([...world.tables][0])));
      await world.wait(chance(0.1) ? 35 * SECOND : next() * 3 * SECOND);
      const stored = must(await world.stored([...world.tables][0])).game.moves;
      expect(stored.startsWith(moves)).toBe(true);
      moves = stored;
    }
    await world.wait(30 * MINUTE);
    // Discord may have refused every token that the table had. The next press then brings the result.
    if (world.calls.some(({ status }) => status === 404) && !/won the game!|Nobody wins/.test(world.text()))
      await world.press(
        dev,
        "More",
        must(world.messages().findLast((one) => labelsOf(one).includes("More"))),
      );

    const board = must(world.messages().find((message) => /won the game!|Nobody wins/.test(textOf(message))));
    expect(world.text().match(/won the game!|Nobody wins/g)).toHaveLength(1);
    const proof = textOf(await world.press(dev, "Verify", board));
    expect(proof).toContain(`--moves ${moves}`);
    expect(replayed(proof)).toContain(fileOf(await world.press(dev, "Transcript", board)));
    expect(world.calls.length).toBeLessThan(200);
    expect(JSON.stringify(await world.stored([...world.tables][0]))).not.toContain("token-");
  },
);
