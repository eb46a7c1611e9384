import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { getArticle, listArticles } from "../../../services/wb/profit/articles/list.ts"
import { listCharges } from "../../../services/wb/profit/charges.ts"
import { listFeedDays } from "../../../services/wb/profit/daily.ts"
import { exportArticles, exportSummary } from "../../../services/wb/profit/export.ts"
import { exportLines } from "../../../services/wb/profit/lines-export.ts"
import { listLines } from "../../../services/wb/profit/lines.ts"
import { getSummary } from "../../../services/wb/profit/summary.ts"
import { workbookResponse } from "../../download.ts"

export const profitHandlers = HttpApiBuilder.group(Api, "profit", (handlers) =>
  handlers.handleAll({
    summary: ({ query }) => getSummary(query),
    articles: ({ query }) => listArticles(query),
    article: ({ params, query }) => getArticle(params.nm_id, query),
    exportSummary: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportSummary(query, lang), (bytes) =>
        workbookResponse(`wb-summary-${query.date_from}-${query.date_to}`, bytes)
      ),
    exportArticles: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportArticles(query, lang), (bytes) =>
        workbookResponse(`wb-articles-${query.date_from}-${query.date_to}`, bytes)
      ),
    charges: ({ query }) => listCharges(query),
    lines: ({ query }) => listLines(query),
    exportLines: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportLines(query, lang), (bytes) =>
        workbookResponse(`wb-lines-${query.date_from}-${query.date_to}`, bytes)
      ),
    daily: ({ query }) => listFeedDays(query)
  })
)
