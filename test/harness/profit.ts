import { Effect } from "effect"
import { onTestFinished } from "vitest"
import { portalFile, portalList, zipOf } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { listFor, type Row } from "../../src/demo/wb/seller.ts"
import { type ApiClient, ok } from "./client.ts"
import { until } from "./until.ts"
import { type useWildberries, WEEK } from "./wildberries.ts"

/** A storage charge, which tells a file's week. */
export const storage = (rrdId: number, paidStorage = "5", rrDate = "2025-09-07") =>
  reportLine({ rrdId, rrDate, sellerOperName: "Хранение", paidStorage })

export const workbook = (...table: Parameters<typeof portalFile>) => Effect.runPromise(portalFile(...table))

/** The portal's list of weekly reports, with the true totals of these lines. */
export const listOf = (lines: ReadonlyArray<Row>, renamed = {}) =>
  Effect.runPromise(portalList(listFor(lines), renamed))

export const archive = (files: Record<string, string | Uint8Array>) => Effect.runPromise(zipOf(files))

/** One account's files, costs and figures, as a client sees them. */
export const figuresOf = (client: ApiClient, id: string) => {
  const query = (extra: object) => new URLSearchParams({ ...WEEK, account_id: id, ...extra }).toString()
  const send = async (
    file: Array<Row> | Uint8Array,
    { name = "report.xlsx", ...fields }: Record<string, string> = {}
  ) => client.upload(`/wb/accounts/${id}/report-files`, name, Array.isArray(file) ? await workbook(file) : file, fields)
  const ended = (job: { id: string }) =>
    until(() => ok(client.get(`/wb/imports/${job.id}`)).then((now) => now.finished_at !== null && now))
  return {
    query,
    send,
    ended,
    /** Uploads a portal file and waits for its import to end. */
    upload: async (...request: Parameters<typeof send>) => ended(await ok(send(...request))),
    setCosts: (...items: Array<object>) => ok(client.post(`/wb/accounts/${id}/costs`, { items })),
    summary: (extra: object = {}) => ok(client.get(`/financial-report/summary?${query(extra)}`)),
    articles: (extra: object = {}) => ok(client.get(`/digitization/profit?${query(extra)}`))
  }
}

/** A seller's account with `figuresOf`. It goes when its test ends, since no other account may have its files. */
export const openAccount = async (
  { service, connect }: ReturnType<typeof useWildberries>,
  ...rows: Parameters<ReturnType<typeof useWildberries>["connect"]>
) => {
  const seller = await connect(...rows)
  const account = figuresOf(service.admin, seller.id)
  onTestFinished(async () => {
    await service.admin.delete(`/wb/accounts/${seller.id}`)
  })
  return { ...seller, ...account, payout: async (range?: object) => (await account.summary(range)).payout }
}
