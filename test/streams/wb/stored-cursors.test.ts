import { expect, test } from "vitest"
import { listFor } from "../../../src/demo/wb/seller.ts"
import { sales, useWildberries } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries()

test.each([
  ["page", 1],
  ["proof", 0],
  ["closing", 0]
])("a report import that was stored with next = %s resumes, and asks for %i more pages", async (next, pages) => {
  const seller = await connect({ lines: sales(2), reports: listFor(sales(2)) })
  seller.failNext("list", { kind: "status", status: 400 })
  seller.failNext("detailed", { kind: "none" }, { kind: "status", status: 400 })
  const job = await seller.run()
  expect(job).toMatchObject({ status: "failed", pages: 1, lines: 2 })
  const cursor = JSON.stringify({ rrdId: "2", projected: true, next })
  await service.sql("UPDATE wb_imports SET cursor = $2::jsonb WHERE id = $1", job.id, cursor)

  const before = seller.requests().length
  expect(await seller.retry(job)).toMatchObject({ status: "succeeded", pages: 1, lines: 2 })
  expect(seller.requests().length - before).toBe(pages)
  expect(await seller.reports()).toMatchObject([{ reconciliation: "matched" }])
})
