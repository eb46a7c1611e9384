import { expect, test } from "vitest"
import { profitSteps } from "../../../web/consolidation/statements/profit-steps.ts"

const stepsOf = (profits: Array<number>, entries: Array<[string, number]> = []) =>
  profitSteps([
    ...profits.map((profit, index) => ({ source: "account", legal_entity_id: `e${index}`, amount: profit.toFixed(2) })),
    ...entries.map(([source, amount]) => ({ source, legal_entity_id: null, amount: amount.toFixed(2) }))
  ] as never).map(({ name, entityId, amount, span }) => [entityId ?? name, amount, ...span])

test("each step starts where the one before it ends, and a total starts at zero", () => {
  expect(stepsOf([500, -200], [["sales", -50]])).toEqual([
    ["e0", "500.00", 0, 500],
    ["e1", "-200.00", 500, 300],
    ["sum", "300.00", 0, 300],
    ["sales", "-50.00", 300, 250],
    ["consolidated", "250.00", 0, 250]
  ])
})

test("a large group's smallest companies share a step, and a large loss is not among them", () => {
  const steps = stepsOf([1, -900, 30, 40, 50, 60, 70, 80, 2])
  expect(steps.map(([name]) => name).slice(0, 7)).toEqual(["e1", "e2", "e3", "e4", "e5", "e6", "e7"])
  expect(steps.slice(7)).toEqual([
    ["otherEntities", "3.00", -570, -567],
    ["consolidated", "-567.00", 0, -567]
  ])
})
