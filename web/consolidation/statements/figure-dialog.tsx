import { Stack, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { definitionOf } from "../../../src/domain/consolidation/statements/lines.ts"
import type { Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountCell, AmountHeading, isZero } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Dialog } from "../../ui/dialog.tsx"
import { Contributions } from "./contributions.tsx"
import { FigureCell } from "./figure-button.tsx"
import { amountOf, isGroupPart, termsOf, type Figure } from "./figures.ts"
import { useColumnName, useLineName } from "./names.ts"
import { sourceTexts, statementTexts } from "./texts.ts"

interface Props {
  statements: Statements
  figure: Figure
}

/** A total opens to its lines, and each of those further. */
const Terms = ({ statements, figure }: Props): ReactNode => {
  const t = useTexts(sourceTexts)
  const common = useTexts(commonTexts)
  const lineName = useLineName()
  const isNetDebt = figure.code === "net_debt"
  const terms = termsOf(statements, figure).filter(({ amount }) => isNetDebt || !isZero(amount))
  return (
    <DataTable label={t("madeOf")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("madeOf")}</Table.Th>
          <AmountHeading>{t("amount")}</AmountHeading>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {terms.map(({ code, amount }) => (
          <Table.Tr key={code}>
            <Table.Th scope="row">
              {isNetDebt && code === "1250" ? t("less", { name: lineName(code) }) : lineName(code)}
            </Table.Th>
            <FigureCell figure={{ ...figure, code }} amount={amount} />
          </Table.Tr>
        ))}
      </Table.Tbody>
      <Table.Tfoot>
        <Table.Tr>
          <Table.Th scope="row">{common("total")}</Table.Th>
          <AmountCell value={amountOf(statements, figure)} />
        </Table.Tr>
      </Table.Tfoot>
    </DataTable>
  )
}

export const FigureDialog = ({ statements, figure, onClose }: Props & { onClose: () => void }): ReactNode => {
  const t = useTexts(statementTexts)
  const lineName = useLineName()
  const columnName = useColumnName()
  const entityName = useEntityName()
  const { code, column, part } = figure
  const isTotal = code === "net_debt" || definitionOf(code).isTotal
  return (
    <Dialog title={code === "net_debt" ? t(code) : lineName(code)} size={isTotal ? "xl" : 1240} onClose={onClose}>
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          {[isGroupPart(part) ? t(part) : entityName(part), columnName(column), statements.currency].join(" · ")}
        </Text>
        {isTotal ? (
          <Terms statements={statements} figure={figure} />
        ) : (
          <Contributions code={code} column={column} part={part} />
        )}
      </Stack>
    </Dialog>
  )
}
