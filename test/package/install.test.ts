import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { playGame } from "../../library/index.ts";
import { codeDigest } from "../../tools/code-digest.ts";
import { ROOT } from "../../tools/config.ts";
import { post, startPlayground } from "../tools/playground.ts";

const scratch = mkdtempSync(join(tmpdir(), "dicecup-package-"));
const elsewhere = join(scratch, "a folder");
mkdirSync(elsewhere);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function run(program: string, args: string[], cwd = elsewhere) {
  const env = { ...process.env, DISCORD_TOKEN: "", DISCORD_API_URL: "http://127.0.0.1:9/api" };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function install(prefix: string, ...args: string[]) {
  run("npm", ["install", "--prefix", prefix, "--prefer-offline", "--no-audit", "--no-fund", ...args]);
}

/** As a project's dependency, where npm hoists the libraries. */
function fromTarball(prefix: string) {
  const tarball = run("npm", ["pack", "--silent", "--pack-destination", scratch], ROOT).trim();
  install(prefix, join(scratch, tarball));
  return join(prefix, "node_modules/.bin/dicecup");
}

/** Globally, from a repository made for the purpose, so that uncommitted work is tested too. */
function fromGit(prefix: string) {
  const repository = join(scratch, "repository");
  const filter = (path: string) => !["node_modules", ".git", ".env", ".dev.vars"].includes(basename(path));
  cpSync(ROOT, repository, { recursive: true, filter });
  const settings = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Test"]])
    run("git", [...settings, ...args], repository);
  install(prefix, "--global", `git+${pathToFileURL(repository).href}`);
  return join(prefix, "bin/dicecup");
}

describe.each([
  ["npm pack", fromTarball],
  ["a git URL", fromGit],
])("installed from %s", (_, from) => {
  let dicecup = "";
  beforeAll(() => {
    dicecup = from(mkdtempSync(join(scratch, "prefix ")));
  });

  test("it holds the sources and no tests or secrets", () => {
    const files = readdirSync(join(realpathSync(dicecup), "../.."));
    expect(files).toEqual(expect.arrayContaining(["src", "wrangler.toml", "LICENSE"]));
    expect(files.filter((name) => ["test", ".env", ".dev.vars"].includes(name))).toEqual([]);
  });

  test("--help explains each command", () => {
    const help = run(dicecup, ["--help"]);
    for (const name of ["play", "simulate", "deploy", "doctor", "register"])
      expect(help).toMatch(new RegExp(`^dicecup ${name}\\s`, "m"));
  });

  test("--version gives the same digest of the code as in the checkout", () => {
    expect(run(dicecup, ["--version"])).toContain(`(code ${codeDigest()})`);
  });

  test("simulate plays both games", () => {
    expect(run(dicecup, ["simulate", "mexico", "10", "5"])).toMatch(/Round 1[^]*won the game!/);
    expect(run(dicecup, ["simulate", "fivedice"])).toMatch(/Round 1[^]*rolled: \d \d \d \d \d/);
  });

  /** Writes a program in the folder whose node_modules holds the package. */
  function program(name: string, source: string) {
    const folder = join(realpathSync(dicecup), "../../../..");
    writeFileSync(join(folder, name), source);
    return folder;
  }

  test("plain Node imports the library, which draws from Math.random", () => {
    const folder = program(
      "play.mjs",
      `import { playFiveDice, playMexico } from "dicecup";
      playFiveDice();
      const dice = [5, 2, 3, 5];
      Math.random = () => (dice.shift() - 0.5) / 6;
      playMexico(5, 5);
      playMexico(-5, 5);`,
    );
    const output = run(process.execPath, ["play.mjs"], folder);
    expect(output).toMatch(/^Round 1\nGiulia rolled: \d \d \d \d \d\n/);
    expect(output).toContain(
      `${run(dicecup, ["simulate", "mexico", "5", "5", "--dice", "5,2,3,5"])}Insufficient funds. The game cannot be played.\n`,
    );
  });

  const PLAY = 'JSON.stringify([getScore(4, 5), playGame({ game: "mexico", variant: "mia", seed: 7 })])';
  const expected = JSON.stringify([54, playGame({ game: "mexico", variant: "mia", seed: 7 })]);

  test("plain Node requires the library", () => {
    const folder = program(
      "play.cjs",
      `const { getScore, playGame } = require("dicecup"); console.log(${PLAY});`,
    );
    expect(run(process.execPath, ["play.cjs"], folder).trim()).toBe(expected);
  });

  test.each(["node", "browser"] as const)(
    "the library bundles for %s in under 60 KB, with the same dice",
    (platform) => {
      const source = `import * as all from "dicecup"; const { getScore, playGame } = all; report(${PLAY}, all);`;
      const entryPoints = [join(program("entry.mjs", source), "entry.mjs")];
      const [{ text }] = buildSync({
        entryPoints,
        platform,
        bundle: true,
        minify: true,
        write: false,
      }).outputFiles;
      expect(gzipSync(text).length).toBeLessThan(60_000);
      // A new context has the language's own globals, and none of Node's.
      const report = vi.fn();
      runInNewContext(text, { report, TextEncoder, structuredClone });
      expect(report.mock.calls[0][0]).toBe(expected);
    },
  );

  test("a strict tsc accepts the library's types, and finds a wrong call", () => {
    const check = (source: string) => {
      const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
      return run(join(ROOT, "node_modules/.bin/tsc"), [...flags, "use.mts"], program("use.mts", source));
    };
    const imports =
      'import { canPlay, diceRoll, getScore, getWinner, playGame, playOneRound, type Strategy } from "dicecup";';
    expect(
      check(`${imports}
      export const winner: "Giulia" | "David" | "tie" = getWinner(playOneRound("Giulia"), getScore(diceRoll(), 5));
      export const allowed: boolean = canPlay(10, 5);
      const last: Strategy = ({ moves }) => moves.at(-1);
      export const score: number = playGame({ game: "mexico", strategies: [last] }).rounds[0].turns[0].score;`),
    ).toBe("");
    expect(() => check(`${imports} playOneRound(1);`)).toThrow(
      expect.objectContaining({ stdout: expect.stringContaining("TS2345") }),
    );
  });

  test("play serves the page and the dice, and starts a game", async () => {
    const playground = await startPlayground({}, dicecup, elsewhere);
    try {
      for (const path of ["/", "/page.js", "/page.css", "/emoji/1400000000000000301"]) {
        expect((await fetch(playground.url + path)).status, path).toBe(200);
      }
      expect((await post(playground.url, "/mexico 10 5")).status).toBe(204);
    } finally {
      await playground.stop();
    }
  });

  test("doctor says that the token is missing, and fails", () => {
    expect(() => run(dicecup, ["doctor"])).toThrow(/To mend: Token/);
  });

  test("deploy --dry-run builds the Worker and leaves nothing behind", () => {
    expect(run(dicecup, ["deploy", "--dry-run"])).toMatch(/Total Upload[^]*nothing was changed/);
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});
