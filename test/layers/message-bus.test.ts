import { Effect, Exit, Layer, ManagedRuntime, Scope, Stream } from "effect"
import { beforeEach, describe, expect, onTestFinished, test } from "vitest"
import { processLayer } from "../../src/cli/assembly.ts"
import { messageBusLayer } from "../../src/layers/message-bus/layer.ts"
import { MessageBus } from "../../src/layers/message-bus/message-bus.ts"
import { requireNats, startNats } from "../harness/nats.ts"
import { startProxy } from "../harness/proxy.ts"

const openBus = async (env: Record<string, string>) => {
  const runtime = ManagedRuntime.make(
    Layer.provideMerge(messageBusLayer, processLayer({ ...env, SVOD_LOG_LEVEL: "Error" }))
  )
  onTestFinished(runtime.dispose)
  const bus = await runtime.runPromise(MessageBus)
  return {
    publish: (subject: string, message: string) => runtime.runPromise(bus.publish(subject, message)),
    isUp: () => runtime.runPromise(Effect.isSuccess(bus.check)),
    subscribe: async (subject: string) => {
      const scope = Scope.forkUnsafe(runtime.scope)
      const received: Array<string> = []
      const messages = await runtime.runPromise(Scope.provide(bus.subscribe(subject), scope))
      await runtime.runPromise(
        Effect.forkIn(
          Stream.runForEach(messages, (text) => Effect.sync(() => received.push(text))),
          scope
        )
      )
      return { received, end: () => runtime.runPromise(Scope.close(scope, Exit.void)) }
    }
  }
}

const natsForTest = async (...args: Array<string>) => {
  const nats = await startNats(...args)
  onTestFinished(nats.stop)
  return nats
}

describe.each(["in process", "on NATS"])("a message bus %s", (kind) => {
  if (kind === "on NATS") beforeEach(requireNats)
  const open = async () => openBus(kind === "on NATS" ? { NATS_URL: (await natsForTest()).url } : {})
  const numbers = Array.from({ length: 100 }, (_, n) => `№ ${n}`)

  test("delivers a subject's messages in order, and no other's", async () => {
    const bus = await open()
    const { received } = await bus.subscribe("a.b")
    for (const subject of ["a", "a.b.c", "other"]) await bus.publish(subject, "stray")
    for (const text of numbers) await bus.publish("a.b", text)
    await expect.poll(() => received).toEqual(numbers)
    expect(await bus.isUp()).toBe(true)
  })

  test("gives each message to one of a subject's subscribers", async () => {
    const bus = await open()
    const [first, second] = [await bus.subscribe("work"), await bus.subscribe("work")]
    for (const text of numbers) await bus.publish("work", text)
    await expect.poll(() => [...first.received, ...second.received].toSorted()).toEqual(numbers.toSorted())
    expect(Math.min(first.received.length, second.received.length)).toBeGreaterThan(0)
  })

  test("loses what nobody listens for, and gives nothing to a subscription that has ended", async () => {
    const bus = await open()
    await (await bus.subscribe("work")).end()
    await bus.publish("work", "lost")
    const { received } = await bus.subscribe("work")
    for (const text of numbers) await bus.publish("work", text)
    await expect.poll(() => received).toEqual(numbers)
  })
})

describe("the connection to NATS", () => {
  beforeEach(requireNats)
  const outage = { code: "SERVICE_UNAVAILABLE", dependency: "message_bus" }

  test("can start while the server is down, and keeps its subscriptions through restarts", async () => {
    const nats = await natsForTest()
    await nats.stop()
    const bus = await openBus({ NATS_URL: nats.url })
    const { received } = await bus.subscribe("work")
    for (const round of ["first", "second"]) {
      await expect(bus.publish("work", "refused")).rejects.toMatchObject(outage)
      await nats.start()
      await expect.poll(bus.isUp).toBe(true)
      await bus.publish("work", round)
      await expect.poll(() => received.at(-1)).toBe(round)
      await nats.stop()
    }
    expect(received).toEqual(["first", "second"])
  })

  test("is replaced when it goes silent", async () => {
    await using proxy = await startProxy((await natsForTest()).url)
    const bus = await openBus({ NATS_URL: proxy.url })
    proxy.strand()
    await expect(bus.publish("work", "unheard")).rejects.toMatchObject(outage)
    await expect.poll(bus.isUp).toBe(true)
  })

  test.each([
    [["--user", "svod", "--pass", "p@ss:word"], "svod:p%40ss%3Aword"],
    [["--auth", "a-token"], "a-token"]
  ])("signs in with what the URL carries: %j", async (args, credentials) => {
    const { url } = await natsForTest(...args)
    expect(await (await openBus({ NATS_URL: url })).isUp()).toBe(false)
    expect(await (await openBus({ NATS_URL: url.replace("//", `//${credentials}@`) })).isUp()).toBe(true)
  })
})
