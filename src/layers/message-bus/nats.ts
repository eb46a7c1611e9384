import { connect, type NatsConnection, type NodeConnectionOptions } from "@nats-io/transport-node"
import { Deferred, Effect, Latch, Queue, Redacted, Schedule, Stream } from "effect"
import { unavailable, type ServiceUnavailable } from "../../domain/errors.ts"
import { reportOutage } from "../outage.ts"
import { BACKLOG, MessageBus } from "./message-bus.ts"

const QUEUE_GROUP = "svod"
const ANSWER_MS = 3000
const backOff = Schedule.min([Schedule.exponential("100 millis"), Schedule.spaced("2 seconds")])

const connectionOptions = (address: string): NodeConnectionOptions => {
  const { protocol, host, username, password } = new URL(address)
  const [user, pass] = [decodeURIComponent(username), decodeURIComponent(password)]
  return {
    servers: host,
    name: "svod",
    ...(pass === "" ? user !== "" && { token: user } : { user, pass }),
    ...(protocol === "tls:" && { tls: {} }),
    timeout: ANSWER_MS,
    // Pings end a connection that has gone silent.
    pingInterval: ANSWER_MS,
    maxPingOut: 2,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    // Otherwise two refusals of the credentials would end the attempts for good.
    ignoreAuthErrorAbort: true,
    ignoreClusterUpdates: true
  }
}

export const makeNatsBus = Effect.fnUntraced(function* (url: Redacted.Redacted) {
  const options = connectionOptions(Redacted.value(url))
  const opened = yield* Deferred.make<NatsConnection>()
  const firstTry = yield* Latch.make()
  let live: NatsConnection | undefined
  let lastFailure: string | undefined

  const logOnce = (failure: string): Effect.Effect<void> => {
    if (failure === lastFailure) return Effect.void
    lastFailure = failure
    return Effect.logWarning(`No connection to NATS (NATS_URL), trying until there is one: ${failure}`)
  }

  // The client's own wait for a first connection cannot be cancelled.
  const firstConnection = Effect.acquireRelease(
    Effect.tryPromise({ try: () => connect(options), catch: String }),
    (connection) => Effect.promise(() => connection.close())
  ).pipe(
    Effect.tapError((failure) => Effect.andThen(logOnce(failure), firstTry.open)),
    Effect.retry(backOff)
  )

  yield* Effect.gen(function* () {
    const connection = yield* firstConnection
    const connected = Effect.suspend(() => {
      live = connection
      lastFailure = undefined
      return Effect.logInfo("Connected to NATS")
    })
    yield* Deferred.succeed(opened, connection)
    yield* connected
    yield* firstTry.open
    yield* Stream.runForEach(Stream.fromAsyncIterable(connection.status(), String), (status) => {
      // The client repeats "disconnect" and "reconnect" for each attempt that the server has refused.
      if (live === undefined && status.type === "reconnect") return connected
      if (live === undefined && status.type === "error") return logOnce(String(status.error))
      if (live === undefined || status.type !== "disconnect") return Effect.void
      live = undefined
      return logOnce("the connection was closed")
    })
  }).pipe(Effect.forkScoped)
  yield* firstTry.await

  /** Succeeds once the server has answered a ping that was sent after the action. */
  const confirmed = (action: (connection: NatsConnection) => void): Effect.Effect<void, ServiceUnavailable> =>
    Effect.suspend(() => {
      const connection = live
      if (connection === undefined) return unavailable("message_bus")
      const roundTrip = (): Promise<void> => {
        action(connection)
        return connection.flush()
      }
      return Effect.tryPromise({ try: roundTrip, catch: String }).pipe(
        Effect.timeout(ANSWER_MS),
        Effect.catch(reportOutage("message_bus"))
      )
    })
  const check = confirmed(() => {})

  return MessageBus.of({
    publish: (subject, message) => confirmed((connection) => connection.publish(subject, message)),
    subscribe: Effect.fnUntraced(function* (subject) {
      const queue = yield* Queue.dropping<string>(BACKLOG)
      const listen = (connection: NatsConnection): Effect.Effect<never, unknown> =>
        Effect.callback((resume) => {
          const subscription = connection.subscribe(subject, {
            queue: QUEUE_GROUP,
            callback: (error, message) => {
              if (error === null) return void Queue.offerUnsafe(queue, message.string())
              // The client forgets a refused subscription, which would leave this process deaf while it looks healthy.
              void connection.reconnect()
              resume(Effect.fail(error))
            }
          })
          return Effect.sync(() => subscription.unsubscribe())
        })
      yield* Effect.flatMap(Deferred.await(opened), listen).pipe(
        Effect.retry(backOff),
        Effect.forkScoped({ startImmediately: true })
      )
      yield* Effect.ignore(check)
      return Stream.fromQueue(queue)
    }),
    check
  })
})
