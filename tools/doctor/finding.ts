export interface Finding {
  /** A check is skipped when it has nothing to look at. */
  readonly verdict: "ok" | "FAIL" | "skip";
  readonly detail: string;
}

export const passed = (detail: string): Finding => ({ verdict: "ok", detail });
export const failed = (detail: string): Finding => ({ verdict: "FAIL", detail });
export const skipped = (detail: string): Finding => ({ verdict: "skip", detail });

export const DEPLOY = "Run `npm run deploy` (or `dicecup deploy`).";
