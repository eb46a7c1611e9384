import { expect, it } from "vitest"
import { ledgerOf } from "../../../../src/demo/trial-balance/bookkeeping.ts"
import { ledgerLines, type LedgerLine, type LedgerRow } from "../../../../src/demo/trial-balance/ledger.ts"
import { addDays } from "../../../../src/domain/calendar.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { faultsOf, openVersion } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"
import { DETAILS, keepBooks, monthName, PRINTINGS, printReports, withAnalysis, YEAR } from "./books.ts"
import { inventGroup, type Company, type Group } from "./events.ts"
import { profitInStock, rightStatements } from "./one-company.ts"

const service = useService()

/** To try more groups, name their seeds: `SEEDS=5,6,7,8 npm test -- random-groups`. */
const SEEDS = (process.env["SEEDS"] ?? "1,2,3,4").split(",").map(Number)

const QUARTERS = [1, 2, 3, 4].map((quarter) => ({
  title: `${quarter} квартал ${YEAR} г.`,
  first: 3 * quarter - 2,
  last: 3 * quarter,
  fields: { period_year: YEAR, period_quarter: `Q${quarter}`, is_cumulative: false }
}))
type Period = Omit<(typeof QUARTERS)[number], "fields"> & { fields: object }

const months = (first: number, last: number): Period => {
  const [date_from, date_to] = [`${monthName(first)}-01`, addDays(`${monthName(last + 1)}-01`, -1)]
  const title = [date_from, date_to].map((day) => day.split("-").toReversed().join(".")).join(" - ")
  return { title, first, last, fields: { date_from, date_to } }
}

/** Each way cuts the year into parts, and the first part holds the first quarter. */
const CUTS = [
  [months(1, 4), months(5, 6), months(7, 7), months(8, 12)],
  QUARTERS,
  [months(1, 3), months(4, 8), months(9, 11), months(12, 12)],
  QUARTERS
]

const WHOLE_YEAR = {
  title: `${YEAR} г.`,
  first: 1,
  last: 12,
  fields: { period_year: YEAR, period_quarter: "Q4", is_cumulative: true }
}

const money = (kopecks: number) => (kopecks / 100).toFixed(2)
const kopecks = (amount: string) => Number(amount.replace(".", ""))

const withoutZeros = (lines: Record<string, number>) =>
  Object.fromEntries(Object.entries(lines).filter(([, amount]) => amount !== 0))

const column = (rows, name: string) =>
  withoutZeros(Object.fromEntries(rows.map((row) => [row.line, kopecks(row[name].consolidated)])))

/** What the accountant knows and no trial balance shows. What an earlier period was told is not typed again. */
const knowledge = (group: Group, kind: string, own: Company, other: Company, { first, last }: Period) => {
  const startsAfresh = first === 1
  if (kind === "investment" && other.wasBought && startsAfresh) {
    return {
      share: String(other.owners.find(({ owner }) => owner === own)!.percent),
      net_assets_at_entry: money(other.capital + other.extraCapital + other.earlierEarnings)
    }
  }
  if (kind !== "sales") return {}
  const [overhead] = group.events.flatMap((event) =>
    event.kind === "service" && event.seller === own && event.buyer === other ? event.overhead : []
  )
  if (overhead) return { expense_line: overhead === "selling" ? "2210" : "2220" }
  return {
    ...(startsAfresh && { opening_stock_profit: money(profitInStock(group, own, other, first - 1)) }),
    closing_stock_profit: money(profitInStock(group, own, other, last))
  }
}

const allLines = (lines: ReadonlyArray<LedgerLine>): Array<LedgerLine> =>
  lines.flatMap((line) => [line, ...allLines(line.children)])

/** The balances that are negative, or more than the companies have on that side of the account between them. */
const inventedBalances = (rows, ledgers: Array<Array<LedgerRow>>) => {
  const gross = new Map(
    allLines(ledgerLines(ledgers.flat(), undefined, true)).map((line) => [line.account, line.amounts])
  )
  return rows
    .filter((row) => row.account_code !== "ВГО")
    .flatMap((row) =>
      ["opening_debit", "opening_credit", "closing_debit", "closing_credit"].flatMap((field) => {
        const [shown, most] = [row.consolidated[field], gross.get(row.account_code)?.[field] ?? "0.00"]
        return kopecks(shown) < 0 || kopecks(shown) > kopecks(most) ? `${row.account_code} ${field} ${shown}` : []
      })
    )
}

it.each(SEEDS)("closes invented group %i as if it were one company", { timeout: 180_000 }, async (seed) => {
  const group = inventGroup(seed)
  const journals = keepBooks(group)
  const entities = await Promise.all(
    group.companies.map(({ name }) => addEntity(service.admin, { name: `ООО «${name}»` }))
  )
  const companyOf = (id: string) => group.companies[entities.findIndex((entity) => entity.id === id)]!
  const closed = []

  for (const [turn, period] of [...CUTS[seed % CUTS.length]!, WHOLE_YEAR].entries()) {
    const version = await openVersion(service.admin, entities, period.fields)
    const ledgers = [...journals.values()].map((journal) =>
      ledgerOf(journal, monthName(period.first), monthName(period.last))
    )
    const uploads = ledgers.map((rows, index) => {
      const printed = printReports(rows, PRINTINGS[(seed + turn + index) % PRINTINGS.length]!, group.printsItems)
      const reports = withAnalysis(printed, DETAILS[(seed + turn + index) % DETAILS.length])
      return version.add(entities[index], ...reports.map((report) => ({ ...report, period: period.title })))
    })
    await Promise.all(uploads)
    for (const entry of (await version.read("group-entries")).items) {
      const typed = knowledge(
        group,
        entry.kind,
        companyOf(entry.legal_entity_id),
        companyOf(entry.counterparty_id),
        period
      )
      await ok(service.admin.patch(`${version.path}/group-entries/${entry.id}`, { ...typed, status: "accepted" }))
    }

    const { balance_sheet, income_statement, cash_flow } = await version.read("statements")
    const [opening, closing] = [column(balance_sheet, "opening"), column(balance_sheet, "closing")]
    const income = column(income_statement, "period")
    const right = rightStatements(group, period.first, period.last)
    expect({ opening, closing, income }, period.title).toEqual({
      opening: withoutZeros(right.opening),
      closing: withoutZeros(right.closing),
      income: withoutZeros(right.income)
    })
    const flows = Object.fromEntries(cash_flow.map(({ line, amount }) => [line, kopecks(amount)]))
    expect(flows, period.title).toMatchObject(right.cashFlow)
    expect([opening["1600"], closing["1600"]]).toEqual([opening["1700"], closing["1700"]])
    expect(closing["1370"]! - opening["1370"]!).toBe(income["2400"]! - income["2400_NCI"]! - right.ownersDividends)

    const trialBalance = await version.read("trial-balance")
    expect(inventedBalances(trialBalance.rows, ledgers), period.title).toEqual([])
    expect(faultsOf(trialBalance), period.title).toEqual([])
    await ok(version.verify())
    closed.push({ opening, closing, income })
  }

  const year = closed.pop()!
  const added = {}
  for (const [line, amount] of closed.flatMap(({ income }) => Object.entries(income)))
    added[line] = (added[line] ?? 0) + amount
  expect(withoutZeros(added)).toEqual(year.income)
  expect([...closed.map(({ opening }) => opening), year.closing]).toEqual([
    year.opening,
    ...closed.map(({ closing }) => closing)
  ])
})
