import { Effect, Stream } from "effect"
import fc from "fast-check"
import { expect, test } from "vitest"
import { plainRows, PlainScanner } from "../../../src/formats/spreadsheet/plain-xlsx.ts"
import { streamSheets } from "../../../src/formats/spreadsheet/streamed-xlsx.ts"

const partOf = (path: string, xml: string, pieceBytes: number) => {
  const bytes = Buffer.from(xml)
  const pieces = Array.from({ length: Math.ceil(bytes.length / pieceBytes) }, (_, n) =>
    bytes.subarray(n * pieceBytes, (n + 1) * pieceBytes)
  )
  const stream = Stream.rechunk(Stream.fromArray(pieces), 1)
  return { path, size: bytes.length, isEncrypted: false, read: () => Effect.succeed(bytes), stream }
}

/** A comment in the head leaves all of a part to the XML parser. */
const read = (rows: string, strings: string, { head = "", pieceBytes = 1e6 } = {}) =>
  streamSheets([
    partOf("xl/worksheets/sheet1.xml", `${head}<worksheet><sheetData>${rows}</sheetData></worksheet>`, pieceBytes),
    partOf("xl/sharedStrings.xml", `${head}<sst count="1">${strings}</sst>`, pieceBytes)
  ]).pipe(
    Effect.flatMap(([sheet]) => Stream.runCollect(sheet!.rows)),
    Effect.catch(({ code }) => Effect.succeed(code)),
    Effect.runPromise
  )

test("each plain form of a cell is read without the parser", () => {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>
    <worksheet><sheetData><row r="1"/><row r="3" spans="1:28" x14ac:dyDescent="0.25">${[
      '<c r="A3"><v>12</v></c>',
      '<c r="B3" s="1" t="n"><v>-0.5</v></c>',
      '<c r="C3" t="s"><v>0</v></c>',
      '<c r="D3" t="str"><v>&#34;Чай&#34; &amp;lt; _x0041_</v></c>',
      '<c r="E3" t="inlineStr"><is><t xml:space="preserve"> а</t></is></c>',
      '<c r="F3" t="str"></c><c r="G3" s="2"/>',
      '<c xml:space="preserve" r="AB3" t="b"><v>1</v></c>'
    ].join("")}</row>`
  const cells = Object.assign([12, -0.5, "общий", '"Чай" &lt; A', " а"], { 27: "TRUE" })
  const scanner = new PlainScanner(plainRows(["общий"], { number: 0, rows: 0 }))
  expect(scanner.scan([Buffer.from(xml)])).toEqual([{ number: 3, level: 0, cells }])
})

test("any sheet, cut into any pieces, gives what the parser alone gives", async () => {
  const mostly = <A>(usual: fc.Arbitrary<A>, rare: fc.Arbitrary<A>) =>
    fc.oneof({ arbitrary: usual, weight: 12 }, { arbitrary: rare, weight: 1 })
  const text = mostly(
    fc.constantFrom("", "0", "1", "007", "-1.5", "1e3", "12345678901234567", " я ", "a>b", "&amp;&#xA;", "_x000D_"),
    fc.constantFrom("&#1071;", "a\r\nb", "<![CDATA[</row>]]>", "&", "]]>", "\u0001")
  )
  const content = mostly(
    fc.constantFrom("", "<v>$</v>", "<is><t>$</t></is>", "<is><t/></is>"),
    fc.constantFrom("<f>1+1</f>", "<f>1</f><v>$</v>", "<v/>", "<is><r><t>$</t></r></is>", "<v>$")
  )
  const type = fc.constantFrom("", "", ' t="s"', ' t="str"', ' s="1" t="inlineStr"', ' t="b" s="1"', ' t="e"')
  const cell = fc
    .tuple(fc.constantFrom("A", "B", "AZ"), type, content, text)
    .map(([column, attributes, inside, value]) => `<c r="${column}1"${attributes}>${inside.split("$").join(value)}</c>`)
  const row = fc
    .tuple(mostly(fc.constantFrom(' r="2"', ' r="7" ht="1"'), fc.constant("")), fc.array(cell, { maxLength: 3 }))
    .map(([attributes, cells]) => `<row${attributes}>${cells.join("")}</row>\n`)
  const shared = text.map((value) => `<si><t>${value}</t></si>`)
  const property = fc.asyncProperty(
    fc.array(row, { maxLength: 4 }),
    fc.array(shared, { minLength: 2, maxLength: 2 }),
    fc.integer({ min: 5, max: 300 }),
    async (rows, strings, pieceBytes) => {
      const parts = [rows.join(""), strings.join("")] as const
      expect(await read(...parts, { pieceBytes })).toEqual(await read(...parts, { head: "<!-- -->" }))
    }
  )
  await fc.assert(property, { seed: 11, numRuns: 400 })
})
