import { DAILY_ALLOWANCE } from "../../records/limits.ts";

/** A restore of this many rows fits a day's allowance, with room to make the tables. */
export const MOST_ROWS = DAILY_ALLOWANCE - 1000;
/** What Discord lets anyone upload. It leaves room for an editor's indentation. */
export const MOST_FILE_BYTES = 10 * 1024 * 1024;
/** Parsed, a value takes far more memory than its few bytes of text. */
const MOST_VALUES = 400_000;

/** Counts the marks that come before a value in JSON, without parsing it. */
export function hasTooManyValues(json: string): boolean {
  const mark = /[,[{]/g;
  let values = 0;
  while (values <= MOST_VALUES && mark.test(json)) values++;
  return values > MOST_VALUES;
}
