import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Locator, type Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect } from "vitest";
import { type Member, type Place, PLACES } from "../../tools/standin/world.ts";
import { startPlayground } from "../tools/playground.ts";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found =
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

/** A playground and a browser for one test file. Every page is as wide as a phone. */
export async function openPlayground(settings: Record<string, string>) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking"],
  });
  let playground = await startPlayground(settings);
  beforeEach(async ({ task }) => {
    if (!task.result?.retryCount) return;
    await playground.stop();
    playground = await startPlayground(settings);
  });
  // One context, so that its pages share the browser's connections as tabs do.
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    colorScheme: "dark",
  });
  const problems: string[] = [];
  afterEach(() => Promise.all(context.pages().map((page) => page.close())));
  afterAll(async () => {
    await browser.close();
    await playground.stop();
    expect(problems).toEqual([]);
  });
  return async (member: Member, place: Place = PLACES.channel) => {
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("request", (request) => request.url().startsWith(playground.url) || problems.push(request.url()));
    await page.goto(`${playground.url}/?as=${member.id}&in=${place.id}`);
    return page;
  };
}

export async function send(page: Page, line: string) {
  await page.getByLabel("Message", { exact: true }).fill(line);
  await page.getByRole("button", { name: "Send" }).click();
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();

/** The bot ignores a press within 600 ms of the person's last, or of some buttons' appearing. */
export const pause = (page: Page) => page.waitForTimeout(650);

/** Presses as a person does who has looked first, and waits for the answer. A result takes longer to read. */
export async function press(page: Page, name: string) {
  await button(page, name).waitFor();
  await (["Rematch", "Play live"].includes(name) ? page.waitForTimeout(2500) : pause(page));
  await Promise.all([page.waitForResponse(/interactions/), button(page, name).click()]);
}

export async function pressUnderMore(page: Page, name: string) {
  await press(page, "More");
  await page.locator(".private:last-child").getByRole("button", { name }).waitFor();
  await press(page, name);
}

export async function middleOf(target: Locator) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps twice on one spot of the screen, whatever has come to stand there, and lets both answers arrive. */
export async function doubleTap(target: Locator, gap: number) {
  const page = target.page();
  const { x, y } = await middleOf(target);
  await Promise.all([page.mouse.click(x, y), sleep(gap)]);
  await page.mouse.click(x, y);
  await page.waitForTimeout(1200);
}

/** A last throw ends the turn by itself, and leaves nothing to press. */
export async function stand(page: Page) {
  await page.waitForResponse(/\/view/);
  await pause(page);
  if (!(await board(page).getByRole("button", { name: "Stand", disabled: false }).isVisible())) return;
  await Promise.all([page.waitForResponse(/interactions/), button(page, "Stand").click()]);
}

/** The newest public message with buttons. */
export const board = (page: Page) => page.locator(".message:not(.private):has(.row)").last();

export const turnOf = (page: Page, name = "") =>
  board(page).locator(".content", { hasText: `${name} to throw` });

export async function whoseTurn(page: Page) {
  const [content = ""] = await board(page).locator(".content").allInnerTexts();
  return /@(\w+) to throw/.exec(content)?.[1];
}

export async function isOnScreen(page: Page, target: Locator) {
  const [box, screen] = [await target.boundingBox(), await page.locator("main").boundingBox()];
  return box.y >= screen.y && box.y + box.height <= screen.y + screen.height;
}

export async function skipAhead(page: Page, label: string) {
  const [response] = await Promise.all([
    page.waitForResponse(/\/skip/),
    page.getByLabel("Skip ahead").selectOption({ label }),
  ]);
  expect(response.status()).toBe(204);
}

/** Saves a picture, and fails if anything is wider than the phone. */
export async function snap(page: Page, name: string) {
  await page.screenshot({ path: `screenshots/${name}.png` });
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}
