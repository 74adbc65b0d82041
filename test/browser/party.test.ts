import { expect, test } from "vitest";
import { THROW } from "../../src/games/controls.ts";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { must, replayed } from "../reading.ts";
import { board, button, openPlayground, press, pressUnderMore, send, skipAhead, snap } from "./browser.ts";

// A party gives ten steps to choose.
const visit = await openPlayground({ ROUND_SECONDS: "3" });

test("a party of 60 with choices plays to its champion on a phone, and replays from Verify", async () => {
  const page = await visit(PEOPLE.ana);
  await send(page, "/mexico party");
  await button(page, "Join").waitFor();
  await page.getByLabel("Crowd").selectOption("59");
  await page.getByText("60 players · room for 40 more").waitFor();
  await snap(page, "party-lobby");

  await press(page, "Start");
  await page.getByText("Heat of 60").waitFor();
  await snap(page, "party-first-heat");
  await press(page, "Throw");
  await page.getByText("If you stand").waitFor();
  await snap(page, "party-throw");
  await press(page, "Throw again");
  await page.getByText("You throw again").waitFor();
  await snap(page, "party-chosen");
  // The crowd presses by the real clock, so it is given the whole first round.
  await page.getByRole("heading", { name: /Round 2/ }).waitFor({ timeout: 60_000 });
  await skipAhead(page, "16 minutes");
  await page.getByText("won the game!").waitFor();
  // A fifth of the crowd never presses, and such a champion is not pinged.
  await page.getByText(/you are the champion!|The champion never pressed Throw/).waitFor();
  await snap(page, "party-result");
  expect(await board(page).innerText()).toContain("Champion of 60 players");
  expect(await page.locator(".message .mention", { hasText: /^@\d+$/ }).count()).toBe(0);

  const screen = await page.locator("main").boundingBox();
  for (const embed of await page.locator(".embed").all())
    expect((await embed.boundingBox()).height).toBeLessThanOrEqual(screen.height);

  await press(page, "My throws");
  await page.locator(".private").getByText("Your throws").scrollIntoViewIfNeeded();
  await snap(page, "party-my-throws");
  expect(await page.locator(".private").last().innerText()).toMatch(/Round 1[^\n]*→/);

  await pressUnderMore(page, "Verify");
  await page.getByText("--moves").waitFor();
  const proof = await page.locator(".private").last().innerText();
  await snap(page, "party-verify");
  expect(must(/--moves[ =](\w+)/.exec(proof))[1].split(THROW).length).toBeGreaterThan(3);
  await pressUnderMore(page, "Transcript");
  const file = await page.locator(".private a[href*='/files/']").last().getAttribute("href");
  const transcript = await page.request.get(new URL(file, page.url()).href);
  expect(replayed(proof)).toBe(await transcript.text());
});

test("the crowd says when there is no lobby, and when the lobby is full", async () => {
  const page = await visit(PEOPLE.ben, PLACES.group);
  await page.getByLabel("Crowd").selectOption("9");
  await page.getByRole("alert").getByText("no lobby to join").waitFor();
  await send(page, "/mexico live");
  await button(page, "Join").waitFor();
  await page.getByLabel("Crowd").selectOption("29");
  expect(await page.getByRole("alert").innerText()).toContain("All ten seats are taken");
});

test("only the person with Manage Server changes a setting", async () => {
  const page = await visit(PEOPLE.mo, PLACES.thread);
  await send(page, "/dice settings turn:60");
  await page.getByText("takes the Manage Server permission").waitFor();
  await page.getByTitle("Play as Dev, who has Manage Server").click();
  await send(page, "/dice settings turn:60");
  await page.getByText("Saved.").waitFor();
  expect(await page.locator(".private").last().innerText()).toContain("turn: 60");
  await snap(page, "settings");
});
