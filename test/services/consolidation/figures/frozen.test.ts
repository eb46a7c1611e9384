import * as XLSX from "@e965/xlsx"
import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, openPair, openVersion, posted } from "../../../harness/group.ts"
import { hold } from "../../../harness/race.ts"
import { quietWeeks, sale, useWildberries } from "../../../harness/wildberries.ts"

const { service, connect } = useWildberries()

const ROUTES = [
  "readiness",
  "trial-balance",
  "trial-balance/sources",
  "intercompany",
  "wb-reconciliation",
  "statements",
  "statements/sources?line=1600&column=closing",
  "group-entries"
]
const QUARTER = { date_from: "2025-07-01", date_to: "2025-09-30" }

it("shows a verified version's figures unchanged, whatever happens afterwards", async () => {
  const { admin } = service
  const shop = await connect({ lines: [sale(1), ...quietWeeks(QUARTER)] })
  await shop.run(QUARTER)
  const seller = await ok(admin.get(`/legal-entities/${shop.entityId}`))
  const lime = await addEntity(admin, { name: "ООО «Липа»", aliases: ["Склад"] })
  const version = await openVersion(admin, [seller, lime])
  await version.add(
    seller,
    ...allReports(
      posted([
        ["62.01 РВБ", "90.01", 100],
        ["41", "60.01 Склад", 60]
      ])
    )
  )
  await version.add(lime, ...allReports(posted([["62.01 Ромашка", "90.01", 70]])))

  const figuresAt = (path: string) =>
    Promise.all(ROUTES.map(async (route) => JSON.stringify(await ok(admin.get(`${path}/${route}`)))))
  const exported = async () =>
    Object.values(XLSX.read(await version.read("export")).Sheets).map((sheet) => XLSX.utils.sheet_to_csv(sheet))
  await version.acceptEntries()
  const draft = await figuresAt(version.path)
  expect((await version.read("intercompany")).pairs).toMatchObject([{ eliminated: "60.00" }])
  expect((await version.read("wb-reconciliation")).rows[0].status).toBe("matched")
  await ok(version.verify())
  const workbook = await exported()
  const working = await ok(version.addVersion())

  await ok(admin.patch(`/legal-entities/${lime.id}`, { name: "АО «Ясень»", aliases: [] }))
  await ok(admin.put("/settlement-accounts/RU", { trade: ["76"], loans: ["62"], excluded: [] }))
  await ok(admin.put("/account-rules/RU", { rules: [{ account_code: "41", debit_line: "1260", credit_line: "1260" }] }))
  const rules = [{ name: "Payout", field: "payout", accounts: ["51"], side: "debit" }]
  await ok(admin.put(`/legal-entities/${seller.id}/wb-rules`, { rules }))
  shop.serve({ lines: [sale(1, { retailAmount: "999" }), sale(2)] })
  await shop.run(QUARTER)
  await version.add(seller, { rows: posted([["51", "80", 1]]) })

  const changed = await figuresAt(`/consolidations/versions/${working.id}`)
  expect(ROUTES.filter((_, index) => changed[index] === draft[index])).toEqual([])

  await ok(admin.delete(`/consolidations/versions/${working.id}`))
  await ok(admin.patch(`/legal-entities/${lime.id}`, { chart: "KZ", currency: "KZT" }))
  await ok(admin.delete(`/wb/accounts/${shop.id}`))
  expect(await figuresAt(version.path)).toEqual(draft)
  expect(await exported()).toEqual(workbook)
  await expect(service.sql("UPDATE frozen_figures SET chart = 'KZ'")).rejects.toThrow()
})

it("adds nothing up for a cancelled version whose entities have since come to differ in currency", async () => {
  const { admin } = service
  const version = await openPair(admin, [["51", "80", 100]], [["51", "80", 5]])
  await ok(admin.patch(version.path, { status: "CANCELLED" }))
  expect((await version.read("trial-balance")).totals.sum.turnover_debit).toBe("105.00")

  await ok(admin.patch(`/legal-entities/${version.lime.id}`, { currency: "KZT" }))

  expect(await admin.get(`${version.path}/trial-balance`)).toMatchObject({
    status: 422,
    body: { code: "MIXED_PERIMETER" }
  })
  expect(await version.read("statements")).toMatchObject({ rates_needed: ["KZT"], headline: { cash: "100.00" } })
})

it("freezes the figures of one moment, though their inputs change while they are read", async () => {
  const version = await openPair(service.admin, [["62.01 Липа", "90.01", 100]], [["41", "60.01 Кедр", 100]])
  await ok(service.admin.delete("/settlement-accounts/RU"))
  await version.acceptEntries()
  const before = await version.read("intercompany")
  expect(before.pairs).toMatchObject([{ eliminated: "100.00" }])

  // Verifying stops at the matched accounts, when it has read the entities and their books.
  await using change = await hold(
    service,
    `DO $$ BEGIN LOCK TABLE settlement_accounts; INSERT INTO settlement_accounts VALUES ('RU', '{76}', '{}', '{}'); END $$`
  )
  const verified = service.admin.patch(version.path, { status: "VERIFIED" })
  await change.blocks(1)
  await change.commit()
  await ok(verified)

  expect(await version.read("intercompany")).toEqual(before)
  await ok(service.admin.delete("/settlement-accounts/RU"))
})

it("reads for a route only the result that it shows", async () => {
  const version = await openPair(service.admin, [["62.01 Липа", "90.01", 100]], [["41", "60.01 Кедр", 100]])
  await ok(version.verify())
  const balance = await version.read("trial-balance")
  await expect(service.sql("DELETE FROM frozen_parts")).rejects.toThrow()

  await service.sql(`DO $$ BEGIN
    SET LOCAL session_replication_role = replica;
    DELETE FROM frozen_parts WHERE version_id = '${version.id}' AND result <> 'trial_balance';
  END $$`)
  expect(await version.read("trial-balance")).toEqual(balance)
})
