import { expect, test } from "vitest";
import { SECOND } from "../../src/util.ts";
import { openDiscord, PEOPLE } from "./harness.ts";

const { ana, ben } = PEOPLE;

test("a rivalry gets a line from its fifth game, while the two are within one win", async () => {
  const world = await openDiscord();
  const remarks = [];
  for (const winner of [ana, ben, ana, ben, ana, ana]) {
    const players = [ana, ben].map(({ id, displayName }, seat) => {
      const win = Number(id === winner.id);
      return { id, name: displayName, seat, win, finish: win, faces: [], hands: {} };
    });
    await world.wait(SECOND);
    const game = { table: world.discord.chat.newId(), game: "mexico", mode: "classic", seats: 2 } as const;
    remarks.push(
      await world.club().recordResult({ ...game, opened: Date.now(), ended: Date.now(), players }),
    );
  }
  expect(remarks.slice(3)).toEqual([undefined, { seat: 0, rival: 1, ahead: 3, behind: 2 }, undefined]);
});
