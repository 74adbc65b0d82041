import type { Row } from "../measure.ts";
import { figure, median } from "./figures.ts";

/**
 * Each contender's median over some rounds. They take turns and the order rotates, so that a machine whose
 * speed drifts favours none. The first `warmUp` rounds are thrown away.
 */
export async function interleave<Name extends string>(
  { warmUp, rounds }: { readonly warmUp: number; readonly rounds: number },
  contenders: Readonly<Record<Name, (round: number) => Promise<number>>>,
): Promise<(name: Name) => number> {
  const entries = Object.entries<(round: number) => Promise<number>>(contenders);
  const samples: { name: string; value: number }[] = [];
  for (let round = 0; round < warmUp + rounds; round++) {
    const first = round % entries.length;
    for (const [name, run] of [...entries.slice(first), ...entries.slice(0, first)]) {
      const value = await run(round);
      if (round >= warmUp) samples.push({ name, value });
    }
  }
  return (name: Name): number => median(samples.filter((one) => one.name === name).map(({ value }) => value));
}

/** A time of ours against a baseline's, both in milliseconds. */
export function timeRow(measure: string, most: number, baseline: string, ours: number, theirs: number): Row {
  return {
    measure,
    target: `≤ ${most} × ${baseline}`,
    result: `${figure(ours / theirs, 2)} × (${figure(ours, 1)} ms against ${figure(theirs, 1)})`,
    met: ours / theirs <= most,
  };
}
