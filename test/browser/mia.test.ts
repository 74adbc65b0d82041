import { expect, test } from "vitest";
import { PEOPLE } from "../../tools/standin/world.ts";
import {
  board,
  button,
  catchUp,
  layoutOf,
  openPlayground,
  play,
  press,
  send,
  snap,
  submitModal,
  turnOf,
  turnOrResult,
  whoseTurn,
} from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.3", TURN_SECONDS: "600" });

test("three people finish Mia on their phones, and only the thrower gets the modal", async () => {
  const pages = {
    Ana: await visit(PEOPLE.ana),
    Ben: await visit(PEOPLE.ben),
    Cleo: await visit(PEOPLE.cleo),
  };
  const { Ana: ana, Ben: ben, Cleo: cleo } = pages;
  await send(ana, "/mexico 5 5 mia @Ben @Cleo");
  for (const page of [ben, cleo]) await press(page, "Join");
  await turnOf(ana).waitFor();

  for (let turn = 0; !(await ana.getByText("won the game!").first().isVisible()); turn++) {
    const name = await whoseTurn(ana);
    const page = pages[name];
    await catchUp(page);
    await snap(page, `mia-turn-${turn}`);
    expect((await layoutOf(page)).height).toBeLessThanOrEqual(640);
    const mayLift = await button(page, "Lift").isEnabled();
    if (mayLift && (turn % 3 === 2 || (await button(page, "Give up").isVisible()))) {
      await play(button(page, "Lift"));
    } else {
      await press(page, "Throw");
      await page.getByRole("dialog").waitFor();
      await snap(page, `mia-modal-${turn}`);
      for (const other of Object.values(pages))
        expect(await other.getByRole("dialog").isVisible()).toBe(other === page);
      await submitModal(page);
      await board(ana).getByText(`${name} says`).waitFor();
    }
    await catchUp(ana);
    await turnOrResult(ana).waitFor();
  }
  await snap(ana, "mia-result");
  expect(await board(ana).innerText()).toMatch(/lifts[^]*bluff!/);
});
