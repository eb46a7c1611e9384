import { randomBytes } from "node:crypto"
import { describe, expect, test } from "vitest"
import { splitAtMonthEnd } from "../../../../src/demo/wb/issuing.ts"
import { dailyFileName, portalFileName } from "../../../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../../../src/demo/wb/rows.ts"
import { listFor } from "../../../../src/demo/wb/seller.ts"
import { ok } from "../../../harness/client.ts"
import { archive, figuresOf, listOf, openAccount, storage, workbook } from "../../../harness/profit.ts"
import { sale, sales, useWildberries, WEEK } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries
const open = (rows?: object, options?: object) => openAccount(wildberries, rows, options)

const [MAIN, BUYOUTS, REISSUE] = ["202509011", "202509012", "202509019"]
const named = (reportId: string, fields = {}) => ({ name: portalFileName(reportId), ...fields })
const charge = (rrdId: number, fields: object) => reportLine({ rrdId, rrDate: "2025-09-03", ...fields })
const RETURN = { docTypeName: "Возврат", sellerOperName: "Возврат" }

// They pay out 155 and 30.
const main = [sale(1, { srid: "a" }), sale(2, { srid: "b" }), storage(3)]
const buyOuts = [sale(4, { reportId: Number(BUYOUTS), reportType: 2, retailAmount: "40", forPay: "30" })]
const renumbered = (lines: typeof main, fields = {}) =>
  lines.map((line, index) => ({ ...line, reportId: Number(REISSUE), rrdId: 101 + index, ...(index === 0 && fields) }))

describe("the columns of a file", () => {
  const lines = [sale(1), charge(2, { paidAcceptance: "7" }), charge(3, { cashbackAmount: "20" }), storage(4)]

  test.each([
    [{}],
    [{ paidAcceptance: "Операции на приемке" }],
    [
      {
        paidAcceptance: "Платная приёмка",
        cashbackAmount: "Сумма удержанная за начисленные баллы программы лояльности"
      }
    ]
  ])("are read under today's headers and earlier ones: %j", async (renamed) => {
    const account = await open()
    await account.upload(await workbook(lines, renamed))
    expect(await account.summary()).toMatchObject({
      acceptance: "7.00",
      other_charges: "20.00",
      payout: "48.00",
      complete: true
    })
  })

  test.each([
    ["cashbackAmount", "cashback_amount", "20.00"],
    ["paidAcceptance", "paid_acceptance", "7.00"]
  ])(
    "%s under an unknown header is a gap until a user names it, which is remembered",
    async (field, meaning, total) => {
      const account = await open()
      const header = "Списание по новой оферте"
      const job = await account.upload(await workbook(lines, { [field]: header }))
      expect(job.gaps).toMatchObject([{ ...WEEK, reason: "unread_column" }])
      const [report] = await account.reports()
      expect(report).toMatchObject({ has_unread_amounts: true, unknown_columns: [{ header, total, meaning: null }] })

      const choose = (as: string) =>
        service.admin.put(`/wb/accounts/${account.id}/reports/${report.id}/columns`, { header, meaning: as })
      expect((await choose("for_pay")).body).toMatchObject({ errors: [{ path: "meaning" }] })
      await ok(choose(meaning))
      expect(await account.summary()).toMatchObject({ payout: "48.00", complete: true })

      const next = { date_from: "2025-09-08", date_to: "2025-09-14" }
      await account.upload(await workbook([...lines.slice(0, 3), storage(4, "5", next.date_to)], { [field]: header }))
      expect(await account.summary(next)).toMatchObject({ payout: "48.00", complete: true })

      await ok(choose("none"))
      expect(await account.summary()).toMatchObject({ payout: (48 + Number(total)).toFixed(2), complete: true })
    }
  )

  test.each(["Количество баллов, удержанных по программе", "Удержание по программе «Кэшбэк 5%», руб."])(
    "«%s» is not taken for a count or a percentage",
    async (header) => {
      const account = await open()
      await account.upload(await workbook(lines, { cashbackAmount: header }))
      expect(await account.summary()).toMatchObject({ gaps: [{ reason: "unread_column" }] })
    }
  )

  test("an unknown column with no amounts, or in a layout that lacks nothing, changes nothing", async () => {
    const account = await open()
    await account.upload(await workbook(lines, { paymentSchedule: "Новая услуга" }))
    expect(await account.summary()).toMatchObject({ complete: true })
    const priced = [sale(1, { retailPrice: "150" }), storage(2)]
    await account.upload(await workbook(priced, { retailPrice: "Цена на витрине" }), { mode: "replace" })
    expect(await account.summary()).toMatchObject({ payout: "75.00", complete: true })
  })

  test("the list confirms a report whose unknown column is no charge, and only such a one", async () => {
    const account = await open()
    const priced = [sale(1, { retailPrice: "150" }), storage(2)]
    await account.upload(await workbook(priced, { retailPrice: "Витрина", cashbackAmount: "Баллы" }), named(MAIN))
    expect(await account.summary()).toMatchObject({ complete: false })
    await account.upload(await listOf(priced))
    expect(await account.summary()).toMatchObject({ complete: true, unconfirmed_weeks: [] })

    await account.upload(await workbook(lines, { cashbackAmount: "Баллы" }), named(MAIN, { mode: "replace" }))
    await account.upload(await listOf(lines))
    expect(await account.summary()).toMatchObject({ gaps: [{ reason: "unread_column" }] })
  })

  test("loyalty points and fees on a return are subtracted, by file and by API", async () => {
    const loyalty = { cashbackAmount: "12", cashbackCommissionChange: "1" }
    const returned = [...sales(2, 1, loyalty), sale(3, { ...RETURN, ...loyalty, additionalPayment: "2" }), storage(4)]
    const account = await open({ lines: returned, reports: [{ ...listFor(returned)[0], bankPaymentSum: "60" }] })
    await account.upload(returned)
    expect(await account.summary()).toMatchObject({ other_charges: "15.00", payout: "60.00" })
    await account.run()
    expect(await account.reports()).toMatchObject([{ source: "api", payout: "60.00", reconciliation: "matched" }])
  })
})

