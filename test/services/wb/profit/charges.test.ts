import { Effect } from "effect"
import { expect, test } from "vitest"
import { reportLine } from "../../../../src/demo/wb/rows.ts"
import { sum, toMoney } from "../../../../src/domain/money.ts"
import { figureTable } from "../../../../src/domain/wb/figures.ts"
import { rowText } from "../../../../src/formats/spreadsheet/sheet.ts"
import { readWorkbook } from "../../../../src/formats/spreadsheet/workbook.ts"
import { ok } from "../../../harness/client.ts"
import { openAccount, storage } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()
const { service } = wildberries

const PROMOTION = "Оказание услуг «WB Продвижение»"
const line = (rrdId: number, day: number, fields: object) => reportLine({ rrdId, rrDate: `2025-09-0${day}`, ...fields })
const trip = { sellerOperName: "Логистика", nmId: 501 }

const LINES = [
  sale(1, { cashbackAmount: "7", retailPriceWithDisc: "120", acquiringFee: "2" }),
  sale(2, { docTypeName: "Возврат", sellerOperName: "Возврат", cashbackAmount: "3", nmId: 502 }),
  line(3, 2, { ...trip, bonusTypeName: "К клиенту при продаже", deliveryService: "60.004" }),
  line(4, 2, { ...trip, bonusTypeName: "От клиента при отмене", deliveryService: "50.004" }),
  line(5, 3, { sellerOperName: "Удержание", bonusTypeName: `${PROMOTION}, документ №11`, deduction: "300" }),
  line(6, 5, { sellerOperName: "Удержание", bonusTypeName: `${PROMOTION}, документ №12`, deduction: "200" }),
  line(7, 5, { sellerOperName: "Удержание", deduction: "-40" }),
  line(8, 5, { sellerOperName: "Штраф", bonusTypeName: "=Подмена товара от 04.09.2025", penalty: "90", nmId: 502 }),
  sale(9, { sellerOperName: "Компенсация ущерба", retailAmount: "0", forPay: "55" }),
  storage(10)
]

const open = async (source: string) => {
  const account = await openAccount(wildberries, { lines: LINES })
  await (source === "api" ? account.run() : account.upload(LINES))
  const get = (path: string, query = {}) => service.admin.get(`/financial-report/${path}?${account.query(query)}`)
  const lines = async (query: object, cursor?: string) => {
    const page = await ok(get("lines", { ...query, limit: 2, ...(cursor && { cursor }) }))
    return [...page.items, ...(page.next_cursor === null ? [] : await lines(query, page.next_cursor))]
  }
  return { ...account, get, lines }
}

test.each(["api", "file"])(
  "by %s, reasons add up to their figure, and lines to their reason or figure",
  async (source) => {
    const account = await open(source)
    const [summary, { items }] = [await account.summary(), await ok(account.get("charges"))]
    expect(summary.logistics).toBe("110.01")
    expect(items.map(Object.values)).toEqual([
      ["logistics", "К клиенту при продаже", null, "60.01", 1],
      ["logistics", "От клиента при отмене", null, "50.00", 1],
      ["penalties", "=Подмена товара", null, "90.00", 1],
      ["deductions", PROMOTION, "advertising", "500.00", 2],
      ["deductions", "Удержание", null, "-40.00", 1],
      ["other_charges", "Сумма баллов, удержанных по программе лояльности", null, "4.00", 2]
    ])
    for (const { figure, reason, lines } of items) {
      expect(await account.lines({ figure, reason })).toHaveLength(lines)
      expect(await account.lines({ reason })).toHaveLength(lines)
    }

    const summed = []
    for (const figure of Object.keys(figureTable)) {
      const amounts = (await account.lines({ figure })).flatMap(({ amount }) => amount ?? [])
      if (amounts.length > 0) summed.push([figure, toMoney(sum(amounts))])
    }
    expect(summed).toEqual(summed.map(([figure]) => [figure, toMoney(String(summary[figure]))]))
    expect(summed).toHaveLength(17)
    expect((await account.lines({ nm_id: "502" })).map(({ payout }) => payout)).toEqual(["-77.00", "-90.00"])
  }
)

test("charges follow a reissued report, and are grouped and compared like the summary", async () => {
  const account = await open("api")
  account.serve({ lines: [LINES[4], { ...LINES[5], deduction: "250" }] })
  await account.run()
  const query = { date_from: "2025-09-04", group_by: "day", compare_from: "2025-09-01", compare_to: "2025-09-03" }
  expect(await ok(account.get("charges", query))).toMatchObject({
    items: [{ amount: "250.00" }],
    periods: [{ items: [] }, { date_from: "2025-09-05", items: [{ amount: "250.00" }] }, { items: [] }, { items: [] }],
    compared: { items: [{ reason: PROMOTION, amount: "300.00" }] }
  })
})

test("the export has the chosen lines with Wildberries' whole wording, and only their own users get them", async () => {
  const account = await open("api")
  const { body } = await account.get("lines/export", { figure: "deductions", reason: PROMOTION, lang: "en" })
  const [sheet] = await Effect.runPromise(readWorkbook(body))
  expect(sheet.rows.map(rowText).filter((text) => text.includes("Удержание"))).toEqual([
    expect.stringMatching(/2025-09-03.*документ №11.*300/u),
    expect.stringMatching(/2025-09-05.*документ №12.*200/u)
  ])

  const stranger = await service.addUser("accountant")
  for (const path of ["charges", "lines", "lines/export"]) {
    expect((await stranger.get(`/financial-report/${path}?${account.query({})}`)).status).toBe(404)
  }
  const own = await ok(stranger.get("/financial-report/lines?date_from=2025-09-01&date_to=2025-09-07"))
  expect(own.items).toEqual([])
})
