import { Effect, Schema } from "effect"
import type { Language } from "../../../domain/language/language.ts"
import type { ArticleChoice } from "../../../domain/wb/profit/articles.ts"
import type { RangeQuery } from "../../../domain/wb/profit/range.ts"
import type { SummaryQuery } from "../../../domain/wb/profit/summary.ts"
import { coverageSheets, summarySheet } from "../../../formats/export/wb/profit.ts"
import { writeWorkbook } from "../../../formats/export/workbook.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { layOutWorkbook } from "../../../layers/file-reader/file-reader.ts"
import { articlesWorkbookJob } from "../../../layers/file-reader/jobs.ts"
import { readArticles } from "./articles/list.ts"
import { select } from "./selection.ts"
import { getSummary } from "./summary.ts"

export const accountNames = Effect.fnUntraced(function* (query: RangeQuery) {
  const sql = yield* Database
  const { accountIds } = yield* select(query)
  const accounts = yield* allRows(
    Schema.Struct({ id: Schema.String, name: Schema.String }),
    sql`SELECT id, name FROM wb_accounts WHERE id = ANY(${accountIds}::uuid[]) ORDER BY seq`
  )
  return new Map(accounts.map(({ id, name }) => [id, name]))
}, snapshot)

export const exportSummary = Effect.fn("Profit.exportSummary")(function* (query: SummaryQuery, language: Language) {
  const subject = { summary: yield* getSummary(query), accounts: yield* accountNames(query), language }
  return yield* writeWorkbook([summarySheet(subject), ...coverageSheets(subject)])
})

export const exportArticles = Effect.fn("Profit.exportArticles")(function* (choice: ArticleChoice, language: Language) {
  const { batches, summary, unshared } = yield* readArticles(choice, { offset: 0, limit: null }, (rows) =>
    JSON.stringify(rows)
  )
  const accounts = [...(yield* accountNames(choice))]
  return yield* layOutWorkbook(articlesWorkbookJob, { choice, summary, unshared, accounts, language, batches })
})
