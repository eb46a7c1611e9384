import { PgConnection } from "@effect/sql-pg"
import { Effect, Redacted, type Scope } from "effect"
import type { Address } from "./address.ts"
import { sqlState } from "./sql-errors.ts"
import { tcpServerOf, WatchedSocket, type Server } from "./watched-socket.ts"

// Counted in ticks and not by the clock: time during which this process was paused is not the server's silence.
const TICK = "250 millis"
const PATIENCE_TICKS = 8
const PROBE_MS = 2500

const SLOW_STATEMENT = `
  SELECT 1 FROM pg_stat_activity
  WHERE datname = current_database() AND usename = current_user AND state = 'active'
    AND wait_event IS DISTINCT FROM 'ClientRead' AND query_start < now() - interval '1 second'
  LIMIT 1`

/** Asks over a new connection whether a slow statement or a lock could explain a wait. */
const probe = ({ url, ssl }: Address, server: Server): Effect.Effect<"working" | "idle" | "unreachable"> => {
  const stream = (): WatchedSocket => {
    const socket = new WatchedSocket(server)
    setTimeout(() => socket.destroy(), PROBE_MS).unref()
    return socket
  }
  return PgConnection.make({ url, ssl, stream, applicationName: "svod-probe" }).pipe(
    Effect.flatMap((connection) => connection.query(SLOW_STATEMENT)),
    Effect.scoped,
    // A server that answers with an error, such as too many connections, is not silent.
    Effect.match({
      onSuccess: ({ rows }) => (rows.length > 0 ? "working" : "idle"),
      onFailure: (error) => (/^\d/u.test(sqlState(error) ?? "") ? "working" : "unreachable")
    })
  )
}

/**
 * Gives a pool connections that fail when they go silent, as after a failover. The driver would wait for ever: TCP
 * keepalive misses a proxy that still acknowledges, and a deadline cannot interrupt COMMIT. The limit: while any
 * statement of ours is slow, a silent connection is taken for a slow one.
 */
export const watchForSilence = Effect.fnUntraced(function* (
  address: Address
): Effect.fn.Return<(() => WatchedSocket) | undefined, never, Scope.Scope> {
  const server = tcpServerOf(Redacted.value(address.url))
  if (server === undefined) return undefined
  const sockets = new Set<WatchedSocket>()
  const quiet = (): ReadonlyArray<WatchedSocket> =>
    [...sockets].filter(({ quietTicks }) => quietTicks >= PATIENCE_TICKS)
  const isOverdue = (): boolean => quiet().some(({ isWaiting }) => isWaiting)
  const heard = (): number => sockets.values().reduce((total, { answers }) => total + answers, 0)

  const tick = Effect.gen(function* () {
    yield* Effect.sleep(TICK)
    for (const socket of sockets) socket.quietTicks += 1
    if (!isOverdue()) return
    const heardBefore = heard()
    // However quick the verdict, an overloaded server gets the whole time to answer after all.
    const [verdict] = yield* Effect.all([probe(address, server), Effect.sleep(PROBE_MS + 250)], { concurrency: 2 })
    const isOverloaded = verdict === "unreachable" && heard() > heardBefore
    if (verdict === "working" || isOverloaded || !isOverdue()) return
    // Idle connections are probably dead too, and keeping them would fail one request each.
    for (const socket of quiet()) socket.destroy(new Error("the connection went silent"))
  })
  yield* Effect.forkScoped(Effect.forever(tick))

  return () => {
    const socket = new WatchedSocket(server)
    sockets.add(socket)
    return socket.once("close", () => sockets.delete(socket))
  }
})
