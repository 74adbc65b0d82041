import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { button, openPlayground, send, snap } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.3", TURN_SECONDS: "4" });
const shows = (page: Page, text: string | RegExp) => page.getByText(text).last().isVisible();

/** Presses a button and waits for the reply. One that a timeout has just greyed out is let go. */
async function press(page: Page, target: ReturnType<typeof button>) {
  const reply = page.waitForResponse(/interactions/, { timeout: 3000 });
  await Promise.all([reply, target.click({ timeout: 1000 })]).catch(() => {});
}

test.each([
  ["mexico", "/mexico 20 5", PLACES.channel],
  ["fivedice", "/fivedice 120", PLACES.thread],
])("three people finish live %s by its buttons, and one walks away", async (game, command, place) => {
  const [ana, ben, cleo] = [
    await visit(PEOPLE.ana, place),
    await visit(PEOPLE.ben, place),
    await visit(PEOPLE.cleo, place),
  ];
  await send(ana, `${command} live @Ben @Cleo`);
  await button(ben, "Join").click();
  await ana.getByText("Waiting for Cleo").waitFor();
  await snap(ana, `${game}-lobby`);
  await button(cleo, "Join").click();

  const players = new Map([
    ["Ana", ana],
    ["Ben", ben],
    ["Cleo", cleo],
  ]);
  let [stands, missed] = [0, false];
  while (!(await shows(ana, "won the game!"))) {
    missed ||= await shows(ana, /Cleo ran out of time|On autopilot: Cleo/);
    for (const [name, page] of players) {
      if (!(await shows(page, `${name}'s turn`))) continue;
      const thrown = await button(page, "Stand")
        .isEnabled({ timeout: 1000 })
        .catch(() => false);
      if (thrown && game === "fivedice" && (await shows(page, "2 throws left"))) {
        for (const die of [0, 2]) await press(page, page.locator(".message .row button").nth(die));
        if (name === "Ben" && stands < 6) await snap(page, "fivedice-live");
        await press(page, button(page, "Throw"));
        continue;
      }
      if (thrown && game === "mexico") await snap(page, "mexico-live");
      await press(page, button(page, thrown ? "Stand" : "Throw"));
      stands += Number(thrown);
      // Cleo walks away once she has played.
      if (name === "Cleo") players.delete(name);
    }
    await ana.waitForTimeout(50);
  }
  await snap(ana, `${game}-live-result`);
  expect(missed).toBe(true);
  expect(await cleo.getByText("won the game!").innerText()).toBe(
    await ana.getByText("won the game!").innerText(),
  );
  await button(ben, "Verify").click();
  await ben.getByText("--moves").waitFor();
});
