import { formatsOf } from "../formats.ts";

const format = formatsOf("nl");

export const grouped = format.grouped;
export const amount = format.amount;
export const decimal = format.decimal;
export const oneDecimal = format.oneDecimal;
export const listed = format.listed;
export const numbers = { grouped, decimal, oneDecimal };

export function counted(count: number, one: string, many: string): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** Never 0% or 100% for what is not certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "minder dan 1%";
  return rounded === 100 && chance < 1 - 1e-9 ? "meer dan 99%" : `${rounded}%`;
}
