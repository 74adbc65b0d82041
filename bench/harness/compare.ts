import { median } from "./numbers.ts";

/**
 * Each candidate's median over some rounds. They take turns and the order rotates, so that a machine whose
 * speed drifts favours none. The first `warmUp` rounds are thrown away.
 */
export async function interleave<Name extends string>(
  { warmUp, rounds }: { readonly warmUp: number; readonly rounds: number },
  candidates: Readonly<Record<Name, (round: number) => Promise<number>>>,
): Promise<(name: Name) => number> {
  const entries = Object.entries<(round: number) => Promise<number>>(candidates);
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
