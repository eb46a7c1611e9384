import { Result } from "effect"
import { describe, expect, it } from "vitest"
import { adviceTexts } from "../../../src/domain/consolidation/readiness/finding-texts.ts"
import { openingLines, undividedAccounts } from "../../../src/domain/consolidation/readiness/statement-findings.ts"
import { unclosedBooks } from "../../../src/domain/consolidation/readiness/unclosed-books.ts"
import { applyWaivers, subjectToWaive } from "../../../src/domain/consolidation/readiness/waiver.ts"
import { withoutClosed } from "../../../src/domain/consolidation/readiness/without-closed.ts"
import { noKopecks } from "../../../src/domain/ledger/amounts.ts"

const about = { legal_entity_ids: [], document_ids: [] }

/** Each amount is debit less credit, in roubles. */
const rowsOf = (amounts: Record<string, number>, stage = "closing") =>
  Object.entries(amounts).map(([account_code, amount]) => ({
    account_code,
    amounts: { ...noKopecks, [`${stage}_${amount > 0 ? "debit" : "credit"}`]: BigInt(Math.abs(amount) * 100) }
  }))

describe("books that are not closed", () => {
  const signs = (rows, { chart = "RU", startsTheYear = false, netAssets = 0n } = {}) =>
    unclosedBooks({ chart, rows, startsTheYear } as never, netAssets, about).map(
      (warning) => "sign" in warning && `${warning.sign} ${warning.amount}`
    )

  it.each([
    [{ "90.01": -50, "90.02": 30, "90.09": 20, "99": -20, "20": 4, "44": 3 }, []],
    [{ "42": -5, "14": -1, "16": -2, "02": -9, "60.01": -1, "60.02": 1, "62.01": 1, "62.02": -1, "60": 1 }, []],
    [{ "90.01": -50, "90.02": 30 }, ["result_not_closed -20.00"]],
    [{ "90.01": -5, "91.02": 5 }, ["result_not_closed 0.00"]],
    [{ "25": 3, "26.01": 4 }, ["costs_not_closed 7.00"]],
    [{ "000": -8 }, ["opening_balances_unfinished -8.00"]],
    [{ "41.01": -2, "41.02": 9, "45.01": -1 }, ["negative_stock -3.00"]],
    [{ "50.01": -6, "51": 100 }, ["negative_cash -6.00"]],
    [{ "60.01": 7 }, ["wrong_side 7.00"]],
    [{ "60.22": -7 }, ["wrong_side -7.00"]],
    [{ "62.01": -7 }, ["wrong_side -7.00"]],
    [{ "62.02": 7 }, ["wrong_side 7.00"]]
  ])("closing balances %j give %j", (balances, expected) => {
    expect(signs(rowsOf(balances))).toEqual(expected)
  })

  it("reads a negative amount as one on the other side, also beside a right one", () => {
    const amounts = { ...noKopecks, closing_credit: -300n }
    expect(signs([{ account_code: "60.01", amounts }])).toEqual(["wrong_side 3.00"])
    const gross = { ...noKopecks, closing_debit: 900n, closing_credit: 200n }
    expect(signs([{ account_code: "62.01", amounts: gross }])).toEqual(["wrong_side -2.00"])
  })

  it("minds an opening result only on 1 January", () => {
    const rows = rowsOf({ "90.01": -50, "90.09": 50, "99": -50 }, "opening")
    expect([signs(rows), signs(rows, { startsTheYear: true })]).toEqual([[], ["last_year_not_closed -50.00"]])
  })

  it("reads each chart by its own accounts", () => {
    expect(signs(rowsOf({ "1030": -1, "1360": -4, "1330": -2 }), { chart: "KZ", netAssets: -700n })).toEqual([
      "negative_stock -2.00",
      "negative_cash -1.00",
      "negative_net_assets -7.00"
    ])
  })
})

it.each([
  ["RU", rowsOf({ "90": -5, "68": -1, "91.01": -1, "62": 7 }, "turnover"), [["68", "90"]]],
  ["RU", rowsOf({ "68": -1 }), []],
  ["BY", rowsOf({ "90": -5 }, "turnover"), []]
] as const)("asks for subaccounts where income or tax moved without them (%#)", (chart, rows, expected) => {
  expect([...undividedAccounts(chart, rows, about)]).toMatchObject(expected.map((account_codes) => ({ account_codes })))
})

it("names the lines on which the opening column parts from the previous version, and no totals", () => {
  const sheet = (stage: string, lines: Record<string, string>) =>
    Object.entries(lines).map(([line, consolidated]) => ({
      line,
      is_total: line === "1600",
      [stage]: { consolidated }
    }))
  const statements = (balance_sheet) => ({ balance_sheet, entities: [] }) as never
  const before = sheet("closing", { 1210: "5.00", 1230: "2.00", 1250: "1.00", 1600: "8.00" })
  const now = sheet("opening", { 1210: "6.00", 1240: "0.00", 1250: "1.00", 1600: "7.00" })
  expect([...openingLines(statements(now), "v1" as never, statements(before))]).toMatchObject([
    {
      lines: [
        { line: "1210", previous_closing: "5.00", opening: "6.00" },
        { line: "1230", previous_closing: "2.00", opening: "0.00" }
      ]
    }
  ])
})

describe("waivers", () => {
  const code = "INTERCOMPANY_ONE_SIDED"
  const found = [
    { code, legal_entity_ids: ["b", "a"], document_ids: ["b62"] },
    { code, legal_entity_ids: ["b", "c"], document_ids: ["b62", "b66"] },
    { code: "SUMS_FAIL", legal_entity_ids: ["a"], document_ids: ["a51"] },
    { code: "ENTRY_NOT_REVIEWED", legal_entity_ids: ["a", "b"], document_ids: [] }
  ] as never

  it("hold for a pair whichever of the two is the creditor, and for no other", () => {
    const waiver = { code, document_id: null, legal_entity_ids: ["a", "b"] }
    const { blockers, waived } = applyWaivers([waiver] as never, found)
    expect(waived).toMatchObject([{ waiver, blocker: { legal_entity_ids: ["b", "a"] } }])
    expect(blockers.map((blocker) => blocker["waive_with"])).toEqual([
      { code, legal_entity_ids: ["b", "c"] },
      { code: "SUMS_FAIL", document_id: "a51" },
      undefined
    ])
  })

  it.each([
    [
      { code, legal_entity_ids: ["b", "a"] },
      { code, legal_entity_ids: ["a", "b"] }
    ],
    [
      { code, document_id: "b66" },
      { code, legal_entity_ids: ["b", "c"] }
    ],
    [{ code, document_id: "b62" }, null],
    [{ code, legal_entity_ids: ["b"] }, null],
    [{ code, legal_entity_ids: ["a", "c"] }, null],
    [{ code: "SUMS_FAIL", document_id: "b62" }, null]
  ])("take the request %j as %j", (asked, subject) => {
    expect(Result.getOrNull(subjectToWaive(asked as never, applyWaivers([], found)))).toEqual(
      subject && { ...subject, account_codes: [] }
    )
  })

  it.each(["The one from secret.xlsx was left out. Put it back.", adviceTexts.putBack[0]])(
    "do not say %j of a file that was deleted since",
    (advice) => {
      const blocker = { code, document_ids: [], message: "No detail." }
      const named = {
        message: `No detail. ${advice}`,
        left_out_document_id: "d"
      }
      const readiness = { board: [], warnings: [], waived: [{ blocker: { ...blocker, ...named } }] }
      expect(withoutClosed(readiness as never, new Set(["d"])).waived).toEqual([{ blocker }])
    }
  )
})