describe("a daily file", () => {
  const tuesday = [sale(1, { srid: "a" }), storage(9, "1", "2025-09-02")]
  const asDaily = { name: dailyFileName("2025-09-02") }

  test("is provisional, and its weekly file replaces it in either order", async () => {
    const account = await open()
    expect(await account.upload(tuesday, asDaily)).toMatchObject({ date_from: "2025-09-02", date_to: "2025-09-02" })
    expect(await account.summary()).toMatchObject({
      sales: "100.00",
      complete: false,
      provisional_from: "2025-09-02",
      gaps: [{ reason: "partial" }, { date_from: "2025-09-02", reason: "provisional" }, { reason: "partial" }]
    })
    await account.upload(main, named(MAIN))
    expect(await account.summary()).toMatchObject({ sales: "200.00", complete: true, provisional_from: null })
    expect((await account.upload(tuesday, asDaily)).outcomes).toMatchObject([{ code: "superseded" }])
    expect(await account.reports()).toMatchObject([{ report_id: MAIN }])
  })

  test("gives way to a weekly file with the very same lines", async () => {
    const account = await open()
    await account.upload(tuesday, asDaily)
    await account.upload(tuesday, named(MAIN))
    expect(await account.summary()).toMatchObject({ sales: "100.00", complete: true })
  })

  test("of buy-outs does not join the main one of its name", async () => {
    const account = await open()
    await account.upload(tuesday, { ...asDaily, report_type: "1" })
    await account.upload(buyOuts, { ...asDaily, report_type: "2" })
    await account.upload(main, named(MAIN))
    expect(await account.summary()).toMatchObject({ sales: "240.00", gaps: [{ reason: "provisional" }] })
  })

  test("stays beside weekly buy-outs, and gives way to the API's main report", async () => {
    const account = await open({ lines: buyOuts })
    await account.upload(tuesday, asDaily)
    await account.run()
    expect(await account.summary()).toMatchObject({ sales: "140.00", complete: false })
    account.serve({ lines: [...main, ...buyOuts] })
    await account.run()
    expect(await account.summary()).toMatchObject({ sales: "240.00", complete: true })
  })
})

