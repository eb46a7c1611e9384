import { configDefaults, defineConfig } from "vitest/config"

// Real files cannot be kept in the repository, so their tests run only when told where they are.
const corpus = process.env["SVOD_CORPUS_DIR"] === undefined ? ["test/corpus/**"] : []

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...corpus],
    globalSetup: "test/harness/global-setup.ts",
    maxWorkers: 2,
    // Limits that end a hung test; no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 20 } }
  }
})
