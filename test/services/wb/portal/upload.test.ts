import { randomBytes } from "node:crypto"
import { expect, test } from "vitest"
import { removeOrphanedObjects } from "../../../../src/services/operations/objects/unclaimed.ts"
import { ok } from "../../../harness/client.ts"
import { smallTrialBalance, storedObjects } from "../../../harness/files.ts"
import { archive, figuresOf, openAccount, storage, workbook } from "../../../harness/profit.ts"
import { sale, sales, useWildberries } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const open = (rows?: object) => openAccount(wildberries, rows)

/** Too large to be checked in the request. */
const padded = async (file: Uint8Array) => archive({ "0.xlsx": file, "scan.pdf": randomBytes(2_200_000) })

test("the week is that of the storage lines, and other days move into it", async () => {
  const account = await open()
  const old = sale(1, { saleDt: "2025-07-15" })
  const late = sale(2, { saleDt: "2025-09-09" })
  const logistics = sale(3, { sellerOperName: "Логистика", deliveryService: "5", saleDt: "2025-08-20" })
  await account.upload([old, late, logistics, storage(4, "5", "2025-09-03")])
  const { periods } = await account.summary({ group_by: "day" })
  expect(periods.map(({ lines }: { lines: number }) => lines)).toEqual([2, 0, 1, 0, 0, 0, 1])
})

test("sales alone need the week from the request", async () => {
  const account = await open()
  expect((await account.send(sales(2))).body).toMatchObject({ status: 422, code: "WEEK_UNKNOWN" })
  expect(await account.upload(sales(2), { date_to: "2025-09-14" })).toMatchObject({ date_from: "2025-09-08" })
})

test.each([
  [{ date_from: "2025-09-01", date_to: "2025-09-08" }, "date_to"],
  [{ date_from: "2025-09-03", date_to: "2025-09-02" }, "date_to"],
  [{ date_from: "2999-01-01" }, "date_from"],
  [{ report_id: "№5" }, "report_id"],
  [{ mode: "merge" }, "mode"]
])("%j is refused", async (fields, path) => {
  const account = await open()
  expect((await account.send([storage(1)], fields)).body).toMatchObject({ status: 422, errors: [{ path }] })
})

test("a trial balance is told where it belongs", async () => {
  const { body } = await (await open()).send(smallTrialBalance("10"))
  expect(body).toMatchObject({ code: "NOT_A_WB_REPORT", detail: expect.stringContaining("trial balance") })
})

test("a large file's fault fails its import at once, with the same code, and stores nothing", async () => {
  const account = await open()
  const failed = { status: "failed", attempt: 1 }
  expect(await account.upload(await padded(await workbook(sales(2))))).toMatchObject({
    ...failed,
    error_code: "WEEK_UNKNOWN"
  })
  const bad = await workbook([...sales(1500), storage(1501, "пять")])
  expect(await account.upload(await padded(bad))).toMatchObject({
    ...failed,
    error_code: "INVALID_REPORT_FILE",
    error_message: expect.stringMatching(/0\.xlsx.*1502.*Хранение.*пять/u),
    error_explanation: { code: "ARCHIVE_BAD_FILE", fields: { fault: { fields: { row: 1502, column: "Хранение" } } } }
  })
  expect(await account.lineIds()).toEqual([])
})

test("a failed import keeps its file for a retry; removing its report or the account gives a file up", async () => {
  const objects = async () => {
    await service.run(removeOrphanedObjects())
    return (await storedObjects(service.env.SVOD_DATA_DIR)).length
  }
  const account = await open()
  const before = await objects()
  await account.upload([storage(1)])
  const second = await account.upload(await padded(await workbook([storage(2, "7")])))
  const third = await account.upload(await padded(await workbook([storage(3, "9")])))
  expect([second.error_code, third.error_code, await objects()]).toEqual([
    "WEEK_HAS_REPORT",
    "WEEK_HAS_REPORT",
    before + 3
  ])

  const [{ id }] = await account.reports()
  await ok(service.admin.delete(`/wb/accounts/${account.id}/reports/${id}`))
  expect(await account.retry(second)).toMatchObject({ status: "succeeded" })
  expect([(await account.summary()).storage, await objects()]).toEqual(["7.00", before + 2])
  await ok(service.admin.delete(`/wb/accounts/${account.id}`))
  expect(await objects()).toBe(before)
})

test("the same file sent twice at once counts once", async () => {
  const account = await open()
  const file = await workbook([...sales(3), storage(4)])
  const jobs = await Promise.all([account.upload(file), account.upload(file)])
  expect(jobs).toMatchObject([{ status: "succeeded" }, { status: "succeeded" }])
  expect((await account.summary()).lines).toBe(4)
})

test("only the entity's own editors upload", async () => {
  const account = await open()
  const statusFor = async (role: string, entities: Array<string>) =>
    (await figuresOf(await service.addUser(role, entities), account.id).send([storage(1)])).status
  expect(await statusFor("accountant", [])).toBe(404)
  expect(await statusFor("viewer", [account.entityId])).toBe(403)
  expect(await statusFor("accountant", [account.entityId])).toBe(202)
})
