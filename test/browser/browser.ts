import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Locator, type Page } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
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
  const playground = await startPlayground(settings);
  // One context, so that its pages share the browser's connections as tabs do.
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    colorScheme: "dark",
  });
  const problems: string[] = [];
  afterEach(async ({ task }) => {
    // The dice are never the same again, so a failure has to leave its evidence.
    if (task.result?.state === "fail") {
      console.error(playground.output());
      for (const page of context.pages()) console.error(await page.locator("body").innerText());
    }
    await Promise.all(context.pages().map((page) => page.close()));
  });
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
    await page.locator("nav").waitFor();
    return page;
  };
}

/** Waits until the page shows the answers to all that was done on it, deferred ones too. */
export const answered = (page: Page) =>
  page.locator("main[aria-busy=false]", { hasNotText: "Dice Cup is thinking" }).waitFor();

/** Waits until the page shows what has been done on the others. It draws one answer before it asks for the next. */
export async function catchUp(page: Page) {
  await page.waitForRequest(/\/view/);
  await page.waitForRequest(/\/view/);
}

export async function send(page: Page, line: string) {
  await page.getByLabel("Message", { exact: true }).fill(line);
  await page.getByRole("button", { name: "Send" }).click();
  await answered(page);
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();

/** The bot ignores a press within 600 ms of the person's last, or of some buttons' appearing. */
export const pause = (page: Page) => page.waitForTimeout(650);

/** Presses as a person does who has looked first, and waits for the answer. */
export async function press(page: Page, name: string) {
  await button(page, name).waitFor();
  await pause(page);
  await button(page, name).click();
  await answered(page);
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
}

/** Makes a move, and waits for the board after it. Its text may be the same, but a move's id is good for one step. */
export async function play(move: Locator) {
  const page = move.page();
  const id = await move.getAttribute("value");
  await pause(page);
  await move.click();
  await page.locator(`button[value="${id}"]`).waitFor({ state: "detached" });
}

export async function pressUnderMore(page: Page, name: string) {
  await press(page, "More");
  await page.locator(".private:last-child").getByRole("button", { name }).waitFor();
  await press(page, name);
}

/** Submits the open modal with the first option whose label starts so, or else with its default. */
export async function submitModal(page: Page, label?: string) {
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  if (label !== undefined) {
    const labels = await dialog.locator("option").allTextContents();
    const index = labels.findIndex((one) => one.startsWith(label));
    if (index < 0) throw new Error(`The modal has no option called ${label}.`);
    await dialog.getByRole("combobox").selectOption({ index });
  }
  await press(page, "Submit");
  await dialog.waitFor({ state: "detached" });
}

/** Well inside the bot's limit, as the two taps take different times to reach it. test/worker tries the limit itself. */
const BETWEEN_TAPS = 250;

/** Taps twice on one spot of the screen, whatever has come to stand there, and lets both answers arrive. */
export async function doubleTap(target: Locator, across = 0.5) {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const tap = () => page.mouse.click(x + width * across, y + height / 2);
  await Promise.all([tap(), sleep(BETWEEN_TAPS).then(tap)]);
  await answered(page);
}

/** A last throw ends the turn by itself, and leaves nothing to press. */
export async function stand(page: Page) {
  const move = board(page).getByRole("button", { name: "Stand", disabled: false });
  if (await move.isVisible()) await play(move);
}

/** The newest public message with buttons. */
export const board = (page: Page) => page.locator(".message:not(.private):has(.row)").last();

export const turnOf = (page: Page, name = "") =>
  board(page).locator(".content", { hasText: `${name} to throw` });

/** There is neither in the pause between two rounds. */
export const turnOrResult = (page: Page) => turnOf(page).or(board(page).getByText("won the game!")).first();

export async function whoseTurn(page: Page) {
  const [content = ""] = await board(page).locator(".content").allInnerTexts();
  return /@(\w+) to throw/.exec(content)?.[1];
}

/** Where the board's buttons are, from its bottom left corner. It is one reading, as a ping may replace the board. */
export function layoutOf(page: Page) {
  return board(page).evaluate((message) => {
    const { left, bottom, height } = message.getBoundingClientRect();
    const boxes = Array.from(message.querySelectorAll(".row button"), (one) => one.getBoundingClientRect());
    return { height, places: boxes.map(({ x, y }) => [x - left, bottom - y].map(Math.round)) };
  });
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
  await answered(page);
}

/** Saves a picture, and fails if anything is wider than the phone. */
export async function snap(page: Page, name: string) {
  await page.screenshot({ path: `screenshots/${name}.png` });
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}
