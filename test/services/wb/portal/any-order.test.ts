import { Array as Arr } from "effect"
import { expect, test } from "vitest"
import { roll } from "../../../../src/demo/wb/dice.ts"
import { splitAtMonthEnd } from "../../../../src/demo/wb/issuing.ts"
import { dailyFileName, portalFileName } from "../../../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../../../src/demo/wb/rows.ts"
import { listFor, type Row } from "../../../../src/demo/wb/seller.ts"
import { daysOf } from "../../../../src/domain/calendar.ts"
import { listOf, openAccount } from "../../../harness/profit.ts"
import { useWildberries } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()

// The second week spans the end of September.
const RANGE = { date_from: "2025-09-22", date_to: "2025-10-05" }
const DAYS = daysOf({ from: RANGE.date_from, to: RANGE.date_to })
const SEEDS = Number(process.env["SVOD_TEST_SEEDS"] ?? 8)
const STEPS = 22

/**
 * Every day has one sale of each type, of an article of its own, so a day that counts twice shows as two units. Each
 * issue of a report has its own prices, so the sums tell which one counts.
 */
const issue = (type: 1 | 2, days: ReadonlyArray<string>, edition: number, isSplit: boolean) =>
  days.flatMap((rrDate) => {
    const place = DAYS.indexOf(rrDate)
    const line = (offset: number, fields: Row) => {
      const row = reportLine({
        rrdId: edition * 1000 + place * 10 + type * 2 + offset,
        rrDate,
        reportType: type,
        ...fields
      })
      const numbered = { ...row, reportId: Number(row["reportId"]) + type - 1 + edition * 100 }
      return isSplit ? splitAtMonthEnd(numbered) : numbered
    }
    const price = String(100 * type + place + edition * 1000)
    const sold = { nmId: type * 100 + place, docTypeName: "Продажа", sellerOperName: "Продажа", quantity: 1 }
    const trade = line(0, { ...sold, srid: `${type}-${place}`, retailAmount: price, forPay: price })
    return type === 1 ? [trade, line(1, { sellerOperName: "Хранение", paidStorage: "1" })] : [trade]
  })

const salesOf = (lines: ReadonlyArray<Row>, { date_from, date_to }: typeof RANGE) =>
  lines
    .filter((line) => String(line["rrDate"]) >= date_from && String(line["rrDate"]) <= date_to)
    .reduce((total, line) => total + Number(line["retailAmount"]), 0)
    .toFixed(2)

