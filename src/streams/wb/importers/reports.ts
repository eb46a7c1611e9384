import { Effect, identity, Schema } from "effect"
import { LIST_PAGE_REPORTS, mayCall, REPORT_PAGE_LINES } from "../../../domain/wb/imports/calls.ts"
import { WbBadResponse } from "../../../domain/wb/imports/errors.ts"
import { type ListedReport, listingOf } from "../../../domain/wb/reports/reconciliation.ts"
import { FIRST_RRD_ID, testsProjection, Wildberries } from "../../../layers/wb/client.ts"
import { paced, type Run } from "../../../services/wb/imports/paced.ts"
import { closeRun } from "../../../services/wb/reports/close.ts"
import { storePage } from "../../../services/wb/reports/store-page.ts"
import { commitStep, fetchPage, finish, goOn, paginate } from "../paging.ts"

/** After a short page, Wildberries' totals may spare the request for an empty one. Stored cursors have this value. */
const CLOSING_EARLY = "proof"

const Cursor = Schema.Struct({
  rrdId: Schema.String,
  projected: Schema.Boolean,
  next: Schema.Literals(["page", CLOSING_EARLY, "closing"])
})
type Cursor = typeof Cursor.Type

const first: Cursor = { rrdId: FIRST_RRD_ID, projected: true, next: "page" }

const dropProjection = Effect.fnUntraced(function* (run: Run, cursor: Cursor, reason: string) {
  yield* Effect.logWarning(`The import goes on without \`fields\`: ${reason}`)
  return yield* commitStep(run, Effect.succeed(goOn<Cursor>({ ...cursor, projected: false })))
})

const importPage = Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
  const { reportPage } = yield* Wildberries
  return yield* fetchPage(run, reportPage(run.period, cursor), (page) =>
    Effect.gen(function* () {
      const { lastRrdId, lines, received } = yield* storePage(run, page)
      if (received === 0) return goOn<Cursor>({ ...cursor, next: "closing" })
      if (BigInt(lastRrdId) <= BigInt(cursor.rrdId)) {
        const reason = `row ${received}, field rrdId: ${lastRrdId} does not advance past the cursor ${cursor.rrdId}`
        return yield* new WbBadResponse({ reason })
      }
      const next = received < REPORT_PAGE_LINES && mayCall("list", run.grant.type) ? CLOSING_EARLY : "page"
      return goOn<Cursor>({ ...cursor, rrdId: lastRrdId, next }, { pages: 1, lines })
    })
  ).pipe(
    Effect.catchTag("ProjectionFailed", ({ reason }) => dropProjection(run, cursor, reason)),
    Effect.catchIf(
      (error) => error._tag === "WbRefused" && error.status === 400 && testsProjection(cursor),
      () => dropProjection(run, cursor, "Wildberries answered 400")
    )
  )
})

/** Wildberries' own totals. Whatever goes wrong with them, the import goes on with none. */
const listReports = Effect.fnUntraced(
  function* (run: Run) {
    const { reportList } = yield* Wildberries
    const reports: Array<ListedReport> = []
    let hasMore = mayCall("list", run.grant.type)
    while (hasMore) {
      // The list is in no cursor, so past its first page a wait keeps the lease.
      const longestWaitMs = reports.length === 0 ? undefined : Infinity
      const page = yield* paced(run, reportList(run.period, reports.length), identity, longestWaitMs)
      const isRepeat = reports.some(({ reportId }) => reportId === page[0]?.reportId)
      if (isRepeat) return yield* new WbBadResponse({ reason: "the list of reports ignores its offset" })
      reports.push(...page)
      hasMore = page.length >= LIST_PAGE_REPORTS
    }
    return reports
  },
  Effect.catchTag(
    ["WbNetworkError", "WbServerError", "WbResponseTimeout", "WbBadResponse", "WbRefused", "WbRateLimited"],
    (error) => Effect.as(Effect.logWarning(`The reports stay unreconciled. ${error.message}`), [])
  )
)

const close = Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
  const listed = (yield* listReports(run)).map(listingOf)
  const mayHaveMorePages = cursor.next === CLOSING_EARLY
  const nextPage = goOn<Cursor>({ ...cursor, next: "page" })
  if (mayHaveMorePages && listed.length === 0) return yield* commitStep(run, Effect.succeed(nextPage))
  return yield* commitStep(
    run,
    Effect.map(closeRun(run, listed, { mayHaveMorePages }), (isClosed) => (isClosed ? finish() : nextPage))
  )
})

export const importReport = paginate({
  resume: (run) => Effect.sync(() => Schema.decodeUnknownSync(Cursor)(run.cursor ?? first)),
  step: Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
    return yield* cursor.next === "page" ? importPage(run, cursor) : close(run, cursor)
  })
})
