import { addDays } from "../../../domain/calendar.ts"
import {
  cashFlowInThousands,
  inThousands,
  totalAbove,
  type Figure,
  type PrintedUnit
} from "../../../domain/consolidation/printed-unit.ts"
import { cashFlowCaptions } from "../../../domain/consolidation/statements/cash-flow.ts"
import { formCode, lineCaptions } from "../../../domain/consolidation/statements/lines.ts"
import { removalInWords } from "../../../domain/consolidation/statements/removal.ts"
import type { BalanceSheetRow, IncomeRow, Statements } from "../../../domain/consolidation/statements/statements.ts"
import { hasText } from "../../../domain/language/text.ts"
import type { Translate } from "../../../domain/language/wording.ts"
import type { Money } from "../../../domain/money.ts"
import { formSheet, type Form, type FormRow } from "../form.ts"
import type { Sheet } from "../sheet.ts"
import { statementTexts } from "./texts.ts"
import type { VersionExport } from "./version-export.ts"

/** A version that has statements, with what their sheets need. */
export interface StatementsExport extends VersionExport {
  readonly statements: Statements
  readonly unit: PrintedUnit
  readonly terms: Translate<keyof typeof statementTexts>
}

type Row = BalanceSheetRow | IncomeRow

export const nameOfLine = (
  { wording: { language } }: StatementsExport,
  row: Pick<Row, "line" | "name" | "is_total">
): string => {
  if (language === "ru") return row.name
  const name = lineCaptions[row.line]?.[language] ?? row.name
  return row.is_total && "side" in row ? `Total ${name.replace(/^Total /u, "").toLowerCase()}` : name
}

const kindOf = ({ entities, is_combined }: Statements): "single" | "combined" | "consolidated" => {
  if (entities.length === 1) return "single"
  return is_combined ? "combined" : "consolidated"
}

const TITLES = {
  single: { balance: "balanceSheet", income: "incomeStatement", cashFlow: "cashFlow" },
  consolidated: { balance: "consolidatedBalance", income: "consolidatedIncome", cashFlow: "consolidatedCashFlow" },
  combined: { balance: "combinedBalance", income: "combinedIncome", cashFlow: "combinedCashFlow" }
} as const

const markOf = ({ version, terms, statements, entityName }: StatementsExport): string | undefined => {
  const { rates_needed, trial_balances_needed } = statements
  if (version.status === "VERIFIED") return undefined
  if (version.status === "CANCELLED") return terms("cancelled")
  if (rates_needed.length > 0) return `${terms("lacksRates")} ${rates_needed.join(", ")}.`
  if (trial_balances_needed.length === 0) return terms("draft")
  return `${terms("lacksTrialBalances")} ${trial_balances_needed.map(entityName).join(", ")}.`
}

const notesOf = (report: StatementsExport, ownNotes: ReadonlyArray<string>): ReadonlyArray<string> => {
  const { statements, terms } = report
  return [
    `${terms("companies")}: ${statements.entities.map(({ name }) => name).join(", ")}.`,
    terms("basis"),
    ...(kindOf(statements) === "single"
      ? []
      : removalInWords(report.wording, report.readiness, report.group_entries, report.entityName)),
    ...(statements.is_combined ? [terms("combined")] : []),
    ...statements.rates
      .filter(({ currency }) => !statements.rates_needed.includes(currency))
      .map(({ opening, average, closing, currency, quoted_in, units }) =>
        terms("translated", {
          currency,
          quoted_in,
          units,
          opening: opening ?? "",
          average: average ?? "",
          closing: closing ?? ""
        })
      ),
    ...ownNotes,
    ...(report.unit === "thousands" ? [terms("rounded")] : [])
  ]
}

const estimateNotes = ({ statements, terms, entityName }: StatementsExport): ReadonlyArray<string> =>
  [...Map.groupBy(statements.estimates, ({ reason }) => reason)].map(([reason, estimates]) => {
    const ids = new Set(estimates.map(({ legal_entity_id }) => legal_entity_id))
    return terms(reason, { names: [...ids].map(entityName).join(", ") })
  })

const figureOf = (row: Row, amount: Money): Figure => ({ ...row, side: "side" in row ? row.side : "income", amount })

const GRAND_TOTALS = new Set(["1600", "1700", "2400", "4400", "CF_CHANGE"])

const rowKind = (line: string, isTotal: boolean): FormRow["kind"] => {
  if (GRAND_TOTALS.has(line)) return "grand total"
  return isTotal ? "total" : "line"
}

