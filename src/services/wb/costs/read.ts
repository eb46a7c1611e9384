import { Effect, Schema, Struct } from "effect"
import type { Statement } from "effect/sql"
import { notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language/language.ts"
import { catalogueOf, KnownArticle, KnownBarcode } from "../../../domain/wb/costs/catalogue.ts"
import { type Cost, costKey, type CostRow } from "../../../domain/wb/costs/cost-list.ts"
import { asNmId, type CostQuery, UnitCost, withoutGrouping } from "../../../domain/wb/costs/costs.ts"
import { ArticleNames } from "../../../domain/wb/profit/articles.ts"
import { writeWorkbook } from "../../../formats/export/workbook.ts"
import { costTemplate, type TemplateRow } from "../../../formats/wb/cost-list/template.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findAccount } from "../accounts/read.ts"

// The article's names come with imports.
const UnitCostRow = revisedRow(UnitCost, Struct.omit(["vendor_code", "title", "is_waiting"]))

const COSTS = `
  SELECT * FROM (
    SELECT id, seq, account_id, nm_id::text, nullif(barcode, '') AS barcode, vendor_code, title, unit_cost, valid_from,
      named_on IS NULL AS is_waiting, true AS has_article
    FROM wb_unit_costs LEFT JOIN wb_articles USING (account_id, nm_id)
    UNION ALL
    SELECT id, seq, account_id, possible_nm_id::text, nullif(barcode, ''), nullif(vendor_code, ''), NULL, unit_cost,
      valid_from, true, false
    FROM wb_waiting_costs
  ) costs`

/** The stored costs that these would replace, by their keys, in an account that the caller is known to see. */
export const readCostsLike = Effect.fnUntraced(function* (accountId: WbAccountId, costs: ReadonlyArray<Cost>) {
  const sql = yield* Database
  const nmIds = costs.flatMap(({ nm_id }) => nm_id ?? [])
  const read = (which: Statement.Fragment) =>
    allRows(UnitCostRow, sql`${sql.literal(COSTS)} WHERE account_id = ${accountId} AND ${which} ORDER BY seq`)
  const keyed = (cost: UnitCost, nm_id: string | null) =>
    [costKey({ ...cost, nm_id, vendor_code: cost.vendor_code ?? "", barcode: cost.barcode ?? "" }), cost] as const
  const ofArticles = yield* read(sql`has_article AND nm_id IN (SELECT unnest(${nmIds}::text[]))`)
  const waiting = nmIds.length < costs.length ? yield* read(sql`NOT has_article`) : []
  return new Map([...ofArticles.map((cost) => keyed(cost, cost.nm_id)), ...waiting.map((cost) => keyed(cost, null))])
})

/** What the account's reports have named, as far as a list with such codes needs it. One cost must not read it all. */
export const readCatalogue = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  rows: ReadonlyArray<Pick<CostRow, "nmId" | "article"> & Partial<Pick<CostRow, "vendorCode" | "barcode">>>
) {
  const sql = yield* Database
  const hasCodes = rows.some(({ vendorCode, article }) => Boolean(vendorCode) || article !== "")
  const nmIds = rows.flatMap(({ nmId }) => asNmId(nmId) ?? [])
  const barcodes = rows.flatMap(({ barcode, article }) => barcode || (article === "" ? [] : withoutGrouping(article)))
  const named = sql`nm_id IN (SELECT unnest(${nmIds}::bigint[]))`
  const isAllNeeded = hasCodes || barcodes.length > 0
  return catalogueOf({
    articles: yield* allRows(
      KnownArticle,
      sql`SELECT nm_id::text, vendor_code FROM wb_articles WHERE account_id = ${accountId} AND ${isAllNeeded ? sql`true` : named}`
    ),
    barcodes: yield* allRows(
      KnownBarcode,
      sql`SELECT nm_id::text, barcode FROM wb_barcodes WHERE account_id = ${accountId} AND barcode IN (SELECT unnest(${barcodes}::text[]))`
    )
  })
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
      WHERE account_id = ${accountId} AND ${query.nm_id === undefined ? sql`true` : sql`nm_id = ${query.nm_id}`}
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

/** Each cost as it is stored, and a blank row for each article that has none of its own. */
const allArticlesWithCosts = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  const costs = yield* allRows(
    Schema.Struct(
      Struct.pick(UnitCost.fields, ["nm_id", "vendor_code", "title", "barcode", "unit_cost", "valid_from"])
    ),
    sql`
      SELECT CASE WHEN has_article THEN nm_id END AS nm_id, vendor_code, title, barcode, unit_cost, valid_from
      FROM (${sql.literal(COSTS)}) stored WHERE account_id = ${accountId}
      ORDER BY vendor_code, nm_id, barcode NULLS FIRST, valid_from NULLS FIRST`
  )
  const blank = yield* allRows(
    ArticleNames,
    sql`
      SELECT nm_id::text, vendor_code, title, brand_name, subject_name FROM wb_articles article
      WHERE account_id = ${accountId} AND NOT EXISTS (
        SELECT FROM wb_unit_costs WHERE account_id = article.account_id AND nm_id = article.nm_id AND barcode = '')
      ORDER BY vendor_code, nm_id`
  )
  return [...blank, ...costs]
})

export const getCostTemplate = Effect.fn("Costs.template")(function* (
  accountId: WbAccountId,
  all: boolean,
  language: Language
) {
  const read = Effect.gen(function* () {
    yield* findAccount(accountId)
    const rows: ReadonlyArray<TemplateRow> = all
      ? yield* allArticlesWithCosts(accountId)
      : yield* articlesWithoutCost(accountId)
    return rows
  })
  return yield* writeWorkbook([costTemplate(yield* snapshot(read), language)])
})
