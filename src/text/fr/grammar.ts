import { formatsOf } from "../formats.ts";

// The usual narrow space is hard to see on a phone.
const format = formatsOf("fr", "\u00a0");

export const grouped = format.grouped;
export const amount = format.amount;
export const decimal = format.decimal;
export const oneDecimal = format.oneDecimal;
export const listed = format.listed;
export const numbers = { grouped, decimal, oneDecimal };

const NO_BREAK_SPACE = "\u00a0";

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
