import type { ComparedFigure, StatementsComparison } from "../../../domain/consolidation/comparison/comparison.ts"
import { cashFlowCaptions } from "../../../domain/consolidation/statements/cash-flow.ts"
import { isProfitEstimated } from "../../../domain/consolidation/statements/statements.ts"
import type { NamedEntity } from "../../../domain/consolidation/version.ts"
import { tableSheet, type Emphasis, type Sheet } from "../sheet.ts"
import { formCode, nameOfLine, type StatementsExport } from "./statement-sheets.ts"
import { moneyColumn, textColumn } from "./version-export.ts"

const en = {
  name: "Comparison",
  title: "Comparison with another version",
  comparedWith: "Compared with",
  change: "Change",
  closingBalance: "Balance sheet at the end of the period",
  added: "Only in this version:",
  removed: "Only in the other version:",
  otherCurrency: "The currencies differ, so no change is worked out.",
  lacksRates: "A version lacks a rate and leaves some companies out, so the changes are not real.",
  lacksTrialBalances: "A version has no trial balance of some companies, so the changes are not real.",
  otherLength: "The periods differ in length, so their income and cash flows are not like for like.",
  estimated: "A net profit is an estimate."
}

const ru: typeof en = {
  name: "Сравнение",
  title: "Сравнение с другой версией",
  comparedWith: "Сравнивается с:",
  change: "Изменение",
  closingBalance: "Баланс на конец периода",
  added: "Только в этой версии:",
  removed: "Только в другой версии:",
  otherCurrency: "Валюты разные, поэтому изменение не рассчитано.",
  lacksRates: "В одной из версий нет курса, и часть компаний в неё не вошла, поэтому изменения неверны.",
  lacksTrialBalances: "В одной из версий нет ОСВ части компаний, поэтому изменения неверны.",
  otherLength: "Периоды разной длины, поэтому доходы, расходы и денежные потоки несопоставимы.",
  estimated: "Чистая прибыль — оценка хотя бы в одной из версий."
}

interface Row extends Partial<ComparedFigure> {
  readonly name: string
  readonly line?: string
  readonly emphasis?: Emphasis | undefined
}

const listed = (label: string, entities: ReadonlyArray<NamedEntity>): string | false =>
  entities.length > 0 && `${label} ${entities.map(({ name }) => name).join(", ")}.`

export const comparedSheet = (report: StatementsExport, other: StatementsComparison): Sheet => {
  const { statements, terms, words, language, version, days } = report
  const own = { en, ru }[language]
  const versionName = (name: string, { number, status }: Pick<StatementsComparison, "number" | "status">): string =>
    `${name}, ${words.version} ${number} (${words.status[status]})`
  const header = (of: Pick<StatementsComparison, "date_from" | "date_to" | "currency">, number: number): string =>
    `${days(of.date_from, of.date_to)}, ${words.version} ${number}, ${of.currency}`
  const row = (name: string, { line, is_total }: { line: string; is_total: boolean }, figure: ComparedFigure): Row => ({
    name,
    line: formCode(line),
    emphasis: is_total ? "subtotal" : undefined,
    ...figure
  })
  const rows: ReadonlyArray<Row> = [
    { name: own.closingBalance, emphasis: "total" },
    ...other.balance_sheet.map((each) => row(nameOfLine(report, each), each, each.closing)),
    { name: terms.incomeStatement, emphasis: "total" },
    ...other.income_statement.map((each) => row(nameOfLine(report, each), each, each.period)),
    { name: terms.cashFlow, emphasis: "total" },
    ...other.cash_flow.map((each) => row(cashFlowCaptions[each.line]?.[language] ?? each.name, each, each.period))
  ]
  const notes = [
    versionName(report.consolidation_name, version),
    `${own.comparedWith} ${versionName(other.consolidation_name, other)}`,
    listed(own.added, other.added_entities),
    listed(own.removed, other.removed_entities),
    statements.rates_needed.length + other.rates_needed.length > 0 && own.lacksRates,
    statements.trial_balances_needed.length + other.trial_balances_needed.length > 0 && own.lacksTrialBalances,
    other.currency_changed && own.otherCurrency,
    other.length_changed && own.otherLength,
    [statements, other].some(isProfitEstimated) && own.estimated,
    !report.readiness.ready && words.notReady
  ]
  return tableSheet<Row>({
    name: own.name,
    title: own.title,
    notes: notes.filter((note) => note !== false),
    columns: [
      textColumn(terms.line, ({ name }) => name),
      textColumn(terms.code, ({ line }) => line ?? null),
      moneyColumn(header(statements, version.number), ({ amount }) => amount ?? null),
      moneyColumn(header(other, other.number), (each) => each.other ?? null),
      moneyColumn(own.change, ({ change }) => change ?? null)
    ],
    rows: rows.filter((each) => each.emphasis !== undefined || each.amount !== "0.00" || each.other !== "0.00"),
    emphasis: ({ emphasis }) => emphasis
  })
}
