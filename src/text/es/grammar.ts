import { formatsOf } from "../formats.ts";

// Spaces group the digits, because countries read a dot in different ways.
const format = formatsOf("es", "\u00a0");

export const grouped = format.grouped;
export const amount = format.amount;
export const decimal = format.decimal;
export const oneDecimal = format.oneDecimal;
export const listed = format.listed;
export const numbers = { grouped, decimal, oneDecimal };

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "menos del 1%";
  return rounded === 100 && chance < 1 - 1e-9 ? "más del 99%" : `${rounded}%`;
}
