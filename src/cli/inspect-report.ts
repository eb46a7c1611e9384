import { Effect, Stream } from "effect"
import { type Dates, datesOfWeek, isCovered, uncovered, weeksOf, weeksOfDays } from "../domain/calendar.ts"
import { sum } from "../domain/money.ts"
import { figureTable, isPart, readingOrder, returningOperations, sellingOperations } from "../domain/wb/figures.ts"
import type { Line } from "../domain/wb/line.ts"
import { reportsOfFile } from "../domain/wb/portal/file-reports.ts"
import { listingsIn, placeLine, type PortalWorkbook, workbooksIn } from "../domain/wb/portal/report-file.ts"
import { columnsOfWorkbook, hasUnreadAmounts, joinColumns } from "../domain/wb/portal/unknown-columns.ts"
import { matchRefunds, type Payment } from "../domain/wb/profit/advances.ts"
import { gapCaptions } from "../domain/wb/profit/captions.ts"
import { figuresOf } from "../domain/wb/profit/summary.ts"
import { unknownTaxes } from "../domain/wb/profit/tax.ts"
import type { Gap } from "../domain/wb/reports/gap.ts"
import type { Listing } from "../domain/wb/reports/reconciliation.ts"
import { addSums, noSums, sumsOfLine } from "../domain/wb/sums.ts"
import { linesOf, openPortalFile } from "../layers/file-reader/portal-file.ts"

const unitsOut = ({ sellerOperName, quantity }: Line): number => {
  if (returningOperations.includes(sellerOperName)) return -quantity
  return sellingOperations.includes(sellerOperName) ? quantity : 0
}

const summarize = Effect.fnUntraced(function* (found: ReadonlyArray<PortalWorkbook>) {
  const all = yield* Effect.fromResult(reportsOfFile(found, {}))
  const weekly = all.flatMap(({ dates, is_daily }) => (dates === undefined || is_daily ? [] : dates))
  const reports = all.filter(({ dates, is_daily }) => !(is_daily && dates && isCovered(dates, weekly)))

  let sums = noSums
  const payments: Array<Payment<null>> = []
  const netUnits = new Map<string, { readonly nmId: string; readonly units: number }>()
  // The figures do not depend on the dates, so a file that does not tell them is still read.
  for (const { dates: period = { date_from: "", date_to: "" }, workbooks: parts } of reports) {
    yield* Stream.runForEach(Stream.flattenIterable(linesOf(parts)), (row) =>
      Effect.sync(() => {
        const line = placeLine(row, null, period)
        const own = sumsOfLine(line)
        sums = addSums(sums, own)
        if (!own.advances.isZero()) payments.push({ account_id: null, date: line.rrDate, amount: own.advances })
        const key = `${line.nmId} ${line.rrDate} ${line.sku} ${line.techSize}`
        const units = (netUnits.get(key)?.units ?? 0) + unitsOut(line)
        netUnits.set(key, { nmId: line.nmId, units })
      })
    )
  }
  const advances = matchRefunds(payments)
  sums = { ...sums, spent_advances: sum(advances.spent.map(({ amount }) => amount)) }
  const needCosts = new Set(
    [...netUnits.values()].flatMap(({ nmId, units }) => (units === 0 || nmId === "0" ? [] : nmId))
  )
  const dated = reports.flatMap(({ dates }) => dates ?? [])
  const days = dated.flatMap(({ date_from, date_to }) => [date_from, date_to]).sort()
  const [first, last] = [days[0], days.at(-1)]
  const unread = reports.filter(({ workbooks }) => hasUnreadAmounts(joinColumns(workbooks.map(columnsOfWorkbook))))
  const gapsOf = (runs: ReadonlyArray<Dates>, reason: Gap["reason"]): Array<Gap> =>
    runs.map(({ date_from, date_to }) => ({ account_id: null, date_from, date_to, reason }))
  const weeks = first && last ? weeksOf({ from: first, to: last }).map(datesOfWeek) : []
  const gaps = [
    ...gapsOf(
      weeks.flatMap((week) => uncovered(week, dated)),
      "not_imported"
    ),
    ...gapsOf(
      dated.filter((dates) => !weekly.includes(dates)),
      "provisional"
    ),
    ...gapsOf(
      unread.flatMap(({ dates }) => dates ?? []),
      "unread_column"
    )
  ]
  return {
    date_from: first ?? null,
    date_to: last ?? null,
    report_ids: reports.flatMap(({ report_id }) => report_id ?? []),
    ...figuresOf({ sums, taxes: unknownTaxes, articlesWithoutCost: needCosts.size, hasData: true }),
    complete: dated.length === reports.length && gaps.length === 0,
    gaps,
    unconfirmed_weeks: weeksOfDays(weekly).map((week) => ({ account_id: null, ...datesOfWeek(week) })),
    unknown_columns: joinColumns(found.map(columnsOfWorkbook)).unknown_columns
  }
})

/** A portal file's summary, as an account with no costs and no other reports would show it, or its list of reports. */
export const inspectReport = Effect.fnUntraced(function* (name: string, bytes: Uint8Array) {
  const found = yield* openPortalFile(name, Stream.succeed(bytes))
  const workbooks = workbooksIn(found)
  return workbooks.length > 0 ? { report: yield* summarize(workbooks) } : { listed_reports: listingsIn(found) }
}, Effect.scoped)

const describeSummary = (report: Effect.Success<ReturnType<typeof summarize>>): Array<string> => [
  `Wildberries report ${report.report_ids.join(", ")}`.trim(),
  report.date_from === null
    ? "Its week is unknown: there is no storage or logistics line."
    : `${report.date_from} to ${report.date_to}`,
  ...report.gaps.map(({ date_from, date_to, reason }) => `${date_from} to ${date_to}: ${gapCaptions[reason].en}`),
  ...report.unknown_columns.map(({ header, total }) => `Not read: «${header}», ${total} in all`),
  "",
  ...readingOrder.flatMap((name) => {
    if (report[name] === null) return []
    const caption = `${isPart(name) ? "  " : ""}${figureTable[name].caption.en}`
    return caption.padEnd(34) + String(report[name]).padStart(18)
  })
]

const describeListing = ({ report_id, date_from, date_to, report_type, totals }: Listing): string =>
  `${report_id}  ${date_from} to ${date_to}  type ${report_type ?? "?"}  payout ${totals["payout"]}`

export const describeReport = (found: Effect.Success<ReturnType<typeof inspectReport>>): string =>
  (found.report
    ? describeSummary(found.report)
    : ["Wildberries' list of reports", "", ...found.listed_reports.map(describeListing)]
  ).join("\n")
