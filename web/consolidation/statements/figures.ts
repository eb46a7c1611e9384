import {
  definitionOf,
  lineCodes,
  PostableLine,
  type LineCode
} from "../../../src/domain/consolidation/statements/lines.ts"
import {
  ColumnName,
  type StatementColumn,
  type Statements
} from "../../../src/domain/consolidation/statements/statements.ts"
import { sum, toMoney, zeroMoney, type Money } from "../../../src/domain/money.ts"

/** One amount on the screen. `part` is a legal entity's id, `sum`, `entries` or `consolidated`. */
export interface Figure {
  readonly code: LineCode | "net_debt"
  readonly column: ColumnName
  readonly part: string
}

export interface Row {
  readonly code: LineCode
  readonly amounts: StatementColumn
}

/** The API calls both lines for accounts with no rule `UNMAPPED`, and tells them apart by their side. */
export const codeOf = (line: string, side?: string): LineCode | undefined => {
  if (line === "UNMAPPED") return side === "assets" ? "UNMAPPED_DEBIT" : "UNMAPPED_CREDIT"
  return lineCodes.find((code) => code === line)
}

export const postableLine = (line: string): typeof PostableLine.Type | undefined =>
  PostableLine.literals.find((each) => each === line)

export const rowsOf = (statements: Statements, column: ColumnName): ReadonlyArray<Row> => {
  const rows =
    column === "period"
      ? statements.income_statement.map((row) => ({ code: codeOf(row.line), amounts: row.period }))
      : statements.balance_sheet.map((row) => ({ code: codeOf(row.line, row.side), amounts: row[column] }))
  return rows.flatMap(({ code, amounts }) => (code === undefined ? [] : [{ code, amounts }]))
}

export const isGroupPart = (part: string): part is "sum" | "entries" | "consolidated" =>
  part === "sum" || part === "entries" || part === "consolidated"

export const partOf = (amounts: StatementColumn | undefined, part: string): Money =>
  (isGroupPart(part) ? amounts?.[part] : amounts?.entities[part]) ?? zeroMoney

const lineAmount = (statements: Statements, code: LineCode, { column, part }: Figure): Money =>
  partOf(rowsOf(statements, column).find((row) => row.code === code)?.amounts, part)

const isInside = (code: string | null, total: LineCode): boolean => {
  const line = code === null ? undefined : codeOf(code)
  return line !== undefined && (line === total || isInside(definitionOf(line).into, total))
}

/** The lines that add up to a total, each with the sign that it is added with. Nothing for a line that is no total. */
export const termsOf = (
  statements: Statements,
  figure: Figure
): ReadonlyArray<{ readonly code: LineCode; readonly amount: Money }> => {
  const { code: total, column } = figure
  const term = (code: LineCode) => ({ code, amount: lineAmount(statements, code, figure) })
  if (total === "net_debt") {
    const cash = sum([term("1250").amount])
    return [term("1410"), term("1510"), { code: "1250", amount: toMoney(cash.negated()) }]
  }
  return rowsOf(statements, column)
    .filter(({ code }) => !definitionOf(code).isTotal && isInside(definitionOf(code).into, total))
    .map(({ code }) => term(code))
}

export const amountOf = (statements: Statements, figure: Figure): Money =>
  figure.code === "net_debt"
    ? toMoney(sum(termsOf(statements, figure).map(({ amount }) => amount)))
    : lineAmount(statements, figure.code, figure)

/** A figure's place in the address, so that its sources can be sent to a colleague. */
export const addressOf = ({ code, column, part }: Figure): Record<string, string | null> => ({
  line: code,
  column,
  part: part === "consolidated" ? null : part
})

export const noFigure = { line: null, column: null, part: null }

export const figureAt = (address: URLSearchParams): Figure | undefined => {
  const line = address.get("line") ?? ""
  const code = line === "net_debt" ? line : codeOf(line)
  const column = ColumnName.literals.find((each) => each === address.get("column"))
  return code && column && { code, column, part: address.get("part") ?? "consolidated" }
}
