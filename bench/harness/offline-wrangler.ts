import type * as Wrangler from "wrangler";

/** Loads wrangler so that it asks the network for nothing, here and in any process started afterwards. */
export function offlineWrangler(logFolder: string): Promise<typeof Wrangler> {
  process.env.WRANGLER_SEND_METRICS = "false";
  process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
  process.env.WRANGLER_HIDE_BANNER = "true";
  process.env.WRANGLER_LOG_PATH = logFolder;
  return import("wrangler");
}
