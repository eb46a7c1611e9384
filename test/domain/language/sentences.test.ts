import { globSync, readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { sentences } from "../../../src/domain/language/sentences.ts"
import { ReadFailureCode } from "../../../src/domain/read-failure.ts"
import { routes } from "../../harness/routes.ts"

const apiCodes = routes.flatMap((route) => route.errors.map((error) => error.split(" ")[1]!))

/** Jobs and imports store their codes as plain text, so these are found where they are written. */
const storedCodes = globSync("src/{domain/wb,domain/documents/recognition,formats,layers,services,streams}/**/*.ts", {
  exclude: ["src/formats/trial-balance/**"]
})
  .flatMap((path) => [...readFileSync(path, "utf8").matchAll(/code(?::| =| \?\?) ["']([A-Z]+_[A-Z_]+)["']/gu)])
  .map((match) => match[1]!)
  // These two steer an import and never end one.
  .filter((code) => code !== "WB_THROTTLED" && code !== "WB_PROJECTION_FAILED")

test.each([
  ["the API", apiCodes, "NOT_FOUND"],
  ["reading files", ReadFailureCode.literals, "NOT_AN_OSV"],
  ["jobs and imports", storedCodes, "WB_BAD_REQUEST"]
])("every error code of %s has a sentence", (_, codes, known) => {
  expect(codes).toContain(known)
  expect([...new Set(codes)].filter((code) => !(code in sentences))).toEqual([])
})

test.each(Object.entries(sentences))("%s says what happened and what to do, in both languages", (_, [en, ru]) => {
  expect(en).toMatch(/^[A-Z].+\. [A-Z].+\.$/u)
  expect(ru).toMatch(/^.+\. [А-Я].+\.$/u)
})
