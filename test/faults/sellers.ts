import { randomUUID } from "node:crypto"
import { Effect } from "effect"
import { roll } from "../../src/demo/wb/dice.ts"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { givenSeller } from "../../src/demo/wb/seller.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { addDays } from "../../src/domain/calendar.ts"
import { ok } from "../harness/client.ts"
import type { Ask } from "./client.ts"
import type { Cluster } from "./cluster.ts"
import { roubles, type Journal } from "./journal.ts"

const WEEKS = 60

const inventWeek = (seed: number, week: number) => {
  const monday = addDays("2024-02-05", 7 * week)
  const amounts = Array.from({ length: 30 + (week % 45) }, (_, row) => 1 + Math.floor(roll(seed, week, row) * 500_000))
  const sale = { docTypeName: "Продажа", sellerOperName: "Продажа", quantity: 1, retailAmount: "5000" }
  const rows = amounts.map((amount, row) =>
    reportLine({
      ...sale,
      rrdId: 1000 * week + row + 1,
      rrDate: addDays(monday, row % 7),
      nmId: 501 + (row % 5),
      forPay: roubles(amount)
    })
  )
  return { monday, rows, lines: rows.length, forPay: roubles(amounts.reduce((total, amount) => total + amount)) }
}

/** A seller who imports week after week, in several pages or as a portal file, and retries an import that has failed. */
export const seller = async (
  ask: Ask,
  journal: Journal,
  { simulator }: Cluster,
  seed: number,
  source: "api" | "file"
) => {
  const sellerId = randomUUID()
  const weeks = Array.from({ length: WEEKS }, (_, week) => inventWeek(seed, week))
  simulator.setSeller(sellerId, givenSeller({ lines: weeks.flatMap(({ rows }) => rows) }))
  const { id: legal_entity_id } = await ok(
    ask((api) => api.post("/legal-entities", { name: `ООО "Продавец ${seed}"` }))
  )
  const account = { legal_entity_id, name: "Магазин", token: inventToken({ sellerId }) }
  const { id: accountId } = await ok(ask((api) => api.post("/wb/accounts", account)))
  let current: string | undefined
  let count = 0

  const finish = async () => {
    if (current === undefined) return true
    const { status } = (await ok(ask((api) => api.get(`/wb/imports/${current}`)))).work
    if (status === "failed" && (await ask((api) => api.post(`/wb/imports/${current}/retry`))).status < 300) {
      journal.changes.push({ action: "WB_IMPORT_RETRY", objectId: current })
    }
    return status === "succeeded"
  }

  const importNextWeek = async () => {
    if (!(await finish())) return
    const { monday, rows, lines, forPay } = weeks[count++ % WEEKS]!
    const period = { date_from: monday, date_to: addDays(monday, 6) }
    const file = source === "file" ? await Effect.runPromise(portalFile(rows)) : undefined
    const path = `/wb/accounts/${accountId}`
    const { id } = await ok(
      ask((api) =>
        file ? api.upload(`${path}/report-files`, "Отчет.xlsx", file, period) : api.post(`${path}/imports`, period)
      )
    )
    journal.imports.push({ id, accountId, monday, lines, forPay })
    journal.changes.push({ action: file ? "WB_REPORT_FILE_UPLOAD" : "WB_IMPORT_REQUEST", objectId: id })
    current = id
  }

  return { steps: [importNextWeek], finish }
}
