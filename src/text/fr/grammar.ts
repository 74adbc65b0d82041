import { type Chips, typedChips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { groupedIn } from "../numbers.ts";

const NO_BREAK_SPACE = "\u00a0";

const inFrench = groupedIn("fr-FR");

/** `1 000`, `7,5`. Intl groups with a narrow space, which some fonts lack. */
export function grouped(digits: string | number): string {
  return inFrench(digits).replaceAll("\u202f", NO_BREAK_SPACE);
}

/** `1 000`, `7,50`. */
export function amount(chips: Chips): string {
  return grouped(typedChips(chips));
}

/** To one decimal, where it has one. */
export function decimal(value: number): string {
  return grouped(Math.round(value * 10) / 10);
}

export function oneDecimal(value: number): string {
  return grouped(value.toFixed(1));
}

/** `A`, `A et B`, `A, B et C`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} et ${items.at(-1)}`;
}

/** French keeps the singular below two: `0 partie`, `1,5 victoire`. */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count < 2 ? one : many}`;
}

export function withPercentSign(hundredths: number): string {
  return `${hundredths}${NO_BREAK_SPACE}%`;
}

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return `moins de ${withPercentSign(1)}`;
  return rounded === 100 && chance < 1 - 1e-9 ? `plus de ${withPercentSign(99)}` : withPercentSign(rounded);
}

export const numbers: Catalogue["numbers"] = { grouped, decimal, oneDecimal };
