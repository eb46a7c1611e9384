import type { Language } from "../../../domain/language/language.ts"
import type { Translate } from "../../../domain/language/wording.ts"
import { type Figures, figureTable, readingOrder } from "../../../domain/wb/figures.ts"
import { gapCaptions } from "../../../domain/wb/profit/captions.ts"
import type { PeriodSummary, Summary } from "../../../domain/wb/profit/summary.ts"
import { warnings, warningsOf, warningsOn } from "../../../domain/wb/profit/warnings.ts"
import type { AccountWeek } from "../../../domain/wb/reports/gap.ts"
import { type Column, type Sheet, tableSheet } from "../sheet.ts"
import { exportWordings } from "../wording.ts"
import { profitTexts } from "./texts.ts"

export interface Subject {
  readonly summary: Summary
  /** Names by id. */
  readonly accounts: ReadonlyMap<string, string>
  readonly language: Language
}

export const textsIn = (language: Language): Translate<keyof typeof profitTexts> =>
  exportWordings[language].translate(profitTexts)

/** Each warning, with the figures that it singles out. */
const warningNotes = ({ summary, language }: Subject): Array<string> =>
  warningsOf(summary).map((warning) => {
    const marked = readingOrder.filter((figure) => warningsOn(summary, figure).includes(warning))
    const captions = marked.map((figure) => figureTable[figure].caption[language]).join("; ")
    const undeducted = warning === "undeductedAdvertising" ? summary.undeducted_advertising : null
    const amount = undeducted === null ? "" : ` ${exportWordings[language].formats.money(undeducted)}.`
    const text = warnings[warning].caption[language] + amount
    return marked.length === 0 ? text : `${text} ${textsIn(language)("marked")}: ${captions}.`
  })

export const figureColumns = <Row extends Figures>({ summary, language }: Subject): Array<Column<Row>> =>
  readingOrder.map((name) => ({
    header: figureTable[name].caption[language],
    isInDoubt: warningsOn(summary, name).length > 0,
    kind: figureTable[name].unit,
    value: (row) => row[name]
  }))

const daysToCheck = (summary: Summary, language: Language): Array<AccountWeek & { readonly state: string }> => {
  const t = textsIn(language)
  const { unreported_from: date_from, date_to } = summary
  return [
    ...summary.gaps.map((days) => ({ ...days, state: gapCaptions[days.reason][language] })),
    ...summary.tax_gaps
      .filter(({ date_to: last }) => last < summary.date_from)
      .map((days) => ({ ...days, state: `${gapCaptions[days.reason][language]}; ${t("neededForTax")}` })),
    ...summary.detail_gaps.map((days) => ({ ...days, state: t("withoutDetails") })),
    ...summary.advertising_gaps.map((days) => ({ ...days, state: t("withoutAdvertising") })),
    ...summary.unconfirmed_weeks.map((days) => ({ ...days, state: t("unconfirmed") })),
    ...(date_from === null ? [] : [{ account_id: null, date_from, date_to, state: t("unreported") }])
  ]
}

/** A sheet that is handed on must itself say what its figures lack. */
export const notesOf = (subject: Subject): Array<string> => {
  const { summary, accounts, language } = subject
  const t = textsIn(language)
  return [
    [
      exportWordings[language].formats.days(summary.date_from, summary.date_to),
      ...accounts.values(),
      summary.currency ?? []
    ]
      .flat()
      .join(" · "),
    ...warningNotes(subject),
    ...(daysToCheck(summary, language).length > 0 ? [t("seeWeeks")] : []),
    ...(summary.vat === null ? [] : [t("estimates")])
  ]
}

export const summarySheet = (subject: Subject): Sheet => {
  const { summary } = subject
  const t = textsIn(subject.language)
  const compared = summary.compared === undefined ? [] : [summary.compared]
  const comparisonNotes = compared.map(({ complete }) => (complete ? t("compared") : t("comparedWithGaps")))
  return tableSheet<PeriodSummary>({
    name: t("summary"),
    title: `Wildberries: ${t("summary").toLowerCase()}`,
    notes: [...notesOf(subject), ...comparisonNotes],
    rows: [...(summary.periods ?? []), summary, ...compared],
    emphasis: (row) => {
      if (row === summary) return "total"
      return row === summary.compared ? "aside" : undefined
    },
    frozenColumns: 2,
    columns: [
      { header: t("dateFrom"), kind: "text", value: (row) => row.date_from },
      { header: t("dateTo"), kind: "text", value: (row) => row.date_to },
      ...figureColumns(subject)
    ]
  })
}

/** None where every week is confirmed. */
export const coverageSheets = ({ summary, accounts, language }: Subject): Array<Sheet> => {
  const t = textsIn(language)
  const rows = daysToCheck(summary, language)
  const columns: Array<Column<(typeof rows)[number]>> = [
    { header: t("dateFrom"), kind: "text", value: (row) => row.date_from },
    { header: t("dateTo"), kind: "text", value: (row) => row.date_to },
    { header: t("account"), kind: "text", value: (row) => accounts.get(row.account_id ?? "") ?? null },
    { header: t("week"), kind: "text", value: (row) => row.state }
  ]
  return rows.length === 0 ? [] : [tableSheet({ name: t("weeks"), title: t("weeks"), notes: [], rows, columns })]
}
