import { connect, type NatsConnection, type NodeConnectionOptions, type Subscription } from "@nats-io/transport-node"
import { Effect, Latch, Queue, Redacted, Stream } from "effect"
import { unavailable, type ServiceUnavailable } from "../../domain/errors.ts"
import { reportOutage } from "../outage.ts"
import { BACKLOG, MessageBus } from "./message-bus.ts"

const QUEUE_GROUP = "svod"
const ANSWER_MS = 3000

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
    // The client's own reconnection gives up on some errors and buffers messages meanwhile. Ours does neither.
    reconnect: false
  }
}

interface Subscriber {
  readonly subject: string
  readonly queue: Queue.Queue<string>
  subscription?: Subscription
}

const attach = (connection: NatsConnection, subscriber: Subscriber): void => {
  subscriber.subscription = connection.subscribe(subscriber.subject, {
    queue: QUEUE_GROUP,
    callback: (error, message) => {
      // A refused subscription would leave this process deaf while it looks healthy.
      if (error === null) Queue.offerUnsafe(subscriber.queue, message.string())
      else void connection.close()
    }
  })
}

export const makeNatsBus = Effect.fnUntraced(function* (url: Redacted.Redacted) {
  const options = connectionOptions(Redacted.value(url))
  const subscribers = new Set<Subscriber>()
  const firstTry = yield* Latch.make()
  let current: NatsConnection | undefined
  let lastFailure: string | undefined
  const live = (): NatsConnection | undefined => (current?.isClosed() === false ? current : undefined)

  const stayConnected = Effect.gen(function* () {
    const connection = yield* Effect.acquireRelease(
      Effect.tryPromise({ try: () => connect(options), catch: String }),
      (opened) => Effect.promise(() => opened.close())
    )
    for (const subscriber of subscribers) attach(connection, subscriber)
    current = connection
    lastFailure = undefined
    yield* firstTry.open
    yield* Effect.logInfo("Connected to NATS")
    const cause = yield* Effect.promise(() => connection.closed())
    return yield* Effect.fail(String(cause ?? "the connection was closed"))
  })

  const logOnce = (failure: string): Effect.Effect<void> => {
    if (failure === lastFailure) return Effect.void
    lastFailure = failure
    return Effect.logWarning(`No connection to NATS (NATS_URL), trying until there is one: ${failure}`)
  }

  yield* Effect.scoped(stayConnected).pipe(
    Effect.catchDefect((defect) => Effect.fail(String(defect))),
    Effect.catch(logOnce),
    Effect.andThen(firstTry.open),
    Effect.andThen(Effect.sleep("500 millis")),
    Effect.forever,
    Effect.forkScoped
  )
  yield* firstTry.await

  /** Succeeds once the server has answered a ping that was sent after the action. */
  const confirmed = (action: (connection: NatsConnection) => void): Effect.Effect<void, ServiceUnavailable> =>
    Effect.suspend(() => {
      const connection = live()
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
      const subscriber: Subscriber = { subject, queue: yield* Queue.dropping<string>(BACKLOG) }
      yield* Effect.acquireRelease(
        Effect.sync(() => {
          subscribers.add(subscriber)
          const connection = live()
          if (connection !== undefined) attach(connection, subscriber)
        }),
        () =>
          Effect.sync(() => {
            subscribers.delete(subscriber)
            subscriber.subscription?.unsubscribe()
          })
      )
      // Without a connection, the next one attaches it.
      yield* Effect.ignore(check)
      return Stream.fromQueue(subscriber.queue)
    }),
    check
  })
})
