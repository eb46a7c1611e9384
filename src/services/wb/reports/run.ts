import { Effect, identity, Schema } from "effect"
import { LIST_PAGE_REPORTS, mayCall, REPORT_PAGE_LINES } from "../../../domain/wb/imports/calls.ts"
import {
  isWbError,
  ProjectionFailed,
  WbBadResponse,
  WbRateLimited,
  WbRefused
} from "../../../domain/wb/imports/errors.ts"
import { idFields, ReportLine } from "../../../domain/wb/line.ts"
import { ListedReport, listingOf } from "../../../domain/wb/reports/reconciliation.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { decodeRows, document } from "../../../layers/wb/decoding.ts"
import { type Body, elements } from "../../../layers/wb/json.ts"
import { requireMoney } from "../../../layers/wb/projection.ts"
import { reportListRequest, reportPageRequest } from "../../../layers/wb/requests.ts"
import { saveCursor } from "../imports/lease.ts"
import { paced, type Run } from "../imports/paced.ts"
import { pageTransaction, withPageSlot } from "../imports/page.ts"
import { closeRun } from "./close.ts"
import { storePage } from "./store-page.ts"

const Cursor = Schema.Struct({
  rrdId: Schema.String,
  projected: Schema.Boolean,
  /** `proof` follows a short page, and `closing` the empty one. */
  next: Schema.Literals(["page", "proof", "closing"])
})
type Cursor = typeof Cursor.Type

const start: Cursor = { rrdId: "0", projected: true, next: "page" }

const decodeLines = decodeRows(ReportLine, idFields)

const importPage = Effect.fnUntraced(function* (run: Run, cursor: Cursor) {
  const { wbReportRequestTimeoutMs } = yield* Settings
  const testsProjection = cursor.projected && cursor.rrdId === start.rrdId

  const store = Effect.fnUntraced(function* (body: Body) {
    const rows = elements(body).pipe(testsProjection ? requireMoney : identity)
    const { lastRrdId, lines, received } = yield* storePage(run, decodeLines(rows))
    if (received === 0) return yield* saveCursor<Cursor>(run, { ...cursor, next: "closing" })
    if (BigInt(lastRrdId) <= BigInt(cursor.rrdId)) {
      const reason = `row ${received}, field rrdId: ${lastRrdId} does not advance past the cursor ${cursor.rrdId}`
      return yield* new WbBadResponse({ reason })
    }
    const next = received < REPORT_PAGE_LINES && mayCall("list", run.grant.type) ? "proof" : "page"
    return yield* saveCursor<Cursor>(run, { ...cursor, rrdId: lastRrdId, next }, { pages: 1, lines })
  })

  const request = reportPageRequest(run.period, cursor, wbReportRequestTimeoutMs)
  return yield* paced(run, request, (body) => pageTransaction(run, store(body))).pipe(
    Effect.mapError((error) =>
      testsProjection && error instanceof WbRefused && error.status === 400
        ? new ProjectionFailed({ reason: "Wildberries answered 400" })
        : error
    ),
    Effect.catchTag("ProjectionFailed", ({ reason }) =>
      Effect.logWarning(`The import goes on without \`fields\`: ${reason}`).pipe(
        Effect.andThen(saveCursor<Cursor>(run, { ...cursor, projected: false }))
      )
    )
  )
})

const readList = document(Schema.Array(ListedReport))

/** Wildberries' own totals. Whatever goes wrong with them, the import goes on with none. */
const listReports = Effect.fnUntraced(
  function* (run: Run) {
    const reports: Array<ListedReport> = []
    if (!mayCall("list", run.grant.type)) return reports
    for (;;) {
      // Past the first page a wait keeps the lease: giving it up would lose the pages so far.
      const patienceMs = reports.length === 0 ? undefined : Infinity
      const page = yield* paced(run, reportListRequest(run.period, reports.length), readList, patienceMs)
      const advances = !reports.some(({ reportId }) => reportId === page[0]?.reportId)
      if (!advances) return yield* new WbBadResponse({ reason: "the list of reports ignores its offset" })
      reports.push(...page)
      if (page.length < LIST_PAGE_REPORTS) return reports
    }
  },
  Effect.catchIf(
    (error) => isWbError(error) || error instanceof WbRateLimited,
    (error) => Effect.as(Effect.logWarning(`The reports stay unreconciled. ${error.message}`), [])
  )
)

export const importReport = Effect.fnUntraced(function* (run: Run) {
  let cursor = Schema.decodeUnknownSync(Cursor)(run.cursor ?? start)
  for (;;) {
    if (cursor.next === "page") {
      cursor = yield* importPage(run, cursor)
      continue
    }
    const listed = (yield* listReports(run)).map(listingOf)
    const needsProof = cursor.next === "proof"
    const worthTrying = !needsProof || listed.length > 0
    if (worthTrying && (yield* withPageSlot(pageTransaction(run, closeRun(run, listed, { needsProof }))))) return
    cursor = yield* saveCursor<Cursor>(run, { ...cursor, next: "page" })
  }
})