describe("a week that is split at a month's end", () => {
  const SPLIT = { date_from: "2025-06-30", date_to: "2025-07-06" }
  const JULY = { date_from: "2025-07-01", date_to: "2025-07-06" }
  const JUNE = { date_from: "2025-06-30", date_to: "2025-06-30" }
  const june = [sale(1, { rrDate: "2025-06-30" }), storage(2, "5", "2025-06-30")].map(splitAtMonthEnd)
  const july = [
    sale(3, { rrDate: "2025-07-01", saleDt: "2025-06-25", retailAmount: "300" }),
    storage(4, "5", "2025-07-06")
  ].map(splitAtMonthEnd)

  test.each(["api", "file"])("is a gap while only its first part has come by %s, and then whole", async (source) => {
    const account = await open({ lines: june })
    await (source === "api" ? account.run(SPLIT) : account.upload(june, named("202506301")))
    expect(await account.summary(SPLIT)).toMatchObject({ complete: false, gaps: [{ ...JULY, reason: "partial" }] })
    expect(await account.summary(JUNE)).toMatchObject({ complete: true })

    await account.upload(july, named("202506311"))
    expect(await account.summary(JUNE)).toMatchObject({ sales: "100.00" })
    expect(await account.summary(JULY)).toMatchObject({ sales: "300.00", complete: true })
  })

  test("is not split once the list says so, and the lines go back to their days", async () => {
    const account = await open()
    const whole = [sale(1, { rrDate: "2025-06-30" }), storage(2, "5", "2025-07-06")]
    await account.upload(whole, named("202506301"))
    expect(await account.summary(JUNE)).toMatchObject({ sales: "0.00", complete: false })
    await account.upload(await listOf(whole))
    expect(await account.summary(JUNE)).toMatchObject({ sales: "100.00", complete: true })
  })

  test("takes a file's days from the request", async () => {
    const account = await open()
    await account.upload(july.slice(0, 1), JULY)
    expect(await account.summary(SPLIT)).toMatchObject({ gaps: [JUNE] })
    await account.upload(july.slice(0, 1), SPLIT)
    expect(await account.summary(SPLIT)).toMatchObject({ sales: "300.00", complete: true })
  })
})

