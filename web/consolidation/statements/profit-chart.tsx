import { Table, UnstyledButton } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { Amount } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { BarCell, WaterfallBody } from "../../ui/waterfall.tsx"
import { FigureCell } from "./figure-button.tsx"
import { profitSteps, type ProfitStep } from "./profit-steps.ts"
import { statementTexts, stepTexts } from "./texts.ts"
import classes from "./statements.module.css"

/** A profit opens to its lines, and a kind of entry leads to the tab that lists them. */
const StepAmount = ({ name, entityId, isTotal, amount }: ProfitStep): ReactNode => {
  if (isTotal || entityId !== undefined) {
    return <FigureCell figure={{ code: "2400", column: "period", part: entityId ?? name }} amount={amount} />
  }
  const tabs: Partial<Record<typeof name, string>> = {
    adjustment: "adjustments",
    otherEntities: "statements?companies=1"
  }
  return (
    <Table.Td ta="right">
      <UnstyledButton component={Link} to={`../${tabs[name] ?? "group-entries"}`} className={classes["figure"] ?? ""}>
        <Amount value={amount} />
      </UnstyledButton>
    </Table.Td>
  )
}

export const ProfitChart = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(statementTexts)
  const stepName = useTexts(stepTexts)
  const entityName = useEntityName()
  const steps = profitSteps(statements.profit_bridge)
  return (
    <DataTable label={t("profitChart")}>
      <WaterfallBody>
        {steps.map((step, index) => (
          <Table.Tr key={index} data-kind={step.isTotal ? "total" : "step"} fz={13}>
            <Table.Th scope="row" style={{ overflowWrap: "anywhere" }}>
              {step.name === "entity" ? entityName(step.entityId ?? "") : stepName(step.name)}
            </Table.Th>
            <BarCell span={step.span} among={steps.map(({ span }) => span)} />
            <StepAmount {...step} />
          </Table.Tr>
        ))}
      </WaterfallBody>
    </DataTable>
  )
}
