import { Effect } from "effect"
import { describe, expect, test } from "vitest"
import { saveAs } from "../../src/demo/trial-balance/containers.ts"
import { amountFields, sumAmounts } from "../../src/domain/ledger/amounts.ts"
import type { RecognizedDocument } from "../../src/domain/ledger/recognized-document.ts"
import { Decimal } from "../../src/domain/money.ts"
import { readWorkbook } from "../../src/formats/spreadsheet/workbook.ts"
import { failureOf, issuesOf, read } from "../formats/trial-balance/reading.ts"
import { corpusFile, otherSamples, periodOfSample, trialBalanceSamples } from "./corpus.ts"

interface Entry {
  file: string
  account_code: string | null
  totals: RecognizedDocument["totals"] | null
  leaf_turnover_debit: string
  leaf_turnover_credit: string
}

const documents: Array<Entry> = trialBalanceSamples

const ISSUES: Array<[RegExp, Array<string>]> = [
  [/58\.01\.4/u, ["PERIOD_NOT_A_QUARTER", "REPORT_FILTERED"]],
  [/account-21/u, ["REPORT_FILTERED"]],
  [/no-title/u, ["PERIOD_MISSING", "DEBIT_DIFFERS_FROM_CREDIT"]],
  [
    /bank/u,
    ["ROW_DOES_NOT_ADD_UP", "CHILDREN_DIFFER_FROM_PARENT", "LINES_DIFFER_FROM_TOTAL", "DEBIT_DIFFERS_FROM_CREDIT"]
  ]
]

test("the corpus has trial balances and other reports", () => {
  expect(documents.length).toBeGreaterThan(0)
  expect(otherSamples.length).toBeGreaterThan(0)
})

test.each<{ file: string }>(otherSamples)("$file is refused by its name", async ({ file }) => {
  expect(await failureOf(corpusFile(file))).toMatchObject({
    code: "NOT_AN_OSV",
    message: expect.stringContaining("seems to be")
  })
})

describe.each(documents)("$file", (entry) => {
  test("gives its header, totals, leaves and issues", async () => {
    const document = await read(corpusFile(entry.file))
    expect(document).toMatchObject(periodOfSample(entry))
    expect(document).toMatchObject({
      kind: entry.account_code === null ? "COMPANY" : "ACCOUNT",
      osv_account_code: entry.account_code,
      totals_printed: entry.totals !== null
    })

    const leaves = document.lines.filter((line) => line.is_leaf)
    const sums = sumAmounts(leaves)
    // The bank's amounts are beyond a double's kopecks.
    const tolerance = entry.file.includes("bank") ? 1 : 0
    const expectNear = (actual: string, wanted: string) =>
      expect(new Decimal(actual).minus(wanted).abs().toNumber()).toBeLessThanOrEqual(tolerance)
    for (const field of amountFields) expectNear(document.totals[field], (entry.totals ?? sums)[field])
    expectNear(sums.turnover_debit, entry.leaf_turnover_debit)
    expectNear(sums.turnover_credit, entry.leaf_turnover_credit)
    expect(new Set(leaves.map((line) => line.kind))).toEqual(
      new Set([document.kind === "COMPANY" ? "ACCOUNT" : "DETAIL"])
    )
    expect([...new Set(issuesOf(document))]).toEqual(ISSUES.find(([name]) => name.test(entry.file))?.[1] ?? [])
  })

  test("gives the same lines and issues with its levels gone, as after a save to CSV", async () => {
    const bytes = corpusFile(entry.file)
    const [sheet] = await Effect.runPromise(readWorkbook(bytes))
    const rows = sheet!.rows.map(({ cells }) => ({
      level: 0,
      cells: Array.from(cells, (cell) => (cell instanceof Date ? cell.toISOString() : cell?.toString().trim()))
    }))
    const linesIn = async (file: Uint8Array) => {
      const document = await read(file)
      return [issuesOf(document), document.lines.map((line) => ({ ...line, sheet: "", row: 0 }))]
    }
    expect(await linesIn(saveAs([rows], "csv"))).toEqual(await linesIn(bytes))
  })
})
