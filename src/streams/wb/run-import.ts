import { Cause, Effect, Schedule } from "effect"
import type { ServiceUnavailable } from "../../domain/errors.ts"
import { message } from "../../domain/language/message.ts"
import { explained } from "../../domain/problem.ts"
import { asImportFailure, type ImportError, ImportFailure } from "../../domain/wb/imports/errors.ts"
import { backoffMs } from "../../domain/wb/imports/retry.ts"
import { isOutage } from "../../layers/database/sql-errors.ts"
import { settleSqlErrors } from "../../layers/database/transaction.ts"
import { isDiskFull } from "../../layers/disk.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { openToken } from "../../services/wb/accounts/credentials.ts"
import {
  failAttempt,
  type ClaimedImport,
  LEASE_SECONDS,
  park,
  readOwned,
  renewLease
} from "../../services/wb/imports/lease.ts"
import { countOutcome } from "../../services/wb/imports/metrics.ts"
import { importReportFile } from "../../services/wb/portal/run.ts"
import { importAdverts } from "./importers/adverts.ts"
import { importReport } from "./importers/reports.ts"
import { importOrders, importSales } from "./importers/statistics.ts"
import { importAcceptance, importStorage } from "./importers/tasks.ts"

const importers = {
  report: importReport,
  orders: importOrders,
  sales: importSales,
  adverts: importAdverts,
  storage: importStorage,
  acceptance: importAcceptance
}

const attempt = Effect.fnUntraced(function* (job: ClaimedImport) {
  if (job.source === "file") return yield* importReportFile(job)
  if (job.dateFrom === null || job.dateTo === null) return yield* Effect.die("An import from the API has no period")
  const run = { ...job, ...(yield* openToken(job)), period: { from: job.dateFrom, to: job.dateTo } }
  yield* importers[job.kind](run)
})

/** Ends only when the lease is lost. While the database is away it keeps trying; the lease may or may not survive. */
const holdLease = (job: ClaimedImport) =>
  settleSqlErrors(renewLease(job)).pipe(
    Effect.catchTag("ServiceUnavailable", () => Effect.void),
    Effect.schedule(Schedule.spaced(`${LEASE_SECONDS / 3} seconds`))
  )

const ROOM_WAIT_MS = 5000

/** Uses no attempt. The database may have stopped for lack of room, and the lease must not run out unreturned. */
const waitForRoom = (job: ClaimedImport) =>
  Effect.retry(park(job, "worker", ROOM_WAIT_MS), {
    schedule: Schedule.spaced("250 millis"),
    while: (error) => error._tag === "SqlError" && isOutage(error)
  })

const recordFailure = Effect.fnUntraced(function* (job: ClaimedImport, error: ImportError) {
  if (yield* isDiskFull) return yield* waitForRoom(job)
  const { importBackoffMs } = yield* Settings
  const waitMs = backoffMs(error, job, importBackoffMs)
  yield* failAttempt(job, error, waitMs)
  yield* countOutcome(job.kind, waitMs === undefined ? "failed" : "retried")
  yield* Effect.logWarning(`Attempt ${job.attempt} of ${job.maxAttempts} failed: ${error.message}`)
})

const outageFailure = (outage: ServiceUnavailable): ImportFailure => {
  const { dependency, detail, explanation = message(outage.code) } = outage
  const code = dependency === "file_reader" ? "READER_CRASHED" : outage.code
  return new ImportFailure({ code, message: detail, explanation, final: false })
}

const crashed = Effect.fnUntraced(function* (job: ClaimedImport, defect: unknown) {
  // A takeover or a cancellation ends the page's session, which is no defect.
  yield* readOwned(job)
  yield* Effect.logError("An import crashed", Cause.die(defect))
  return yield* asImportFailure({ code: "INTERNAL_ERROR", ...explained(message("IMPORT_CRASHED")) }, { final: false })
})

/** Works on a claimed import until it ends or has to wait. An interruption, such as a shutdown, hands the lease back. */
export const runImport = Effect.fn("Imports.run")(
  (job: ClaimedImport) =>
    settleSqlErrors(attempt(job)).pipe(
      Effect.raceFirst(holdLease(job)),
      Effect.andThen(countOutcome(job.kind, "succeeded")),
      Effect.catchDefect((defect) => crashed(job, defect)),
      Effect.catch((error) => {
        switch (error._tag) {
          case "LeaseLost":
          case "SqlError":
            return Effect.fail(error)
          case "MustWait":
            return park(job, error.forTask ? "task" : "rate_limit", error.waitMs)
          case "ServiceUnavailable":
            if (error.dependency === "disk") return waitForRoom(job)
            return recordFailure(job, outageFailure(error))
          default:
            return recordFailure(job, error)
        }
      }),
      Effect.onInterrupt(() =>
        park(job, "worker", 0).pipe(Effect.interruptible, Effect.timeout("5 seconds"), Effect.ignore({ log: "Debug" }))
      ),
      Effect.catchTags({
        LeaseLost: () => Effect.logInfo("The import was cancelled or taken over"),
        SqlError: (error) => Effect.logWarning("The attempt's end was not recorded, so its lease will run out", error)
      })
    ),
  (work, job) => Effect.annotateLogs(work, { importId: job.id })
)
