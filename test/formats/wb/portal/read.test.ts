import * as XLSX from "@e965/xlsx"
import { Effect } from "effect"
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { portalWorkbook } from "../../../../src/demo/wb/portal/file.ts"
import { type PortalCell, portalTable } from "../../../../src/demo/wb/portal/table.ts"
import type { PortalLine } from "../../../../src/domain/wb/portal/report-file.ts"
import { readPortalFile } from "../../../../src/formats/wb/portal/read.ts"
import { archive, storage } from "../../../harness/profit.ts"
import { sale, sales } from "../../../harness/wildberries.ts"

type Table = Array<Array<PortalCell | Date | XLSX.CellObject>>

const returned = { docTypeName: "Возврат", sellerOperName: "Возврат", retailAmount: "1234.56", title: "Чай & <кофе>" }
const table = [...portalTable([...sales(10), sale(11, { ...returned, saleDt: "2025-08-25" }), storage(12, "-7.125")])]
const [header = [], ...body] = table
const columnOf = (name: string) => header.indexOf(name)

const open = (bytes: Uint8Array) =>
  Effect.suspend(() => {
    const lines: Array<PortalLine> = []
    const keep = (batch: ReadonlyArray<PortalLine>) => Effect.sync(() => `${lines.push(...batch)}`)
    return Effect.map(readPortalFile(bytes, "report", keep), ([workbook]) => ({ ...workbook, rows: lines }))
  })
const read = (bytes: Uint8Array) => Effect.runPromise(open(bytes))
const refusal = async (bytes: Uint8Array) => {
  const failure = await Effect.runPromise(Effect.flip(open(bytes)))
  return `${failure.code}: ${"detail" in failure ? failure.detail : failure.message}`
}

const saved = (sheets: Array<Table>, bookType: XLSX.BookType = "xlsx", date1904 = false): Uint8Array => {
  const book = { ...XLSX.utils.book_new(), Workbook: { WBProps: { date1904 } } }
  for (const rows of sheets) XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows, { date1904, UTC: true }))
  return XLSX.write(book, { type: "buffer", bookType, bookSST: true })
}
const asText = (rows: Table) => rows.map((cells) => cells.map(String).join(";")).join("\r\n")
const mapBody = (change: (cell: PortalCell) => Table[number][number]): Table => [
  header,
  ...body.map((cells) => cells.map(change))
]
const mapDays = (change: (day: string) => PortalCell | Date) =>
  mapBody((cell) => (`${cell}`.startsWith("2025-") ? change(`${cell}`) : cell))
const withCell = (name: string, value: Table[number][number]): Table => [
  header,
  [...body[0]!].map((cell, column) => (column === columnOf(name) ? value : cell))
]
const without = (...names: Array<string>) =>
  table.map((cells) => cells.filter((_, column) => !names.includes(`${header[column]}`)))

const original = await Effect.runPromise(portalWorkbook(table))
const clean = await read(original)

test("a report gives its lines and its last storage day", () => {
  expect(clean).toMatchObject({ lines: 12, lastDay: "2025-09-07" })
  expect(clean.rows.slice(-2)).toMatchObject([
    { ...returned, nmId: "501", saleDay: "2025-08-25", quantity: 1 },
    { nmId: "0", paidStorage: "-7.125" }
  ])
})

test("a line with no date is kept, even if its operation sounds like a total", async () => {
  const line = sale(1, { saleDt: "", sellerOperName: "Сумма удержанная за баллы", cashbackAmount: "3" })
  expect((await read(saved([[...portalTable([line])]]))).rows).toMatchObject([{ saleDay: "", cashbackAmount: "3" }])
})

