import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import { must, upTo } from "../reading.ts";
import { button, isOnScreen, openPlayground, play, press, send, skipAhead, snap } from "./browser.ts";

const visit = await openPlayground({});
const STYLES = [
  [PEOPLE.ana, /^Keep/],
  [PEOPLE.ben, /^Stand/],
  [PEOPLE.cleo, /^Throw/],
] as const;

/** Presses one kind of button until the day is over, and gives the points. */
async function playDay(page: Page, name: RegExp) {
  const mine = page.locator(".private").last();
  await send(page, "/dice daily");
  await mine.getByText("Turn 1 of 5").waitFor();
  while (await mine.getByRole("button", { name: "Stand" }).isVisible()) {
    if (page.url().includes(PEOPLE.ana.id) && (await mine.getByText("Turn 4").first().isVisible()))
      await snap(page, "daily-board");
    // Five of a kind leaves nothing to keep and throw.
    const wanted = mine.getByRole("button", { name, disabled: false }).first();
    await play((await wanted.isVisible()) ? wanted : button(page, "Stand"));
  }
  const result = await mine.innerText();
  expect(result).toMatch(/Better to|Not one mistake/);
  if (page.url().includes(PEOPLE.ana.id)) await snap(page, "daily-result");
  expect(await isOnScreen(page, mine)).toBe(true);
  return Number(/(\d+) points?/.exec(result)?.[1]);
}

test("three people play three days running, and are ranked by their points", async () => {
  const pages = await Promise.all(STYLES.map(([member]) => visit(member)));
  const page = must(pages[0]);
  const last = page.locator(".message").last();
  for (const day of upTo(3)) {
    if (day > 1) await skipAhead(page, "1 day");
    const points = await Promise.all(STYLES.map(([, name], seat) => playDay(must(pages[seat]), name)));
    await send(page, "/dice leaderboard");
    await page
      .locator(".message:not(.private)")
      .nth(day - 1)
      .waitFor();
    const ranking = await last.locator(".embed").first().innerText();
    const listed = [...ranking.matchAll(/Ana|Ben|Cleo/g)]
      .slice(0, 3)
      .map(([name]) => points[["Ana", "Ben", "Cleo"].indexOf(name)]);
    expect(listed).toEqual(points.toSorted((a, b) => b - a));
  }
  await snap(page, "daily-leaderboard");
  await send(page, "/dice daily");
  await last.getByText("3 days").waitFor();
  await snap(page, "daily-result");
  await press(page, "Share");
  await button(page, "Play").waitFor();
  await snap(page, "daily-shared");
});
