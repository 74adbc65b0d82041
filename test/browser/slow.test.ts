import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import {
  board,
  button,
  catchUp,
  isOnScreen,
  openPlayground,
  play,
  press,
  send,
  skipAhead,
  snap,
  turnOf,
  whoseTurn,
} from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.3" });

test("two people finish a slow game with every token expired between turns", async () => {
  const pages = { Ana: await visit(PEOPLE.ana, PLACES.pair), Benjamin: await visit(PEOPLE.ben, PLACES.pair) };
  const { Ana: ana, Benjamin: ben } = pages;
  await send(ana, "/mexico 10 5 slow @ben");
  await button(ben, "Join").waitFor();
  await snap(ben, "slow-lobby");
  await skipAhead(ben, "1 day");
  await press(ben, "Join");

  let turns = 0;
  for (; ; turns++) {
    await skipAhead(ana, turns % 2 === 0 ? "16 minutes" : "1 day");
    const name = await whoseTurn(ana);
    if (!name) break;
    const page = pages[name];
    await catchUp(page);
    if (turns > 0) await board(page).getByText("Pinged you").waitFor();
    expect(await isOnScreen(page, board(page))).toBe(true);
    if (turns === 1) await snap(page, "slow");
    await play(button(page, "Stand"));
  }
  await board(ben).getByText("won the game!").first().waitFor();
  await catchUp(ben);
  expect(await ben.locator(".message:has(.row)").count()).toBe(1);
  await snap(ben, "slow-result");
});

test("a slow game left for 15 days is cancelled, which the next press shows", async () => {
  const page = await visit(PEOPLE.cleo, PLACES.thread);
  await send(page, "/fivedice slow");
  await press(page, "Start");
  await turnOf(page, "Cleo").waitFor();
  await skipAhead(page, "15 days");
  await press(page, "Throw");
  await page.getByText("Nobody wins").first().waitFor();
  await snap(page, "slow-cancelled");
});

test("the house finishes a live game that everyone has walked away from, and says so", async () => {
  const page = await visit(PEOPLE.dev, PLACES.group);
  await send(page, "/mexico 20 5 live");
  await press(page, "Start");
  await turnOf(page).waitFor();
  await skipAhead(page, "16 minutes");
  await board(page).getByText("the house played the rest").waitFor();
  await snap(page, "deserted");
});
