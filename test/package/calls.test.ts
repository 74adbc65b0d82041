import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../tools/config.ts";

// During a deploy, a Worker and an object may be of different releases. A call that they know by the same name must
// mean the same to both, so a method whose arguments or answer change gets a new name.

const RELEASES = { "1.1": "e90c6ba", "2.0": "14c13cd" };

/** Fails to compile if a method of both releases has other fields or values. The error lists those methods. */
const COMPARISON = `
import type * as Old from "./src/worker.ts";
import type * as New from ${JSON.stringify(join(ROOT, "src/worker.ts"))};

// A Worker that does not know a refusal apologises, and a message goes to Discord unread.
type Shape<T> = T extends { refusalCode: string } ? "refusal"
  : T extends { allowed_mentions: object } ? "message"
  : T extends { application_id: string } ? "interaction"
  : T extends Uint8Array ? "bytes"
  : T extends object ? { [Key in keyof T]-?: Shape<T[Key]> }
  : T;
type Call<Method> = Method extends (...args: infer Args) => infer Answer ? Shape<[Args, Awaited<Answer>]> : never;
type Changed<A, B> = {
  [Name in keyof A & keyof B]-?: [Call<A[Name]>, Call<B[Name]>] extends [Call<B[Name]>, Call<A[Name]>] ? never : Name;
}[keyof A & keyof B];

declare const changed: \`Club.\${Changed<Old.Club, New.Club> & string}\` | \`Table.\${Changed<Old.Table, New.Table> & string}\`;
export const none: never = changed;
`;

test.each(Object.entries(RELEASES))("no call has changed under its name since %s", (_, commit) => {
  const folder = mkdtempSync(join(tmpdir(), "dicecup-calls-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const archive = execFileSync("git", ["archive", commit, "src", "package.json"], {
    cwd: ROOT,
    maxBuffer: 1e8,
  });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "comparison.ts"), COMPARISON);
  const config = {
    extends: join(ROOT, "tsconfig.json"),
    include: ["comparison.ts", join(ROOT, "src/assets.d.ts")],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));

  const tsc = spawnSync(join(ROOT, "node_modules/.bin/tsc"), ["--noErrorTruncation"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(tsc.stdout + tsc.stderr).toBe("");
  expect(tsc.status).toBe(0);
});
