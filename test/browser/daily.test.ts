import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import { upTo } from "../reading.ts";
import { isOnScreen, openPlayground, play, press, send, skipAhead, snap } from "./browser.ts";

const visit = await openPlayground({});
const DAYS = 2;
/** Each throws by one button for as long as they can, or never. */
const HABITS = [
  [PEOPLE.ana, /^Keep/],
  [PEOPLE.ben, /^Never/],
  [PEOPLE.cleo, /^Throw/],
] as const;

const boardOf = (page: Page) => page.locator(".private", { hasText: "📅 Daily" }).last();

/** Plays the board that is open, filling whichever box scores most. Gives the skill. */
async function playDay(page: Page, name: RegExp) {
  const mine = boardOf(page);
  await mine.getByText("Turn 1 of 5").waitFor();
  while (await mine.getByRole("button", { name: "Throw" }).isVisible()) {
    const boxes = mine.locator("button[value*=':fill:']");
    const points = (await boxes.allInnerTexts()).map((label) => Number(label.split(" · ")[1]));
    if (page.url().includes(PEOPLE.ana.id)) await snap(page, `daily-board-${points.length}`);
    const wanted = mine.getByRole("button", { name, disabled: false }).first();
    await play((await wanted.isVisible()) ? wanted : boxes.nth(points.indexOf(Math.max(...points))));
  }
  return Number(/Skill ([\d.]+)/.exec(await mine.innerText())[1]);
}

/** It is noon there, so that no day ends in the middle of the test. */
async function chooseZone() {
  const page = await visit(PEOPLE.dev);
  await page.getByLabel("Message", { exact: true }).fill("/dice settings zone:los a");
  await page.getByRole("option", { name: "America/Los_Angeles" }).click();
  await page.getByRole("button", { name: "Send" }).click();
  await page.getByText("zone: America/Los_Angeles").waitFor();
  const offset = 12 - new Date().getUTCHours();
  await send(page, `/dice settings zone:UTC${offset < 0 ? "" : "+"}${offset}`);
  await snap(page, "daily-settings");
  await page.close();
}

test("three people play on days running, are ranked by skill, and see a recap the next day", async () => {
  await chooseZone();
  const pages = await Promise.all(HABITS.map(([member]) => visit(member)));
  const [page] = pages;
  const posted = page.locator(".message:not(.private)");
  for (const day of upTo(DAYS)) {
    await skipAhead(page, "1 day");
    await send(page, "/dice daily");
    if (day > 1) {
      await posted
        .nth(2 * day - 3)
        .getByText("3 players")
        .waitFor();
      await snap(page, "daily-recap");
      expect(await isOnScreen(page, boardOf(page).locator(".row").first())).toBe(true);
    }
    for (const other of pages.slice(1)) await send(other, "/dice daily");
    const skills = await Promise.all(HABITS.map(([, name], seat) => playDay(pages[seat], name)));
    await send(page, "/dice leaderboard");
    const ranking = await posted
      .nth(2 * day - 2)
      .locator(".embed")
      .first()
      .innerText();
    const listed = ranking.match(/Ana|Ben|Cleo/g).map((name) => skills[["Ana", "Ben", "Cleo"].indexOf(name)]);
    expect(listed).toEqual(skills.toSorted((a, b) => b - a));
  }
  await snap(page, "daily-leaderboard");
  await send(page, "/dice daily");
  await boardOf(page).getByText(`${DAYS} days`).waitFor();
  await snap(page, "daily-result");
  for (const [label, shown] of [
    ["Review", "Best moves"],
    ["Yesterday's dice", "The house's game"],
    ["Share", "Ana · Skill"],
  ]) {
    await press(page, label);
    await page.getByText(shown).scrollIntoViewIfNeeded();
    await snap(page, `daily-${label.slice(0, 5).toLowerCase()}`);
  }
  await send(page, "/dice leaderboard period:previous");
  await posted.last().getByText("Ranked by skill.").waitFor();
  await snap(page, "daily-final-tables");
});
