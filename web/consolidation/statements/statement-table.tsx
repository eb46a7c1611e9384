import { Paper, Table } from "@mantine/core"
import { Fragment, type ReactNode } from "react"
import { formCode, definitionOf, type LineCode } from "../../../src/domain/consolidation/statements/lines.ts"
import type { ColumnName, Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { sum, toMoney } from "../../../src/domain/money.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountHeading, isZero } from "../../ui/amount.tsx"
import { FigureCell } from "./figure-button.tsx"
import { partOf, rowsOf } from "./figures.ts"
import { useLineCaption } from "./names.ts"
import { statementTexts } from "./texts.ts"
import classes from "./statements.module.css"

export interface TableColumn {
  readonly heading: string
  readonly column: ColumnName
  readonly part: string
  /** The parts that it adds up, where it is not simply its own. */
  readonly adds?: ReadonlyArray<string>
}

const kindOf = (code: LineCode): string => {
  const { isTotal, into } = definitionOf(code)
  if (isTotal) return into === null ? "total" : "subtotal"
  if (code === "2400_NCI") return "aside"
  return /^(?:UNMAPPED|IC)_/u.test(code) ? "unresolved" : "line"
}

/** They stand in every statement, also at zero. */
const alwaysShown: ReadonlySet<LineCode> = new Set(["1600", "1300", "1700", "2110", "2400"])

/** The headings of a few columns are dates, and those of many are the companies' names. */
const narrow = { w: "24%", className: "figure" }
const wide = { w: "12%", style: { overflowWrap: "anywhere" } } as const

interface Props {
  label: string
  statements: Statements
  columns: ReadonlyArray<TableColumn>
}

/** A balance sheet or an income statement, as its columns decide. A line that is zero in all of them is left out. */
export const StatementTable = ({ label, statements, columns }: Props): ReactNode => {
  const t = useTexts(statementTexts)
  const caption = useLineCaption()
  const read = columns.map((column) => ({ ...column, rows: rowsOf(statements, column.column) }))
  const lines = (read[0]?.rows ?? [])
    .map(({ code }, index) => ({
      code,
      cells: read.map(({ column, part, adds = [part], rows }) => ({
        figure: { code, column, part },
        amount: toMoney(sum(adds.map((each) => partOf(rows[index]?.amounts, each))))
      }))
    }))
    .filter(({ code, cells }) => alwaysShown.has(code) || cells.some(({ amount }) => !isZero(amount)))
  const hasBillions = lines.some(({ cells }) => cells.some(({ amount }) => /\d{10}/u.test(amount)))
  return (
    <Paper withBorder className="table-frame" role="group" aria-label={label} tabIndex={0}>
      <Table className={classes["statement"] ?? ""} aria-label={label} data-billions={hasBillions || undefined}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("line")}</Table.Th>
            <Table.Th>{t("code")}</Table.Th>
            {columns.map(({ heading }, index) => (
              <AmountHeading key={index} {...(columns.length > 2 ? wide : narrow)}>
                {heading}
              </AmountHeading>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {lines.map(({ code, cells }, index) => {
            const { part } = definitionOf(code)
            const opensSide =
              part !== "income" && lines.findIndex((each) => definitionOf(each.code).part === part) === index
            return (
              <Fragment key={code}>
                {opensSide && (
                  <Table.Tr data-kind="section">
                    <Table.Th colSpan={columns.length + 2}>{t(part)}</Table.Th>
                  </Table.Tr>
                )}
                <Table.Tr data-kind={kindOf(code)}>
                  <Table.Th scope="row">{caption(code)}</Table.Th>
                  <Table.Td className={classes["code"] ?? ""}>{formCode(code)}</Table.Td>
                  {cells.map((cell, place) => (
                    <FigureCell key={place} {...cell} />
                  ))}
                </Table.Tr>
              </Fragment>
            )
          })}
        </Table.Tbody>
      </Table>
    </Paper>
  )
}
