import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/browser/*.test.ts"],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // Most of the time goes in waiting for turns.
    maxWorkers: 3,
  },
});
