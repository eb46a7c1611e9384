// The entry point of the process in which files are read.
import { Array as Arr, Effect, Stream } from "effect"
import { readTrialBalances } from "../../formats/trial-balance/read.ts"
import { readCostList } from "../../formats/wb/cost-list/read.ts"
import { costListJob, linesWorkbookJob, portalFileJob, trialBalancesJob } from "./jobs.ts"
import { writeLinesWorkbook } from "./lines-workbook.ts"
import { handle, serveJobs } from "./serve-jobs.ts"
import { spoolPortalFile } from "./spool-portal-file.ts"

const LINES_IN_A_BATCH = 1000

serveJobs([
  handle(portalFileJob, spoolPortalFile),
  handle(costListJob, (bytes) => Stream.grouped(Stream.fromIterableEffect(readCostList(bytes)), LINES_IN_A_BATCH)),
  handle(linesWorkbookJob, writeLinesWorkbook),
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
