import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { ROOT } from "../tools/config.ts";

// Makes the package's JavaScript and types. They are committed, because a `prepare` script breaks a global install
// from a git URL. With `--check` it only says whether they are up to date.

const FOLDER = join(ROOT, "library/generated");
const HEADING = "// Made from library/ by `npm run generate`. Do not edit it.\n";
/** Their declarations mention only each other, so they join into one file. */
const PUBLIC_FILES = ["types", "data", "print"];

function javaScript(): string {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["library/index.ts"],
    bundle: true,
    packages: "external",
    format: "esm",
    target: "es2022",
    charset: "utf8",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

function declarations(): string {
  const folder = mkdtempSync(join(tmpdir(), "dicecup-types-"));
  const flags = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--noResolve"];
  const sources = PUBLIC_FILES.map((name) => join(ROOT, `library/${name}.ts`));
  try {
    execFileSync(process.execPath, [
      join(ROOT, "node_modules/typescript/bin/tsc"),
      ...flags,
      "--outDir",
      folder,
      ...sources,
    ]);
    const files = PUBLIC_FILES.map((name) => readFileSync(join(folder, `${name}.d.ts`), "utf8"));
    return files.join("").replace(/^import .*\r?\n/gm, "");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
mkdirSync(FOLDER, { recursive: true });
for (const [name, made] of Object.entries({ "index.js": javaScript(), "index.d.ts": declarations() })) {
  const [path, text] = [join(FOLDER, name), HEADING + made.replaceAll("\r\n", "\n")];
  if (!check) writeFileSync(path, text);
  else if (readFileSync(path, "utf8").replaceAll("\r\n", "\n") !== text) {
    console.error(`library/generated/${name} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  }
}
