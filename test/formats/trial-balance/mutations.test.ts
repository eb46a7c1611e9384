import { Effect, Result, Schema } from "effect"
import fc from "fast-check"
import { expect, test } from "vitest"
import { containers, saveAs } from "../../../src/demo/trial-balance/containers.ts"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { printTrialBalance } from "../../../src/demo/trial-balance/print.ts"
import { RecognizedDocument } from "../../../src/domain/ledger/recognized-document.ts"
import { Decimal } from "../../../src/domain/money.ts"
import { readTrialBalances } from "../../../src/formats/trial-balance/read.ts"
import { inventedReports } from "./invented.ts"

const runs = { seed: 20_260_102, numRuns: 200, endOnFailure: true }

/** A defect rejects. Whatever is read must be fit to store. */
const answerTo = async (bytes: Uint8Array) => {
  const answer = await Effect.runPromise(Effect.result(readTrialBalances(bytes)))
  if (Result.isSuccess(answer)) Schema.decodeUnknownSync(Schema.Array(RecognizedDocument))(answer.success)
  expect(JSON.stringify(Result.isSuccess(answer) ? answer.success : answer.failure.message)).not.toMatch(
    /\\u0000|\\ud[89a-f]/u
  )
  return answer
}

test("changed bytes give documents or a typed failure", async () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(
      inventedReports,
      fc.constantFrom(...containers),
      changes,
      async ({ reports }, container, edits) => {
        const bytes = trialBalanceFile(reports, container)
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte
        await answerTo(bytes)
      }
    ),
    runs
  )
})

test("a workbook that is cut off is refused, or has lost nothing", async () => {
  const share = fc.integer({ min: 2, max: 99 })
  await fc.assert(
    fc.asyncProperty(
      inventedReports,
      fc.constantFrom("xlsx", "xls", "ods", "html"),
      share,
      async ({ reports }, container, percent) => {
        const bytes = trialBalanceFile(reports[0]!, container)
        const answer = await answerTo(bytes.subarray(0, Math.floor((bytes.length * percent) / 100)))
        if (Result.isSuccess(answer)) expect(answer).toEqual(await answerTo(bytes))
        else expect(answer.failure.code).toBe("UNREADABLE_FILE")
      }
    ),
    runs
  )
})

test("changed, moved and repeated rows give documents or a typed failure", async () => {
  const cell = fc.oneof(
    fc.constantFrom("", "Итого", "Дебет", "БУ", "60", "ПО КЛАССУ", "\0", "1e400", new Decimal("9e15")),
    fc.string({ unit: "binary" })
  )
  const edit = fc.record({
    from: fc.nat(),
    to: fc.nat(),
    column: fc.nat(9),
    cell,
    level: fc.nat(7),
    isCopy: fc.boolean()
  })
  await fc.assert(
    fc.asyncProperty(
      inventedReports,
      fc.constantFrom("xlsx", "csv"),
      fc.array(edit, { maxLength: 12 }),
      async ({ reports }, container, edits) => {
        const rows = reports.flatMap(printTrialBalance)
        for (const { from, to, column, cell: value, level, isCopy } of edits) {
          const cells = [
            ...rows.splice(from % rows.length, 1, ...(isCopy ? [rows[from % rows.length]!] : []))[0]!.cells
          ]
          cells[column] = value
          rows.splice(to % (rows.length + 1), 0, { cells, level })
        }
        await answerTo(saveAs([rows], container))
      }
    ),
    runs
  )
})
