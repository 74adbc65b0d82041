export const QUOTA_SPENT = "Exceeded allowed rows written in Durable Objects free tier.";

/** The platform tries a throwing alarm again after each of these waits, and then drops it. */
export const ALARM_RETRIES = [2000, 4000, 8000, 16_000, 32_000, 64_000];

export const isWrite = (query: string) =>
  /\b(INSERT|UPDATE|DELETE|REPLACE INTO|CREATE|ALTER|DROP)\b/i.test(query);
