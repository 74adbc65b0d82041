import { describe, expect, test } from "vitest";
import { escapeText } from "../../src/discord/markdown.ts";
import { helpReply, rulesReply } from "../../src/features/help.ts";
import { gameNamed, GAMES } from "../../src/games/list.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { boardMessage } from "../../src/table/views/board.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { catalogueOf, LANGUAGE_CODES, withEnglishFallback } from "../../src/text/languages.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import { ENGLISH_LEFT_OVER, withoutCode } from "../reading.ts";
import { entriesOf, missingFrom, translationOf } from "../translations.ts";
import { EMOJI, HOSTILE_NAMES, orderOf, stepsOf } from "./fixtures.ts";

const NAME = "*".repeat(20);
const FACTS = [1500, NAME, [NAME, NAME]];
const factLists = (count: number): unknown[][] =>
  count === 0 ? [[]] : factLists(count - 1).flatMap((rest) => FACTS.map((fact) => [...rest, fact]));

/** An entry as text. Nothing if these facts are of the wrong kind for it. */
function said(entry: unknown, facts: unknown[]) {
  try {
    const text = [typeof entry === "function" ? entry(...facts) : entry].flat().join("\n");
    return /NaN|undefined|\[object/.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

// After adding English words, or translating them: npx vitest run pure/languages --update
test("every missing translation is listed", async () => {
  const lines = [];
  for (const code of LANGUAGE_CODES)
    for (const [path] of missingFrom(await translationOf(code))) lines.push(`${code}: ${path}\n`);
  await expect(lines.join("")).toMatchFileSnapshot("../snapshots/missing-translations.txt");
});

describe("a translation with gaps", () => {
  const translation = {
    buttons: { join: "Liity" },
    mexico: { help: { lines: ["Heitä."] }, goals: { beat: (score: number) => `Voita ${score}` } },
  };
  const text = withEnglishFallback(translation);

  test("keeps its own entries, and a list stays whole", () => {
    expect(text.buttons.join).toBe("Liity");
    expect(text.mexico.goals.beat(54, [])).toBe("Voita 54");
    expect(text.mexico.help.lines).toEqual(["Heitä."]);
  });

  test("has English for the rest, at any depth", () => {
    expect(text.buttons.leave).toBe("Leave");
    expect(text.mexico.goals.match(54, ["Ana"])).toBe("🎯 Match **54** (Ana)");
    expect(text.mexico.help.title).toBe("🌶️ How to play Mexico");
    expect(text.party).toEqual(en.party);
  });

  test("has its gaps listed", () => {
    const missing = missingFrom(translation).map(([path]) => path);
    expect(missing).toEqual(expect.arrayContaining(["buttons.leave", "mexico.goals.match", "party.final"]));
    expect(missing).not.toContain("buttons.join");
  });
});

describe.each(LANGUAGE_CODES.filter((code) => code !== "en"))("in %s", (code) => {
  test("every entry takes the facts that English does, and has no English left over", async () => {
    const englishEntries = new Map(entriesOf(en));
    for (const [path, translated] of entriesOf(await translationOf(code))) {
      const english = englishEntries.get(path);
      const fitting = factLists(typeof english === "function" ? english.length : 0).filter(
        (facts) => said(english, facts) !== undefined,
      );
      const texts = fitting.map((facts) => said(translated, facts)).filter((text) => text !== undefined);
      expect(texts.length, path).toBeGreaterThan(0);
      for (const text of texts) {
        expect(withoutCode(text), path).not.toMatch(ENGLISH_LEFT_OVER);
        if (path.startsWith("refusals")) expect(escapeText(text).length, path).toBeLessThan(1000);
      }
    }
  });

  test("the word in a title asks for that way to play", () => {
    const { table, party } = catalogueOf(code);
    const modes = [table.live, table.slow, party.mode].map(
      (typed) => orderOf(gameNamed("mexico"), typed).setup.mode,
    );
    expect(modes).toEqual(["live", "slow", "party"]);
  });

  test("the commands in the help work as typed", async () => {
    const text = catalogueOf(code);
    const pages = JSON.stringify([
      helpReply(text),
      ...GAMES.flatMap((game) => game.variants.map((variant) => rulesReply(game, variant, text))),
    ]);
    const commands = Array.from(pages.matchAll(/`\/(mexico|fivedice)([^`]*)`/g));
    expect(commands.length).toBeGreaterThan(12);
    for (const [, name = "", typed = ""] of commands)
      expect(orderOf(gameNamed(name), typed.replace(/@\S+/g, "<@1>")).setup.game).toBe(name);
  });

  test.each(["mexico", "fivedice"])(
    "every page of %s with ten hostile names is within Discord's limits",
    async (name) => {
      for (const { game } of stepsOf(gameNamed(name), name === "mexico" ? "10 5" : "60", HOSTILE_NAMES)) {
        expect(messageForm.safeParse(boardMessage(sceneOf("1", game, EMOJI, code))).error).toBeUndefined();
      }
    },
  );
});

test.each(["hilfe", "Regeln", "hulp", "aide", "ayuda", "ajuda"])("%s asks for help", (text) => {
  expect(readSetup(gameNamed("mexico"), { text })).toBe("help");
});

test.each(["mit", "gegen", "met", "tegen", "avec", "contre", "con", "contra", "com"])(
  "%s joins a friend to a game",
  (word) => {
    expect(orderOf(gameNamed("mexico"), `10 5 ${word} <@1>`)).toMatchObject({
      friends: ["1"],
      setup: { stakes: { buyIn: 1000, bet: 500 } },
    });
  },
);

test("French has a no-break space before every : ; ! and ?, so that none begins a line", async () => {
  const breakable = entriesOf(await translationOf("fr")).flatMap(([, entry]) =>
    factLists(typeof entry === "function" ? entry.length : 0)
      .map((facts) => said(entry, facts) ?? "")
      .filter((text) => /[^\u00a0][:;!?](?![\w/])/.test(withoutCode(text))),
  );
  expect(breakable).toEqual([]);
});
