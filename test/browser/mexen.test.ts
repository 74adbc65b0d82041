import { expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import {
  board,
  button,
  catchUp,
  layoutOf,
  openPlayground,
  play,
  press,
  pressUnderMore,
  send,
  snap,
  turnOf,
  turnOrResult,
  whoseTurn,
} from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.3", TURN_SECONDS: "600" });

test("four people finish Mexen on a board that fits a phone, whose buttons stay in place", async () => {
  const pages = {
    Ana: await visit(PEOPLE.ana),
    Ben: await visit(PEOPLE.ben),
    Cleo: await visit(PEOPLE.cleo),
    Dev: await visit(PEOPLE.dev),
  };
  const { Ana: ana, Ben: ben, Cleo: cleo, Dev: dev } = pages;
  await send(ana, "/mexico 5 5 mexen @Ben @Cleo @Dev");
  for (const page of [ben, cleo, dev]) await press(page, "Join");
  await turnOf(ana).waitFor();

  const layouts = new Set<string>();
  while (!(await ana.getByText("won the game!").first().isVisible())) {
    const name = await whoseTurn(ana);
    const page = pages[name];
    await catchUp(page);
    const { height, places } = await layoutOf(page);
    expect(height).toBeLessThanOrEqual(640);
    layouts.add(JSON.stringify(places));

    let label = "Throw";
    for (const keep of ["Keep 1", "Keep 2"]) if (await button(page, keep).isEnabled()) label = keep;
    if (label !== "Throw") await snap(page, "mexen-keep");
    if (await board(page).getByText("31 does not count").isVisible()) await snap(page, "mexen-31");
    await play(button(page, label));
    await catchUp(ana);
    await turnOrResult(ana).waitFor();
  }
  expect(layouts.size).toBe(1);
  await snap(ana, "mexen-result");
  await pressUnderMore(ben, "Verify");
  await ben.getByText("mexico 5 5 mexen").last().waitFor();
  await send(ana, "/dice play");
  await ana.getByText("Live · pub").first().waitFor();
  await snap(ana, "mexen-play-panel");
});
