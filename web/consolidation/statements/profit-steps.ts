import type { Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { Decimal, sum, toMoney, type Money } from "../../../src/domain/money.ts"
import type { Span } from "../../ui/waterfall.tsx"

type Source = Statements["profit_bridge"][number]["source"]

export interface ProfitStep {
  readonly name: Source | "entity" | "otherEntities" | "sum" | "consolidated"
  readonly entityId?: string
  readonly isTotal: boolean
  readonly amount: Money
  readonly span: Span
}

const MOST_ENTITIES = 8

const totalOf = (steps: ReadonlyArray<{ readonly amount: Money }>): Money =>
  toMoney(sum(steps.map(({ amount }) => amount)))

/** From the companies' profits to the group's. In a large group the smallest companies share one step. */
export const profitSteps = (bridge: Statements["profit_bridge"]): ReadonlyArray<ProfitStep> => {
  const entities = bridge.flatMap(({ legal_entity_id: entityId, amount }) =>
    entityId === null ? [] : [{ name: "entity" as const, entityId, amount }]
  )
  const entries = bridge.filter((step) => step.legal_entity_id === null)
  const bySize = entities.toSorted((a, b) => new Decimal(b.amount).abs().comparedTo(new Decimal(a.amount).abs()))
  const others = entities.length > MOST_ENTITIES ? bySize.slice(MOST_ENTITIES - 1) : []
  const steps: ReadonlyArray<Omit<ProfitStep, "span" | "isTotal">> = [
    ...entities.filter((entity) => !others.includes(entity)),
    ...(others.length > 0 ? [{ name: "otherEntities" as const, amount: totalOf(others) }] : []),
    ...(entries.length > 0 ? [{ name: "sum" as const, amount: totalOf(entities) }] : []),
    ...entries.map(({ source, amount }) => ({ name: source, amount })),
    { name: "consolidated", amount: totalOf(bridge) }
  ]
  let level = 0
  return steps.map((step) => {
    const isTotal = step.name === "sum" || step.name === "consolidated"
    const start = isTotal ? 0 : level
    level = start + Number(step.amount)
    return { ...step, isTotal, span: [start, level] }
  })
}
