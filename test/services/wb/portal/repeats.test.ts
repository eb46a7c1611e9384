import { expect, test } from "vitest"
import { portalFileName } from "../../../../src/demo/wb/portal/file.ts"
import { ok } from "../../../harness/client.ts"
import { archive, openAccount, storage, workbook } from "../../../harness/profit.ts"
import { sale, sales, useWildberries } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const open = (rows?: object) => openAccount(wildberries, rows)

// They pay out 155, 70 and 7.
const main = [...sales(2), storage(3)]
const buyOuts = [
  sale(4, { nmId: 502 }),
  sale(5, { sellerOperName: "Доставка", retailAmount: "0", forPay: "0", deliveryService: "10" })
]
const corrected = [sale(1, { forPay: "8" }), storage(3, "1")]
const SEPTEMBER = { date_from: "2025-09-01", date_to: "2025-09-30" }

test("equal rows all count, and the id comes from the file's name", async () => {
  const account = await open()
  const job = await account.upload(main, { name: portalFileName("9007199254740993") })
  expect(job).toMatchObject({
    status: "succeeded",
    source: "file",
    lines: 3,
    date_from: "2025-09-01",
    date_to: "2025-09-07"
  })
  expect(await account.reports()).toMatchObject([
    { report_id: "9007199254740993", source: "file", lines: 3, payout: "155.00", reconciliation: "unavailable" }
  ])
  expect(await account.summary()).toMatchObject({
    units_sold: 2,
    complete: true,
    unconfirmed_weeks: [{ date_from: "2025-09-01" }]
  })
})

test("the same lines are a repeat in any order, wrapping or mode, and tell a stored report its id", async () => {
  const account = await open()
  await account.upload(main)
  const [stored] = await account.reports()
  const parts = await archive({ "0.xlsx": await workbook(main.slice(0, 1)), "1.xlsx": await workbook(main.slice(1)) })
  for (const job of [
    await account.upload(main.toReversed()),
    await account.upload(main, { mode: "add" }),
    await account.upload(main, { mode: "replace" }),
    await account.upload(main, { date_from: "2025-09-08" }),
    await account.upload(parts, { report_id: "77" }),
    await account.upload(main, { report_id: "78" })
  ]) {
    expect(job).toMatchObject({ status: "succeeded", note: expect.stringContaining("changed nothing") })
  }
  expect(await account.reports()).toEqual([{ ...stored, report_id: "77", revision: expect.any(String) }])
  expect(await account.payout(SEPTEMBER)).toBe("155.00")
})

test("the same id with other lines is a question, and replaces only that one report", async () => {
  const account = await open()
  await account.upload(main, { report_id: "1" })
  await account.upload(buyOuts, { report_id: "2" })
  expect((await account.send(corrected, { report_id: "1" })).body).toMatchObject({
    status: 409,
    code: "REPORT_DIFFERS"
  })
  expect(await account.payout()).toBe("225.00")
  await account.upload(corrected, { report_id: "1", mode: "replace" })
  expect(await account.payout()).toBe("77.00")
})

test("another file with no id must say whether it adds or replaces", async () => {
  const account = await open()
  await account.upload(main)
  expect((await account.send(buyOuts)).body).toMatchObject({ status: 409, code: "WEEK_HAS_REPORT" })
  await account.upload(buyOuts, { mode: "add" })
  expect(await account.payout()).toBe("225.00")
  await account.upload(corrected, { mode: "replace" })
  expect(await account.payout()).toBe("7.00")
  expect(await account.select("count(*)::int AS lines", "wb_lines")).toEqual([{ lines: 2 }])
})

test("replacing moves a report that was given the wrong week", async () => {
  const account = await open()
  expect((await account.upload(main, { date_from: "2025-09-10" })).note).toContain("Check the week")
  await account.upload(main, { mode: "replace" })
  expect([await account.payout(), await account.payout(SEPTEMBER)]).toEqual(["155.00", "155.00"])
})

test("an archive's reports are told apart by id or week, and copies count once", async () => {
  const account = await open()
  const [first, second] = [await workbook(main), await workbook(buyOuts)]
  await account.upload(
    await archive({
      [portalFileName("1")]: first,
      "copy.xlsx": first,
      [portalFileName("2").replace("xlsx", "zip")]: await archive({ "0.xlsx": second }),
      "later.xlsx": await workbook([storage(9, "3", "2025-09-08")]),
      "__MACOSX/._later.xlsx": "not a workbook",
      "readme.txt": "hello"
    })
  )
  expect(await account.reports()).toHaveLength(3)
  expect([await account.payout(), await account.payout(SEPTEMBER)]).toEqual(["225.00", "222.00"])
})

test("a workbook counts once alone and inside an archive, in either order", async () => {
  const account = await open()
  await account.upload(main)
  await account.upload(await archive({ "a.xlsx": await workbook(main), "b.xlsx": await workbook(buyOuts) }))
  await account.upload(buyOuts, { mode: "add" })
  expect(await account.payout()).toBe("225.00")
})

test("archives that share a workbook do not count it twice", async () => {
  const account = await open()
  const [a, b, c] = await Promise.all([workbook(main), workbook(buyOuts), workbook(corrected)])
  await account.upload(await archive({ "a.xlsx": a, "b.xlsx": b }))
  await account.upload(await archive({ "b.xlsx": b, "c.xlsx": c }), { mode: "add" })
  expect(await account.payout()).toBe("232.00")
})

test("an archive that replaces a week keeps the report that it only repeats", async () => {
  const account = await open()
  await account.upload(main, { report_id: "1" })
  const both = { [portalFileName("1")]: await workbook(main), [portalFileName("2")]: await workbook(buyOuts) }
  await account.upload(await archive(both), { mode: "replace" })
  expect(await account.payout()).toBe("225.00")
})

test("a week that the API brings whole replaces its files, and later files change nothing", async () => {
  const account = await open({ lines: main })
  await account.upload(corrected)
  await account.run()
  expect((await account.upload(buyOuts, { mode: "add" })).note).toContain("the API has brought")
  expect(await account.summary()).toMatchObject({ payout: "155.00", complete: true, unconfirmed_weeks: [] })

  const [report, ...others] = await account.reports()
  expect(others).toEqual([])
  await account.upload(main, { report_id: report.report_id, date_from: "2025-09-08" })
  expect(await account.payout(SEPTEMBER)).toBe("155.00")
  const removal = await service.admin.delete(`/wb/accounts/${account.id}/reports/${report.id}`)
  expect(removal.body.code).toBe("REPORT_NOT_REMOVABLE")
})

test("removing a file's report takes its figures away and is audited", async () => {
  const account = await open()
  await account.upload(main)
  const [{ id }] = await account.reports()
  await ok(service.admin.delete(`/wb/accounts/${account.id}/reports/${id}`))
  expect(await account.summary()).toMatchObject({ lines: 0, profit: null, complete: false })
  const { items } = await ok(service.admin.get(`/audit-events?object_id=${id}`))
  expect(items).toMatchObject([{ action: "WB_REPORT_FILE_DELETE", before_value: { payout: "155.00" } }])
})
