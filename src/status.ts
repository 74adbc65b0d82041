import { createHash } from "node:crypto";

export const STATUS_PATH = "/status";
export const PRIVACY_PATH = "/privacy";

export const STORAGE_STATES = ["working", "quota spent", "failing"] as const;
export type StorageState = (typeof STORAGE_STATES)[number];

/** What the Worker says of itself, to anyone who asks. */
export interface Status {
  readonly version: string;
  /** Missing after a plain `wrangler deploy`, and in release 1.1. */
  readonly codeDigest?: string;
  readonly keyDigest: string;
  readonly emoji: readonly string[];
  readonly storage: StorageState;
}

/** The public key is no secret, but something pasted in its place by mistake may be. */
export function keyDigest(key: string): string {
  return createHash("sha256").update(key.trim().toLowerCase()).digest("hex");
}
