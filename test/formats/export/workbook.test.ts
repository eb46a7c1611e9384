import { read } from "@e965/xlsx"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { tableSheet } from "../../../src/formats/export/sheet.ts"
import { writeWorkbook } from "../../../src/formats/export/workbook.ts"

const written = async (texts: Array<string>) => {
  const sheet = tableSheet({
    name: "Sheet",
    title: "Title",
    notes: [],
    columns: [
      { header: "Text", kind: "text", value: (text: string) => text },
      { header: "Debit", group: "Turnover", kind: "money", value: () => "-1234567.89" },
      { header: "Credit", group: "Turnover", kind: "money", value: () => null }
    ],
    rows: texts
  })
  return read(await Effect.runPromise(writeWorkbook([sheet])), { cellNF: true }).Sheets["Sheet"]!
}

it.each(["=1+1", "01", "+7 000", "@SUM(A1)", "<b>&amp;</b>", "__proto__", "constructor"])(
  "keeps %s as text",
  async (text) => {
    const sheet = await written([text])
    expect(sheet["A5"]).toMatchObject({ t: "s", v: text, z: "@" })
    expect(sheet["A5"].f).toBeUndefined()
  }
)

it("writes money as a formatted number, and no data as an empty cell", async () => {
  const sheet = await written(["row"])
  expect(sheet["B5"]).toMatchObject({ t: "n", v: -1234567.89, w: "-1,234,567.89" })
  expect(sheet["C5"]?.v).toBeUndefined()
})
