import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "pictures" ? "test/browser/pictures.ts" : "test/browser/*.test.ts"],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    // Most of the time goes in waiting for turns.
    maxWorkers: 3,
  },
}));
