import { Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { GroupEntry } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { lineCodes, shownCode } from "../../../src/domain/consolidation/statements/lines.ts"
import { ColumnName } from "../../../src/domain/consolidation/statements/statements.ts"
import { sum, toMoney } from "../../../src/domain/money.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { useLineName } from "../statements/names.ts"
import { entryTexts } from "./texts.ts"

const expenseLines = new Set(["2120", "2210", "2220", "2330", "2350"])

/** Expenses are negative in the statements, so a positive change would be taken for a rise. */
const ExpenseNote = ({ line, change }: { line: string; change: ReadonlyArray<string> }): ReactNode => {
  const t = useTexts(entryTexts)
  return (
    expenseLines.has(line) &&
    !sum(change).isZero() && (
      <Text span inherit c="dimmed">
        {t(sum(change).isNegative() ? "expenseRises" : "expenseFalls")}
      </Text>
    )
  )
}

/** What an entry adds to each line, with the sign that the statements show. */
export const EntryLines = ({ label, lines }: { label: string; lines: GroupEntry["lines"] }): ReactNode => {
  const t = useTexts(entryTexts)
  const lineName = useLineName()
  const columns = ColumnName.literals.filter((column) => lines.some((each) => each.column === column))
  const codes = [...new Set(lineCodes.map(shownCode))].filter((code) => lines.some(({ line }) => line === code))
  const amountsOn = (code: string, column: ColumnName): ReadonlyArray<string> =>
    lines.filter((each) => each.line === code && each.column === column).map(({ amount }) => amount)
  return (
    <DataTable label={label}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th py={5}>{t("inStatements")}</Table.Th>
          {columns.map((column) => (
            <AmountHeading key={column} py={5} pl={0}>
              {t(column)}
            </AmountHeading>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody fz={13}>
        {codes.map((code) => (
          <Table.Tr key={code}>
            <Table.Th scope="row" py={4} fw={400}>
              {lineName(code)} <ExpenseNote change={amountsOn(code, "period")} line={code} />
            </Table.Th>
            {columns.map((column) => {
              const amounts = amountsOn(code, column)
              return amounts.length === 0 ? (
                <Table.Td key={column} py={4} />
              ) : (
                <AmountCell key={column} py={4} pl={0} value={toMoney(sum(amounts))} />
              )
            })}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
