import { expect, test } from "vitest"
import { chargeRow, reportLine } from "../../src/demo/wb/rows.ts"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { figuresOf, storage } from "../harness/profit.ts"
import { sale, useWildberries } from "../harness/wildberries.ts"
import { openDatabase } from "./database.ts"

const { service, connect } = useWildberries()

const SEPTEMBER = { date_from: "2025-09-01", date_to: "2025-09-30" }

test("the step works out costs, shares and months from what is stored", async () => {
  const advertised = (nmId: number, sum: number) => ({ day: "2025-09-02", nmId, views: 1, clicks: 1, orders: 0, sum })
  const charge = (updSum: number, paymentType: string) =>
    chargeRow({ advertId: 7, updTime: "2025-09-02T12:00:00+03:00", updSum, paymentType })
  const seller = await connect({
    lines: [
      sale(1, { srid: "s1", sku: "11", quantity: 2 }),
      sale(2, { srid: "s1", sku: "11", rrDate: "2025-09-06", docTypeName: "Возврат", sellerOperName: "Сторно продаж" }),
      sale(3, { nmId: 502, techSize: "L" }),
      reportLine({ rrdId: 4, rrDate: "2025-09-07", bonusTypeName: "WB Продвижение", deduction: "20" }),
      storage(5)
    ],
    campaigns: [{ advertId: 7, status: 9, days: [advertised(501, 30), advertised(502, 10)] }],
    charges: [charge(40, "Баланс"), charge(8, "Счёт")]
  })
  await seller.run()
  const account = figuresOf(service.admin, seller.id)
  await account.setCosts({ nm_id: "501", unit_cost: "30" }, { nm_id: "501", unit_cost: "45", valid_from: "2025-09-04" })
  const read = () => Promise.all([SEPTEMBER, { group_by: "size" }].map(account.articles))
  const before = await read()

  await using database = openDatabase(service.env)
  await database.undoThrough("_article_sums")
  await database.run(migrateUp)
  const after = await read()
  expect(after).toEqual(before)
  expect(after[0]).toMatchObject({
    items: [
      { nm_id: "502", advertising: "5.00", prepaid_advertising: "2.00", articles_without_cost: 1 },
      { nm_id: "501", advertising: "15.00", prepaid_advertising: "6.00", cost_of_goods: "30.00", profit: "-51.00" },
      { nm_id: "0", storage: "5.00" }
    ],
    losing: { rows: 1, loss: "51.00" }
  })
})
