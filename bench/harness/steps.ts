import { at, highest } from "../../src/util.ts";
import type { Row } from "../measure.ts";
import { formatNumber } from "./numbers.ts";

export const MAX_STEP_MS = 1000;
const MAX_STEP_MB = 64;

/** One command, press or alarm: its CPU, and the heap after it. */
export interface Step {
  readonly name: string;
  readonly ms: number;
  readonly mb: number;
}

export function dearestStepRow(measure: string, steps: readonly Step[]): Row {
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
    target: `< ${formatNumber(MAX_STEP_MS)} ms, < ${MAX_STEP_MB} MB`,
    result: `${formatNumber(longest.ms)} ms (${longest.name}); ${formatNumber(largest.mb)} MB (${largest.name})`,
    met: longest.ms < MAX_STEP_MS && largest.mb < MAX_STEP_MB,
  };
}
