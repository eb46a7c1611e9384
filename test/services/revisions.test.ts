import { Effect } from "effect"
import { expect, test } from "vitest"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { addEntity, ok, type ApiClient } from "../harness/client.ts"
import { smallTrialBalance } from "../harness/files.ts"
import { imported } from "../harness/main-job.ts"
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

const newAccount = async () => {
  const { id } = await addEntity(service.admin)
  return `/wb/accounts/${(await ok(service.admin.post("/wb/accounts", { legal_entity_id: id, name: "Лавка" }))).id}`
}
const setCost = (path: string, unit_cost: string) =>
  service.admin.post(`${path}/costs`, { items: [{ nm_id: "1", unit_cost }] })
const newVersion = () => prepareVersion(service, ['ООО "Ромашка"'])
const newEntity = async () => `/legal-entities/${(await addEntity(service.admin)).id}`

/** Each gives the path of something to delete, and a colleague's change to what it holds. */
const holders = {
  "a version with a new adjustment": async () => {
    const { route } = await newVersion()
    return [route, () => service.admin.post(`${route}/adjustments`, ADJUSTMENT)]
  },
  "a version with an edited adjustment": async () => {
    const { route } = await newVersion()
    const { id } = await ok(service.admin.post(`${route}/adjustments`, ADJUSTMENT))
    return [route, () => service.admin.patch(`${route}/adjustments/${id}`, { description: "Other" })]
  },
  "an account with a changed cost": async () => {
    const path = await newAccount()
    await ok(setCost(path, "10"))
    return [path, () => setCost(path, "11")]
  },
  "an account with an uploaded report": async () => {
    const path = await newAccount()
    const line = reportLine({ rrdId: 1, rrDate: "2025-09-09", paidStorage: "5" })
    const file = await Effect.runPromise(portalFile([line]))
    const fields = { date_from: "2025-09-08" }
    return [
      path,
      () => imported(service.admin, service.admin.upload(`${path}/report-files`, "report.xlsx", file, fields))
    ]
  },
  "an entity with new tax rates": async () => {
    const path = await newEntity()
    const rates = { vat_rate: "5", tax_base: "income", tax_rate: "6" }
    return [path, () => service.admin.put(`${path}/tax-settings/2025-01-01`, rates)]
  },
  "an entity with new rules": async () => {
    const path = await newEntity()
    return [path, () => service.admin.put(`${path}/wb-rules`, { rules: [] })]
  },
  "a file with a corrected header": async () => {
    const { id, document_ids } = await (await newVersion()).upload(0, smallTrialBalance(1))
    return [
      `/files/${id}`,
      () => service.admin.patch(`/documents/${document_ids[0]}/osv-header`, { period_year: 2025 })
    ]
  }
}

test.each(Object.entries(holders))("%s is deleted only once that was seen", async (_, prepare) => {
  const [path, change] = await prepare()
  const seen = await read(path)
  await change()
  const refusal = await send(seen, "DELETE", path)
  expect(outcome(refusal)).toBe(STALE)
  await ok(send(refusal.body.current, "DELETE", path))
})

test("contents are counted, and a change to them refuses nothing but a delete", async () => {
  const [{ route }, account] = [await newVersion(), await newAccount()]
  const seen = [await read(route), await read(account)]
  await ok(service.admin.post(`${route}/adjustments`, ADJUSTMENT))
  await ok(setCost(account, "10"))
  const version = await ok(send(seen[0], "PATCH", route, { status: "IN_REVIEW" }))
  expect(version.contents).toEqual({ adjustments: 1, waivers: 0 })
  const renamed = await ok(send(seen[1], "PATCH", account, { name: "Лоток" }))
  expect(renamed.contents).toEqual({ reports: 0, uploaded_files: 0, unit_costs: 1, expenses: 0 })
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
