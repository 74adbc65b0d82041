import { expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import { board, button, openPlayground, press, send, snap } from "./browser.ts";

const visit = await openPlayground({ TURN_SECONDS: "120" });

test("a live game with a friend starts with nothing typed after the command", async () => {
  const [ana, ben] = [await visit(PEOPLE.ana), await visit(PEOPLE.ben)];
  await send(ana, "/dice play");
  await ana.getByLabel("Way to play").click();
  await snap(ana, "play-ways");
  await ana.getByRole("radio", { name: "Live · mexen" }).click();
  await ana.getByText("/mexico mexen", { exact: true }).waitFor();
  await ana.getByText("Pick friends").click();
  await ana.getByRole("checkbox", { name: "Ben" }).check();
  // The first tap also closes the select, so the pick and Start leave together.
  await button(ana, "Start").dblclick();
  await ben.getByText("Pinged you").waitFor();
  await press(ben, "Join");
  await board(ana).getByRole("button", { name: "Throw" }).waitFor();
  expect(await ben.locator(".message:has(.row)").count()).toBe(1);

  await ben.getByLabel("Apps").selectOption({ label: "Cleo" });
  await ben.getByText("Next time you can type /mexico pub @Cleo").waitFor();
  await snap(ben, "play-challenge");
});
