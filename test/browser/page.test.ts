import { expect, test } from "vitest";
import { range } from "../../src/util.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import {
  button,
  isOnScreen,
  openPlayground,
  pause,
  press,
  send,
  skipAhead,
  snap,
  turnOf,
} from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "3" });
const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 10_000 });

test("the hints follow the caret, cover nothing, and leave Escape and Shift+Tab alone", async () => {
  const page = await visit(PEOPLE.ana, PLACES.group);
  const [input, hints, alert] = [
    page.getByLabel("Message", { exact: true }),
    page.getByRole("listbox"),
    page.getByRole("alert"),
  ];
  await send(page, `/mexico ${"1".repeat(6000)}`);
  expect(await alert.innerText()).toBe("That command is too long. Discord takes 6,000 characters at most.");

  await input.fill("/mexico live");
  for (const _ of "live") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("@");
  const [bar, box] = [await alert.boundingBox(), await hints.boundingBox()];
  expect(box.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  await snap(page, "hints");
  await page.keyboard.type("c");
  await page.keyboard.press("Tab");
  expect(await input.inputValue()).toBe("/mexico @Cleo live");

  await input.fill("/me");
  await page.keyboard.press("Shift+Tab");
  expect(await input.inputValue()).toBe("/me");
  await input.press("Escape");
  expect(await hints.count()).toBe(0);

  await send(page, "hello @ben");
  await page.locator(".said .mention", { hasText: "@Benjamin" }).waitFor();
  await send(page, "/nothing");
  await alert.waitFor();
  await page.getByLabel("Place").selectOption({ label: "Thread" });
  await alert.waitFor({ state: "detached" });
});

test("the header keeps its height in every place at 360 px, with controls that a thumb can hit", async () => {
  const heights = new Set();
  for (const place of Object.values(PLACES)) {
    const page = await visit(PEOPLE.ana, place);
    await page.setViewportSize({ width: 360, height: 740 });
    heights.add((await page.locator("nav").boundingBox()).height);
    for (const control of await page.locator("nav button, nav select").all()) {
      const { x, width, height } = await control.boundingBox();
      expect(height).toBeGreaterThanOrEqual(36);
      expect(x + width).toBeLessThanOrEqual(360);
    }
    await page.close();
  }
  expect(heights.size).toBe(1);
});

test("a seventh tab hears a ping, and only a moderator can delete another's message", async () => {
  const ana = await visit(PEOPLE.ana, PLACES.thread);
  for (const _ of range(5)) await visit(PEOPLE.dev, PLACES.thread);
  const mo = await visit(PEOPLE.mo, PLACES.thread);
  await send(ana, "look, @Mo");
  await mo.getByText("Pinged you").waitFor();
  expect(await mo.title()).toContain("🔔");
  await send(mo, "seen");
  await ana.getByText("seen").waitFor();
  await soon(() => mo.title()).not.toContain("🔔");
  expect(await ana.getByLabel("Delete message").count()).toBe(1);
  await mo.getByLabel("Delete message").first().click();
  await ana.getByText("look,").waitFor({ state: "detached" });
});

test("a press scrolls nothing, keeps the focus, fetches only what changed, and points to its reply", async () => {
  const page = await visit(PEOPLE.ana, PLACES.elsewhere);
  await send(page, "/mexico 50 5 compact");
  await page.getByRole("button", { name: "Skip to end", disabled: false }).focus();
  await pause(page);
  await page.keyboard.press("Enter");
  await button(page, "Rematch").waitFor();
  expect(await page.evaluate(() => document.activeElement?.closest("article") !== null)).toBe(true);

  await button(page, "Chatter").click();
  await page.getByText("I will bring the dice").waitFor();
  await button(page, "More").evaluate((more) => more.scrollIntoView({ block: "center" }));
  await pause(page);
  const before = await button(page, "More").boundingBox();
  const [update] = await Promise.all([
    page.waitForResponse(
      async (response) =>
        response.url().includes("/view") &&
        response.status() === 200 &&
        (await response.text()).includes('"private":true'),
    ),
    button(page, "More").click(),
  ]);
  await page.locator(".private").waitFor();
  expect((await button(page, "More").boundingBox()).y).toBeCloseTo(before.y, -1);
  expect((await update.json()).changed.filter((one) => one.private)).toHaveLength(1);
  expect((await update.json()).changed.filter((one) => one.said)).toEqual([]);

  await snap(page, "reply-below");
  await button(page, "New message ↓").click();
  await button(page, "New message ↓").waitFor({ state: "hidden" });
  expect(await isOnScreen(page, page.locator(".private"))).toBe(true);
});

test("a follow-up is headed by the message that it follows, even once that is deleted", async () => {
  const page = await visit(PEOPLE.mo, PLACES.channel);
  await send(page, "/mexico live");
  await press(page, "Start");
  await turnOf(page, "Mo").waitFor();
  await skipAhead(page, "1 minute");
  const header = page.locator(".reply").first();
  expect(await header.innerText()).toContain("Dice Cup");
  await page.getByLabel("Delete message").first().click();
  await header.getByText("Original message was deleted").waitFor();
});

test("skipping ahead plays what was due, and later alarms still ring by themselves", async () => {
  const page = await visit(PEOPLE.ana, PLACES.pair);
  expect(await page.getByRole("group").getByRole("button").allInnerTexts()).toEqual(["Ana", "Benjamin"]);
  await send(page, "/mexico 10 5 @Jukebox");
  await page.locator(".private", { hasText: /bot/i }).waitFor();
  await send(page, "/mexico 10 5 @ben");
  await button(page, "Skip to end").waitFor();
  await skipAhead(page, "16 minutes");
  // The token died on the way, so the result can only have been written at its own time.
  await page.getByText("won the game!").waitFor();
  await skipAhead(page, "15 days");
  await send(page, "/fivedice");
  await page
    .locator(".message", { hasText: "/fivedice" })
    .getByRole("heading", { name: /^Round 1/ })
    .waitFor();
});
