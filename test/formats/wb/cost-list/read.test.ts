import { Effect } from "effect"
import { expect, test } from "vitest"
import { readCostList } from "../../../../src/formats/wb/cost-list/read.ts"
import { smallTrialBalance } from "../../../harness/files.ts"

const read = (list: string | Uint8Array) => readCostList(Buffer.from(list))

test.each([
  "nm_id,unit_cost,valid_from\n501,1234.5,2025-03-24",
  "Склад;АртикулВБ;Цена;Себес, руб;Проч.затр, руб;Дата\nЮг;501;9;1234,5;7;24.03.2025",
  "Код номенклатуры;Себестоимость, руб.;Дата\n501;1 234,50 ₽;24.03.2025",
  'Закупки на весну\n\nDate\t WB ARTICLE \tRetail price\tCost per unit\n3/24/2025\t501\t9\t"1,234.50"\nTotal\t\t\t1234.5',
  "Артикул ВБ;Себестоимость общая;Себестоимость за шт.;Дата окончания;Дата начала\n501;9;1234,4999;01.01.2030;24.03.25",
  "Артикул WB;Цена продажи;Закупочная цена;Действует с\n501;9;1234,5;24 марта 2025\nАртикул WB;Цена продажи;Закупочная цена;Действует с"
])("%j is read", async (list) => {
  expect(await Effect.runPromise(read(list))).toMatchObject([
    { nmId: "501", unitCost: "1234.50", validFrom: "2025-03-24" }
  ])
})

test("a blank or a dash is no cost, never zero", async () => {
  const rows = await Effect.runPromise(read("sku;cost\na;\nb;—\nc;0"))
  expect(rows.map(({ unitCost }) => unitCost)).toEqual([null, null, "0.00"])
})

test("a cell may hold a barcode in groups, or several", async () => {
  const rows = await Effect.runPromise(read("Штрихкод;cost\n4 600 000 000 011;1\n4600000000028, 4600000000035;2"))
  expect(rows.map(({ barcode }) => barcode)).toEqual(["4600000000011", "4600000000028", "4600000000035"])
})

test.each([
  ["nm_id;cost\n501;1,234", /Row 2: cell B2 .* may be/u],
  ["nm_id;cost\n501;-5", /Row 2: cell B2 .* negative/u],
  ["nm_id;cost\n501;#N/A", /Row 2: cell B2 .* not an amount/u],
  ["nm_id;cost\n;5", /Row 2 has a cost but no article/u],
  ["nm_id;cost;date\n501;5;01/02/2025", /Row 2: cell C2 .* may be/u],
  ["nm_id,cost\n501,12,50", /Row 2 has more cells than the header/u],
  ["nm_id;Себестоимость 2024;Себестоимость 2025\n501;5;6", /B1 and C1/u],
  ["Баркод;cost\n4,61E+12;5", /Row 2: cell A2 .* not a whole barcode/u],
  ["501;5", /No row heads/u],
  [smallTrialBalance("10"), /trial balance/u]
])("list %# is refused with its cause", async (list, cause) => {
  expect(await Effect.runPromise(Effect.flip(read(list)))).toMatchObject({ detail: expect.stringMatching(cause) })
})
