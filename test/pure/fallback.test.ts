import { afterAll, expect, test, vi } from "vitest";

// Test files share their modules, and no other may see this German.
vi.resetModules();
vi.doMock("../../src/text/de.ts", () => ({
  de: { mexico: { description: "Zwei Würfel" }, words: { labels: { bet: ["einsatz"] } } },
}));
afterAll(() => {
  vi.doUnmock("../../src/text/de.ts");
  vi.resetModules();
});

test("Discord gets only the command descriptions that are translated", async () => {
  const { DEFINITIONS } = await import("../../commands/list.ts");
  const translationsOf = (name: string) =>
    DEFINITIONS.find((one) => one.name === name).description_localizations;
  expect(translationsOf("mexico").de).toBe("Zwei Würfel");
  expect(translationsOf("fivedice")).toHaveProperty("nl");
  expect(translationsOf("fivedice")).not.toHaveProperty("de");
});

test("a command understands the few words that a language has", async () => {
  const { gameNamed } = await import("../../src/games/list.ts");
  const { readSetup } = await import("../../src/setup/parse.ts");
  expect(readSetup(gameNamed("mexico"), { text: "einsatz 2 buyin 10 slow" })).toMatchObject({
    setup: { mode: "slow", stakes: { buyIn: 1000, bet: 200 } },
  });
  expect(readSetup(gameNamed("mexico"), { text: "langsam" })).toHaveProperty("refusalCode");
});
