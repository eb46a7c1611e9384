import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Limits that end a hung test; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000
  }
})
