import { Effect } from "effect"
import { addDays, type DateRange } from "../../domain/calendar.ts"
import { CommandError } from "../../domain/command-error.ts"
import type { LegalEntityId, WbAccountId } from "../../domain/ids.ts"
import { WbAccount } from "../../domain/wb/account.ts"
import { SavedCosts } from "../../domain/wb/costs/costs.ts"
import { Expense } from "../../domain/wb/expenses/expense.ts"
import { Import, type ImportKind } from "../../domain/wb/imports/import.ts"
import { TaxSetting } from "../../domain/wb/profit/tax.ts"
import { type Article, inventArticles } from "../wb/articles.ts"
import { inventedSeller } from "../wb/invented-seller.ts"
import type { Seller } from "../wb/seller.ts"
import { inventToken } from "../wb/token.ts"
import type { DemoCalendar } from "./calendar.ts"
import { type Send, waitFor } from "./client.ts"

/** It only looks profitable: its advertising and storage take more than it earns. */
const diffuser: Article = {
  nmId: 228_315_904,
  vendorCode: "ДИФФУЗОР",
  title: "Аромадиффузор с подсветкой",
  subjectName: "Аромадиффузоры",
  price: 3290,
  unitCost: 1650
}

const costedArticles = [...inventArticles(9), diffuser]

/** Nobody has entered its cost, which shows what Svod does about that. */
const novelty: Article = {
  nmId: 231_870_415,
  vendorCode: "САЛФЕТКИ-4",
  title: "Салфетки льняные, 4 шт.",
  subjectName: "Салфетки",
  price: 690,
  unitCost: 240
}

/** It has traded since before both quarters, so the shop's books can follow its reports. */
export const demoSeller = ({ earlier, trading }: DemoCalendar, linesPerWeek = 1200): Seller =>
  inventedSeller({
    from: addDays(earlier.from, -14),
    today: trading.to,
    linesPerWeek,
    swing: 0.25,
    articles: [...costedArticles, novelty],
    overpromoted: diffuser
  })

const runImport = Effect.fnUntraced(function* (send: Send, accountId: WbAccountId, kind: ImportKind, days: DateRange) {
  const request = { kind, date_from: days.from, date_to: days.to }
  const { id } = yield* send(`POST /wb/accounts/${accountId}/imports`, Import, request)
  const ended = yield* waitFor(send(`GET /wb/imports/${id}`, Import), ({ work }) => work.finished_at !== null)
  const failed = [ended, ...ended.work.parts].find(({ status }) => status !== "succeeded")
  if (failed !== undefined) {
    return yield* new CommandError({ message: `The demo's ${failed.kind} import failed: ${failed.error_message}` })
  }
})

export const loadWildberries = Effect.fnUntraced(function* (send: Send, entityId: LegalEntityId, trading: DateRange) {
  const account = { legal_entity_id: entityId, name: "Тихий дом", token: inventToken() }
  const { id } = yield* send("POST /wb/accounts", WbAccount, account)
  const rates = { vat_rate: "5", tax_base: "income", tax_rate: "6" }
  yield* send(`PUT /legal-entities/${entityId}/tax-settings/${trading.from.slice(0, 4)}-01-01`, TaxSetting, rates)
  const items = costedArticles.map(({ nmId, unitCost }) => ({ nm_id: String(nmId), unit_cost: String(unitCost) }))
  yield* send(`POST /wb/accounts/${id}/costs`, SavedCosts, { items })
  const monthly = { date_from: `${trading.from.slice(0, 7)}-01`, repeats: "monthly" }
  for (const expense of [
    { category: "Зарплата", amount: "165000", ...monthly },
    { category: "Аренда", amount: "42000", ...monthly },
    { category: "Фотосъёмка", amount: "38000", date_from: addDays(trading.to, -30) }
  ]) {
    yield* send(`POST /legal-entities/${entityId}/expenses`, Expense, expense)
  }
  const kinds = ["report", "orders", "sales"] as const
  yield* Effect.forEach(kinds, (kind) => runImport(send, id, kind, trading), { concurrency: "unbounded" })
})
