import fc from "fast-check"
import { expect, test } from "vitest"
import { containers, encodings, saveAs } from "../../../src/demo/trial-balance/containers.ts"
import { isOffBalance, type LedgerLine, ledgerLines } from "../../../src/demo/trial-balance/ledger.ts"
import { printTrialBalance, type TrialBalance } from "../../../src/demo/trial-balance/print.ts"
import { inventedReports } from "./invented.ts"
import { readAll } from "./reading.ts"

const expectedLines = ({ rows, account, layout }: TrialBalance) => {
  const flatten = (line: LedgerLine, depth: number, above: Array<string>): Array<object> => {
    const details = line.isAccount ? [] : [...above, line.name]
    const own = {
      depth,
      kind: line.isAccount ? "ACCOUNT" : "DETAIL",
      account_code: line.account,
      counterparty: details[0] ?? null,
      contract: details[1] ?? null,
      ...line.amounts,
      is_leaf: line.children.length === 0,
      is_off_balance: isOffBalance(line.account)
    }
    return [own, ...line.children.flatMap((child) => flatten(child, depth + 1, details))]
  }
  const all = ledgerLines(rows, account)
  const printed = account !== undefined && layout?.version !== "8.3" ? all.flatMap((line) => line.children) : all
  return printed
    .toSorted((a, b) => Number(isOffBalance(a.account)) - Number(isOffBalance(b.account)))
    .flatMap((line) => flatten(line, 0, []))
}

test("any ledger, in any layout and container, is read back with its header, tree and amounts", async () => {
  await fc.assert(
    fc.asyncProperty(
      inventedReports,
      fc.constantFrom(...containers),
      fc.constantFrom(...encodings),
      fc.boolean(),
      async ({ reports, header }, container, encoding, isStacked) => {
        const sheets = reports.map(printTrialBalance)
        const documents = await readAll(saveAs(isStacked ? [sheets.flat()] : sheets, container, encoding))
        expect(documents).toMatchObject(
          reports.map((report) => ({
            ...header,
            kind: report.account === undefined ? "COMPANY" : "ACCOUNT",
            osv_account_code: report.account ?? null,
            company_name: report.company,
            totals_printed: true,
            issues: [],
            lines: expectedLines(report)
          }))
        )
      }
    ),
    { seed: 20_260_101, numRuns: 200 }
  )
})
