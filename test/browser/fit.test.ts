import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import {
  board,
  button,
  layoutOf,
  openPlayground,
  pause,
  play,
  press,
  send,
  snap,
  stand,
  turnOf,
} from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.3", TURN_SECONDS: "600" });

const dice = (page: Page) => board(page).locator(".row").first().getByRole("button");

test.each([
  ["mexico", "/mexico 50 5", PLACES.channel],
  ["fivedice", "/fivedice 500", PLACES.thread],
])("with five seats, the %s board and its buttons fit 640 px", async (game, command, place) => {
  const page = await visit(PEOPLE.ana, place);
  await send(page, `${command} live`);
  for (let bots = 0; bots < 4; bots++) await press(page, "Add bot");
  await snap(page, `${game}-five-lobby`);
  await press(page, "Start");
  const heights = [];
  const measure = async () => heights.push((await layoutOf(page)).height);
  // A tie-break can give Ana several turns in the first round.
  for (let isFirstRound = true; isFirstRound;) {
    await turnOf(page, "Ana").waitFor();
    isFirstRound = !(await board(page)
      .getByRole("heading", { name: /Round [2-9] ·/ })
      .first()
      .isVisible());
    await measure();
    await play(button(page, "Throw"));
    if (game === "fivedice") {
      await pause(page);
      await dice(page).first().click();
      await board(page).getByText("Holding").waitFor();
    }
    await measure();
    await snap(page, `${game}-five-seats`);
    if (isFirstRound) await stand(page);
  }
  expect(Math.max(...heights)).toBeLessThanOrEqual(640);
  await press(page, "More");
  await page.locator(".private").getByRole("button", { name: "Leave game" }).waitFor();
  await snap(page, `${game}-more`);
});

test("holding dice moves no button at 360 px", async () => {
  const page = await visit(PEOPLE.ben, PLACES.group);
  await page.setViewportSize({ width: 360, height: 740 });
  await send(page, "/fivedice live");
  await press(page, "Start");
  await play(button(page, "Throw"));
  await pause(page);
  const places = async () =>
    Promise.all((await board(page).locator(".row button").all()).map((one) => one.boundingBox()));
  const before = await places();
  expect(new Set(before.slice(0, 5).map(({ y }) => y)).size).toBe(1);
  for (let die = 0; die < 5; die++) {
    await dice(page).nth(die).click();
    await board(page).locator(".row").first().locator(".style1").nth(die).waitFor();
    expect(await places()).toEqual(before);
    if (die === 2) await snap(page, "holding-360");
  }
});
