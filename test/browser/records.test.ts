import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { openPlayground, press, send, snap } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "4" });

test("games reach the leaderboard and stats, and a person can delete theirs", async () => {
  const page = await visit(PEOPLE.ana);
  const last = page.locator(".message").last();
  for (const [played, command] of ["/mexico 10 5", "/mexico", "/fivedice", "/mexico"].entries()) {
    await send(page, `${command} compact @Ben @Cleo @Dev`);
    await press(page, "Skip to end");
    await page.getByText("won the game!").nth(played).waitFor();
  }
  const ask = async (line: string) => {
    await send(page, line);
    return last.innerText();
  };
  await expect.poll(() => ask("/dice leaderboard"), { timeout: 60_000, interval: 1000 }).toMatch(/\/4 Ana/);
  await snap(page, "leaderboard");
  expect(await ask("/dice stats @Ben")).toContain("Head to head · 4 games");
  await snap(page, "stats");

  await ask("/dice privacy");
  await snap(page, "privacy");
  await press(page, "Download my data");
  await page.getByText("dicecup-my-data.json").waitFor();
  await ask(`/dice privacy server:${PLACES.channel.guild}`);
  await snap(page, "privacy-by-id");
  await press(page, "Delete my records");
  await press(page, "Yes, delete");
  await page.getByText("Your records there are deleted").waitFor();
  expect(await ask("/dice leaderboard period:all time")).not.toMatch(/\/4 Ana/);
});