/** The totals, and the lines that have an amount for the group. */
const printedRows = <R extends Row>(
  report: StatementsExport,
  rows: ReadonlyArray<R>,
  columns: ReadonlyArray<(row: R) => Money>
): ReadonlyArray<FormRow & { readonly source: R }> => {
  const shown = rows.filter((row) => row.is_total || columns.some((amountOf) => amountOf(row) !== "0.00"))
  const amounts = columns.map((amountOf): ReadonlyArray<string> => {
    if (report.unit === "roubles") return shown.map(amountOf)
    return inThousands(shown.map((row) => figureOf(row, amountOf(row)))).map(String)
  })
  return shown.map((row, index) => ({
    source: row,
    kind: rowKind(row.line, row.is_total),
    name: nameOfLine(report, row),
    code: formCode(row.line),
    amounts: amounts.map((column) => column[index] ?? "0")
  }))
}

interface Statement extends Pick<Form, "name" | "title" | "rows" | "notes"> {
  readonly dates: string
  readonly amountHeaders: ReadonlyArray<string>
}

const statementSheet = (report: StatementsExport, { dates, amountHeaders, notes, ...own }: Statement): Sheet => {
  const { terms, unit } = report
  const currency = report.statements.currency === "RUB" ? terms("roubles") : report.statements.currency
  return formSheet({
    ...own,
    mark: markOf(report),
    subtitles: [report.consolidation_name, dates],
    unit: terms(unit === "thousands" ? "unitOfThousands" : "unit", { currency }),
    hasKopecks: unit === "roubles",
    headers: [terms("line"), terms("code"), ...amountHeaders],
    notes: notesOf(report, notes),
    signers: [terms("director"), terms("chiefAccountant")],
    underSignature: terms("underSignature"),
    signedOn: terms("signedOn")
  })
}

/** The forms date an opening balance by the evening before. */
export const columnTitles = ({
  statements: { date_from, date_to },
  terms,
  wording: { formats }
}: StatementsExport): Record<"opening" | "closing" | "period", string> => ({
  opening: terms("atDay", { day: formats.day(addDays(date_from, -1)) }),
  closing: terms("atDay", { day: formats.day(date_to) }),
  period: terms("forDays", { days: formats.days(date_from, date_to) })
})

export const balanceSheet = (report: StatementsExport): Sheet => {
  const { statements, terms } = report
  const sectionOf = (row: BalanceSheetRow | undefined): string | undefined => {
    const total = row && (row.is_total ? row.line : totalAbove(row))
    return total && hasText(statementTexts, total) ? terms(total) : undefined
  }
  const rows = printedRows(report, statements.balance_sheet, [
    ({ closing }) => closing.consolidated,
    ({ opening }) => opening.consolidated
  ])
  const headingsAbove = (row: BalanceSheetRow, previous: BalanceSheetRow | undefined): ReadonlyArray<FormRow> => {
    const section = sectionOf(row)
    return [
      ...(row.side === previous?.side ? [] : [{ kind: "part" as const, name: terms(row.side).toUpperCase() }]),
      ...(section === undefined || section === sectionOf(previous) ? [] : [{ kind: "section" as const, name: section }])
    ]
  }
  const { opening, closing } = columnTitles(report)
  return statementSheet(report, {
    name: terms("balanceTab"),
    title: terms(TITLES[kindOf(statements)].balance),
    dates: closing,
    amountHeaders: [closing, opening],
    rows: rows.flatMap((row, index) => [...headingsAbove(row.source, rows[index - 1]?.source), row]),
    notes: []
  })
}

export const incomeStatementSheet = (report: StatementsExport): Sheet => {
  const { statements, terms } = report
  const { period } = columnTitles(report)
  return statementSheet(report, {
    name: terms("incomeTab"),
    title: terms(TITLES[kindOf(statements)].income),
    dates: period,
    amountHeaders: [period],
    rows: printedRows(report, statements.income_statement, [(row) => row.period.consolidated]),
    notes: estimateNotes(report)
  })
}

export const cashFlowSheet = (report: StatementsExport): Sheet => {
  const { statements, terms, wording } = report
  const { period } = columnTitles(report)
  const amounts: ReadonlyArray<readonly [line: string, amount: Money | bigint]> =
    report.unit === "roubles"
      ? statements.cash_flow.map(({ line, amount }) => [line, amount])
      : [...cashFlowInThousands(statements)]
  return statementSheet(report, {
    name: terms("cashFlowTab"),
    title: terms(TITLES[kindOf(statements)].cashFlow),
    dates: period,
    amountHeaders: [period],
    rows: amounts.map(([line, amount]) => ({
      kind: rowKind(line, /^4[1-3]00$/u.test(line)),
      name: cashFlowCaptions[line]?.[wording.language] ?? line,
      code: formCode(line),
      amounts: [String(amount)]
    })),
    notes: [terms("indirect"), ...estimateNotes(report)]
  })
}
