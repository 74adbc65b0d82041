import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration as Project } from "vitest/config";
import { DEFINITIONS } from "./commands/list.ts";

process.env.WRANGLER_SEND_METRICS = "false";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
// Or wrangler would hand a developer's own .env to the Worker under test.
process.env.CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV = "false";

// No test is timed: this only stops one that hangs.
const patience = { testTimeout: 600_000, hookTimeout: 120_000 };

const runtime = (file: string): string => fileURLToPath(new URL(`test/runtime/${file}`, import.meta.url));
const alias = {
  "cloudflare:workers": runtime("workers.ts"),
  "cloudflare:test": runtime("testing.ts"),
  "#docs/privacy.md": runtime("policy.ts"),
  "@fontsource/inter/files/inter-latin-600-normal.woff2": runtime("font.ts"),
  "@resvg/resvg-wasm/index_bg.wasm": runtime("wasm.ts"),
};

// Loading the sources and discord.js again for each file would take longer than most of its tests.
const inNode = { isolate: false, alias, ...patience };

const withBlankCharts = { ...inNode, alias: { ...alias, "@resvg/resvg-wasm": runtime("blank-resvg.ts") } };

const WORKER_TESTS = "test/worker/**/*.test.ts";
// discord.js does not load in workerd, so the definitions are built here.
const commands: unknown = JSON.parse(JSON.stringify(DEFINITIONS));

// Projects start in the order of their names. The simulation is by far the longest file, so it must come first.
const NODE_PROJECTS: Project[] = [
  // It replaces the clock and the timers, so it shares no process with other tests.
  { test: { name: "simulation", include: ["test/simulation/**/*.test.ts"], ...withBlankCharts } },
  { test: { name: "unit", include: ["test/{pure,tools}/**/*.test.ts"], ...inNode } },
  {
    test: {
      name: "worker",
      include: [WORKER_TESTS],
      // Its months of games are slow in sql.js, so it runs in workerd alone.
      exclude: ["test/worker/leaderboards.test.ts"],
      setupFiles: ["test/runtime/setup.ts", "test/worker/setup.ts"],
      provide: { commands, storm: { classic: 10, live: 2 } },
      ...withBlankCharts,
    },
  },
];

async function workerdProject(): Promise<Project> {
  const { cloudflareTest } = await import("@cloudflare/vitest-pool-workers");
  return {
    plugins: [cloudflareTest({ wrangler: { configPath: "./wrangler.toml" } })],
    // The pool finds the font only at a path inside the project, and node_modules may be a link.
    resolve: { preserveSymlinks: true },
    test: {
      name: "workerd",
      include: [WORKER_TESTS],
      setupFiles: ["test/worker/setup.ts"],
      provide: { commands, storm: { classic: 200, live: 30 } },
      deps: { optimizer: { ssr: { enabled: true, include: ["zod"] } } },
      ...patience,
    },
  };
}

export default defineConfig(async ({ mode }) => ({
  test: {
    // By default one core is left free, which on two cores halves the speed.
    maxWorkers: availableParallelism(),
    projects: mode === "workerd" ? [await workerdProject()] : NODE_PROJECTS,
  },
}));
