import { expect, test } from "vitest"
import { addEntity, ok } from "../../harness/client.ts"
import { insertFailedFiles } from "../../harness/failed-files.ts"
import { settled, smallTrialBalance, uploadFile } from "../../harness/files.ts"
import { openPair, openVersion, posted } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"

const service = useService()

const TRADE = [
  ["51", "90.01", 1000],
  ["90.09", "99", 1000]
] as const

/** What someone who has just these entities is told, so that tests do not see each other's work. */
const watcher = async (...entities: Array<{ id: string }>) => {
  const client = await service.addUser(
    "accountant",
    entities.map(({ id }) => id)
  )
  const read = () => ok(client.get("/attention"))
  return { read, codes: async () => (await read()).items.map(({ code }) => code) }
}

test("an empty service has only its first steps", async () => {
  const { first_steps, ...rest } = await ok(service.admin.get("/attention"))
  expect(rest).toEqual({ items: [], more_items: [], month_profit: [], more_accounts: 0, last_verified: null })
  expect(first_steps.map(({ code, status }) => `${code} ${status}`)).toEqual(["statements open", "profit open"])
})

test("a close is blocked, waits for documents, is ready, and then is the verified result", async () => {
  const close = await openPair(service.admin, TRADE)
  const [whole, part] = [await watcher(close.cedar, close.lime), await watcher(close.cedar)]
  const page = `/consolidations/${close.consolidationId}/versions/1`
  expect((await whole.read()).items).toMatchObject([
    {
      key: `CLOSE_BLOCKED:${close.id}`,
      fields: { count: 1, blockers: ["COMPANY_DOCUMENT_MISSING"] },
      action: { url: `${page}/readiness` }
    }
  ])
  expect(await part.codes()).toEqual([])

  const waiting = await close.upload(close.lime, { rows: posted(TRADE) })
  expect((await whole.read()).items).toMatchObject([{ code: "DOCUMENTS_WAITING", action: { url: `${page}/files` } }])
  expect(await part.codes()).toEqual([])

  await close.confirm(waiting)
  await ok(close.addVersion())
  expect((await whole.read()).items).toMatchObject([{ code: "CLOSE_READY", fields: { number: 2 } }])
  const { version_id } = (await whole.read()).items[0].fields
  await ok(service.admin.patch(`/consolidations/versions/${version_id}`, { status: "VERIFIED" }))

  const after = await whole.read()
  expect(after.items, "the first version is superseded").toEqual([])
  expect(after.last_verified).toMatchObject({
    version_id,
    date_from: "2025-07-01",
    date_to: "2025-09-30",
    currency: "RUB",
    headline: { revenue: "2000.00", net_profit: "2000.00" },
    outside_profit: "0.00",
    is_estimate: false
  })
  expect(after.first_steps.map(({ status }) => status)).toEqual(["done", "unused"])
  expect((await part.read()).last_verified).toBeNull()
})

test("a failed file goes when it is deleted, uploaded anew, or its version is cancelled", async () => {
  const entity = await addEntity(service.admin)
  const version = await openVersion(service.admin, [entity])
  const { read, codes } = await watcher(entity)
  const place = { legal_entity_id: entity.id, consolidation_id: version.consolidationId }
  const fail = async (text: string) => settled(service.admin, (await ok(uploadFile(service.admin, text, place))).id)

  const file = await fail("no trial balance")
  expect((await read()).items[0]).toMatchObject({
    code: "FILES_FAILED",
    fields: { count: 1, file: file.name },
    action: { url: `/files/${file.id}` }
  })
  await ok(service.admin.delete(`/files/${file.id}`))
  expect(await codes()).toEqual(["CLOSE_BLOCKED"])

  await fail("none again")
  await version.upload(entity, { rows: posted(TRADE) })
  expect(await codes()).toEqual(["DOCUMENTS_WAITING"])

  await insertFailedFiles(service.sql, 300, entity.id, version.consolidationId)
  expect((await read()).items).toMatchObject([{ code: "FILES_FAILED", fields: { count: 300 } }, {}])
  await ok(service.admin.patch(version.path, { status: "CANCELLED" }))
  expect(await codes()).toEqual([])
})

test("a failed file goes when it is saved in another format, but not for another file", async () => {
  const entity = await addEntity(service.admin)
  const { codes } = await watcher(entity)
  const upload = async (name: string, bytes: Uint8Array | string) =>
    settled(service.admin, (await ok(service.admin.upload("/files", name, bytes, { legal_entity_id: entity.id }))).id)
  await upload("ОСВ 01.2026.csv", "no trial balance")
  await upload("ОСВ 02.2026.xlsx", smallTrialBalance(1))
  expect(await codes()).toEqual(["FILES_FAILED", "DOCUMENTS_WAITING"])
  await upload("ОСВ 01.2026.xlsx", smallTrialBalance(2))
  expect(await codes()).toEqual(["DOCUMENTS_WAITING"])
})

test("detail that waits for confirmation is not also a blocked close", async () => {
  const close = await openPair(service.admin, TRADE)
  const rows = posted([["62.01 АО Клён", "90.01", 1000], TRADE[1]])
  const { read, codes } = await watcher(close.cedar, close.lime)
  await close.add(close.lime, { rows })
  expect((await read()).items).toMatchObject([
    {
      fields: { blockers: ["ACCOUNT_DOCUMENT_MISSING"] },
      message: expect.stringContaining("(2025-07-01 to 2025-09-30)")
    }
  ])
  await close.upload(close.lime, { account: "62", rows })
  expect(await codes()).toEqual(["DOCUMENTS_WAITING"])
})

test("the verified result names outside shareholders' profit, and what comes after it is listed", async () => {
  const close = await openPair(
    service.admin,
    [["58.01 ООО «Липа»", "80", 70, "opening"]],
    [["51", "80", 100, "opening"], ...TRADE]
  )
  const { read, codes } = await watcher(close.cedar, close.lime)
  await ok(close.verify())
  expect((await read()).last_verified).toMatchObject({ headline: { net_profit: "1000.00" }, outside_profit: "300.00" })

  await close.upload(close.lime, { rows: posted(TRADE) })
  const place = { legal_entity_id: close.lime.id, consolidation_id: close.consolidationId }
  await settled(service.admin, (await ok(uploadFile(service.admin, "no trial balance", place))).id)
  expect(await codes()).toEqual(["FILES_FAILED", "DOCUMENTS_WAITING"])
})

test("only the latest three closes are worked out", async () => {
  const entity = await addEntity(service.admin)
  for (const period_quarter of ["Q1", "Q2", "Q3", "Q4"]) {
    await openVersion(service.admin, [entity], { period_year: 2024, period_quarter, is_cumulative: true })
  }
  const { items } = await (await watcher(entity)).read()
  expect(items.map(({ code, fields }) => `${code} ${fields.date_to}`)).toEqual([
    "CLOSE_BLOCKED 2024-12-31",
    "CLOSE_BLOCKED 2024-09-30",
    "CLOSE_BLOCKED 2024-06-30",
    "CLOSE_UNFINISHED 2024-03-31"
  ])
})
