import { Array as Arr, Effect, Stream } from "effect"
import type { Day } from "../../../domain/calendar.ts"
import type { ReportLine } from "../../../domain/wb/report-line.ts"
import { ArticleNames } from "../articles.ts"
import { addToDailySums, lockFigures, rebuildDailySums } from "../daily-sums.ts"
import type { Job } from "../job.ts"
import { encodeLines, upsertLines } from "../lines.ts"
import { markPartial } from "../weeks.ts"

const BATCH_LINES = 1000

type Dated = Pick<ReportLine, "dateFrom" | "rrDate">

/** The distinct pairs of a report's first day and an accounting day among some lines. */
class Dates {
  readonly #days = new Map<Day, Set<Day>>()

  note({ dateFrom, rrDate }: Dated): void {
    this.#days.set(dateFrom, (this.#days.get(dateFrom) ?? new Set<Day>()).add(rrDate))
  }

  pairs(): Array<Dated> {
    return [...this.#days].flatMap(([dateFrom, days]) => [...days].map((rrDate) => ({ dateFrom, rrDate })))
  }

  days(): Array<Day> {
    return Arr.dedupe(this.pairs().map(({ rrDate }) => rrDate))
  }
}

const toBatch = (rows: Arr.NonEmptyReadonlyArray<ReportLine>) => {
  // One statement cannot write a key twice. The later line wins, as it would across batches.
  const lines = [...new Map(rows.map((line) => [line.rrdId, line])).values()]
  return { lines, arrays: encodeLines(lines), received: rows.length, lastRrdId: Arr.lastNonEmpty(rows).rrdId }
}

/** Writes a page's lines as they arrive, then brings the sums up to date. Runs inside the page's transaction. */
export const storePage = Effect.fn("Report.storePage")(function* <E>(job: Job, rows: Stream.Stream<ReportLine, E>) {
  const page = { received: 0, lines: 0, lastRrdId: "0" }
  const addedIds: Array<string> = []
  const added = new Dates()
  const changed = new Dates()
  const names = new ArticleNames()

  const write = Effect.fnUntraced(function* ({ arrays, lastRrdId, lines, received }: ReturnType<typeof toBatch>) {
    const written = yield* upsertLines(job, arrays)
    page.received += received
    page.lines += lines.length
    page.lastRrdId = lastRrdId
    if (written.count === 0) return
    if (written.added !== "") addedIds.push(written.added)
    const changedIds = new Set(written.changed.map(({ rrdId }) => rrdId))
    const newIds = written.count - changedIds.size === lines.length ? undefined : new Set(written.added.split(","))
    for (const before of written.changed) changed.note(before)
    for (const line of lines) {
      if (newIds?.has(line.rrdId) ?? true) added.note(line)
      else if (changedIds.has(line.rrdId)) changed.note(line)
      names.note(line)
    }
  })

  // The buffer lets the next batches be decoded while PostgreSQL writes this one.
  yield* rows.pipe(
    Stream.grouped(BATCH_LINES),
    Stream.map(toBatch),
    Stream.buffer({ capacity: 1 }),
    Stream.runForEach(write)
  )

  const touched = [...added.pairs(), ...changed.pairs()]
  if (touched.length === 0) return page
  yield* lockFigures(job.accountId)
  yield* markPartial(job.accountId, touched)
  yield* names.save(job.accountId)
  yield* addToDailySums(job.accountId, addedIds.join(","), added.days())
  yield* rebuildDailySums(job.accountId, changed.days())
  return page
})
