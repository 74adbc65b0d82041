import { expect, test } from "vitest";
import { catalogueOf, languageOf } from "../../src/text/languages.ts";
import type { Member } from "../../tools/standin/world.ts";
import { missingFrom, translationOf } from "../translations.ts";
import {
  buttonsOf,
  ENGLISH_LEFT_OVER,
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
  upTo,
  withoutCode,
  type World,
} from "./harness.ts";

const { ana, ben, dev } = PEOPLE;
const speaking = (locale: string, member: Member = ana) => ({ ...member, locale });
const withButtons = (world: World) =>
  must(world.messages().findLast(({ components }) => components.length > 0));
const buttonId = (world: World, name: string) =>
  buttonsOf(withButtons(world)).find(
    ({ custom_id, disabled }) => custom_id.startsWith(`${name}:`) && !disabled,
  )?.custom_id;
const press = (world: World, member: Member, name: string) =>
  world.send(
    world.discord.press(member, withButtons(world), buttonId(world, name) ?? `${name}:${world.table()}`),
  );

test.each(["de", "nl", "fr", "es-419", "pt-BR"])(
  "in %s, games of each kind and every /dice reply have no English but what is untranslated",
  async (locale) => {
    const world = await openDiscord();
    const people = ["@everyone <@&1>", "*".repeat(32), "🎲".repeat(32), "```", "# x"].map(
      (nickname, index) => ({ id: `${90 + index}`, username: "x", nickname, locale }),
    );
    const [first, second] = [must(people[0]), must(people[1])];
    world.discord.members.push(...people);
    const seen = new Set<string>();
    world.discord.chat.watch((message) => seen.add([textOf(message), ...labelsOf(message)].join("\n")));

    for (const command of ["/mexico 10 5", "/fivedice 30"]) {
      await world.type(first, `${command} ${tag(second)}`);
      await world.wait(2 * MINUTE);
      expect(replayed(textOf(await press(world, first, "verify")))).toBe(
        fileOf(await press(world, first, "transcript")),
      );
    }
    for (const command of ["/mexico 5 5 live", "/fivedice 10 slow"]) {
      await world.type(first, `${command} ${tag(second)}`);
      await press(world, second, "join");
      for (const _ of upTo(20)) {
        await world.wait(2 * SECOND);
        const member = people.find((one) => withButtons(world).content.startsWith(tag(one)));
        if (!member) break;
        for (const name of ["hint", "more", buttonId(world, "stand") ? "stand" : "throw"])
          await press(world, member, name);
      }
      await world.finishWork();
      expect(buttonId(world, "rematch")).toBeDefined();
    }
    await world.type(first, "/mexico party");
    for (const member of people.slice(1)) await press(world, member, "join");
    await press(world, first, "start");
    await world.wait(4 * MINUTE);
    await press(world, first, "mine");
    for (const name of [
      "help",
      "stats",
      `stats ${tag(second)}`,
      "leaderboard",
      "champions",
      "privacy",
      "settings",
    ])
      await world.type(first, `/dice ${name}`);

    expect(seen.size).toBeGreaterThan(30);
    const englishIn = (text: string) => text.toLowerCase().match(new RegExp(ENGLISH_LEFT_OVER, "g")) ?? [];
    const untranslated = missingFrom(await translationOf(languageOf(locale)));
    const allowed = new Set(untranslated.flatMap(([, entry]) => englishIn(String(entry))));
    for (const text of seen)
      expect(
        englishIn(withoutCode(text)).filter((word) => !allowed.has(word)),
        text,
      ).toEqual([]);
    expect(world.calls.filter(({ status = 0 }) => status === 400)).toEqual([]);
  },
);

test.each([
  [undefined, "en-US", "de", "de"],
  [undefined, "fr", "de", "fr"],
  ["nl", "fr", "de", "nl"],
  ["en", "fr", "de", "en"],
  [undefined, "ja", "de", "en"],
  [undefined, "en-US", "ja", "en"],
  [undefined, "en-US", "es-ES", "es"],
] as const)(
  "with the setting %s, a server in %s and a starter in %s, a game is in %s",
  async (setting, server, starter, language) => {
    const world = await openDiscord();
    world.place = { ...world.place, locale: server };
    if (setting) await world.type(dev, `/dice settings language:${setting}`);
    const { buttons, records } = catalogueOf(language);
    expect(labelsOf(await world.type(speaking(starter), `/mexico 10 5 ${tag(ben)}`))[0]).toBe(buttons.skip);
    await world.wait(MINUTE);
    expect(textOf(await world.type(speaking(starter), "/dice leaderboard"))).toContain(records.leaderboard);
  },
);

test("a game keeps its language, and a private reply is in its reader's", async () => {
  const world = await openDiscord();
  const [de, fr] = [catalogueOf("de"), catalogueOf("fr")];
  await world.type(speaking("de"), "/mexico live");
  await world.type(dev, "/dice settings language:nl");
  expect(labelsOf(await press(world, speaking("fr", ben), "join"))).toContain(de.buttons.join);
  expect(textOf(await press(world, speaking("fr", ben), "join"))).toBe(fr.refusals.alreadySeated());
});

test("a suggested command's digits are never grouped", async () => {
  const world = await openDiscord();
  expect(textOf(await world.type(speaking("de"), "/mexico 10000,50 3000"))).toContain("`/mexico 12000 3000`");
});
