import { expect, test } from "vitest"
import { addEntity, ok, type ApiClient } from "../harness/client.ts"
import { smallTrialBalance } from "../harness/files.ts"
import { outcome } from "../harness/race.ts"
import { useService } from "../harness/service.ts"
import { prepareVersion } from "../web/prepared.ts"

const service = useService()

const STALE = "412 CHANGED_MEANWHILE"
const ADJUSTMENT = {
  description: "Capital",
  lines: [
    { account_code: "51", debit: "1.00" },
    { account_code: "80", credit: "1.00" }
  ]
}

const sendAs = (client: ApiClient, { revision }, method: string, path: string, body?: unknown) =>
  client.send(method, path, body, { "if-match": `"${revision}"` })
const send = (seen, method: string, path: string, body?: unknown) => sendAs(service.admin, seen, method, path, body)
const read = (path: string) => ok(service.admin.get(path))

test("Replace takes no document that came after the one that was seen", async () => {
  const { upload, confirmed } = await prepareVersion(service, ['ООО "Ромашка"'])
  await confirmed(0, smallTrialBalance(1))
  const mine = `/documents/${(await upload(0, smallTrialBalance(2))).document_ids[0]}`
  const theirs = `/documents/${(await upload(0, smallTrialBalance(3))).document_ids[0]}`
  const seen = await read(mine)
  const holder = await ok(service.admin.post(`${theirs}/confirm`, { replace: true }))

  const refusal = await send(seen, "POST", `${mine}/confirm`, { replace: true })
  expect(outcome(refusal)).toBe(STALE)
  expect(refusal.body.current.warnings).toMatchObject([{ document_id: holder.id }])
  expect((await read(theirs)).status).toBe("CONFIRMED")
  expect(outcome(await send(refusal.body.current, "POST", `${mine}/confirm`, { replace: true }))).toBe("200")
})

test("a file is not deleted with a document that was confirmed meanwhile", async () => {
  const file = await (await prepareVersion(service, ['ООО "Ромашка"'])).upload(0, smallTrialBalance(1))
  await ok(service.admin.post(`/documents/${file.document_ids[0]}/confirm`))
  expect(outcome(await send(file, "DELETE", `/files/${file.id}`))).toBe(STALE)
})

test("a stale change hears so before it hears of a lock, a final version or a wrong value", async () => {
  const { entityIds, route, upload } = await prepareVersion(service, ['ООО "Ромашка"'])
  const colleague = await service.addUser("accountant", entityIds)
  const seen = await ok(service.admin.post(`${route}/adjustments`, ADJUSTMENT))
  const path = `${route}/adjustments/${seen.id}`
  const present = await ok(service.admin.patch(path, { description: "Changed" }))
  const both = async (method: string, body?: unknown) => [
    outcome(await sendAs(colleague, seen, method, path, body)),
    outcome(await sendAs(colleague, present, method, path, body))
  ]
  expect(await both("PATCH", { description: "Mine" })).toEqual([STALE, "409 VERSION_LOCKED"])
  await ok(service.admin.patch(route, { status: "CANCELLED" }))
  expect(await both("DELETE")).toEqual([STALE, "409 VERSION_NOT_EDITABLE"])

  const id = (await upload(0, smallTrialBalance(1))).document_ids[0]
  expect(outcome(await send(seen, "PATCH", `/documents/${id}/osv-header`, { period_year: 1 }))).toBe(STALE)
})

test("an edit lock, a new version, the reader's rights and a save that changes nothing leave revisions alone", async () => {
  const { entityIds, route, confirmed } = await prepareVersion(service, ['ООО "Ромашка"'])
  const file = await confirmed(0, smallTrialBalance(1))
  const consolidation = `/consolidations/${file.consolidation_id}`
  const paths = [route, consolidation, `/documents/${file.document_ids[0]}`, "/settlement-accounts/RU"]
  const revisions = (client: ApiClient) => Promise.all(paths.map(async (path) => (await ok(client.get(path))).revision))
  const before = await revisions(service.admin)

  await ok(service.admin.post(`${route}/adjustments`, ADJUSTMENT))
  await ok(service.admin.post(`${consolidation}/versions`, { legal_entity_ids: entityIds }))
  await ok(service.admin.patch(route, { status: "DRAFT" }))
  expect(before).toEqual(paths.map(() => expect.any(String)))
  expect(await revisions(await service.addUser("viewer", entityIds))).toEqual(before)
})

test("a change answers with the revision that the next one needs, and the audit log shows none", async () => {
  const entity = await addEntity(service.admin)
  const path = `/legal-entities/${entity.id}`
  const renamed = await ok(send(entity, "PATCH", path, { name: "Лютик" }))
  expect(renamed).toEqual(await read(path))
  expect(outcome(await send(renamed, "DELETE", path))).toBe("204")
  const { items } = await read(`/audit-events?object_id=${entity.id}`)
  expect(items).toHaveLength(3)
  expect(JSON.stringify(items)).not.toContain("revision")
})

test("costs that must only add name all that they would overwrite, and go through once that was seen", async () => {
  const entity = await addEntity(service.admin)
  const account = await ok(service.admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Лавка" }))
  const path = `/wb/accounts/${account.id}/costs`
  const costs = (...amounts: Array<string>) => ({
    items: amounts.map((unit_cost, index) => ({ nm_id: String(index + 1), unit_cost }))
  })
  const amounts = async () => (await read(path)).items.map(({ unit_cost }) => unit_cost)
  const nothing = { revision: "none" }
  await ok(send(nothing, "POST", path, costs("10", "20", "30")))

  const { current } = (await send(nothing, "POST", path, costs("11", "20", "33", "40"))).body
  expect(current.items).toMatchObject([
    { nm_id: "1", unit_cost: "10.00", new_unit_cost: "11.00" },
    { nm_id: "3", unit_cost: "30.00", new_unit_cost: "33.00" }
  ])
  expect(await amounts()).toEqual(["10.00", "20.00", "30.00"])

  const [first] = (await read(path)).items
  await ok(send(first, "POST", path, costs("12")))
  const again = await send(current, "POST", path, costs("11", "20", "33", "40"))
  expect(outcome(again)).toBe(STALE)
  await ok(send(again.body.current, "POST", path, costs("11", "20", "33", "40")))
  expect(await amounts()).toEqual(["11.00", "20.00", "33.00", "40.00"])
})
