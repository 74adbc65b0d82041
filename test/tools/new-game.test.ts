import { afterAll, expect, test, vi } from "vitest";
import type { Game } from "../../src/games/game.ts";

// Test files share their modules, and no other may see the added game.
vi.resetModules();
afterAll(() => void vi.resetModules());

test("registration and the terminal follow from the list of games", async () => {
  const { GAMES } = await import("../../src/games/list.ts");
  const { pig } = await import("../../docs/extend/pig.ts");
  (GAMES as Game[]).push(pig);
  const { DEFINITIONS } = await import("../../commands/list.ts");
  expect(DEFINITIONS).toContainEqual(
    expect.objectContaining({ name: "pig", description: "Throw one die until you stand" }),
  );

  const { main } = await import("../../tools/main.ts");
  const logged = vi.spyOn(console, "log").mockImplementation(() => {});
  const written = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await main(["--help"]);
  await main(["simulate", "pig", "30"]);
  const printed = [...logged.mock.calls, ...written.mock.calls].join();
  vi.restoreAllMocks();
  expect(printed).toMatch(/pig \[TARGET\][^]*Giulia banked[^]*won the game!/);
});
