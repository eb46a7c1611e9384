import { Effect, Struct } from "effect"
import { notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language.ts"
import { type CostQuery, UnitCost } from "../../../domain/wb/costs/costs.ts"
import { ArticleNames } from "../../../domain/wb/profit/articles.ts"
import { writeWorkbook } from "../../../formats/export/workbook.ts"
import { costTemplate } from "../../../formats/wb/cost-list/template.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findAccount } from "../accounts/read.ts"

// The article's names come with imports.
const UnitCostRow = revisedRow(UnitCost, Struct.omit(["vendor_code", "title"]))

const COSTS = `
  SELECT id, seq, nm_id::text, vendor_code, title, unit_cost, valid_from
  FROM wb_unit_costs LEFT JOIN wb_articles USING (account_id, nm_id)`

/** All the costs of these articles, in an account that the caller is known to see. */
export const readCostsOf = Effect.fnUntraced(function* (accountId: WbAccountId, nmIds: ReadonlyArray<string>) {
  const sql = yield* Database
  return yield* allRows(
    UnitCostRow,
    sql`${sql.literal(COSTS)} WHERE account_id = ${accountId} AND nm_id = ANY(${nmIds}::bigint[]) ORDER BY seq`
  )
})

export const findCost = Effect.fnUntraced(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const cost = yield* optionalRow(
    UnitCostRow,
    sql`${sql.literal(COSTS)} WHERE account_id = ${accountId} AND id = ${id}`
  )
  return cost ?? (yield* notFound("unit cost", id))
})

export const listCosts = Effect.fn("Costs.list")(function* (accountId: WbAccountId, query: CostQuery) {
  const sql = yield* Database
  yield* findAccount(accountId)
  return yield* pageOfRows(
    UnitCostRow,
    query,
    (cursor, limit) => sql`
      ${sql.literal(COSTS)}
      WHERE account_id = ${accountId} AND nm_id = coalesce(${query.nm_id ?? null}::bigint, nm_id)
        AND seq > ${cursor ?? "0"}
      ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

/** Those that were sold or returned on a day with no cost in force. */
export const articlesWithoutCost = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  return yield* allRows(
    ArticleNames,
    sql`
      SELECT nm_id::text, vendor_code, title, brand_name, subject_name FROM wb_articles
      WHERE account_id = ${accountId}
        AND nm_id IN (SELECT nm_id FROM wb_article_days WHERE account_id = ${accountId} AND lacks_cost)
      ORDER BY vendor_code, nm_id`
  )
})

export const getCostTemplate = Effect.fn("Costs.template")(function* (accountId: WbAccountId, language: Language) {
  const articles = yield* snapshot(Effect.andThen(findAccount(accountId), articlesWithoutCost(accountId)))
  return yield* writeWorkbook([costTemplate(articles, language)])
})
