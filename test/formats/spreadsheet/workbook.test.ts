import * as XLSX from "@e965/xlsx"
import { Effect } from "effect"
import { expect, test } from "vitest"
import { encodeText, encodings, saveAs } from "../../../src/demo/trial-balance/containers.ts"
import { readWorkbook } from "../../../src/formats/spreadsheet/workbook.ts"
import { withStatedSize, xlsxWithRows, zipOf } from "./archives.ts"

const rowsIn = async (bytes: Uint8Array) => (await Effect.runPromise(readWorkbook(bytes)))[0]!.rows
const cellsIn = async (bytes: Uint8Array) => (await rowsIn(bytes)).map(({ cells }) => Array.from(cells))
const failureOf = (bytes: Uint8Array) => Effect.runPromise(Effect.flip(readWorkbook(bytes)))

test("1C's blank errors are blank, while real errors and uncalculated formulas stay visible", async () => {
  const cells =
    '<c r="A2" t="e"/><c r="B2" t="e"><v>#REF!</v></c><c r="C2"><f>A1+1</f><v/></c><c r="D2"><f>1+1</f><v>2</v></c>'
  expect(await rowsIn(await xlsxWithRows(`<row r="2" outlineLevel="3">${cells}</row>`))).toEqual([
    { number: 2, level: 3, cells: [undefined, "#REF!", "=A1+1", 2] }
  ])
})

test("an error is never a blank, unless it is the bare #NULL! of a blank cell saved again", async () => {
  const cells = ["<v>#SPILL!</v>", "<v>#NULL!</v>", "<f>SUM(A1 B1)</f><v>#NULL!</v>"]
    .map((content, at) => `<c r="${"ABC"[at]}1" t="e">${content}</c>`)
    .join("")
  expect(await cellsIn(await xlsxWithRows(`<row r="1">${cells}</row>`))).toEqual([["#SPILL!", undefined, "#NULL!"]])
})

test.each(["xlsx", "xls", "xlml"] as const)("%s keeps dates, and the zeros of a number's format", async (bookType) => {
  const sheet = XLSX.utils.aoa_to_sheet([
    [{ t: "n", v: 1.1, z: "00.00" }, { t: "n", v: 45_658, z: "dd/mm/yyyy" }, "Счёт"]
  ])
  const [row] = await rowsIn(XLSX.write(XLSX.utils.book_new(sheet), { type: "buffer", bookType }))
  expect(row).toMatchObject({ cells: [1.1, new Date("2025-01-01T00:00:00Z"), "Счёт"], shown: ["01.10"] })
})

const record = (type: number, ...body: Array<number>) => [type & 0xff, type >> 8, body.length, 0, ...body]

test("an xls that the library would parse for ever is unreadable", async () => {
  const start = record(0x0809, 0, 6, 0x10, 0, ...Array<number>(12).fill(0))
  const formulaCutShort = record(0x0006, ...Array<number>(20).fill(0))
  const failure = await failureOf(Uint8Array.from([...start, ...formulaCutShort, ...record(0x000a)]))
  expect(failure).toMatchObject({ code: "UNREADABLE_FILE", message: expect.stringContaining("never ends") })
})

test("an old xls with no code page is Windows-1251", async () => {
  const label = record(0x0004, 0, 0, 0, 0, 0, 0, 0, 4, ...encodeText("Счет", "windows-1251"))
  expect(await cellsIn(Uint8Array.from([...record(0x0009, 2, 0, 0x10, 0), ...label, ...record(0x000a)]))).toEqual([
    ["Счет"]
  ])
})

test.each(encodings)("text in %s is split at its own delimiter, however many commas it has", async (encoding) => {
  const text = 'Счет;Сумма\n"ТД "Мята" АО;1,5\n"Роза; шипы";2,5\nОвёс, рожь, ячмень;="01"\n'
  expect(await cellsIn(encodeText(text, encoding))).toEqual([
    ["Счет", "Сумма"],
    ['"ТД "Мята" АО', "1,5"],
    ["Роза; шипы", "2,5"],
    ["Овёс, рожь, ячмень", "01"]
  ])
})

