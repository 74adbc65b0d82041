import { describe, expect, test } from "vitest";
import { gameNamed } from "../../src/games/list.ts";
import { verifyReply } from "../../src/table/views/answers.ts";
import { closedPage, newestPage, newPage, overflow } from "../../src/table/views/rounds.ts";
import { sceneOf } from "../../src/table/views/scene.ts";
import { en } from "../../src/text/en.ts";
import { at, range } from "../../src/util.ts";
import { messageForm } from "../../tools/standin/forms.ts";
import { EMOJI, HOSTILE_NAMES, SEED, stepsOf } from "./fixtures.ts";

const TABLE = "1400000000000000999";

const complaints = (message: unknown) => messageForm.safeParse(message).error?.issues ?? [];

describe.each([
  ["hostile names", HOSTILE_NAMES],
  ["names that double when escaped", range(10).map(() => "*".repeat(32))],
  ["names of long emoji", range(10).map(() => "👍🏽".repeat(16))],
])("ten %s", (_, names) => {
  describe.each([
    ["mexico", "10 5"],
    ["mexico", "999999999.99 333333333.33"],
    ["mexico", "200 1"],
    ["fivedice", "10"],
    ["fivedice", "200"],
    ["fivedice", "100 compact"],
  ])("at /%s %s", (name, typed) => {
    const games = () => stepsOf(gameNamed(name), typed, names).map(({ game }) => game);

    test.each([
      ["digits", []],
      ["emoji", EMOJI],
    ])("every page with %s is within Discord's limits and shows the newest round", (_dice, faces) => {
      let from = 0;
      for (const game of games()) {
        const scene = sceneOf(TABLE, game, faces);
        const next = overflow(scene, from);
        if (next !== undefined) {
          expect(complaints(closedPage(scene, from, next))).toEqual([]);
          expect(complaints(newPage(scene, next))).toEqual([]);
          from = next;
        }
        const page = newestPage(scene, from);
        expect(complaints(page)).toEqual([]);
        // The same step where no further message may be made.
        expect(complaints(newestPage(scene, 0))).toEqual([]);
        if (game.stage.name === "showing" && game.roundsShown > 0) {
          expect(at(page.embeds, -1).title).toMatch(new RegExp(`^Round ${game.roundsShown}\\b`));
        }
      }
    });

    test("Verify is within them too, and gives the seed only at the end", () => {
      for (const game of games().slice(-2)) {
        const reply = verifyReply(game, en);
        expect(complaints("message" in reply && reply.message)).toEqual([]);
        expect(JSON.stringify(reply).includes(SEED)).toBe(game.stage.name === "finished");
      }
    });
  });
});
