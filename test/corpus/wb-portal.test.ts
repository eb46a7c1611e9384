import { Struct } from "effect"
import { describe, expect, test } from "vitest"
import { runSvod } from "../harness/process.ts"
import { archive, openAccount } from "../harness/profit.ts"
import { useWildberries } from "../harness/wildberries.ts"
import { corpusFile, corpusPath, expected } from "./corpus.ts"

const wildberries = useWildberries()
const YEARS = { date_from: "2024-01-01", date_to: "2025-12-31" }

const samples: Array<{ file: string; figures: object }> = expected.wb.map((sample: Record<string, unknown>) => ({
  file: sample["file"],
  figures: Struct.omit(sample, ["file", "payout_source"])
}))
const workbooks = samples.filter(({ file }) => file.endsWith(".xlsx"))
const json = (file: string) => JSON.parse(corpusFile(file).toString())

test("the corpus has portal workbooks", () => expect(workbooks.length).toBeGreaterThanOrEqual(2))

describe.each(workbooks)("$file", ({ file, figures }) => {
  test.each(["bare", "zipped"])("gives its figures by upload, %s", async (form) => {
    const account = await openAccount(wildberries)
    const bytes = form === "bare" ? corpusFile(file) : await archive({ "0.xlsx": corpusFile(file) })
    expect(await account.upload(bytes)).toMatchObject({ status: "succeeded" })
    const summary = await account.summary(YEARS)
    expect(summary).toMatchObject(figures)
    expect(summary.unconfirmed_weeks).toMatchObject([{ date_from: /\d{4}-\d\d-\d\d/u.exec(file)![0] }])
  })

  test("gives them by svod inspect", async () => {
    const { stdout } = await runSvod(["inspect", corpusPath(file), "--json"])
    expect(JSON.parse(stdout).report).toMatchObject(figures)
  })
})

test.each(["file", "API"])("a report that comes both ways counts once, %s first", async (first) => {
  const { file, figures } = samples.find((sample) => sample.file.endsWith(".api.json"))!
  const lines = json(file)
  const account = await openAccount(wildberries, { lines, reports: json(file.replace(".api.", ".list.")) })
  const week = { date_from: lines[0].dateFrom, date_to: lines[0].dateTo }
  const ways = [() => account.upload(corpusFile(file.replace(".api.json", ".xlsx"))), () => account.run(week)]
  for (const bring of first === "file" ? ways : ways.toReversed()) {
    expect(await bring()).toMatchObject({ status: "succeeded" })
    expect(await account.summary(week)).toMatchObject(figures)
  }
  expect(await account.reports()).toMatchObject([{ source: "api", reconciliation: "matched" }])
})
