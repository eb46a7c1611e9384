import { rm, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { expect, test } from "vitest"
import { portalFileName } from "../../../../src/demo/wb/portal/file.ts"
import { removeOrphanedObjects } from "../../../../src/services/operations/objects/unclaimed.ts"
import { ok } from "../../../harness/client.ts"
import { storedObjects } from "../../../harness/files.ts"
import { archive, openAccount, storage, workbook } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const objects = async () => {
  await service.run(removeOrphanedObjects())
  return (await storedObjects(service.env.SVOD_DATA_DIR)).length
}

const priced = (rrdId: number, retailPriceWithDisc: string, fields = {}) =>
  sale(rrdId, { retailPriceWithDisc, acquiringFee: "2", ...fields })
const WITHOUT_PRICE = { retailPriceWithDisc: "" }
const WITHOUT_ACQUIRING = { acquiringFee: "" }
const named = { name: portalFileName("202509011") }

test("an archive is kept once, until the last of its reports is removed or replaced", async () => {
  const account = await openAccount(wildberries)
  const before = await objects()
  const zip = await archive({
    [portalFileName("202509011")]: await workbook([storage(1)]),
    [portalFileName("202509081")]: await workbook([storage(2, "7", "2025-09-10")])
  })
  await account.upload(zip, { name: "Сентябрь.zip" })
  await account.upload(zip, { name: "Копия.zip" })
  const [later, earlier] = await account.reports()
  expect([later.files, earlier.files]).toMatchObject(Array(2).fill([{ name: "Сентябрь.zip" }]))
  expect(await objects()).toBe(before + 1)

  const download = (report: typeof later, accountId = account.id) =>
    service.admin.get(`/wb/accounts/${accountId}/report-files/${report.files[0].id}/content`)
  await ok(service.admin.delete(`/wb/accounts/${account.id}/reports/${later.id}`))
  expect(await objects()).toBe(before + 1)
  expect((await download(later)).status).toBe(404)
  expect((await download(earlier)).status).toBe(200)
  expect((await download(earlier, (await openAccount(wildberries)).id)).status).toBe(404)

  account.serve({ lines: [storage(1)] })
  await account.run()
  expect(await objects()).toBe(before)
})

test("a kept file that is damaged or gone is never served, and the same upload repairs it", async () => {
  const account = await openAccount(wildberries)
  const bytes = await workbook([storage(1)])
  await account.upload(bytes, named)
  const [{ files }] = await account.reports()
  const download = () => service.admin.get(`/wb/accounts/${account.id}/report-files/${files[0].id}/content`)
  const [row] = await service.sql("SELECT object_key FROM wb_report_files WHERE id = $1", files[0].id)
  const path = join(service.env.SVOD_DATA_DIR, "objects", String(row?.["object_key"]))

  for (const harm of [() => writeFile(path, bytes.toReversed()), () => rm(path)]) {
    await harm()
    expect(await download()).toMatchObject({ status: 410, body: { code: "STORED_FILE_LOST" } })
    await account.upload(bytes, named)
    expect(await ok(download())).toEqual(Buffer.from(bytes))
  }

  await service.sql("UPDATE wb_report_files SET sha256 = NULL WHERE id = $1", files[0].id)
  expect(await ok(download())).toEqual(Buffer.from(bytes))
})

test("a repeat adds the fields that are lacking, and takes none away", async () => {
  const account = await openAccount(wildberries)
  const lines = [priced(1, "150"), priced(2, "130"), priced(3, "170", { nmId: 502 }), storage(4)]
  await account.upload(await workbook(lines, WITHOUT_PRICE))
  expect(await account.summary()).toMatchObject({ sales_at_seller_price: null, acquiring: "6.00" })
  expect(await account.reports()).toMatchObject([{ lacks_fields: true }])
  expect((await account.upload(await workbook(lines, WITHOUT_PRICE))).outcomes).toMatchObject([{ code: "repeat" }])

  const repeat = await account.upload(await workbook(lines.toReversed(), WITHOUT_ACQUIRING))
  expect(repeat.outcomes).toMatchObject([{ code: "filled" }])
  expect(await account.summary()).toMatchObject({
    payout: "235.00",
    sales_at_seller_price: "450.00",
    acquiring: "6.00"
  })
  expect(
    await account.select("retail_price_with_disc AS price", "(SELECT * FROM wb_lines WHERE nm_id = 502) line")
  ).toEqual([{ price: "170" }])
  expect(await account.reports()).toMatchObject([{ lacks_fields: false, files: { length: 2 } }])
})

test("each part of a report fills its own lines", async () => {
  const account = await openAccount(wildberries)
  const parts = [[priced(1, "150", { srid: "a" }), storage(3)], [priced(2, "130", { srid: "b" })]]
  for (const part of parts) await account.upload(await workbook(part, WITHOUT_PRICE), { ...named, mode: "add" })
  await account.upload(parts[0]!, named)
  await account.upload(parts[0]!, named)
  expect((await account.summary()).sales_at_seller_price).toBeNull()
  await account.upload(parts[1]!, named)
  expect(await account.summary()).toMatchObject({ lines: 3, sales_at_seller_price: "280.00" })
})

test("a file fills the report that the API brought without the fields, and the next answer leaves them", async () => {
  const lines = [priced(1, "150", { srid: "a" }), priced(2, "130", { srid: "b" }), storage(3)]
  const account = await openAccount(wildberries, {
    lines: lines.map((line) => ({ ...line, retailPriceWithDisc: null }))
  })
  await account.run()
  expect((await account.upload(lines, named)).outcomes).toMatchObject([{ code: "filled" }])
  await account.run()
  expect(await account.summary()).toMatchObject({ payout: "155.00", sales_at_seller_price: "280.00" })
  expect(await account.reports()).toMatchObject([{ source: "api", reconciliation: "matched", lacks_fields: false }])
})
