import { expect, it } from "vitest"
import { ok } from "../harness/client.ts"
import { useWildberries } from "../harness/wildberries.ts"
import { corpusFile, expected } from "./corpus.ts"

const { connect, service } = useWildberries()

const rowsOf = (file: string) => JSON.parse(corpusFile(file).toString())

it("a real weekly report gives Wildberries' own figures, and importing it again changes nothing", async () => {
  const { file, payout_source, ...figures } = expected.wb.find((entry) => entry.file.endsWith(".api.json"))
  const reports = rowsOf(file.replace(".api.", ".list."))
  const week = { date_from: reports[0].dateFrom, date_to: reports[0].dateTo }
  const seller = await connect({ lines: rowsOf(file), reports })
  const state = async () => ({
    summary: await ok(
      service.admin.get(`/financial-report/summary?${new URLSearchParams({ ...week, account_id: seller.id })}`)
    ),
    reports: await seller.reports(),
    versions: await seller.select("rrd_id, xmin::text", "wb_lines")
  })

  expect(await seller.run(week)).toMatchObject({ status: "succeeded", lines: figures.lines })

  const first = await state()
  expect(payout_source).toBe("Wildberries")
  expect(first.summary).toMatchObject({ ...figures, complete: true })
  expect(first.reports).toMatchObject([{ payout: figures.payout, reconciliation: "matched" }])
  expect(seller.requests()).toHaveLength(1)

  expect(await seller.run(week)).toMatchObject({ status: "succeeded" })
  expect(await state()).toEqual(first)
})
