import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import { board, button, doubleTap, openPlayground, pause, press, send, skipAhead } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "4" });
const messages = (page: Page) => page.locator(".message").count();

/** A phone that shows a game which is still running. */
async function running(width: number) {
  const page = await visit(PEOPLE.ana);
  await page.setViewportSize({ width, height: 844 });
  // Earlier games end, and no longer count towards the limits on starts.
  await skipAhead(page, "1 day");
  await send(page, "/mexico 10 5 compact");
  await page
    .locator(".message:last-child")
    .getByRole("button", { name: "Skip to end", disabled: false })
    .waitFor();
  await pause(page);
  return page;
}

async function finished(width: number) {
  const page = await running(width);
  await press(page, "Skip to end");
  await board(page).getByRole("button", { name: "Rematch" }).waitFor();
  return page;
}

describe.each([390, 430])("at %i px, two taps", (width) => {
  test.each([
    ["Play live", "Add bot"],
    ["Rematch", "Skip to end"],
  ])("on %s start one game and do nothing to it", async (label, next) => {
    const page = await finished(width);
    await pause(page);
    const before = await messages(page);
    await doubleTap(button(page, label));
    await board(page).getByRole("button", { name: next }).waitFor();
    await pause(page);
    expect(await messages(page)).toBe(before + 1);
    expect(await board(page).getByRole("button", { name: next }).count()).toBe(1);
    if (label === "Play live") expect(await board(page).innerText()).not.toContain("🤖");
  });

  test("on More, Transcript, Verify, Dismiss and a hint each do one thing", async () => {
    const page = await finished(width);
    await pause(page);
    const before = await messages(page);
    for (const [replies, label] of ["More", "Transcript", "Verify"].entries()) {
      await doubleTap(button(page, label));
      // The answer may be a follow-up, and the next tap must not count as part of these two.
      await page
        .locator(".message")
        .nth(before + replies)
        .waitFor();
      await pause(page);
      expect(await messages(page), label).toBe(before + replies + 1);
    }
    await doubleTap(button(page, "Dismiss message"));
    expect([await messages(page), await page.getByRole("alert").count()]).toEqual([before + 2, 0]);

    const input = page.getByLabel("Message", { exact: true });
    await input.fill("/");
    await pause(page);
    await doubleTap(page.getByRole("option", { name: "/mexico" }));
    expect([await input.inputValue(), await messages(page)]).toEqual(["/mexico ", before + 2]);
  });

  test("on Skip start nothing", async () => {
    const page = await running(width);
    const games = () => page.locator(".message:not(.private)").count();
    const before = await games();
    // The far end of Skip is where Rematch then begins.
    await doubleTap(button(page, "Skip to end"), 0.9);
    await board(page).getByRole("button", { name: "Rematch" }).waitFor();
    await pause(page);
    expect(await games()).toBe(before);
    await press(page, "Rematch");
    await board(page).getByRole("button", { name: "Skip to end" }).waitFor();
  });
});
