import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import { tags } from "../pure/fixtures.ts";
import { openPlayground, send, snap } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.1" });

test.each([
  [2, "/mexico 25 5 @Ben", PEOPLE.ana, PLACES.channel],
  [5, "/fivedice", PEOPLE.ben, PLACES.thread],
  // The first of these tags is Ana's own.
  [10, `/mexico 15 5 ${tags(10)}`, PEOPLE.ana, PLACES.thread],
])("the chart for %i seats is sharp on a phone, in both themes", async (seats, command, member, place) => {
  const page = await visit(member, place);
  await send(page, command);
  const chart = page
    .locator(".message")
    .last()
    .getByRole("img", { name: /^Chart of each player's chance/ });
  await chart.evaluate((image: HTMLImageElement) => image.decode());
  expect(await chart.getAttribute("alt")).toContain(`from ${100 / seats}% each`);
  const density = await chart.evaluate((image: HTMLImageElement) => image.naturalWidth / image.width);
  expect(density).toBeGreaterThan(2);
  expect(await page.locator(".file").count()).toBe(0);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await snap(page, `chart-${seats}-${colorScheme}`);
  }
});
