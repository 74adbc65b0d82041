import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { DEFINITIONS } from "./commands/list.ts";

process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
// Or wrangler would hand a developer's own .env to the Worker under test.
process.env.CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV = "false";

// No test is timed: this only stops one that hangs.
const patience = { testTimeout: 180_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "node", include: ["test/{pure,tools}/**/*.test.ts"], ...patience } },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
        test: {
          name: "workerd",
          include: ["test/worker/**/*.test.ts"],
          // discord.js does not load in workerd, so the definitions are built here.
          provide: { commands: JSON.parse(JSON.stringify(DEFINITIONS)) },
          deps: {
            optimizer: { ssr: { enabled: true, include: ["discord-api-types/v10", "@discordjs/rest"] } },
          },
          ...patience,
        },
      },
    ],
  },
});
