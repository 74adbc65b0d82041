import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { board, button, openPlayground, press, pressUnderMore, send, skipAhead, snap } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.5" });

test("Mexico, typed with the hints and the mention picker, plays to the transcript's winner", async () => {
  const page = await visit(PEOPLE.ana);
  await page.getByLabel("Message", { exact: true }).pressSequentially("/me");
  await page.keyboard.press("Tab");
  await page.keyboard.type("10 5 @B");
  await page.keyboard.press("Enter");
  await page.keyboard.type("@");
  await snap(page, "picker");
  await page.getByRole("option", { name: "@Cleo" }).click();
  await page.keyboard.press("Enter");
  await page.getByText("Round 1 starts").waitFor();
  await snap(page, "opening");

  const result = await page.getByText("won the game!").innerText();
  await snap(page, "mexico");
  await pressUnderMore(page, "Transcript");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link").click()]);
  const transcript = readFileSync(await download.path(), "utf8");
  expect(`🏆 ${transcript.trim().split("\n").at(-1)}`).toBe(result);
  const game = await page.locator(".message:not(.private)").innerText();
  // The latest rounds have a heading, and the earlier ones a line.
  expect(game.match(/^(Round \d+(?! starts)|\d+ ·)/gm)?.length).toBe(transcript.match(/^Round/gm)?.length);
  await press(page, "Verify");
  await page.getByText("node tools/dicecup.js simulate").waitFor();
  await snap(page, "verify");

  await button(page, "Ben").click();
  await page.locator(".ping").waitFor();
  expect(await page.locator(".private").count()).toBe(0);
});

test("Five Dice plays to its end, and typed markup stays text", async () => {
  const page = await visit(PEOPLE.ana, PLACES.thread);
  await send(page, "/fivedice <img>");
  await page.getByText("“<img>”").waitFor();
  // Whatever the dice, a race this long reaches its seventh round, and outlasts the wait before Skip.
  await send(page, "/fivedice 500");
  await page
    .getByRole("heading", { name: /^Round ([7-9]|\d\d)/ })
    .first()
    .waitFor();
  await snap(page, "fivedice");
  await skipAhead(page, "16 minutes");
  await page.getByText("won the game!").waitFor();
  await snap(page, "fivedice-result");
  await press(page, "Rematch");
  await page.getByText("game 2").first().waitFor();
  await press(page, "Skip to end");
  await board(page).getByRole("button", { name: "Rematch" }).waitFor();
  expect(await page.getByText("won the game!").count()).toBe(2);
});
