import { Effect, Record, Result, Stream } from "effect"
import { figureCaptions } from "../domain/profit/captions.ts"
import { figuresOf } from "../domain/profit/figures.ts"
import { distinctWorkbooks, reportsOfFile } from "../domain/profit/file-reports.ts"
import { placeLine } from "../domain/profit/report-file.ts"
import { addSums, noSums, sumsOfLine } from "../domain/profit/sums.ts"
import { unknownTaxes } from "../domain/profit/tax.ts"
import { sundayOf, weeksOf } from "../domain/wb/weeks.ts"
import { linesOf, openPortalFile } from "../layers/file-reader/portal-file.ts"

/** A portal file's summary, as an account with no costs and no other reports would show it. */
export const inspectReport = Effect.fnUntraced(function* (name: string, bytes: Uint8Array) {
  const workbooks = distinctWorkbooks(yield* openPortalFile(name, Stream.succeed(bytes)))
  // The figures do not depend on the week, so a file that does not tell it is still read.
  const reports = Result.getOrElse(reportsOfFile(workbooks, { reportId: undefined, week: undefined }), () => [])
  const weeks = [...new Set(reports.map(({ week }) => week))].sort()

  let sums = noSums
  const netUnits = new Map<string, { readonly nmId: string; readonly units: number }>()
  for (const { week, workbooks: parts } of reports.length > 0 ? reports : [{ week: undefined, workbooks }]) {
    const period = week === undefined ? { from: "", to: "" } : { from: week, to: sundayOf(week) }
    yield* Stream.runForEach(Stream.flattenIterable(linesOf(parts)), (row) =>
      Effect.sync(() => {
        const line = placeLine(row, null, period)
        const own = sumsOfLine(line)
        sums = addSums(sums, own)
        const key = `${line.nmId} ${line.rrDate}`
        const units = (netUnits.get(key)?.units ?? 0) + own.units_sold.minus(own.units_returned).toNumber()
        netUnits.set(key, { nmId: line.nmId, units })
      })
    )
  }
  const needCosts = new Set(
    [...netUnits.values()].flatMap(({ nmId, units }) => (units === 0 || nmId === "0" ? [] : nmId))
  )
  const [first, last] = [weeks[0], weeks.at(-1)]
  const dates = (week: string) => ({ account_id: null, date_from: week, date_to: sundayOf(week) })
  const gaps = (first && last ? weeksOf({ from: first, to: last }) : []).filter((week) => !weeks.includes(week))
  return {
    date_from: first ?? null,
    date_to: last === undefined ? null : sundayOf(last),
    report_ids: reports.flatMap(({ reportId }) => reportId ?? []),
    ...figuresOf({ sums, taxes: unknownTaxes, articlesWithoutCost: needCosts.size, hasData: true }),
    complete: last !== undefined && gaps.length === 0,
    gaps: gaps.map((week) => ({ ...dates(week), reason: "not_imported" })),
    unconfirmed_weeks: weeks.map(dates)
  }
}, Effect.scoped)

export const describeReport = (report: Effect.Success<ReturnType<typeof inspectReport>>): string =>
  [
    `Wildberries report ${report.report_ids.join(", ")}`.trim(),
    report.date_from === null
      ? "Its week is unknown: there is no storage or logistics line."
      : `${report.date_from} to ${report.date_to}`,
    "",
    ...Record.toEntries(figureCaptions).flatMap(([name, { en }]) =>
      report[name] === null
        ? []
        : `${(en.startsWith("of ") ? `  ${en}` : en).padEnd(28)}${String(report[name]).padStart(18)}`
    )
  ].join("\n")
