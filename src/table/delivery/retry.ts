import { MINUTE, SECOND } from "../../util.ts";

export type JobName = "retire" | "ping" | "board" | "notice" | "report" | "chart";

/** A job's run of failures. */
export interface Retry {
  readonly tries: number;
  /** When to try again. */
  readonly at: number;
  /** When Discord stopped answering edits. */
  readonly failingSince?: number;
  /** How many edits were answered with 10015. */
  readonly unknownTokenAnswers?: number;
}

/** A shorter outage ends nothing. */
export const LONG_OUTAGE = MINUTE;
export const LONGEST_BACKOFF = 15 * SECOND;

/** Doubles with each try. The chance in it spreads out the tables that failed together. */
export function backoff(tries: number, longest: number): number {
  return Math.ceil(Math.min(longest, SECOND * 2 ** tries) * (0.5 + Math.random() / 2));
}

/** Whether edits had been failing for a minute when this one was sent. */
export function inLongOutage(retry: Retry | undefined, sentAt: number): boolean {
  return sentAt >= (retry?.failingSince ?? Infinity) + LONG_OUTAGE;
}
