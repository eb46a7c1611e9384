import { Record } from "effect"
import { entryName } from "../../../domain/consolidation/statements/entry-name.ts"
import type { GroupEntry } from "../../../domain/consolidation/statements/group-entry.ts"
import { formCode, lineCaptions } from "../../../domain/consolidation/statements/lines.ts"
import type { ColumnName, StatementColumn } from "../../../domain/consolidation/statements/statements.ts"
import { columnNameTexts, entryFieldTexts, entryStatusTexts } from "../../../domain/consolidation/statements/texts.ts"
import { sum, toMoney } from "../../../domain/money.ts"
import type { Emphasis, Sheet } from "../sheet.ts"
import { columnTitles, nameOfLine, type StatementsExport } from "./statement-sheets.ts"
import { moneyColumn, reportSheet, textColumn } from "./version-export.ts"

interface CompanyLine {
  readonly code?: string
  readonly name: string
  readonly column?: StatementColumn
  readonly emphasis: Emphasis | undefined
}

export const byCompanySheet = (report: StatementsExport): Sheet => {
  const { statements, terms } = report
  const titles = columnTitles(report)
  const heading = (statement: string, column: ColumnName): CompanyLine => ({
    name: `${statement}. ${titles[column]}`,
    emphasis: "total"
  })
  const line = (row: Parameters<typeof nameOfLine>[1], column: StatementColumn): CompanyLine => ({
    code: formCode(row.line),
    name: nameOfLine(report, row),
    column,
    emphasis: row.is_total ? "subtotal" : undefined
  })
  const balances = (stage: "opening" | "closing"): ReadonlyArray<CompanyLine> => [
    heading(terms("balanceSheet"), stage),
    ...statements.balance_sheet.map((row) => line(row, row[stage]))
  ]
  return reportSheet<CompanyLine>(report, {
    name: terms("byCompany"),
    title: terms("byCompanyTitle"),
    columns: [
      textColumn(terms("code"), ({ code }) => code ?? null),
      textColumn(terms("line"), ({ name }) => name),
      ...statements.entities.map(({ id, name }) =>
        moneyColumn<CompanyLine>(name, ({ column }) => (column === undefined ? null : (column.entities[id] ?? "0.00")))
      ),
      moneyColumn(terms("sum"), ({ column }) => column?.sum ?? null),
      moneyColumn(terms("entries"), ({ column }) => column?.entries ?? null),
      moneyColumn(terms("consolidated"), ({ column }) => column?.consolidated ?? null)
    ],
    rows: [
      ...balances("closing"),
      heading(terms("incomeStatement"), "period"),
      ...statements.income_statement.map((row) => line(row, row.period)),
      ...balances("opening")
    ],
    emphasis: ({ emphasis }) => emphasis,
    frozenColumns: 2
  })
}

interface EntryLine {
  readonly text: string
  readonly code?: string
  readonly status?: string
  readonly amount?: string
  readonly changes?: GroupEntry["lines"]
  readonly emphasis?: Emphasis
}

export const groupEntriesSheet = (report: StatementsExport): Sheet => {
  const { t, terms, entityName, wording } = report
  const { language, translate } = wording
  const linesOf = (entry: GroupEntry): ReadonlyArray<EntryLine> => [
    {
      text: entryName(wording, entry, entityName),
      status: translate(entryStatusTexts)(entry.status),
      amount: entry.amount,
      emphasis: "subtotal"
    },
    ...Record.keys(entryFieldTexts).flatMap((field) => {
      const amount = entry[field]
      return amount === null || amount === "0.00"
        ? []
        : [{ text: translate(entryFieldTexts)(field), amount, emphasis: "aside" as const }]
    }),
    ...[...Map.groupBy(entry.lines, ({ line }) => line)].map(([code, changes]) => ({
      text: lineCaptions[code]?.[language] ?? code,
      code: formCode(code),
      changes
    }))
  ]
  const change = ({ changes = [] }: EntryLine, column: ColumnName): string | null => {
    const own = changes.filter((one) => one.column === column)
    return own.length === 0 ? null : toMoney(sum(own.map(({ amount }) => amount)))
  }
  return reportSheet<EntryLine>(report, {
    name: terms("groupEntries"),
    title: terms("groupEntries"),
    columns: [
      {
        ...textColumn<EntryLine>(terms("entry"), ({ text }) => text),
        indent: ({ status }) => (status === undefined ? 1 : 0)
      },
      textColumn(terms("code"), ({ code }) => code ?? null),
      textColumn(t("status"), ({ status }) => status ?? null),
      moneyColumn(terms("amount"), ({ amount }) => amount ?? null),
      ...(["opening", "period", "closing"] as const).map((column) => ({
        ...moneyColumn<EntryLine>(translate(columnNameTexts)(column), (line) => change(line, column)),
        group: terms("effect")
      }))
    ],
    rows: report.group_entries.flatMap(linesOf),
    emphasis: ({ emphasis }) => emphasis
  })
}
