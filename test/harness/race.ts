import { Effect } from "effect"
import { expect } from "vitest"
import { Database } from "../../src/layers/database/database.ts"
import type { Service } from "./service.ts"

const BLOCKED = `
  WITH RECURSIVE blocked (pid) AS (
    SELECT $1::integer
    UNION
    SELECT waiter.pid FROM pg_stat_activity waiter JOIN blocked ON blocked.pid = ANY(pg_blocking_pids(waiter.pid)))
  SELECT count(*)::integer - 1 AS count FROM blocked`

/** Runs a statement on a connection of its own and keeps its transaction open until `commit`. */
export const hold = async (service: Service, statement: string, ...values: Array<unknown>) => {
  const started = Promise.withResolvers<number>()
  const released = Promise.withResolvers<void>()
  const ended = service.run(
    Database.use((sql) =>
      sql.withTransaction(
        Effect.gen(function* () {
          yield* sql.unsafe(statement, values)
          started.resolve((yield* sql`SELECT pg_backend_pid() AS pid`)[0].pid)
          yield* Effect.promise(() => released.promise)
        })
      )
    )
  )
  const pid = await Promise.race([started.promise, ended])
  const commit = () => {
    released.resolve()
    return ended
  }
  return {
    /** Returns once this many sessions wait for this one, directly or behind each other. */
    blocks: (count: number) => expect.poll(async () => (await service.sql(BLOCKED, pid))[0].count).toBe(count),
    commit,
    [Symbol.asyncDispose]: commit
  }
}

/**
 * Starts each contender once the ones before it are stuck, then lets all go. The first is stopped where it writes to
 * the table, with its locks held: every change ends by writing its audit event.
 */
export const race = async (service: Service, contenders: Array<() => Promise<unknown>>, table = "audit_events") => {
  await using gate = await hold(service, `LOCK TABLE ${table} IN SHARE MODE`)
  const running = []
  for (const start of contenders) await gate.blocks(running.push(start()))
  await gate.commit()
  return await Promise.all(running)
}

/** "200", or "409 SOME_CODE". */
export const outcome = ({ status, body }) => (status < 400 ? `${status}` : `${status} ${body.code}`)
