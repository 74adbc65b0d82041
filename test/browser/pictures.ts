import { writeFileSync } from "node:fs";
import { decode } from "fast-png";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { PEOPLE, PLACES } from "../../tools/standin/world.ts";
import {
  board,
  button,
  catchUp,
  openPlayground,
  play,
  press,
  send,
  turnOf,
  turnOrResult,
  whoseTurn,
} from "./browser.ts";

// `npm run pictures` makes the manual's pictures, from real games at the default settings.

const visit = await openPlayground({});
const FOLDER = "docs/pictures";
const PHONE = { width: 390, height: 560 };
/** The README shows two, which are to stay under 2 MB together. */
const MOST_BYTES = 1_000_000;

class Animation {
  readonly #frames: { png: Buffer; shownFor: number }[] = [];

  /** A frame that is the same as the last only makes that one longer. */
  async add(page: Page, shownFor: number) {
    const [png, last] = [await page.screenshot({ caret: "hide" }), this.#frames.at(-1)];
    if (last?.png.equals(png)) last.shownFor += shownFor;
    else this.#frames.push({ png, shownFor });
  }

  save(name: string) {
    const gif = GIFEncoder();
    for (const { png, shownFor } of this.#frames) {
      const { width, height, channels, data } = decode(png);
      const rgba = new Uint8Array(4 * width * height).map((_, at) =>
        at % 4 === 3 ? 255 : data[(at >> 2) * channels + (at % 4)],
      );
      const palette = quantize(rgba, 64);
      gif.writeFrame(applyPalette(rgba, palette), width, height, { palette, delay: shownFor });
    }
    gif.finish();
    expect(gif.bytes().length).toBeLessThan(MOST_BYTES);
    writeFileSync(`${FOLDER}/${name}.gif`, gif.bytes());
  }
}

/** Without the playground's own buttons and welcome, which Discord does not have. */
async function phoneOf(...who: Parameters<typeof visit>) {
  const page = await visit(...who);
  await page.setViewportSize(PHONE);
  await page.addStyleTag({ content: "nav, .welcome { display: none !important }" });
  return page;
}

async function typeInto(animation: Animation, page: Page, line: string) {
  await page.getByLabel("Message", { exact: true }).fill(line);
  await animation.add(page, 1500);
  await send(page, line);
}

const still = (name: string, part: Locator) => part.screenshot({ path: `${FOLDER}/${name}.png` });

test("a classic game", async () => {
  const [page, animation] = [await phoneOf(PEOPLE.ana), new Animation()];
  await typeInto(animation, page, "/mexico 10 5");
  await animation.add(page, 2000);
  for (let round = 1; !(await page.getByText("won the game!").isVisible()); round++) {
    await page
      .getByText(new RegExp(`^Round ${round}\\b|won the game!`))
      .first()
      .waitFor();
    await animation.add(page, 2000);
  }
  await animation.add(page, 3000);
  animation.save("classic");
});

test("a live game", async () => {
  const pages = {
    Ana: await phoneOf(PEOPLE.ana, PLACES.thread),
    Ben: await phoneOf(PEOPLE.ben, PLACES.thread),
    Cleo: await phoneOf(PEOPLE.cleo, PLACES.thread),
  };
  const [{ Ana: ana }, animation] = [pages, new Animation()];
  await typeInto(animation, ana, "/mexico 5 5 live @Ben @Cleo");
  await animation.add(ana, 2000);
  await Promise.all([pages.Ben, pages.Cleo].map((page) => press(page, "Join")));
  await turnOf(ana).waitFor();
  await animation.add(ana, 1500);
  while (!(await ana.getByText("won the game!").first().isVisible())) {
    const page = pages[await whoseTurn(ana)];
    await catchUp(page);
    await play((await button(page, "Stand").isEnabled()) ? button(page, "Stand") : button(page, "Throw"));
    await catchUp(ana);
    await turnOrResult(ana).waitFor();
    await animation.add(ana, 1500);
  }
  await animation.add(ana, 3000);
  animation.save("live");
});

test("the boards of the other games", async () => {
  const pages = {
    Ana: await phoneOf(PEOPLE.ana, PLACES.pair),
    Benjamin: await phoneOf(PEOPLE.ben, PLACES.pair),
  };
  const { Ana: ana, Benjamin: ben } = pages;
  async function firstThrowOf(command: string) {
    await send(ana, `${command} @Ben`);
    await catchUp(ben);
    await press(ben, "Join");
    await catchUp(ana);
    const page = pages[await whoseTurn(ana)];
    await press(page, "Throw");
    return page;
  }
  await still("five-dice", board(await firstThrowOf("/fivedice live")));
  await still("mexico", board(await firstThrowOf("/mexico 15 5 live")));
  await send(ana, "/dice daily");
  await still("daily", ana.locator(".private").last());
  await still("mia", (await firstThrowOf("/mexico 15 5 mia")).getByRole("dialog"));
});
