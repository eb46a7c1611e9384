import { Result, Schema } from "effect"
import { expect, test } from "vitest"
import { NewAdjustment } from "../../src/domain/consolidation/adjustment.ts"
import { NewLegalEntity } from "../../src/domain/legal-entity.ts"
import { pageQuery } from "../../src/domain/page.ts"
import { validationError } from "../../src/domain/validation.ts"
import { NewCosts } from "../../src/domain/wb/costs/costs.ts"

const refusalsOf = (schema: Schema.Codec<unknown, unknown>, value: unknown) => {
  const decoded = Schema.decodeUnknownResult(schema)(value, { errors: "all", onExcessProperty: "error" })
  return validationError(Result.getOrThrow(Result.flip(decoded)).issue).errors
}

const entity = { name: "Ромашка" }
const line = { account_code: "62.01", debit: "1.00" }
const adjustment = { description: "Резерв", lines: [line] }
const Paging = Schema.Struct(pageQuery)

test.each([
  [NewCosts, { items: [{ nm_id: "5", unit_cost: "-5.00" }] }, "items.0.unit_cost", "NOT_A_COST", {}],
  [
    NewCosts,
    { items: [{ nm_id: "5", unit_cost: "1234567890123" }] },
    "items.0.unit_cost",
    "AMOUNT_TOO_LARGE",
    { digits: 12 }
  ],
  [NewCosts, { items: [] }, "items", "LIST_EMPTY", {}],
  [NewAdjustment, { ...adjustment, description: "  " }, "description", "VALUE_REQUIRED", {}],
  [NewAdjustment, { lines: [line] }, "description", "VALUE_REQUIRED", {}],
  [NewAdjustment, { ...adjustment, lines: [line, { debit: "1.00" }] }, "lines.1", "ACCOUNT_OR_LINE_REQUIRED", {}],
  [NewLegalEntity, { name: "я".repeat(301) }, "name", "TEXT_TOO_LONG", { count: 300 }],
  [NewLegalEntity, { name: 7 }, "name", "VALUE_NOT_ACCEPTED", {}],
  [NewLegalEntity, { ...entity, tax_id: "77-01" }, "tax_id", "NOT_A_TAX_ID", {}],
  [NewLegalEntity, { ...entity, aliases: Array(201).fill("Ромашка") }, "aliases", "LIST_TOO_LONG", { maximum: 200 }],
  [NewLegalEntity, { ...entity, colour: "red" }, "colour", "FIELD_NOT_EXPECTED", {}],
  [NewLegalEntity, "Ромашка", "body", "VALUE_NOT_ACCEPTED", {}],
  [Paging, { limit: 1.5 }, "limit", "NUMBER_NOT_WHOLE", {}],
  [Paging, { limit: 0 }, "limit", "NUMBER_OUT_OF_RANGE", { minimum: 1, maximum: 1000 }]
])("a refused value has its path, a code and English for programs: %#", (schema, value, path, code, fields) => {
  expect(refusalsOf(schema, value)).toEqual([{ path, code, fields, message: expect.stringMatching(/^[A-Z]\w+ /u) }])
})