describe("a report counts once", () => {
  test.each([
    ["with its number", main, named(MAIN)],
    ["with no number", main, {}],
    ["with no storage", sales(2, 1, { forPay: "77.5" }), named(MAIN, { date_from: WEEK.date_from })]
  ])("an uploaded main report %s stays when the API has only the buy-outs", async (_, lines, fields) => {
    const account = await open({ lines: buyOuts })
    await account.upload(lines, fields)
    await account.run()
    expect(await account.summary()).toMatchObject({ payout: "185.00", complete: true })
  })

  test.each(["file", "API"])("untyped buy-outs and their reissue count once, with the %s first", async (first) => {
    const sold = buyOuts.map((line, index) => ({ ...line, srid: `buy-out-${index}` }))
    const account = await open({
      lines: renumbered(sold, { forPay: "20" }).map((line) => ({ ...line, reportId: Number(REISSUE) }))
    })
    const upload = () => account.upload(sold, named(BUYOUTS, { date_from: WEEK.date_from }))
    for (const step of first === "file" ? [upload, account.run] : [account.run, upload]) await step()
    expect(await account.summary()).toMatchObject({ units_sold: sold.length, gaps: [{ reason: "partial" }] })
  })

  test("buy-outs alone leave the week a gap, by API or by file", async () => {
    const account = await open({ lines: buyOuts })
    await account.upload(buyOuts, named(BUYOUTS, { report_type: "2", date_from: WEEK.date_from }))
    expect(await account.summary()).toMatchObject({ payout: "30.00", gaps: [{ reason: "partial" }] })
    await account.run()
    expect(await account.summary()).toMatchObject({ payout: "30.00", gaps: [{ reason: "partial" }] })
  })

  test.each([
    ["a new number", Number(REISSUE)],
    ["its old number and new line ids", Number(MAIN)]
  ])("a reissue under %s that is a kopeck off counts alone, and the import says so", async (_, reportId) => {
    const account = await open({ lines: main })
    await account.run()
    const reissue = (forPay: string) => renumbered(main, { forPay }).map((line) => ({ ...line, reportId }))
    account.serve({ lines: reissue("70"), reports: listFor(reissue("70.01")) })

    for (const job of [await account.run(), await account.run()]) {
      expect(job).toMatchObject({ status: "succeeded", gaps: [{ reason: "mismatched" }] })
      expect(job.note).toContain("differs from Wildberries' totals")
      expect(await account.summary()).toMatchObject({ sales: "200.00", payout: "145.00", complete: false })
    }
    account.serve({ lines: reissue("70.01") })
    expect(await account.run()).toMatchObject({ gaps: [], note: null })
    expect(await account.summary()).toMatchObject({ payout: "145.01", complete: true })
    expect(await account.lineIds()).toEqual([101, 102, 103])
  })

  test("a reissue does not count beside the old report while its import is unfinished", async () => {
    const account = await open({ lines: main }, { type: "base" })
    await account.run()
    account.serve({ lines: renumbered(main, { forPay: "70" }) })
    account.failNext("detailed", { kind: "none" }, { kind: "status", status: 402 })
    const job = await account.run()
    expect(await account.summary()).toMatchObject({ sales: "200.00", gaps: [{ reason: "partial" }] })
    await account.retry(job)
    expect(await account.summary()).toMatchObject({ payout: "145.00", complete: true })
  })

  test("two main reports of one answer both count only if Wildberries lists both", async () => {
    const lines = [...main, ...renumbered(main, { forPay: "70" })]
    const account = await open({ lines, reports: [] })
    await account.run()
    expect(await account.summary()).toMatchObject({ payout: "145.00", gaps: [{ reason: "overlapping" }] })
    account.serve({ lines })
    await account.run()
    expect(await account.summary()).toMatchObject({ payout: "300.00", complete: true })
  })

  test("a file under a new number replaces the old one if its type is given, and is otherwise a question", async () => {
    const account = await open()
    await account.upload(main, named(MAIN))
    await account.upload(buyOuts, named(BUYOUTS, { date_from: WEEK.date_from }))
    const reissue = renumbered(main, { forPay: "70" })
    expect((await account.send(reissue, named(REISSUE))).body).toMatchObject({ status: 409, code: "WEEK_HAS_REPORT" })
    await account.upload(reissue, named(REISSUE, { report_type: "1" }))
    expect(await account.payout()).toBe("175.00")
    expect((await account.send(main, named(MAIN, { report_type: "1" }))).body.code).toBe("WEEK_HAS_REPORT")
  })

  test("a file with no storage is in the week of its latest line, and on a guess replaces nothing", async () => {
    const account = await open()
    const logistics = charge(9, { sellerOperName: "Доставка", deliveryService: "4" })
    await account.upload(buyOuts, named(BUYOUTS, { report_type: "2", date_from: WEEK.date_from }))
    const later = await account.upload(
      [sale(8, { rrDate: "2025-09-10" }), logistics],
      named("202509082", { report_type: "2" })
    )
    expect(later).toMatchObject({ date_from: "2025-09-08" })
    expect((await account.send([logistics], named("202509152", { report_type: "2" }))).body.code).toBe(
      "WEEK_HAS_REPORT"
    )
  })

  test("buy-outs that are called a main report replace nothing, alone or in its archive", async () => {
    const account = await open()
    const both = { [portalFileName(MAIN)]: await workbook(main), [portalFileName(BUYOUTS)]: await workbook(buyOuts) }
    const asMain = { report_type: "1", date_from: WEEK.date_from }
    await account.upload(main, named(MAIN, asMain))
    expect((await account.send(buyOuts, named(BUYOUTS, asMain))).body.code).toBe("WEEK_HAS_REPORT")
    await account.upload(await archive(both), asMain)
    expect(await account.payout()).toBe("185.00")
  })

  test("a part never takes the place of the report that the API has brought", async () => {
    const account = await open({ lines: main }, { type: "base" })
    await account.run()
    await account.upload(main.slice(1), named(MAIN, { mode: "add" }))
    expect(await account.payout()).toBe("155.00")
  })

  test("a replacement names what it removes, and is refused if that has changed", async () => {
    const account = await open()
    const replace = async (bytes: Uint8Array, revision: string) => {
      const form = new FormData()
      form.set("file", new Blob([bytes]), "report.xlsx")
      form.set("mode", "replace")
      return service.admin.send("POST", `/wb/accounts/${account.id}/report-files`, form, {
        "if-match": `"${revision}"`
      })
    }
    const small = await workbook([storage(1, "2")])
    const large = await archive({ "0.xlsx": small, "a.pdf": randomBytes(2_200_000) })
    await account.upload(main)
    const { replaces } = (await account.send(small)).body
    expect(replaces.items).toMatchObject([{ ...WEEK, payout: "155.00" }])
    expect((await account.upload(large)).replaces).toEqual(replaces)

    await account.upload([storage(1, "3")], { mode: "add" })
    const { status, current } = (await replace(small, replaces.revision)).body
    expect([status, current.items.length]).toEqual([412, 2])
    expect(await account.ended(await ok(replace(large, replaces.revision)))).toMatchObject({
      error_code: "CHANGED_MEANWHILE"
    })
    await account.ended(await ok(replace(small, current.revision)))
    expect(await account.payout()).toBe("-2.00")
  })

  test("a file in the wrong account is refused by its sales, or becomes a gap once the API shows whose it is", async () => {
    const lines = [sale(1, { srid: "5f0c1d2e3a4b5c6d.0.0" }), storage(2)]
    const [owner, other] = [await open({ lines }), await open()]
    await other.upload(lines, named(MAIN))
    await owner.run()
    expect(await other.summary()).toMatchObject({ gaps: [{ reason: "other_account" }] })
    await ok(service.admin.delete(`/wb/accounts/${other.id}/reports/${(await other.reports())[0].id}`))
    expect((await other.send(lines)).body.code).toBe("REPORT_IN_OTHER_ACCOUNT")
  })

  test("a reissue with no storage is known by its sales", async () => {
    const account = await open()
    await account.upload(main.slice(0, 2), named(MAIN, WEEK))
    const reissue = renumbered(main.slice(0, 2), { forPay: "70" })
    expect((await account.send(reissue, named(REISSUE, WEEK))).body.code).toBe("WEEK_HAS_REPORT")
  })

  test("another part under the same number is a question, then joins the report and tells its week", async () => {
    const account = await open()
    await account.upload(main.slice(1), named(MAIN))
    const part = main.slice(0, 1)
    expect((await account.send(part, named(MAIN))).body).toMatchObject({ status: 409, code: "REPORT_DIFFERS" })
    expect((await account.upload(part, named(MAIN, { mode: "add" }))).outcomes).toMatchObject([{ code: "part_added" }])
    for (const again of [part, main]) await account.upload(again, named(MAIN, { mode: "add" }))
    expect(await account.reports()).toMatchObject([{ report_id: MAIN, lines: 3, payout: "155.00" }])
    expect(await account.payout()).toBe("155.00")
  })

  test("a file that differs from the API's report of its number is a question too", async () => {
    const account = await open({ lines: main })
    await account.run()
    expect((await account.send(main.slice(1), named(MAIN))).body.code).toBe("REPORT_DIFFERS")
    const job = await account.upload(main.slice(1), named(MAIN, { mode: "replace" }))
    expect(job.outcomes).toMatchObject([{ code: "not_counted" }])
    expect(await account.summary()).toMatchObject({ payout: "155.00", complete: true })
  })

  test("another account's file is refused, and that account is named only to those who may see it", async () => {
    const [holder, other] = [await open(), await open()]
    await holder.upload(main, named(MAIN))
    const refusal = { status: 409, code: "REPORT_IN_OTHER_ACCOUNT" }
    expect((await other.send(main.toReversed())).body).toMatchObject({ ...refusal, account_id: holder.id })

    const stranger = figuresOf(await service.addUser("accountant", [other.entityId]), other.id)
    const { body } = await stranger.send(main, named(MAIN))
    const large = await other.upload(await archive({ "0.xlsx": await workbook(main), "a.pdf": randomBytes(2_200_000) }))
    expect([body, large]).toMatchObject([refusal, { status: "failed", error_code: refusal.code }])
    expect(JSON.stringify([body, large])).not.toMatch(new RegExp(`${holder.id}|Магазин`, "u"))
    expect(await other.lineIds()).toEqual([])
  })

  test("a report that another account has from the API is refused as well", async () => {
    const [holder, other] = [await open({ lines: main }), await open()]
    await holder.run()
    expect((await other.send(main, named(MAIN))).body.code).toBe("REPORT_IN_OTHER_ACCOUNT")
  })

  test("storage of several weeks is refused, naming them", async () => {
    const weeks = ["2025-08-11", "2025-08-18", "2025-08-25", "2025-09-01"]
    const lines = weeks.map((monday, index) => storage(index + 1, "5", monday))
    const { body } = await (await open()).send(lines, WEEK)
    expect(body).toMatchObject({
      status: 422,
      code: "SEVERAL_WEEKS",
      weeks,
      detail: expect.stringMatching(weeks.join(".+"))
    })
  })
})

