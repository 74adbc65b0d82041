import { at, highest } from "../../src/util.ts";
import type { Row } from "../measure.ts";
import { formatNumber } from "./numbers.ts";

export const MAX_STEP_MS = 1000;
const MAX_STEP_MB = 64;

/** CPU, and the heap afterwards. */
export interface Cost {
  readonly ms: number;
  readonly mb: number;
}

/** One command, press or alarm. */
export interface Step extends Cost {
  readonly name: string;
}

export function dearestStepRow(
  measure: string,
  steps: readonly Step[],
  most: Cost = { ms: MAX_STEP_MS, mb: MAX_STEP_MB },
): Row {
  const longest = at(
    highest(steps, ({ ms }) => ms),
    0,
  );
  const largest = at(
    highest(steps, ({ mb }) => mb),
    0,
  );
  return {
    measure,
    target: `< ${formatNumber(most.ms)} ms, < ${most.mb} MB`,
    result: `${formatNumber(longest.ms)} ms (${longest.name}); ${formatNumber(largest.mb)} MB (${largest.name})`,
    met: longest.ms < most.ms && largest.mb < most.mb,
  };
}
