import { type Chips, typedChips } from "../../engine/chips.ts";
import type { Catalogue } from "../catalogue.ts";
import { groupedIn } from "../numbers.ts";

/** `1.000`, `7,5`. */
export const grouped: (digits: string | number) => string = groupedIn("pt-BR");

/** `1.000`, `7,50`. */
export function amount(chips: Chips): string {
  return grouped(typedChips(chips));
}

/** To one decimal, where it has one. */
export function decimal(value: number): string {
  return grouped(Math.round(value * 10) / 10);
}

export function oneDecimal(value: number): string {
  return value.toFixed(1).replace(".", ",");
}

/** `A`, `A e B`, `A, B e C`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} e ${items.at(-1)}`;
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "menos de 1%";
  return rounded === 100 && chance < 1 - 1e-9 ? "mais de 99%" : `${rounded}%`;
}

export const numbers: Catalogue["numbers"] = { grouped, decimal, oneDecimal };