describe("the portal's list of weekly reports", () => {
  test.each(["before", "after"])("reconciles files that come %s it, and awaits the buy-outs", async (order) => {
    const account = await open()
    const uploads = [
      () => account.upload(main, named(MAIN)),
      async () => account.upload(await listOf([...main, ...buyOuts]))
    ]
    for (const upload of order === "before" ? uploads : uploads.toReversed()) await upload()
    expect(await account.reports()).toMatchObject([
      { report_id: MAIN, report_type: 1, currency: "RUB", reconciliation: "matched" },
      { report_id: BUYOUTS, report_type: 2, lines: 0, reconciliation: "mismatched" }
    ])
    expect(await account.summary()).toMatchObject({ complete: false, gaps: [{ ...WEEK, reason: "missing_report" }] })

    await account.upload(buyOuts, named(BUYOUTS))
    expect(await account.summary()).toMatchObject({ payout: "185.00", complete: true, unconfirmed_weeks: [] })
  })

  test("shows a missing part as a difference, and knows a file with no number by its totals", async () => {
    const account = await open()
    await account.upload(await listOf([...main, ...buyOuts], { paidStorageSum: "Склад" }))
    await account.upload(buyOuts, { date_from: WEEK.date_from })
    await account.upload(main.slice(1), named(MAIN))
    const [first, second] = await account.reports()
    expect(first.differences.map(({ figure }) => figure)).toEqual(["sales", "for_pay", "payout"])
    expect(second).toMatchObject({ report_id: BUYOUTS, reconciliation: "matched" })
  })

  test("that is older than a reissue does not bring the old report back", async () => {
    const account = await open()
    const reissue = renumbered(main, { forPay: "70" })
    await account.upload(main, named(MAIN))
    await account.upload(await listOf(reissue))
    await account.upload(reissue, named(REISSUE))
    await account.upload(await listOf(main))
    await account.upload(main, named(MAIN))
    expect(await account.summary()).toMatchObject({ payout: "145.00", complete: true })
  })

  test("makes a gap of a file with no number that is none of its reports", async () => {
    const account = await open()
    await account.upload(main.slice(0, 1), WEEK)
    await account.upload(await listOf(main))
    await account.upload(main.with(0, sale(1, { srid: "c" })), named(MAIN))
    expect(await account.summary()).toMatchObject({ gaps: [{ reason: "unlisted" }] })
  })

  test("can be removed", async () => {
    const account = await open()
    await account.upload(main, named(MAIN))
    await account.upload(await listOf([...main, ...buyOuts]))
    const [, awaited] = await account.reports()
    await ok(service.admin.delete(`/wb/accounts/${account.id}/reports/${awaited.id}?whole_list=true`))
    expect(await account.reports()).toMatchObject([{ report_id: MAIN, reconciliation: "unavailable" }])
  })
})

