import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/package/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 600_000,
    // By default one core is left free, and two cores would run one file at a time.
    maxWorkers: availableParallelism(),
  },
});
