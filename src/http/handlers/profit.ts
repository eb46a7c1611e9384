import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { listArticles } from "../../services/profit/articles.ts"
import { listFeedDays } from "../../services/profit/daily.ts"
import { getSummary } from "../../services/profit/summary.ts"

export const profitHandlers = HttpApiBuilder.group(Api, "profit", (handlers) =>
  handlers.handleAll({
    summary: ({ query }) => getSummary(query),
    articles: ({ query }) => listArticles(query),
    daily: ({ query }) => listFeedDays(query)
  })
)
