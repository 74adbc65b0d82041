import { expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import { openPlayground, press, send, snap } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "4" });

test("a manager downloads a backup, erases everything and restores the file", async () => {
  const page = await visit(PEOPLE.dev);
  await send(page, "/mexico compact @Ana @Ben");
  await press(page, "Skip to end");
  await page.getByText("won the game!").waitFor();
  const leaderboard = async () => {
    await send(page, "/dice leaderboard");
    return page.locator(".message").last().innerText();
  };
  await expect.poll(leaderboard, { timeout: 60_000, interval: 1000 }).toContain("Ana");

  await send(page, "/dice records");
  await press(page, "Back up");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: /dicecup-.*json/ }).click(),
  ]);
  await send(page, "/dice records");
  await page.getByRole("button", { name: "Erase all" }).waitFor();
  await snap(page, "records-panel");
  await press(page, "Erase all");
  await press(page, "Yes, erase all");
  await page.getByText("records are erased").waitFor();
  expect(await leaderboard()).not.toContain("Ana");

  await page.getByLabel("Message", { exact: true }).fill("/dice records ");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("option", { name: /restore/ }).click(),
  ]);
  await chooser.setFiles(await download.path());
  await expect.poll(() => page.getByLabel("Message", { exact: true }).inputValue()).toMatch(/restore:\S+/);
  await page.getByRole("button", { name: "Send" }).click();
  await page.getByText("Restore this backup?").waitFor();
  await snap(page, "records-restore");
  await press(page, "Yes, restore");
  await page.getByText("The backup is restored").waitFor();
  expect(await leaderboard()).toContain("Ana");
});