test("HTML gives one sheet, with headings, spans, and padding as spaces", async () => {
  const html = `<html><head><title>x</title><style>tr.R1 td.R1C0{ padding-left: 3px; }</style></head><body><h1>Отчёт</h1>
    <table><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>1&nbsp;000</table>
    <TABLE><TR><TD CLASS="R1C0"><SPAN>e &amp; f</SPAN></TD></TR></TABLE></body></html>`
  expect(await cellsIn(Buffer.from(html))).toEqual([
    ["Отчёт"],
    ["a", "b", undefined, "c"],
    [undefined, "d", "1\u00a0000"],
    ["   e & f"]
  ])
})

const encrypted = () => {
  const container = XLSX.CFB.utils.cfb_new()
  XLSX.CFB.utils.cfb_add(container, "EncryptedPackage", Buffer.alloc(64))
  return XLSX.CFB.write(container, { type: "buffer" })
}

test.each([
  ["MXL", () => Buffer.from("MOXCEL\0\x08\0\x01")],
  ["PDF", () => Buffer.from("%PDF-1.7\n")],
  ["image", () => Buffer.from("\x89PNG\r\n", "latin1")],
  ["image", () => Buffer.from("\xff\xd8\xff\xe0", "latin1")],
  ["password", encrypted],
  ["password", () => zipOf({ mimetype: "", "META-INF/manifest.xml": "<manifest:encryption-data/>" })],
  ["Word", () => zipOf({ "word/document.xml": "" })],
  ["archive", () => zipOf({ "report.xlsx": saveAs([[]], "xlsx") })]
])("a file that is not a workbook says what it is (%s) and how to save one", async (what, make) => {
  const { code, message } = await failureOf(await make())
  expect(code).toBe("UNSUPPORTED_FORMAT")
  expect(message).toMatch(new RegExp(`${what}.*Сохранить как`, "u"))
})

test.each([
  ["empty", () => new Uint8Array()],
  ["noise", () => Uint8Array.from({ length: 4096 }, (_, at) => (at * at * 31 + at) % 251)],
  ["longer than its directory says", async () => withStatedSize(await zipOf({ "xl/a.xml": "0".repeat(1e6) }), 10)],
  ["broken inside a sheet", () => xlsxWithRows('<row r="1"><c r="A1" t="s"><v>7</v></c></row>')]
])("a file that is %s is unreadable", async (_, make) => {
  expect((await failureOf(await make())).code).toBe("UNREADABLE_FILE")
})

const repeat = (times: number, row: (number: number) => string) =>
  Array.from({ length: times }, (_, at) => row(at + 1)).join("")

test.each([
  ["50 MB", () => new Uint8Array(50 * 1024 * 1024 + 1)],
  ["500 MB", async () => withStatedSize(await zipOf({ "xl/a.xml": "0".repeat(1e6) }), 4e9)],
  ["200,000 rows", () => xlsxWithRows(repeat(200_001, (n) => `<row r="${n}"><c r="A${n}"><v>1</v></c></row>`))],
  ["200,000 rows", () => Buffer.from("a;1\n".repeat(200_001))],
  [
    "200,000 rows",
    () =>
      zipOf({
        "content.xml":
          '<table:table-row table:number-rows-repeated="999999"><table:table-cell office:value-type="float"/>'
      })
  ]
])("a file past %s is too large", async (limit, make) => {
  expect(await failureOf(await make())).toMatchObject({
    code: "FILE_TOO_LARGE",
    message: expect.stringContaining(limit)
  })
})

test("a million empty rows do not count", async () => {
  const empty = repeat(1_000_000, (n) => `<row r="${n + 1}"><c r="A${n + 1}" s="0"/></row>`)
  expect(await cellsIn(await xlsxWithRows(`<row r="1"><c r="A1"><v>1</v></c></row>${empty}`, "A1:XFD1048576"))).toEqual(
    [[1]]
  )
})
