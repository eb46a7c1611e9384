import { Schema } from "effect"
import { expect, it } from "vitest"
import { chargeRow, orderRow, reportLine } from "../../../src/demo/wb/rows.ts"
import { AdvertCharge } from "../../../src/domain/wb/imports/advert-charges.ts"
import { Campaigns, CampaignStats, campaignsWithStats, Order } from "../../../src/domain/wb/imports/feeds.ts"
import { ReportLine } from "../../../src/domain/wb/line.ts"

const decode = (schema, row) => Schema.decodeUnknownSync(schema)(JSON.parse(JSON.stringify(row)))

const storage = reportLine({ rrdId: 1, rrDate: "2025-09-02", sellerOperName: "Хранение", paidStorage: "5" })
const sale = { ...storage, docTypeName: "Продажа", sellerOperName: "Продажа", nmId: 501, quantity: 1, forPay: "80" }
const names = ["vendorCode", "title", "brandName", "subjectName", "sku", "srid", "currency"]

it.each([
  [undefined, ""],
  [null, ""],
  [1984, "1984"],
  [false, ""],
  [["a"], ""],
  [{ ru: "a" }, ""],
  ["a\0b", "ab"]
])("a name sent as %j is read as %j", (sent, read) => {
  const all = (value: unknown) => Object.fromEntries(names.map((name) => [name, value]))

  expect(decode(ReportLine, { ...sale, ...all(sent), bonusTypeName: sent })).toMatchObject(all(read))
  expect(decode(Order, orderRow({ date: "2025-09-02T10:00:00", srid: sent }))).toMatchObject({ srid: read })
})

it.each([
  ["docTypeName", ""],
  ["sellerOperName", ""],
  ["nmId", "0"],
  ["quantity", 0]
])("%s may be absent from a charge, but not from goods that were paid for", (field, blank) => {
  for (const absent of [undefined, null]) {
    expect(decode(ReportLine, { ...storage, [field]: absent })).toMatchObject({ [field]: blank, paidStorage: "5" })
    expect(() => decode(ReportLine, { ...sale, [field]: absent })).toThrow(field)
  }
})

it("a count may come as text", () => {
  expect(decode(ReportLine, { ...sale, quantity: "2", reportType: "1" })).toMatchObject({ quantity: 2, reportType: 1 })
  expect(() => decode(ReportLine, { ...sale, quantity: "" })).toThrow("quantity")
})

it("advertising needs only its money, and how that was paid", () => {
  const stats = (article: object) => ({ advertId: 1, days: [{ date: "2025-09-02", apps: [{ nms: [article] }] }] })
  const listed = [{ advertId: 1 }, { advertId: "2", changeTime: "вчера" }]

  expect(decode(CampaignStats, stats({ sum: 1.5, views: "7", clicks: null, name: 5 })).days).toEqual(
    stats({ sum: "1.5", views: 7, clicks: 0, orders: 0, nmId: "0" }).days
  )
  expect(campaignsWithStats(decode(Campaigns, { adverts: [{ status: "7", advert_list: listed }] }))).toEqual([
    { id: "1", endedOn: null },
    { id: "2", endedOn: null }
  ])
  expect(decode(AdvertCharge, { updSum: 3, paymentType: "Счёт", campName: 5 })).toMatchObject({ advertId: "0" })
  expect(() => decode(CampaignStats, stats({ views: 1 }))).toThrow("sum")
  expect(() => decode(AdvertCharge, chargeRow({ paymentType: null }))).toThrow("paymentType")
})
