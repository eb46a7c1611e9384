import { Paper, Table } from "@mantine/core"
import type { ReactNode } from "react"
import { cashFlowCaptions } from "../../../src/domain/consolidation/statements/cash-flow.ts"
import { formCode } from "../../../src/domain/consolidation/statements/lines.ts"
import type { CashFlowRow, Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useLanguage } from "../../language/language.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { Section } from "../../ui/page.tsx"
import { useColumnName } from "./names.ts"
import { statementTexts } from "./texts.ts"
import classes from "./statements.module.css"

const kindOf = ({ line, is_total }: CashFlowRow): string => {
  if (line === "4400" || line === "CF_CHANGE") return "total"
  const isBalance = line === "4450" || line === "4500"
  return is_total && !isBalance ? "subtotal" : "line"
}

export const CashFlow = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(statementTexts)
  const language = useLanguage()
  const columnName = useColumnName()
  const label = t("cashFlow")
  return (
    <Section title={label} hint={`${t("indirect")} ${t("outflows")}`}>
      <Paper withBorder className="table-frame" role="group" aria-label={label} tabIndex={0}>
        <Table className={classes["statement"] ?? ""} aria-label={label}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t("line")}</Table.Th>
              <Table.Th>{t("code")}</Table.Th>
              <AmountHeading w="24%" className="figure">
                {columnName("period")}
              </AmountHeading>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {statements.cash_flow.map((row) => (
              <Table.Tr key={row.line} data-kind={kindOf(row)}>
                <Table.Th scope="row">{cashFlowCaptions[row.line]?.[language] ?? row.name}</Table.Th>
                <Table.Td className={classes["code"] ?? ""}>{formCode(row.line)}</Table.Td>
                <AmountCell value={row.amount} />
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Paper>
    </Section>
  )
}
