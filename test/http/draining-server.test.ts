import { once } from "node:events"
import { Agent, get, type IncomingMessage } from "node:http"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"
import { expect, test } from "vitest"
import { DrainingServer } from "../../src/http/draining-server.ts"

test("a client that keeps its connection busy gets its answers, and cannot keep a closing server open", async () => {
  const server = new DrainingServer((_, response) => {
    if (server.listening) server.close()
    response.end("answer")
  })
  const closed = once(server, "close")
  await once(server.listen(0, "127.0.0.1"), "listening")
  const target = {
    host: "127.0.0.1",
    port: (server.address() as AddressInfo).port,
    agent: new Agent({ keepAlive: true, maxSockets: 1 })
  }
  const ask = () =>
    new Promise<IncomingMessage>((resolve, reject) => get(target, resolve).on("error", reject)).then(text)

  const answers = await Promise.allSettled([ask(), ask(), ask()])
  expect(answers[0]).toEqual({ status: "fulfilled", value: "answer" })
  expect(answers[2]).toMatchObject({ status: "rejected", reason: { code: "ECONNREFUSED" } })
  await closed
})