describe("a week without a report", () => {
  const RANGE = { date_from: "2025-08-18", date_to: "2025-09-21" }
  const LATER = { date_from: "2025-09-08", date_to: "2025-09-14" }
  const lines = [...main, storage(5, "5", "2025-09-15")]

  test("is no gap before the shop's first report, if Wildberries was asked", async () => {
    const account = await open({ lines })
    await account.run(RANGE)
    expect((await account.summary({ ...RANGE, date_from: "2025-08-11" })).gaps).toMatchObject([
      { date_from: "2025-08-11", reason: "not_imported" },
      { ...LATER, reason: "empty" }
    ])
    expect(await account.summary({ ...RANGE, date_to: "2025-08-31" })).toMatchObject({ complete: true, profit: "0.00" })
  })

  test("is none before the API's own data either, if the shop opened later than that", async () => {
    const account = await open({ lines: [storage(1, "5", "2024-02-07")] })
    const range = { date_from: "2024-01-01", date_to: "2024-02-11" }
    await account.run(range)
    expect(await account.summary(range)).toMatchObject({ complete: true })
  })

  test("is otherwise a gap until a user confirms it, which a report of that week ends", async () => {
    const account = await open({ lines })
    const path = `/wb/accounts/${account.id}/empty-weeks`
    await account.run(RANGE)
    expect((await ok(service.admin.post(path, RANGE))).items).toMatchObject([LATER])
    expect(await account.summary(RANGE)).toMatchObject({ complete: true })
    await ok(service.admin.delete(`${path}/${LATER.date_from}`))
    expect(await account.summary(RANGE)).toMatchObject({ complete: false })

    await ok(service.admin.post(path, RANGE))
    await account.upload(buyOuts, { report_type: "2", date_from: LATER.date_from })
    expect(await account.summary(RANGE)).toMatchObject({ gaps: [{ ...LATER, reason: "partial" }] })
    expect((await ok(service.admin.get(path))).items).toEqual([])
  })

  test("cannot be confirmed while Wildberries lists a report for it", async () => {
    const account = await open()
    await account.upload(await listOf(main))
    expect((await ok(service.admin.post(`/wb/accounts/${account.id}/empty-weeks`, WEEK))).items).toEqual([])
  })
})
