import { Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { lineCodes } from "../../../src/domain/consolidation/statements/lines.ts"
import { ColumnName, type Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import type { Money } from "../../../src/domain/money.ts"
import { useTexts } from "../../language/texts.ts"
import { Amount, AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Facts } from "../../ui/facts.tsx"
import { consolidationTexts } from "../texts.ts"
import { amountOf, type Figure } from "./figures.ts"
import { headlineNames } from "./headline.tsx"
import { useColumnName, useLineName } from "./names.ts"
import { statementTexts } from "./texts.ts"

export const HeadlineFacts = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(statementTexts)
  return <Facts facts={headlineNames.map((name) => [t(name), <Amount value={statements.headline[name]} />])} />
}

type ChangedLine = Figure & Record<"was" | "is", Money>

export const changedLines = (before: Statements, after: Statements): ReadonlyArray<ChangedLine> =>
  ColumnName.literals
    .flatMap((column) => lineCodes.map((code): Figure => ({ code, column, part: "consolidated" })))
    .map((figure) => ({ ...figure, was: amountOf(before, figure), is: amountOf(after, figure) }))
    .filter(({ was, is }) => was !== is)

export const ChangedLines = ({ lines }: { lines: ReadonlyArray<ChangedLine> }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const shared = useTexts(statementTexts)
  const lineName = useLineName()
  const columnName = useColumnName()
  return (
    <>
      <Text size="sm">{t("changedLines")}</Text>
      <DataTable label={t("changedLines")}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th colSpan={2}>{shared("line")}</Table.Th>
            <AmountHeading>{t("before")}</AmountHeading>
            <AmountHeading>{t("now")}</AmountHeading>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {lines.map(({ code, column, was, is }) => (
            <Table.Tr key={`${code} ${column}`}>
              <Table.Th scope="row">{lineName(code)}</Table.Th>
              <Table.Td c="dimmed">{columnName(column)}</Table.Td>
              <AmountCell value={was} c="dimmed" />
              <AmountCell value={is} />
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </>
  )
}
