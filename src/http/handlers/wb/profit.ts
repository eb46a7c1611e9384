import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import type { Caption } from "../../../domain/language/language.ts"
import type { RangeQuery } from "../../../domain/wb/profit/range.ts"
import { getArticle, listArticles } from "../../../services/wb/profit/articles/list.ts"
import { listCharges } from "../../../services/wb/profit/charges.ts"
import { listFeedDays } from "../../../services/wb/profit/daily.ts"
import { exportArticles, exportSummary } from "../../../services/wb/profit/export.ts"
import { exportLines } from "../../../services/wb/profit/lines-export.ts"
import { listLines } from "../../../services/wb/profit/lines.ts"
import { getSummary } from "../../../services/wb/profit/summary.ts"
import { workbookResponse } from "../../download.ts"

const fileName = ({ en, ru }: Caption, { date_from, date_to }: RangeQuery): Caption => ({
  en: `wb-${en}-${date_from}-${date_to}`,
  ru: `${ru} Wildberries с ${date_from} по ${date_to}`
})

export const profitHandlers = HttpApiBuilder.group(Api, "profit", (handlers) =>
  handlers.handleAll({
    summary: ({ query }) => getSummary(query),
    articles: ({ query }) => listArticles(query),
    article: ({ params, query }) => getArticle(params.nm_id, query),
    exportSummary: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportSummary(query, lang), (bytes) =>
        workbookResponse(fileName({ en: "summary", ru: "Сводка" }, query), lang, bytes)
      ),
    exportArticles: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportArticles(query, lang), (bytes) =>
        workbookResponse(fileName({ en: "articles", ru: "Прибыль по артикулам" }, query), lang, bytes)
      ),
    charges: ({ query }) => listCharges(query),
    lines: ({ query }) => listLines(query),
    exportLines: ({ query: { lang = "ru", ...query } }) =>
      Effect.map(exportLines(query, lang), (bytes) =>
        workbookResponse(fileName({ en: "lines", ru: "Строки отчёта" }, query), lang, bytes)
      ),
    daily: ({ query }) => listFeedDays(query)
  })
)
