import { highest } from "../engine/lists.ts";
import { type Refusal, refuse } from "../games/refusal.ts";
import { counted } from "../games/words.ts";
import { HOUR, MINUTE, SECOND } from "../sitting/time.ts";

export interface Start {
  readonly table: string;
  readonly channel: string;
  readonly person: string;
  readonly at: number;
}

export const STARTS_MATTER_FOR = HOUR;

const LIMITS = [
  { of: "channel", most: 6, within: MINUTE, rule: "A channel can start 6 games a minute." },
  { of: "person", most: 60, within: STARTS_MATTER_FOR, rule: "You can start 60 games an hour." },
] as const;

function spoken(wait: number): string {
  return wait <= MINUTE
    ? counted(Math.ceil(wait / SECOND), "second")
    : counted(Math.ceil(wait / MINUTE), "minute");
}

/** `earlier` runs from oldest to newest. */
export function overLimit(earlier: readonly Start[], start: Start): Refusal | undefined {
  const waits = LIMITS.map(({ of, most, within, rule }) => {
    const blocking = earlier.filter((one) => one[of] === start[of]).at(-most);
    return { rule, wait: blocking ? blocking.at + within - start.at : 0 };
  });
  const [longest] = highest(waits, ({ wait }) => wait);
  return longest && longest.wait > 0
    ? refuse(`${longest.rule} Try again in ${spoken(longest.wait)}.`)
    : undefined;
}
