import { Effect } from "effect"
import { expect, test } from "vitest"
import { containers } from "../../src/demo/trial-balance/containers.ts"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { sniffFileKind } from "../../src/formats/file-kind.ts"
import { zipOf } from "./spreadsheet/archives.ts"
import { csv, failureOf, xlsx } from "./trial-balance/reading.ts"

const PORTAL_HEADER = "Код номенклатуры | Тип документа | Обоснование для оплаты"

test.each(containers)("a trial balance is known in %s", async (container) => {
  const bytes = trialBalanceFile({ company: "Лютик", period: "2025 г.", rows: [] }, container)
  expect(await Effect.runPromise(sniffFileKind(bytes))).toBe("trial_balance")
})

test.each([
  ["xlsx", () => xlsx(PORTAL_HEADER)],
  ["csv", () => csv(PORTAL_HEADER)],
  ["a zip", () => zipOf({ "report.xlsx": xlsx(PORTAL_HEADER) })],
  [
    "a sheet past the row limit",
    () => zipOf({ "xl/worksheets/sheet1.xml": PORTAL_HEADER + "<row>1</row>".repeat(300_000) })
  ]
])("a portal report in %s, sent as a trial balance, says so", async (_, make) => {
  expect(await failureOf(await make())).toMatchObject({
    code: "NOT_AN_OSV",
    message: expect.stringContaining("Wildberries")
  })
})
