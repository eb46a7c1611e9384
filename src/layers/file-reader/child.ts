// The entry point of the process in which files are read.
import { Array as Arr, Effect, Schema, Stream } from "effect"
import { resultsOf } from "../../domain/consolidation/results-source.ts"
import { titleOfDocuments } from "../../domain/documents/title.ts"
import { ArticleProfit } from "../../domain/wb/profit/articles.ts"
import { groupSheets } from "../../formats/export/consolidation/sheets.ts"
import { articleSheet } from "../../formats/export/wb/articles.ts"
import { coverageSheets } from "../../formats/export/wb/profit.ts"
import { writeWorkbook } from "../../formats/export/workbook.ts"
import { readDailyRates } from "../../formats/rates/read.ts"
import { readTrialBalances } from "../../formats/trial-balance/read.ts"
import { readCostList } from "../../formats/wb/cost-list/read.ts"
import { readExpenseTable } from "../../formats/wb/expense-table/read.ts"
import {
  articlesWorkbookJob,
  costListJob,
  expenseTableJob,
  linesWorkbookJob,
  fileTitleJob,
  groupWorkbookJob,
  portalFileJob,
  rateTableJob,
  recognitionResultJob,
  trialBalancesJob
} from "./jobs.ts"
import { writeLinesWorkbook } from "./lines-workbook.ts"
import { recognitionResult } from "./recognition-result.ts"
import { handle, serveJobs } from "./serve-jobs.ts"
import { spoolPortalFile } from "./spool-portal-file.ts"

const LINES_IN_A_BATCH = 1000

const decodeArticles = Schema.decodeSync(Schema.fromJsonString(Schema.Array(ArticleProfit)))

serveJobs([
  handle(articlesWorkbookJob, ({ accounts, batches, ...rest }) => {
    const subject = { ...rest, accounts: new Map(accounts) }
    const rows = batches.flatMap((batch) => decodeArticles(batch))
    return Stream.fromEffect(writeWorkbook([articleSheet(subject, rows), ...coverageSheets(subject)]))
  }),
  handle(portalFileJob, spoolPortalFile),
  handle(costListJob, ({ bytes, chosen }) =>
    Stream.grouped(Stream.fromIterableEffect(readCostList(bytes, chosen)), LINES_IN_A_BATCH)
  ),
  handle(expenseTableJob, (bytes) =>
    Stream.grouped(Stream.fromIterableEffect(readExpenseTable(bytes)), LINES_IN_A_BATCH)
  ),
  handle(linesWorkbookJob, writeLinesWorkbook),
  handle(groupWorkbookJob, ({ subject, source, language, unit }) =>
    Stream.fromEffect(writeWorkbook(groupSheets({ ...subject, ...resultsOf(source) }, language, unit)))
  ),
  handle(recognitionResultJob, recognitionResult),
  handle(fileTitleJob, (bytes) => Stream.fromEffect(Effect.map(readTrialBalances(bytes), titleOfDocuments))),
  handle(rateTableJob, ({ bytes, ...wanted }) => Stream.fromEffect(readDailyRates(bytes, wanted))),
  handle(trialBalancesJob, (bytes) =>
    Stream.fromIterableEffect(
      Effect.map(readTrialBalances(bytes), (documents) =>
        documents.flatMap(({ lines, ...document }) => [
          { document },
          ...Arr.chunksOf(lines, LINES_IN_A_BATCH).map((batch) => ({ lines: batch }))
        ])
      )
    )
  )
])
