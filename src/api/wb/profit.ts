import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { NotFound } from "../../domain/errors.ts"
import {
  articleChoice,
  articleDates,
  ArticleDetail,
  ArticleId,
  ArticlePage,
  articleQuery
} from "../../domain/wb/profit/articles.ts"
import { Charges, chargesQuery } from "../../domain/wb/profit/charges.ts"
import { dailyQuery, FeedDays } from "../../domain/wb/profit/daily.ts"
import { lineChoice, LinePage, lineQuery, TooManyLines } from "../../domain/wb/profit/lines.ts"
import { MixedCurrencies } from "../../domain/wb/profit/range.ts"
import { Summary, summaryQuery } from "../../domain/wb/profit/summary.ts"
import { parameterErrors } from "../conventions.ts"
import { languageQuery, Workbook } from "../workbook.ts"

const error = [...parameterErrors, NotFound, MixedCurrencies] as const

export const profitApi = HttpApiGroup.make("profit")
  .add(
    HttpApiEndpoint.get("summary", "/financial-report/summary", {
      query: summaryQuery,
      success: Summary,
      error
    }).annotate(OpenApi.Summary, "Sales, charges, payout and profit, from Wildberries' reports"),
    HttpApiEndpoint.get("articles", "/digitization/profit", {
      query: articleQuery,
      success: ArticlePage,
      error
    }).annotate(OpenApi.Summary, "The same figures for each article, brand, category or size"),
    HttpApiEndpoint.get("article", "/digitization/profit/:nm_id", {
      params: { nm_id: ArticleId },
      query: articleDates,
      success: ArticleDetail,
      error
    }).annotate(OpenApi.Summary, "One article's figures: by week, by size and for one unit"),
    HttpApiEndpoint.get("exportSummary", "/financial-report/summary/export", {
      query: { ...summaryQuery, ...languageQuery },
      success: Workbook,
      error
    }).annotate(OpenApi.Summary, "Download the summary as a workbook"),
    HttpApiEndpoint.get("exportArticles", "/digitization/profit/export", {
      query: { ...articleChoice, ...languageQuery },
      success: Workbook,
      error
    }).annotate(OpenApi.Summary, "Download the figures of each article as a workbook"),
    HttpApiEndpoint.get("charges", "/financial-report/charges", {
      query: chargesQuery,
      success: Charges,
      error
    }).annotate(OpenApi.Summary, "Logistics, penalties, deductions and other charges by reason"),
    HttpApiEndpoint.get("lines", "/financial-report/lines", { query: lineQuery, success: LinePage, error }).annotate(
      OpenApi.Summary,
      "The report lines behind a figure, a reason or an article"
    ),
    HttpApiEndpoint.get("exportLines", "/financial-report/lines/export", {
      query: { ...lineChoice, ...languageQuery },
      success: Workbook,
      error: [...error, TooManyLines]
    }).annotate(OpenApi.Summary, "Download those lines as a workbook"),
    HttpApiEndpoint.get("daily", "/digitization/daily", { query: dailyQuery, success: FeedDays, error }).annotate(
      OpenApi.Summary,
      "Preliminary orders, sales and advertising for each day"
    )
  )
  .annotate(OpenApi.Title, "Profit")
