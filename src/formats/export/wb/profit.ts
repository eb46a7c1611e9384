import type { Language } from "../../../domain/language/language.ts"
import { type Figures, figureTable, readingOrder } from "../../../domain/wb/figures.ts"
import { gapCaptions } from "../../../domain/wb/profit/captions.ts"
import type { PeriodSummary, Summary } from "../../../domain/wb/profit/summary.ts"
import { warnings, warningsOf, warningsOn } from "../../../domain/wb/profit/warnings.ts"
import type { AccountWeek } from "../../../domain/wb/reports/gap.ts"
import { type Column, type Sheet, tableSheet } from "../sheet.ts"
import { profitWords } from "./profit-words.ts"

export interface Subject {
  readonly summary: Summary
  /** Names by id. */
  readonly accounts: ReadonlyMap<string, string>
  readonly language: Language
}

/** Each warning, with the figures that it singles out. */
const warningNotes = ({ summary, language }: Subject): Array<string> =>
  warningsOf(summary).map((warning) => {
    const marked = readingOrder.filter((figure) => warningsOn(summary, figure).includes(warning))
    const captions = marked.map((figure) => figureTable[figure].caption[language]).join("; ")
    const amount = warning === "undeductedAdvertising" ? ` ${summary.undeducted_advertising}.` : ""
    const text = warnings[warning].caption[language] + amount
    return marked.length === 0 ? text : `${text} ${profitWords[language].marked}: ${captions}.`
  })

export const figureColumns = <Row extends Figures>({ summary, language }: Subject): Array<Column<Row>> =>
  readingOrder.map((name) => ({
    header: figureTable[name].caption[language],
    isInDoubt: warningsOn(summary, name).length > 0,
    kind: figureTable[name].unit,
    value: (row) => row[name]
  }))

const daysToCheck = (summary: Summary, language: Language): Array<AccountWeek & { readonly state: string }> => {
  const words = profitWords[language]
  const { unreported_from: date_from, date_to } = summary
  return [
    ...summary.gaps.map((days) => ({ ...days, state: gapCaptions[days.reason][language] })),
    ...summary.tax_gaps
      .filter(({ date_to: last }) => last < summary.date_from)
      .map((days) => ({ ...days, state: `${gapCaptions[days.reason][language]}; ${words.neededForTax}` })),
    ...summary.detail_gaps.map((days) => ({ ...days, state: words.withoutDetails })),
    ...summary.advertising_gaps.map((days) => ({ ...days, state: words.withoutAdvertising })),
    ...summary.unconfirmed_weeks.map((days) => ({ ...days, state: words.unconfirmed })),
    ...(date_from === null ? [] : [{ account_id: null, date_from, date_to, state: words.unreported }])
  ]
}

/** A sheet that is handed on must itself say what its figures lack. */
export const notesOf = (subject: Subject): Array<string> => {
  const { summary, accounts, language } = subject
  const words = profitWords[language]
  return [
    [`${summary.date_from} – ${summary.date_to}`, ...accounts.values(), summary.currency ?? []].flat().join(" · "),
    ...warningNotes(subject),
    ...(daysToCheck(summary, language).length > 0 ? [words.seeWeeks] : []),
    ...(summary.vat === null ? [] : [words.estimates])
  ]
}

export const summarySheet = (subject: Subject): Sheet => {
  const { summary } = subject
  const words = profitWords[subject.language]
  const compared = summary.compared === undefined ? [] : [summary.compared]
  const comparisonNotes = compared.map(({ complete }) => (complete ? words.compared : words.comparedWithGaps))
  return tableSheet<PeriodSummary>({
    name: words.summary,
    title: `Wildberries: ${words.summary.toLowerCase()}`,
    notes: [...notesOf(subject), ...comparisonNotes],
    rows: [...(summary.periods ?? []), summary, ...compared],
    emphasis: (row) => {
      if (row === summary) return "total"
      return row === summary.compared ? "aside" : undefined
    },
    frozenColumns: 2,
    columns: [
      { header: words.from, kind: "text", value: (row) => row.date_from },
      { header: words.to, kind: "text", value: (row) => row.date_to },
      ...figureColumns(subject)
    ]
  })
}

/** None where every week is confirmed. */
export const coverageSheets = ({ summary, accounts, language }: Subject): Array<Sheet> => {
  const words = profitWords[language]
  const rows = daysToCheck(summary, language)
  const columns: Array<Column<(typeof rows)[number]>> = [
    { header: words.from, kind: "text", value: (row) => row.date_from },
    { header: words.to, kind: "text", value: (row) => row.date_to },
    { header: words.account, kind: "text", value: (row) => accounts.get(row.account_id ?? "") ?? null },
    { header: words.week, kind: "text", value: (row) => row.state }
  ]
  return rows.length === 0 ? [] : [tableSheet({ name: words.weeks, title: words.weeks, notes: [], rows, columns })]
}
