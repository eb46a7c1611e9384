import { expect, test } from "vitest"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { ok } from "../harness/client.ts"
import { figuresOf } from "../harness/profit.ts"
import { useWildberries } from "../harness/wildberries.ts"
import { openDatabase } from "./database.ts"

const { service, connect } = useWildberries()

const costs = (length: number, unit_cost: string) =>
  Array.from({ length }, (_, index) => ({ nm_id: String(index + 1), valid_from: null, unit_cost }))

test("an event that holds a whole list is cut to its first rows, and loses none either way", async () => {
  const { id } = await connect()
  const account = figuresOf(service.admin, id)
  await account.setCosts(...costs(11, "5.00"))
  await account.setCosts(...costs(12, "6.00"))

  await using database = openDatabase(service.env)
  await database.undoThrough("_costs_and_expenses")
  expect(await service.sql("SELECT before_value, after_value FROM audit_events ORDER BY seq DESC LIMIT 1")).toEqual([
    { before_value: { costs: costs(11, "5.00") }, after_value: { costs: costs(12, "6.00") } }
  ])

  await database.run(migrateUp)
  const [event] = (await ok(service.admin.get(`/audit-events?object_id=${id}`))).items
  expect(event.after_value).toEqual({ costs: costs(10, "6.00"), changed_rows: 12 })
  expect((await ok(service.admin.get(`/audit-events/${event.id}/rows`))).items).toEqual(
    costs(12, "6.00").map((after_value, index) => ({ before_value: costs(11, "5.00")[index] ?? null, after_value }))
  )
})
