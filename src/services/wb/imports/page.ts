import { Context, Effect, Layer, Semaphore } from "effect"
import type { Statement } from "effect/sql"
import { Database, openPool } from "../../../layers/database/database.ts"
import { settleSqlErrors, transaction } from "../../../layers/database/transaction.ts"
import { type Leased, readOwned } from "./lease.ts"

const PAGE_SLOTS = 4

const openPagePool = Effect.gen(function* () {
  // The planner knows nothing of the rows that a page has just written, and would take millions for a few.
  const planning = { enable_seqscan: "off", enable_nestloop: "off", enable_sort: "off", work_mem: "32MB" }
  const parameters = { ...planning, idle_in_transaction_session_timeout: "0" }
  const sql = yield* settleSqlErrors(openPool({ name: "svod-pages", size: PAGE_SLOTS, parameters }))
  return { sql, slots: yield* Semaphore.make(PAGE_SLOTS) }
})

/** A page holds its connection for as long as Wildberries takes, so pages do not use the API's pool. */
export class PagePool extends Context.Service<PagePool, Effect.Success<typeof openPagePool>>()("svod/PagePool") {
  static readonly layer = Layer.effect(PagePool, Effect.orDie(openPagePool))
}

export const withPageSlot = <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, R | PagePool> =>
  PagePool.use(({ slots }) => slots.withPermit(work))

// While it writes, a session is named after its import's queue, so that another replica can find it.
const queueName = "concat_ws(' ', 'svod', account_id, kind, source)"

/** One transaction on the page pool, for a caller that holds a slot. It must end with a write to the job. */
export const pageTransaction = Effect.fnUntraced(function* <A, E, R>(job: Leased, work: Effect.Effect<A, E, R>) {
  const { sql } = yield* PagePool
  const named = sql`SELECT set_config('application_name', ${sql.literal(queueName)}, true) FROM wb_imports WHERE id = ${job.id}`
  // Named before the lease is checked: a takeover then either finds this session or has already happened.
  return yield* named.pipe(
    Effect.andThen(readOwned(job)),
    Effect.andThen(work),
    transaction,
    Effect.provideService(Database, sql)
  )
})

/** Ends any open page in the queues of these imports. A frozen worker's rows would block the next one for ever. */
export const endPages = Effect.fnUntraced(function* (imports: Statement.Fragment) {
  const sql = yield* Database
  yield* sql`
    SELECT pg_terminate_backend(pid) FROM pg_stat_get_activity(NULL)
    WHERE datid = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND application_name IN (SELECT ${sql.literal(queueName)} FROM wb_imports WHERE ${imports})`
})
