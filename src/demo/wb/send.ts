import { once } from "node:events"
import type { ServerResponse } from "node:http"
import { pipeline } from "node:stream/promises"
import { createGzip } from "node:zlib"
import type { Answer } from "./endpoints.ts"
import type { Fault } from "./faults.ts"
import type { Row } from "./seller.ts"

const CHUNK_CHARACTERS = 48_000

/** The rows as a JSON array, in pieces, stalled or cut where the fault says. */
export async function* arrayBody(rows: Iterable<Row>, fault: Fault, closed: Promise<unknown>): AsyncGenerator<Buffer> {
  let text = "["
  let sent = 0
  for (const row of rows) {
    const json = (sent === 0 ? "" : ",") + JSON.stringify(row)
    if (fault.kind === "cut" && sent === fault.afterRows) {
      yield Buffer.from(text + json.slice(0, json.length / 2))
      if (fault.cleanly) return
      throw new Error("The simulator cuts the body")
    }
    const stalls = fault.kind === "stall" && sent === fault.afterRows
    if (stalls || text.length > CHUNK_CHARACTERS) {
      yield Buffer.from(text)
      text = ""
    }
    if (stalls) await Promise.race([closed, fault.until ?? closed])
    text += json
    sent++
  }
  yield Buffer.from(`${text}]`)
}

export const sendBody = async (
  response: ServerResponse,
  body: AsyncIterable<Buffer> | Iterable<Buffer>,
  gzip: boolean
): Promise<void> => {
  response.writeHead(200, { "content-type": "application/json", ...(gzip && { "content-encoding": "gzip" }) })
  response.flushHeaders()
  await (gzip ? pipeline(body, createGzip(), response) : pipeline(body, response))
}

export const send = async (response: ServerResponse, answer: Answer, fault: Fault, gzip: boolean): Promise<void> => {
  if (fault.kind === "silence") return
  if (fault.kind === "reset") return void response.socket?.resetAndDestroy()
  if (fault.kind === "html") {
    return void response
      .writeHead(fault.status, { "content-type": "text/html" })
      .end("<html><h1>Bad Gateway</h1></html>")
  }
  if ("rows" in answer) return sendBody(response, arrayBody(answer.rows, fault, once(response, "close")), gzip)
  const type = answer.status < 400 ? "application/json" : "application/problem+json"
  response.writeHead(answer.status, { "content-type": type, ...answer.headers }).end(JSON.stringify(answer.json))
}
