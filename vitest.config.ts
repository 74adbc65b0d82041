import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { DEFINITIONS } from "./commands/list.ts";

process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
// Or wrangler would hand a developer's own .env to the Worker under test.
process.env.CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV = "false";

// No test is timed: this only stops one that hangs.
const patience = { testTimeout: 180_000, hookTimeout: 60_000 };

const runtime = (file: string): string => fileURLToPath(new URL(`test/runtime/${file}`, import.meta.url));
const alias = { "cloudflare:workers": runtime("workers.ts"), "cloudflare:test": runtime("testing.ts") };

const WORKER_TESTS = "test/worker/**/*.test.ts";
const SMOKE_TESTS = "test/worker/{runtime,requests}.test.ts";

export default defineConfig(({ mode }) => {
  const isFull = mode === "workerd";
  const provide = {
    // discord.js does not load in workerd, so the definitions are built here.
    commands: JSON.parse(JSON.stringify(DEFINITIONS)),
    storm: isFull ? { classic: 200, live: 30 } : { classic: 10, live: 2 },
  };
  return {
    test: {
      // By default one core is left free, which on two cores halves the speed.
      maxWorkers: availableParallelism(),
      projects: [
        {
          test: { name: "node", include: ["test/{pure,simulation,tools}/**/*.test.ts"], alias, ...patience },
        },
        {
          test: {
            name: "worker",
            include: [WORKER_TESTS],
            setupFiles: ["test/runtime/setup.ts", "test/worker/setup.ts"],
            isolate: false,
            alias,
            provide,
            ...patience,
          },
        },
        {
          plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
          test: {
            name: "workerd",
            include: [isFull ? WORKER_TESTS : SMOKE_TESTS],
            setupFiles: ["test/worker/setup.ts"],
            provide,
            deps: { optimizer: { ssr: { enabled: true, include: ["zod"] } } },
            ...patience,
          },
        },
      ],
    },
  };
});
