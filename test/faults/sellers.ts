import { randomUUID } from "node:crypto"
import { setTimeout } from "node:timers/promises"
import { Effect } from "effect"
import { roll } from "../../src/demo/wb/dice.ts"
import { asDaily } from "../../src/demo/wb/issuing.ts"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine, storageRow } from "../../src/demo/wb/rows.ts"
import { givenSeller } from "../../src/demo/wb/seller.ts"
import type { Simulator } from "../../src/demo/wb/simulator.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { addDays, weekOf } from "../../src/domain/calendar.ts"
import { ok } from "../harness/client.ts"
import { hashOf, readSummary, type Ask } from "./client.ts"
import { roubles, total, type Journal } from "./journal.ts"
import { hasSucceeded } from "./settle.ts"

// Few enough that a long run imports each week again.
const WEEKS = 30

const inventWeek = (seed: number, week: number, monday = addDays("2024-02-05", 7 * week), count = 30 + week) => {
  const amounts = Array.from({ length: count }, (_, row) => 1 + Math.floor(roll(seed, week, row) * 500_000))
  const day = (row: number) => addDays(monday, row % 7)
  const sale = { docTypeName: "Продажа", sellerOperName: "Продажа", quantity: 1, retailAmount: "5000" }
  const rows = amounts.map((amount, row) =>
    reportLine({
      ...sale,
      rrdId: 1000 * week + row + 1,
      rrDate: day(row),
      nmId: 501 + (row % 5),
      forPay: roubles(amount)
    })
  )
  // Rows of storage have no id, and some of these are equal in every field.
  const fees = Array.from({ length: 21 }, (_, row) => 100 + week + (row % 14))
  const storage = fees.map((fee, row) => storageRow({ date: day(row), nmId: 501, warehousePrice: fee / 100 }))
  const lines = amounts.map((amount, row) => `${day(row)} ${roubles(amount)}`).toSorted()
  return { rows, storage, storageTotal: total(fees), expected: { monday, lines, forPay: total(amounts) } }
}

const periodOf = (monday: string) => ({ date_from: monday, date_to: addDays(monday, 6) })

const addEntity = async (ask: Ask, seed: number): Promise<string> =>
  (await ok(ask.once((api) => api.post("/legal-entities", { name: `ООО "Продавец ${seed}"` })))).id

const addAccount = async (ask: Ask, journal: Journal, legal_entity_id: string, token?: string) => {
  const account = { legal_entity_id, name: `Магазин ${randomUUID()}`, token }
  const { id } = await ok(ask.once((api) => api.post("/wb/accounts", account)))
  journal.changes.push({ action: "WB_ACCOUNT_CREATE", objectId: id })
  return id as string
}

const requestWeek = async (ask: Ask, journal: Journal, accountId: string, monday: string) => {
  const { id } = await ok(ask.once((api) => api.post(`/wb/accounts/${accountId}/imports`, periodOf(monday))))
  journal.changes.push({ action: "WB_IMPORT_REQUEST", objectId: id })
  return id as string
}

const untilImported = async (ask: Ask, journal: Journal, id: string) => {
  while (!(await hasSucceeded(ask, journal, id))) await setTimeout(700)
}

/** Imports week after week in several pages, with its storage. Every other week loses a task and has a body cut. */
export const apiSeller = async (ask: Ask, journal: Journal, simulator: Simulator, seed: number) => {
  const sellerId = randomUUID()
  const weeks = Array.from({ length: WEEKS }, (_, week) => inventWeek(seed, week))
  const given = { lines: weeks.flatMap(({ rows }) => rows), storage: weeks.flatMap(({ storage }) => storage) }
  simulator.setSeller(sellerId, givenSeller(given))
  const accountId = await addAccount(ask, journal, await addEntity(ask, seed), inventToken({ sellerId }))
  let count = 0

  const importNextWeek = async () => {
    const isTaskLost = count % 2 === 0
    const { expected, storageTotal } = weeks[count++ % WEEKS]!
    if (isTaskLost) {
      simulator.failNext(sellerId, "storageStatus", { kind: "task", status: "purged" })
      simulator.failNext(sellerId, "storageRows", { kind: "cut", afterRows: 9, cleanly: count % 4 === 1 })
    }
    const id = await requestWeek(ask, journal, accountId, expected.monday)
    journal.imports.push({ id, accountId, ...expected })
    journal.storage.push({ accountId, sellerId, monday: expected.monday, amount: storageTotal, isTaskLost })
    await untilImported(ask, journal, id)
  }
  return [{ step: importNextWeek, pauses: 3 }]
}

/** Uploads week after week as a portal file. */
export const fileSeller = async (ask: Ask, journal: Journal, seed: number) => {
  const accountId = await addAccount(ask, journal, await addEntity(ask, seed))
  let count = 0

  const uploadNextWeek = async () => {
    const { rows, expected } = inventWeek(seed, count++ % WEEKS)
    const file = await Effect.runPromise(portalFile(rows))
    const path = `/wb/accounts/${accountId}/report-files`
    const { id } = await ok(ask.once((api) => api.upload(path, "Отчет.xlsx", file, periodOf(expected.monday))))
    journal.imports.push({ id, accountId, sha256: hashOf(file), ...expected })
    journal.changes.push({ action: "WB_REPORT_FILE_UPLOAD", objectId: id })
    await untilImported(ask, journal, id)
  }
  return [{ step: uploadNextWeek, pauses: 5 }]
}

/** Imports last week as daily reports, and again once the weekly one is out. Only a new account can do that again. */
export const dailySeller = async (ask: Ask, journal: Journal, simulator: Simulator, seed: number) => {
  const entityId = await addEntity(ask, seed)
  const monday = weekOf(addDays(new Date().toISOString().slice(0, 10), -7))
  let count = 0

  const followWeek = async () => {
    const sellerId = randomUUID()
    // The weekly report has other amounts under the same ids, and lacks the last two lines.
    const [daily, weekly] = [inventWeek(seed + ++count, 0, monday, 32), inventWeek(seed - count, 0, monday, 30)]
    const dailyLines = daily.rows.map(asDaily)
    simulator.setSeller(sellerId, givenSeller({ dailyLines }))
    const accountId = await addAccount(ask, journal, entityId, inventToken({ sellerId, categories: ["finance"] }))
    await untilImported(ask, journal, await requestWeek(ask, journal, accountId, monday))
    const { for_pay, provisional_from } = await readSummary(ask, accountId, monday)

    simulator.setSeller(sellerId, givenSeller({ lines: weekly.rows, dailyLines }))
    const id = await requestWeek(ask, journal, accountId, monday)
    journal.dailies.push({ monday, forPay: daily.expected.forPay, shown: { for_pay, provisional_from } })
    journal.imports.push({ id, accountId, ...weekly.expected })
    await untilImported(ask, journal, id)
  }
  return [{ step: followWeek, pauses: 8 }]
}
