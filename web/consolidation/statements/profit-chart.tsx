import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import type { Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { BarCell, WaterfallBody } from "../../ui/waterfall.tsx"
import { FigureCell } from "./figure-button.tsx"
import { profitSteps, type ProfitStep } from "./profit-steps.ts"
import { statementTexts, stepTexts } from "./texts.ts"

const partOfStep = ({ name, entityId }: ProfitStep): string => {
  if (name === "otherEntities") return "sum"
  return entityId ?? (name === "sum" || name === "consolidated" ? name : "entries")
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
            <FigureCell figure={{ code: "2400", column: "period", part: partOfStep(step) }} amount={step.amount} />
          </Table.Tr>
        ))}
      </WaterfallBody>
    </DataTable>
  )
}
