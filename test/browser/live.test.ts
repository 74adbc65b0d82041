import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import {
  board,
  button,
  catchUp,
  isOnScreen,
  openPlayground,
  play,
  press,
  pressUnderMore,
  send,
  skipAhead,
  snap,
  stand,
  turnOf,
  turnOrResult,
  whoseTurn,
} from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "0.3", TURN_SECONDS: "120" });

test.each([
  ["mexico", "/mexico 5 5", PLACES.channel],
  ["fivedice", "/fivedice 10", PLACES.thread],
])(
  "three people finish live %s in a channel full of chatter, and never scroll",
  async (game, command, place) => {
    const pages = {
      Ana: await visit(PEOPLE.ana, place),
      Ben: await visit(PEOPLE.ben, place),
      Cleo: await visit(PEOPLE.cleo, place),
    };
    const { Ana: ana, Ben: ben, Cleo: cleo } = pages;
    await send(ana, `${command} live @Ben @Cleo`);
    await press(ben, "Join");
    await ana.getByText("Waiting for Cleo").waitFor();
    await snap(ana, `${game}-lobby`);
    await press(cleo, "Join");
    await turnOf(ana).waitFor();

    let turns = 0;
    for (; !(await ana.getByText("won the game!").first().isVisible()); turns++) {
      await button(ana, "Chatter").click();
      await ana.locator(".message.said:last-child").waitFor();
      expect(await isOnScreen(ana, board(ana))).toBe(false);
      await skipAhead(ana, "1 minute");

      await ana.locator(".message:last-child .content", { hasText: "to throw" }).waitFor();
      const name = await whoseTurn(ana);
      const page = pages[name];
      await catchUp(page);
      await page.locator(".message:last-child .ping").waitFor();
      expect(await isOnScreen(page, board(page))).toBe(true);
      await play(button(page, "Throw"));
      if (turns === (game === "mexico" ? 0 : 2)) await snap(page, `${game}-live`);
      await stand(page);
      await catchUp(ana);
      await turnOrResult(ana).waitFor();
      expect(await ana.getByText("ran out of time").count()).toBe(0);
    }
    expect(turns).toBeGreaterThanOrEqual(3);
    await catchUp(cleo);
    expect(await isOnScreen(cleo, cleo.getByText("won the game!").last())).toBe(true);
    expect(await ana.locator(".message:has(.row)").count()).toBe(1);
    await snap(ana, `${game}-live-result`);
    await pressUnderMore(ben, "Verify");
    await ben.getByText("--moves").waitFor();
  },
);