test.each(Arr.range(1, SEEDS))("reports in any order count once, and complete means true: seed %i", async (seed) => {
  let throws = 0
  const chance = (share: number) => roll(seed, ++throws) < share
  const any = <A>(items: ReadonlyArray<A>) => items[Math.floor(roll(seed, ++throws) * items.length)]!
  const isSplit = chance(0.7)
  const isBase = chance(0.3)
  const account = await openAccount(wildberries, {}, { type: isBase ? "base" : "personal" })

  const spans = [DAYS.slice(0, 7), ...(isSplit ? [DAYS.slice(7, 9), DAYS.slice(9)] : [DAYS.slice(7)])]
  const slots = spans.flatMap((days) =>
    ([1, 2] as const).map((type) => ({ type, days, issues: new Array<Array<Row>>() }))
  )
  const issued = () => slots.flatMap(({ issues }) => issues.at(-1) ?? [])
  const publish = (slot: (typeof slots)[number]) => {
    // Buy-outs come first.
    const buyOuts = slots.find(({ type, days }) => type === 2 && days === slot.days)!
    if (buyOuts.issues.length === 0) buyOuts.issues.push(issue(2, slot.days, 0, isSplit))
    if (slot !== buyOuts || chance(0.3)) slot.issues.push(issue(slot.type, slot.days, slot.issues.length, isSplit))
  }

  const log: Array<string> = []
  let sentUntypedBuyOuts = false
  const upload = async (lines: ReadonlyArray<Row>, fields: Record<string, string>, answer?: string) => {
    sentUntypedBuyOuts ||= lines[0]!["reportType"] === 2 && fields["report_type"] === undefined
    const { status, body } = await account.send([...lines], fields)
    log.push(
      `${JSON.stringify(fields)} ${lines.length} lines: ${status} ${body.code ?? (await account.ended(body)).note}`
    )
    if (body.code === "REPORT_DIFFERS" && answer !== undefined) await upload(lines, { ...fields, mode: answer })
    else expect([202, 409]).toContain(status)
  }
  const fieldsOf = ([first]: ReadonlyArray<Row>) => ({
    name: chance(0.85) ? portalFileName(String(first!["reportId"])) : "report.xlsx",
    ...(chance(0.7) && { report_type: String(first!["reportType"]) }),
    // Buy-outs have no storage to tell their days by.
    ...(first!["reportType"] === 2 && { date_from: String(first!["dateFrom"]), date_to: String(first!["dateTo"]) })
  })

  /** What Wildberries had issued when Svod was last told, and at each moment since. */
  let truths: Array<Array<Row>> = []
  let asked: Array<Row> | undefined
  const byApi = async () => {
    asked = issued()
    account.serve({
      lines: issued().toSorted((a, b) => Number(a["rrdId"]) - Number(b["rrdId"])),
      reports: listFor(issued())
    })
    log.push(`api: ${(await account.run(RANGE)).note}`)
    truths = [issued()]
  }
  const byList = async () => {
    if (issued().length === 0) return
    log.push(`list: ${(await account.upload(await listOf(issued()))).note}`)
    truths = [issued()]
  }
  const uploadedWhole = new Set<Array<Row>>()
  const byFile = async () => {
    const lines = any(any(slots).issues)
    if (lines === undefined) return
    uploadedWhole.add(lines)
    await upload(lines, fieldsOf(lines))
  }
  const inParts = async () => {
    const lines = any(slots).issues.at(-1)
    if (lines === undefined) return
    const parts = Arr.chunksOf(lines, Math.ceil(lines.length / 2))
    const fields = { ...fieldsOf(lines), name: portalFileName(String(lines[0]!["reportId"])) }
    // The whole of it may have come as a file, and then a user does not call a piece of that file another part.
    if (uploadedWhole.has(lines)) return
    uploadedWhole.add(lines)
    for (const part of parts) {
      await upload(part, fields, "add")
      if (log.at(-1)!.includes(": 409")) return
    }
  }
  const daily = async () => {
    const day = any(DAYS)
    await upload(issue(1, [day], 9, false), { name: dailyFileName(day) })
  }
  const byWildberries = async () => {
    publish(any(slots))
    if (truths.length > 0) truths.push(issued())
  }

  const check = async () => {
    const { items } = await account.articles({ ...RANGE, limit: 1000 })
    expect(
      items.filter(({ units_sold }) => units_sold > 1),
      log.join("\n")
    ).toEqual([])
    for (const days of spans) {
      const range = { date_from: days[0]!, date_to: days.at(-1)! }
      const { complete, sales, unconfirmed_weeks } = await account.summary(range)
      if (!complete) continue
      // Days for which Wildberries had nothing when asked, and nothing before them, precede the shop's first sale.
      const isBeforeFirstReport = sales === "0.00" && asked?.every((line) => String(line["rrDate"]) > range.date_to)
      if (isBeforeFirstReport) continue
      const mainSales = items.filter(({ nm_id }) => days.includes(DAYS[Number(nm_id) - 100]!))
      // Buy-outs that come alone and with no type pass for the main report, in a week that is called unconfirmed.
      if (!sentUntypedBuyOuts || unconfirmed_weeks.length === 0)
        expect(mainSales.length, log.join("\n")).toBe(days.length)
      // Of files that no list has confirmed Svod says just that: it cannot know of buy-outs or a reissue that it never saw.
      if (unconfirmed_weeks.length > 0) continue
      expect(
        truths.map((lines) => salesOf(lines, range)),
        log.join("\n")
      ).toContain(sales)
    }
  }

  for (let step = 0; step < STEPS; step++) {
    await any([byWildberries, byWildberries, byWildberries, byApi, byList, byFile, byFile, inParts, daily])()
    await check()
  }
  for (const slot of slots) if (slot.issues.length === 0) publish(slot)
  await byList()
  await byApi()
  expect(await account.summary(RANGE), log.join("\n")).toMatchObject({
    complete: true,
    unconfirmed_weeks: [],
    sales: salesOf(issued(), RANGE),
    storage: "14.00"
  })
})
