import * as XLSX from "@e965/xlsx"
import { expect, test } from "vitest"
import { refusals } from "../../../harness/books.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, openPair, openVersion, posted } from "../../../harness/group.ts"
import { routes } from "../../../harness/routes.ts"
import { quietWeeks, sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()
const refused = refusals(service)

const QUARTER = { date_from: "2025-07-01", date_to: "2025-09-30" }
const VERSION = "/api/v1/consolidations/versions/{id}"

/** What can be read of a version, by the API's definition. */
const reads = routes
  .filter(({ method, path }) => method === "GET" && path.startsWith(VERSION))
  .map(({ path }) => path.slice(VERSION.length))
  .filter((path) => !path.includes("{"))
  .map((path) => (path === "/statements/sources" ? `${path}?line=2400&column=period` : path))

// The version itself, what people entered, its documents, other versions' figures, the trace of one row and the workbook.
const WITHOUT_REVISION = new Set([
  "",
  "/adjustments",
  "/carried-adjustments",
  "/filed-profits",
  "/waivers",
  "/rates",
  "/waiting-documents",
  "/predecessors",
  "/statements/changes",
  "/trial-balance/parts",
  "/trial-balance/sources",
  "/export"
])

/** The revision, which every route with figures must give alike. */
const revisionOf = async (path: string) => {
  const figures = reads.filter((route) => !WITHOUT_REVISION.has(route))
  const answers = await Promise.all(figures.map((route) => ok(service.admin.get(path + route))))
  expect(figures).toContain("/readiness")
  expect([...new Set(answers.map(({ figures_revision }) => figures_revision))]).toEqual([expect.any(String)])
  return answers[0].figures_revision
}

const verify = (client, path: string, figures_revision: string) =>
  client.patch(path, { status: "VERIFIED", figures_revision })

test("whatever changes the figures to be frozen makes their revision stale", async () => {
  const { admin } = service
  const shop = await connect({ lines: [sale(1), ...quietWeeks(QUARTER)] })
  await shop.run(QUARTER)
  const seller = await ok(admin.get(`/legal-entities/${shop.entityId}`))
  const lime = await addEntity(admin, { name: "ООО «Липа»" })
  const { path, add, upload, read, acceptEntries, consolidationId } = await openVersion(admin, [seller, lime])
  const sellers = posted([
    ["62.01 РВБ", "90.01", 100],
    ["41", "60.01 Склад", 60]
  ])
  await add(seller, ...allReports(sellers))
  await add(lime, ...allReports(posted([["62.01 Ромашка", "90.01", 70]])))
  const lines = [
    { account_code: "41", debit: "5.00" },
    { account_code: "60.01", credit: "5.00" }
  ]
  const rules = [{ name: "Revenue", field: "sales", accounts: ["90"], side: "credit" }]
  const changes = {
    alias: () => ok(admin.patch(`/legal-entities/${lime.id}`, { aliases: ["Склад"] })),
    "matched accounts": () => ok(admin.put("/settlement-accounts/RU", { trade: ["76"], loans: [], excluded: [] })),
    rules: () => ok(admin.put(`/legal-entities/${seller.id}/wb-rules`, { rules })),
    import: () => {
      shop.serve({ lines: [sale(1, { retailAmount: "999" }), ...quietWeeks(QUARTER)] })
      return shop.run(QUARTER)
    },
    adjustment: () => ok(admin.post(`${path}/adjustments`, { description: "In transit", lines })),
    description: async () =>
      ok(admin.patch(`${path}/adjustments/${(await read("adjustments")).items[0].id}`, { description: "Lost" })),
    document: () => add(seller, { rows: sellers, account: "41" }),
    "waiting document": () => upload(lime, { rows: posted([["51", "80", 1]]) }),
    waiver: async () => {
      const [{ code, document_ids }] = (await read("readiness")).blockers
      await ok(admin.post(`${path}/waivers`, { code, document_id: document_ids[0], reason: "A draft" }))
    },
    "account rules": () =>
      ok(admin.put("/account-rules/RU", { rules: [{ account_code: "41", debit_line: "1260", credit_line: "1260" }] })),
    "filed profit": () => ok(admin.put(`${path}/filed-profits/${lime.id}`, { net_profit: "70.00" })),
    "entry's field": async () =>
      ok(admin.patch(`${path}/group-entries/${(await read("group-entries")).items[0].id}`, { expense_line: "2210" })),
    "entry's status": acceptEntries,
    "entity's name": () => ok(admin.patch(`/legal-entities/${lime.id}`, { name: "Липа ООО" })),
    "consolidation's name": () => ok(admin.patch(`/consolidations/${consolidationId}`, { name: "Роща" }))
  }
  for (const [name, change] of Object.entries(changes)) {
    const seen = await revisionOf(path)
    await change()
    expect((await verify(admin, path, seen)).body.code, name).toBe("CHANGED_MEANWHILE")
  }

  const seen = await revisionOf(path)
  await ok(admin.patch(path, { status: "IN_REVIEW" }))
  await addEntity(admin, { name: "ООО «Чужая»" })
  expect((await ok(verify(admin, path, seen))).status).toBe("VERIFIED")
  await ok(admin.delete("/settlement-accounts/RU"))
  expect(await revisionOf(path)).toBe(seen)
})

test("a stale revision is refused after access and before all else", async () => {
  const { admin } = service
  const { path, cedar, lime, add } = await openPair(admin, [["51", "80", 100]])
  const colleague = await service.addUser("accountant", [cedar.id, lime.id])
  const viewer = await service.addUser("viewer", [cedar.id, lime.id])
  const stale = await revisionOf(path)
  await add(cedar, { rows: posted([["51", "80", 200]]) })
  await refused("403 FORBIDDEN", () => verify(viewer, path, stale))

  const expectBefore = async (refusal: string) => {
    const present = await revisionOf(path)
    await refused("412 CHANGED_MEANWHILE", () => verify(admin, path, stale))
    await refused(refusal, () => verify(admin, path, present))
  }
  await expectBefore("409 VERSION_NOT_READY")
  await ok(colleague.patch(path, { legal_entity_ids: [cedar.id] }))
  await expectBefore("409 VERSION_LOCKED")
  await ok(colleague.patch(path, { status: "VERIFIED" }))
  await expectBefore("409 VERSION_NOT_EDITABLE")
})

test("a perimeter sent with the revision cannot freeze figures that nobody read", async () => {
  const { path, cedar } = await openPair(service.admin, [["51", "80", 100]], [["51", "80", 5]])
  const body = { status: "VERIFIED", legal_entity_ids: [cedar.id], figures_revision: await revisionOf(path) }
  await refused("412 CHANGED_MEANWHILE", () => service.admin.patch(path, body))
})

test("every answer of a verified version keeps the names that it was verified with", async () => {
  const { admin } = service
  const version = await openPair(admin, [["62.01 Липа", "90.01", 100]], [["41", "60.01 Кедр", 90]])
  const { verified_names } = await ok(version.verify())
  expect(verified_names).toEqual({
    consolidation: "Группа «Лес»",
    legal_entities: [version.cedar, version.lime].map(({ id, name }) => ({ id, name }))
  })
  const readAll = () =>
    Promise.all(
      reads.map(async (route) => {
        const { body, headers } = await admin.get(version.path + route)
        if (route !== "/export") return body
        const sheets = Object.values(XLSX.read(body).Sheets).map((sheet) => XLSX.utils.sheet_to_csv(sheet))
        return [headers.get("content-disposition"), sheets]
      })
    )
  const before = await readAll()
  await ok(admin.patch(`/legal-entities/${version.lime.id}`, { name: "АО «Ясень»" }))
  await ok(admin.patch(`/consolidations/${version.consolidationId}`, { name: "Роща" }))
  expect(await readAll()).toEqual(before)

  const partial = await service.addUser("viewer", [version.cedar.id])
  expect((await ok(partial.get(version.path))).verified_names.legal_entities).toEqual([
    verified_names.legal_entities[0]
  ])
})
