import { expect, test } from "vitest"
import { plannedConsolidation } from "../../../web/documents/intake/destinations.ts"
import { printedOwners } from "../../../web/documents/intake/owners.ts"

const closed = (date_from: string, date_to: string, currency: string, ...legal_entity_ids: Array<string>) => ({
  consolidation: { date_from, date_to, currency, created_at: date_to },
  version: { legal_entity_ids }
})

const existing = [closed("2025-01-01", "2025-06-30", "USD", "cedar"), closed("2025-04-01", "2025-06-30", "RUB", "lime")]

test.each([
  ["2025-07-01", "cedar", "USD"],
  ["2025-07-01", "lime", "RUB"],
  ["2025-01-01", "cedar", "USD"],
  ["2025-07-01", "alder", null],
  ["2025-09-01", "cedar", null]
])("a new consolidation from %s for %s is in %s", (date_from, id, currency) => {
  const period = { date_from, date_to: "2025-09-30" }
  expect(plannedConsolidation(existing, period, [{ id }])).toEqual({ ...period, currency })
})

test.each([
  ['Общество с ограниченной ответственностью "Кедр"', 'ООО "Кедр"'],
  ["ПУБЛИЧНОЕ АКЦИОНЕРНОЕ ОБЩЕСТВО «Липа»", "ПАО «Липа»"],
  ["Товарищество с ограниченной ответственностью «Арча»", "ТОО «Арча»"],
  ["Общество любителей клёна", "Общество любителей клёна"]
])("a new company %s is named %s", (company_name, name) => {
  const title = { documents: [{ kind: "COMPANY", company_name }], chart: "RU" }
  expect(printedOwners([title], []).get(company_name)).toMatchObject({ key: company_name, name })
})
