import { Effect, Option, Stream } from "effect"
import type { SqlError } from "effect/sql"
import type { RequestError } from "../../domain/wb/imports/errors.ts"
import type { WbRequest } from "../../layers/wb/client.ts"
import { type Progress, saveCursor, succeed } from "../../services/wb/imports/lease.ts"
import { paced, type Run } from "../../services/wb/imports/paced.ts"
import { pageTransaction, withPageSlot } from "../../services/wb/imports/page.ts"

/** What one step has brought, and where the import goes on. With no next cursor it has succeeded. */
export interface Step<Cursor> extends Progress {
  readonly next: Option.Option<Cursor>
}

export const goOn = <Cursor>(cursor: Cursor, progress?: Progress): Step<Cursor> => ({
  ...progress,
  next: Option.some(cursor)
})

export const finish = (progress?: Progress): Step<never> => ({ ...progress, next: Option.none() })

/**
 * A kind of import. Any wait may hand it to another process, so the cursor holds all that the next step needs: the last
 * line's id, a place in a plan, or the id of a task that Wildberries is working on.
 */
export interface Importer<Cursor, E, R> {
  /** The stored cursor, or the first one. */
  readonly resume: (run: Run) => Effect.Effect<Cursor, E, R>
  /** Ends with `fetchPage` or `commitStep`, which store the cursor that it gives. */
  readonly step: (run: Run, cursor: Cursor) => Effect.Effect<Step<Cursor>, E, R>
}

/** A step's writes and its cursor commit together or not at all. */
const stepTransaction = <Cursor extends object, E, R>(run: Run, work: Effect.Effect<Step<Cursor>, E, R>) =>
  pageTransaction(
    run,
    Effect.tap(work, ({ next, ...progress }) =>
      Option.isSome(next) ? saveCursor(run, next.value, progress) : succeed(run, progress)
    )
  )

/** A step that stores an answer while it arrives. The transaction opens only once Wildberries has accepted the request. */
export const fetchPage = Effect.fnUntraced(function* <
  Answer,
  Cursor extends object,
  E extends RequestError | SqlError.SqlError,
  R
>(run: Run, request: WbRequest<Answer>, store: (answer: Answer) => Effect.Effect<Step<Cursor>, E, R>) {
  return yield* paced(run, request, (answer) => stepTransaction(run, store(answer)))
})

/** A step with no answer to store. */
export const commitStep = Effect.fnUntraced(function* <Cursor extends object, E, R>(
  run: Run,
  work: Effect.Effect<Step<Cursor>, E, R>
) {
  return yield* withPageSlot(stepTransaction(run, work))
})

/**
 * Takes the steps that an import has left. The stream carries what each step has committed. A page's rows go straight
 * to its transaction, because only its last row tells where the next page starts.
 */
export const paginate = <Cursor, E, R>({
  resume,
  step
}: Importer<Cursor, E, R>): ((run: Run) => Effect.Effect<void, E, R>) =>
  Effect.fnUntraced(function* (run: Run) {
    const steps = Stream.paginate(yield* resume(run), (cursor) =>
      Effect.map(step(run, cursor), ({ next, ...progress }) => [[progress], next] as const)
    )
    yield* Stream.runForEach(steps, (progress) => Effect.annotateLogs(Effect.logDebug("wb-import.step"), progress))
  })
