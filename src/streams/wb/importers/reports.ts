import { Effect, identity, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { LIST_PAGE_REPORTS, mayCall, REPORT_PAGE_LINES } from "../../../domain/wb/imports/calls.ts"
import { WbBadResponse } from "../../../domain/wb/imports/errors.ts"
import type { Periodicity } from "../../../domain/wb/reports/daily.ts"
import { type ListedReport, listingOf } from "../../../domain/wb/reports/reconciliation.ts"
import { FIRST_RRD_ID, testsProjection, Wildberries } from "../../../layers/wb/client.ts"
import { paced, type Run } from "../../../services/wb/imports/paced.ts"
import { closeRun } from "../../../services/wb/reports/close.ts"
import { closeDailyRun, planDailyRun } from "../../../services/wb/reports/daily.ts"
import { storePage } from "../../../services/wb/reports/store-page.ts"
import { commitStep, fetchPage, finish, goOn, paginate } from "../paging.ts"

/** After a short page, Wildberries' totals may spare the request for an empty one. Stored cursors have this value. */
const CLOSING_EARLY = "proof"

const Cursor = Schema.Struct({
  rrdId: Schema.String,
  projected: Schema.Boolean,
  next: Schema.Literals(["page", CLOSING_EARLY, "closing"]),
  /** Once the weekly reports are closed, the same steps are taken again for the daily ones of these days. */
  dailyDays: Schema.optionalKey(Schema.Struct({ from: Day, to: Day }))
})
type Cursor = typeof Cursor.Type

const first: Cursor = { rrdId: FIRST_RRD_ID, projected: true, next: "page" }

const periodicityOf = ({ dailyDays }: Cursor): Periodicity => (dailyDays === undefined ? "weekly" : "daily")

const dropProjection = Effect.fnUntraced(function* (run: Run, cursor: Cursor, reason: string) {
  yield* Effect.logWarning(`The import goes on without \`fields\`: ${reason}`)
  return yield* commitStep(run, Effect.succeed(goOn<Cursor>({ ...cursor, projected: false })))
})

const isFirstDailyPage = (cursor: Cursor): boolean => periodicityOf(cursor) === "daily" && cursor.rrdId === FIRST_RRD_ID

/** The same token has just brought the weekly reports, so nothing is wrong with it or with them. */
const endWithoutDailyReports = Effect.fnUntraced(function* (run: Run) {
  yield* Effect.logWarning("Wildberries refuses daily reports, so the import ends with the weekly ones")
  return yield* commitStep(run, Effect.succeed(finish()))
})

const importPage = Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
  const { reportPage } = yield* Wildberries
  return yield* fetchPage(run, reportPage(cursor.dailyDays ?? run.period, cursor, periodicityOf(cursor)), (page) =>
    Effect.gen(function* () {
      const { lastRrdId, lines, received } = yield* storePage(run, page, periodicityOf(cursor))
      if (received === 0) return goOn<Cursor>({ ...cursor, next: "closing" })
      if (BigInt(lastRrdId) <= BigInt(cursor.rrdId)) {
        const reason = `row ${received}, field rrdId: ${lastRrdId} does not advance past the cursor ${cursor.rrdId}`
        return yield* new WbBadResponse({ reason, at: { row: received, field: "rrdId" } })
      }
      const next = received < REPORT_PAGE_LINES && mayCall("list", run.grant.type) ? CLOSING_EARLY : "page"
      return goOn<Cursor>({ ...cursor, rrdId: lastRrdId, next }, { pages: 1, lines })
    })
  ).pipe(
    Effect.catchTag("ProjectionFailed", ({ reason }) => dropProjection(run, cursor, reason)),
    Effect.catchIf(
      (error) => error._tag === "WbRefused" && error.status === 400 && testsProjection(cursor),
      () => dropProjection(run, cursor, "Wildberries answered 400")
    ),
    Effect.catchIf(
      (error) => error._tag === "WbRefused" && [400, 403].includes(error.status) && isFirstDailyPage(cursor),
      () => endWithoutDailyReports(run)
    )
  )
})

/** Wildberries' own totals. Whatever goes wrong with them, the import goes on with undefined. */
const listReports = Effect.fnUntraced(
  function* (run: Run, cursor: Cursor) {
    const { reportList } = yield* Wildberries
    const reports: Array<ListedReport> = []
    let hasMore = mayCall("list", run.grant.type)
    while (hasMore) {
      // The list is in no cursor, so past its first page a wait keeps the lease.
      const longestWaitMs = reports.length === 0 ? undefined : Infinity
      const request = reportList(cursor.dailyDays ?? run.period, reports.length, periodicityOf(cursor))
      const page = yield* paced(run, request, identity, longestWaitMs)
      const isRepeat = reports.some(({ reportId }) => reportId === page[0]?.reportId)
      if (isRepeat) return yield* new WbBadResponse({ reason: "the list of reports ignores its offset" })
      reports.push(...page)
      hasMore = page.length >= LIST_PAGE_REPORTS
    }
    return reports.map(listingOf)
  },
  Effect.catchTag(
    ["WbNetworkError", "WbServerError", "WbResponseTimeout", "WbBadResponse", "WbRefused", "WbRateLimited"],
    (error) => Effect.as(Effect.logWarning(`The reports stay unreconciled. ${error.message}`), undefined)
  )
)

const afterWeeklyReports = Effect.fnUntraced(function* (run: Run, { projected }: Cursor) {
  const dailyDays = yield* planDailyRun(run)
  return dailyDays === undefined ? finish() : goOn<Cursor>({ ...first, projected, dailyDays })
})

const close = Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
  const listed = yield* listReports(run, cursor)
  const mayHaveMorePages = cursor.next === CLOSING_EARLY
  const nextPage = goOn<Cursor>({ ...cursor, next: "page" })
  if (mayHaveMorePages && !listed?.length) return yield* commitStep(run, Effect.succeed(nextPage))
  return yield* commitStep(
    run,
    Effect.gen(function* () {
      if (cursor.dailyDays !== undefined) {
        return (yield* closeDailyRun(run, cursor.dailyDays, listed, { mayHaveMorePages })) ? finish() : nextPage
      }
      const isClosed = yield* closeRun(run, listed ?? [], { mayHaveMorePages })
      return isClosed ? yield* afterWeeklyReports(run, cursor) : nextPage
    })
  )
})

export const importReport = paginate({
  resume: (run) => Effect.sync(() => Schema.decodeUnknownSync(Cursor)(run.cursor ?? first)),
  step: Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
    return yield* cursor.next === "page" ? importPage(run, cursor) : close(run, cursor)
  })
})
