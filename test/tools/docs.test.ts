import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { DEFINITIONS } from "../../commands/list.ts";
import manifest from "../../package.json" with { type: "json" };
import { MIGRATIONS } from "../../src/club/migrations.ts";
import { SUBCOMMANDS } from "../../src/features/list.ts";
import { SETTING_NAMES } from "../../src/features/settings/settings.ts";
import { findGame } from "../../src/games/list.ts";
import { splitTags } from "../../src/discord/interaction.ts";
import { readSetup } from "../../src/setup/parse.ts";
import { ROOT } from "../../tools/config.ts";
import { parseCommand } from "../../tools/standin/parse-command.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");
const found = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, part]) => part);
const MANUAL = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));
const PAGES = ["README.md", "CHANGELOG.md", "bench/README.md", ...MANUAL];

/** As GitHub makes them from the headings. */
function anchorsOf(page: string) {
  return marked
    .lexer(read(page))
    .filter(({ type }) => type === "heading")
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
}

function linksOf(page: string) {
  return found(marked.parse(read(page), { async: false }), /(?:href|src)="(?!https:)([^"]+)"/g).map(
    (link) => {
      const [path, anchor] = link.split("#");
      return { link, target: path ? join(dirname(page), path) : page, anchor };
    },
  );
}

test.each(PAGES)("every link in %s leads to a file, and to a heading in it", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("the README links to every page, and its animations are under 2 MB", () => {
  const targets = linksOf("README.md").map(({ target }) => target);
  expect(targets).toEqual(expect.arrayContaining(MANUAL));
  const sizes = targets
    .filter((path) => path.endsWith(".gif"))
    .map((path) => statSync(join(ROOT, path)).size);
  expect(sizes[0] + sizes[1]).toBeLessThan(2_000_000);
});

test("the files and scripts that the manual names exist", () => {
  const text = PAGES.map(read).join("\n");
  const paths = found(text, /`([\w-]+\/[\w/.-]*)`/g).filter((path) => !path.startsWith("src/games/pig"));
  const missing = paths.filter(
    (path) => !["", "src", "src/table", "bench"].some((folder) => existsSync(join(ROOT, folder, path))),
  );
  // These two are an amount, and a folder that a test run makes.
  expect(missing.filter((path) => path !== "10/5" && path !== "screenshots/")).toEqual([]);
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(found(text, /npm run ([\w:]+)/g)));
});

test("every command that the pages for players show can be played", () => {
  const text = MANUAL.filter((page) => page.includes("play"))
    .map(read)
    .join("\n");
  const commands = found(text, /`(\/\w[^`]*)`/g).map((typed) =>
    typed.replace(/@\w+/g, "<@1400000000000000102>"),
  );
  expect(commands.length).toBeGreaterThan(20);
  for (const typed of commands) {
    const { command, options } = parseCommand(JSON.parse(JSON.stringify(DEFINITIONS)), typed);
    const game = findGame(command.name);
    if (game)
      expect(readSetup(game, splitTags(String(options[0]?.value ?? ""))), typed).toHaveProperty("setup");
  }
});

test("the manual has every subcommand and setting, the stored format and the version", () => {
  for (const name of Object.keys(SUBCOMMANDS)) expect(read("docs/reference.md")).toContain(`\`/dice ${name}`);
  for (const name of SETTING_NAMES) expect(read("docs/host/settings.md")).toContain(`| \`${name}\``);
  expect(read("docs/reference.md")).toMatch(new RegExp(`records +\\| ${MIGRATIONS.length} `));
  expect(read("CHANGELOG.md")).toContain(`\n## ${manifest.version}\n`);
});

test("the walkthrough's code is that of the game which the tests play", () => {
  const blocks = found(read("docs/extend/add-a-game.md"), /```ts\n([^]*?)```/g);
  expect(blocks).toHaveLength(3);
  for (const block of blocks) expect(read("docs/extend/pig.ts")).toContain(block);
});

test.each(found(read("docs/extend/library.md"), /```js\n([^]*?)```/g))(
  "the library's example %$ prints its comments",
  (code) => {
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: ROOT });
    expect(String(printed).trimEnd().split("\n")).toEqual(found(code, /\/\/ (.*)/g));
  },
);