describe("the same lines come from a file", () => {
  const russian = (cell: PortalCell) => (typeof cell === "number" ? cell.toLocaleString("ru") : cell)
  const renamed = header.map((name) =>
    `${name}`.replace(/Корректировка Возн.*/u, "Доплаты").replace("Операции на приёмке", "Платная приемка")
  )
  const total = header.map((_, column) => (column === 0 ? "Итого" : column === columnOf("Хранение") ? -7.125 : ""))
  test.each<[string, () => Uint8Array | Promise<Uint8Array>]>([
    ...(["xlsx", "xlsb", "biff8", "ods", "csv"] as const).map((type): [string, () => Uint8Array] => [
      `saved as ${type}`,
      () => saved([table], type)
    ]),
    [
      "with semicolons and decimal commas, in UTF-16",
      () => Buffer.from(`\ufeff${asText(mapBody(russian))}`, "utf16le")
    ],
    ["as CSV in a zip", () => archive({ "report.csv": asText(table) })],
    [
      "with amounts as text",
      () => saved([mapBody((cell) => (cell === 0 ? "-" : typeof cell === "number" ? cell.toLocaleString("en") : cell))])
    ],
    [
      "in capitals with stray spaces",
      () =>
        saved([
          table.map((cells) => cells.map((cell) => (typeof cell === "string" ? ` ${cell.toUpperCase()} ` : cell)))
        ])
    ],
    [
      "with a title, empty rows, a total and a note",
      () => saved([[["Отчёт за неделю"], [], header, [], ...body, total, ["Проверено"]]])
    ],
    ["with a row of units", () => saved([[header, header.map(() => "руб."), ...body]])],
    ["with its header repeated", () => saved([[header, ...body.slice(0, 5), header, ...body.slice(5)]])],
    ["with other columns, in another order", () => saved([table.map((cells) => ["Заметка", ...cells.toReversed()])])],
    ["behind other sheets", () => saved([[["Заметки"]], without("Хранение"), table, table])],
    ["in the older layout", () => saved([[renamed.slice(0, -5), ...body.map((cells) => cells.slice(0, -5))]])],
    ["with real dates", () => saved([mapDays((day) => new Date(day))])],
    ["with dates counted from 1904", () => saved([mapDays((day) => new Date(day))], "xlsx", true)],
    ["with American dates", () => saved([mapDays((day) => `${day.slice(5, 7)}/${day.slice(8)}/2025`)])]
  ])("%s", async (_, file) => {
    const { fingerprint, lines, rows } = await read(await file())
    expect({ fingerprint, lines }).toEqual({ fingerprint: clean.fingerprint, lines: 12 })
    expect(rows[10]).toMatchObject({ docTypeName: "Возврат", sellerOperName: "Возврат", retailAmount: "1234.56" })
  })
})

test.each<[string, () => Uint8Array | Promise<Uint8Array>, RegExp]>([
  ["a missing money column", () => saved([without("Удержания")]), /lacks the column «Удержания»/u],
  [
    "a doubled one",
    () => saved([table.map((cells) => [...cells, cells[columnOf("Хранение")]!])]),
    /both head the column «Хранение»/u
  ],
  ["a word for an amount", () => saved([withCell("Хранение", "нет")]), /Cell BE2 \(«Хранение»\) holds «нет»/u],
  ["an error for an amount", () => saved([withCell("Хранение", { t: "e", v: 0x17 })]), /BE2 .*#REF!/u],
  ["a formula never calculated", () => saved([withCell("Хранение", { t: "n", f: "1+1" })]), /BE2 .*not an amount/u],
  ["an ambiguous amount", () => saved([withCell("Хранение", "1,234")]), /BE2 .*may be/u],
  ["an ambiguous date", () => saved([withCell("Дата продажи", "09/02/2025")]), /M2 .*may be/u],
  ["an article that lost its digits", () => saved([withCell("Код номенклатуры", "2,1E+08")]), /D2 .*not an article/u],
  [
    "an unlabelled total",
    () => saved([[...table, header.map((name) => (name === "Хранение" ? 5 : ""))]]),
    /Row 14 has amounts/u
  ],
  ["a sheet that is an extract", () => saved([table, table.slice(0, 3)]), /Several sheets/u],
  ["a header alone", () => saved([[header]]), /no lines/u],
  ["cut-off text", () => Buffer.from(asText(table).slice(0, -60)), /cut off in row 13/u],
  ["a cut-off workbook", () => original.subarray(0, -100), /damaged or cut off/u],
  ["a PDF", () => Buffer.from("%PDF-1.7"), /a PDF.*seller portal/u],
  ["another table", () => saved([[["a", "b"]]]), /^NOT_A_WB_REPORT/u],
  ["an archive of other things", () => archive({ "a.txt": "b" }), /holds no workbook/u],
  ["a bad file beside a good one", () => archive({ "a.xlsx": original, "b.xlsx": "x" }), /«b\.xlsx»/u],
  [
    "a sheet of a million empty rows",
    () => archive({ "xl/worksheets/sheet1.xml": `<sheetData>${"<row/>".repeat(1e6)}</sheetData>` }),
    /^NOT_A_WB_REPORT/u
  ]
])("%s is refused with its cause", async (_, file, cause) => {
  expect(await refusal(await file())).toMatch(cause)
})

test("a small zip that claims gigabytes is refused unopened", async () => {
  const bytes = Buffer.from(original)
  bytes.writeUInt32LE(4e9, bytes.indexOf("PK\x01\x02") + 24)
  expect(await refusal(bytes)).toMatch(/^FILE_TOO_LARGE/u)
})

test("a changed byte gives a refusal or the same lines, never other ones", async () => {
  const property = fc.asyncProperty(fc.nat(original.length - 1), fc.nat(255), async (at, byte) => {
    const outcome = Effect.match(open(original.with(at, byte)), {
      onFailure: () => clean.rows,
      onSuccess: ({ rows }) => rows
    })
    expect(await Effect.runPromise(outcome)).toEqual(clean.rows)
  })
  await fc.assert(property, { seed: 7, numRuns: 150 })
})
