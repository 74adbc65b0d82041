import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/browser/*.test.ts"],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // These games have real dice and a real clock, so a rare one runs long. The report marks a test that was retried.
    retry: 2,
    // Most of the time goes in waiting for turns.
    maxWorkers: 2,
  },
});
