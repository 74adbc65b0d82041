import { gzipSync } from "node:zlib";
import { bundle, type Module } from "../harness/bundle.ts";
import { formatNumber } from "../harness/numbers.ts";
import type { Row } from "../measure.ts";

const MAX_SCRIPT_KIB = 200;
const MAX_UPLOAD_MB = 1.5;

function gzipped(modules: readonly Module[]): number {
  return gzipSync(Buffer.concat(modules.map(({ contents }) => contents))).length;
}

export async function bundleSize(): Promise<Row[]> {
  const { modules } = await bundle("dicecup");
  const kib = gzipped(modules.filter(({ type }) => type === "ESModule")) / 1024;
  const mb = gzipped(modules) / 1e6;
  return [
    {
      measure: "The script, gzipped",
      target: `≤ ${MAX_SCRIPT_KIB} KiB`,
      result: `${formatNumber(kib)} KiB`,
      met: kib <= MAX_SCRIPT_KIB,
    },
    {
      measure: "The whole upload, gzipped",
      target: `≤ ${MAX_UPLOAD_MB} MB`,
      result: `${formatNumber(mb, 2)} MB`,
      met: mb <= MAX_UPLOAD_MB,
    },
  ];
}
