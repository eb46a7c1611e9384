import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { listArticles } from "../../../services/wb/profit/articles.ts"
import { listFeedDays } from "../../../services/wb/profit/daily.ts"
import { exportArticles, exportSummary } from "../../../services/wb/profit/export.ts"
import { getSummary } from "../../../services/wb/profit/summary.ts"
import { workbookResponse } from "../../download.ts"

export const profitHandlers = HttpApiBuilder.group(Api, "profit", (handlers) =>
  handlers.handleAll({
    summary: ({ query }) => getSummary(query),
    articles: ({ query }) => listArticles(query),
    exportSummary: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportSummary(query, lang), (bytes) =>
        workbookResponse(`wb-summary-${query.date_from}-${query.date_to}`, bytes)
      ),
    exportArticles: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportArticles(query, lang), (bytes) =>
        workbookResponse(`wb-articles-${query.date_from}-${query.date_to}`, bytes)
      ),
    daily: ({ query }) => listFeedDays(query)
  })
)
