import { gzipSync } from "node:zlib";
import type { Row } from "../measure.ts";
import { bundle } from "../rig/bundle.ts";
import { figure } from "../rig/figures.ts";

const MOST_KIB = 110;

export async function bundleSize(): Promise<Row[]> {
  const { code } = await bundle("dicecup");
  const kib = gzipSync(code).length / 1024;
  const result = `${figure(kib, 1)} KiB (${figure(Buffer.byteLength(code) / 1024)} unzipped)`;
  return [{ measure: "Bundle, gzipped", target: `≤ ${MOST_KIB} KiB`, result, met: kib <= MOST_KIB }];
}
