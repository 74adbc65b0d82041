import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { codeDigest } from "../../tools/code-digest.ts";
import { dicecupInProcess } from "./run.ts";

const scratch = mkdtempSync(join(tmpdir(), "dicecup-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const FILES = { "src/games/a.ts": "one\ntwo\n", "commands/b.ts": "three\n", "docs/privacy.md": "four\n" };

function digestWith(changes: Record<string, string>) {
  const root = mkdtempSync(join(scratch, "copy-"));
  for (const [path, text] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return codeDigest(root);
}

test.each<[string, Record<string, string>]>([
  ["another folder", {}],
  ["CRLF and a BOM", { "src/games/a.ts": "\ufeffone\r\ntwo\r\n" }],
  ["a system's stray files", { "src/.DS_Store": "x", "src/games/._a.ts": "x", "src/games/a.ts~": "x" }],
  ["tests and the host's settings", { "test/a.ts": "x", "wrangler.toml": "x", ".env": "x" }],
])("the digest is the same with %s", (_, changes) => {
  expect(digestWith(changes)).toBe(digestWith({}));
});

test.each([...Object.keys(FILES), "src/new.ts"])("the digest changes with %s", (path) => {
  expect(digestWith({ [path]: "other" })).not.toBe(digestWith({}));
});

test("--version prints the version and the digest", async () => {
  expect(await dicecupInProcess(["--version"])).toEqual({
    code: 0,
    stdout: `${manifest.version} (code ${codeDigest()})\n`,
    stderr: "",
  });
});
