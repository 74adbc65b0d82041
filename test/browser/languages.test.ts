import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { DEFINITIONS } from "../../commands/list.ts";
import { catalogueOf, LANGUAGE_CODES, LANGUAGES } from "../../src/text/languages.ts";
import { PEOPLE } from "../../tools/standin/world.ts";
import { board, openPlayground, press, send, skipAhead } from "./browser.ts";

const visit = await openPlayground({ ROUND_SECONDS: "4", TURN_SECONDS: "600" });

async function phone(locale: string) {
  const page = await visit(PEOPLE.ana);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByLabel("Language").selectOption(locale);
  // A channel allows only six starts a minute.
  await skipAhead(page, "1 minute");
  return page;
}

/** Each row of buttons, as it is drawn. */
function rowsOf(message: Locator) {
  return message.locator(".row").evaluateAll((rows) =>
    rows.map((row) => {
      const buttons = [...row.querySelectorAll("button")];
      return {
        labels: buttons.map((one) => one.innerText).join(" | "),
        wraps: buttons.some((one) => one.offsetTop !== buttons[0].offsetTop),
        cutOff: buttons.some(
          (one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight,
        ),
      };
    }),
  );
}

/** Only the first `fixedRows` must stay on one line. */
async function expectFit(page: Page, name: string, fixedRows: number, message = board(page)) {
  await page.screenshot({ path: `screenshots/${name}.png`, scale: "css" });
  const rows = await rowsOf(message);
  expect(rows.length).toBeGreaterThanOrEqual(Math.max(1, fixedRows));
  const broken = rows.filter(({ wraps, cutOff }, index) => cutOff || (wraps && index < fixedRows));
  expect
    .soft(
      broken.map(({ labels }) => labels),
      name,
    )
    .toEqual([]);
}

async function expectOneRow(page: Page, name: string) {
  await expectFit(page, name, 1);
  expect.soft(await board(page).locator(".row").count(), name).toBe(1);
}

test.each(LANGUAGE_CODES)("in %s, every label and fixed row fits 360 px", async (code) => {
  const { buttons, help } = catalogueOf(code);
  const page = await phone(LANGUAGES[code].locales[0] ?? "en-US");
  const start = async (command: string, label: string) => {
    await send(page, command);
    await page
      .locator(".message:last-child", { hasText: command })
      .getByRole("button", { name: label, exact: true })
      .waitFor();
  };

  const skipToResult = async (name: string) => {
    await board(page).getByRole("button", { name: buttons.skip }).waitFor();
    await expectOneRow(page, `${code}-${name}-running`);
    await press(page, buttons.skip);
    await board(page).getByRole("button", { name: buttons.rematch }).waitFor();
    await expectOneRow(page, `${code}-${name}-result`);
  };

  await start("/mexico party", buttons.join);
  await expectFit(page, `${code}-party-lobby`, 1);
  await page.getByLabel("Crowd").selectOption("29");
  await board(page)
    .getByText(/🎉\s30\b/)
    .first()
    .waitFor();
  await press(page, buttons.start);
  await skipToResult("party");
  await start("/fivedice 500 live", buttons.join);
  await expectFit(page, `${code}-lobby`, 2);
  await press(page, buttons.start);
  await press(page, buttons.throw);
  await board(page).getByRole("button", { name: buttons.stand, exact: true, disabled: false }).waitFor();
  // Mexico's board has the second of these rows. The Keep buttons under them vary with the dice.
  await expectFit(page, `${code}-board`, 2);
  await skipAhead(page, "16 minutes");
  await board(page).getByRole("button", { name: buttons.rematch }).waitFor();
  await expectOneRow(page, `${code}-live-result`);
  await start("/mexico 25 5", buttons.skip);
  await skipToResult("classic");
  await send(page, "/dice help");
  await page.locator(".message:last-child", { hasText: help.footer }).waitFor();
  await page.screenshot({ path: `screenshots/${code}-help.png`, scale: "css" });
});

test("the hints, countdowns and Crowd follow the reader's language", async () => {
  const page = await phone("de");
  const mexico = DEFINITIONS.find(({ name }) => name === "mexico");
  await page.getByLabel("Message", { exact: true }).fill("/mex");
  expect(await page.getByRole("listbox").locator("span").innerText()).toBe(
    mexico.description_localizations.de,
  );

  await send(page, "/mexico party");
  await page.locator(".message:last-child .text time", { hasText: /^in (\d+ Stunden|1 Tag)$/ }).waitFor();
  await page.getByLabel("Crowd").selectOption("9");
  await board(page).getByText("Iñigo").waitFor();
});
