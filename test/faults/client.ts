import { createHash, randomUUID } from "node:crypto"
import { setTimeout } from "node:timers/promises"
import { apiClient, ok, type ApiClient, type Reply } from "../harness/client.ts"
import type { Journal } from "./journal.ts"
import { TOKEN, type Installation } from "./supervisor.ts"

type Request = (api: ApiClient) => Promise<Reply>

/** Sends a request to each replica in turn until one answers without a server error, as a patient user would. */
export const patientClient = ({ replicas }: Installation, { statuses, repeats }: Journal) => {
  let [turn, keyed] = [0, 0]
  const ask = async (request: Request, headers: Record<string, string> = {}): Promise<Reply> => {
    for (let crashes = 0; ; await setTimeout(250)) {
      const { url } = replicas[turn++ % replicas.length]!.state
      if (url === undefined) continue
      const api = apiClient(`${url}/api/v1`, { authorization: `Bearer ${TOKEN}`, ...headers })
      const reply = await request(api).catch((error) => {
        // `fetch` fails with a TypeError that has a cause when the connection does. Any other error breaks the API.
        if (!(error instanceof TypeError && error.cause)) throw error
        return undefined
      })
      statuses.set(reply?.status ?? 0, (statuses.get(reply?.status ?? 0) ?? 0) + 1)
      if (reply === undefined || reply.status === 503) continue
      // A 500 fails the run in any case. Going on shows what else is wrong, unless it is there to stay.
      if (reply.status !== 500 || ++crashes === 3) return reply
    }
  }

  /** A POST under one idempotency key. Every fifth is sent again after its success, as if the answer had been lost. */
  const once = async (request: Request) => {
    const headers = { "idempotency-key": randomUUID() }
    const first = await ask(request, headers)
    if (first.status >= 300 || keyed++ % 5 > 0) return first
    const second = await ask(request, headers)
    repeats.push({ first: [first.status, first.body], second: [second.status, second.body] })
    return first
  }
  return Object.assign(ask, { once })
}
export type Ask = ReturnType<typeof patientClient>

/** `path` ends with `?` or `&`. */
export const allPages = async (ask: Ask, path: string, cursor = ""): Promise<Array<Reply["body"]>> => {
  const { items, next_cursor } = await ok(ask((api) => api.get(`${path}limit=1000${cursor}`)))
  return next_cursor === null ? items : [...items, ...(await allPages(ask, path, `&cursor=${next_cursor}`))]
}

export const hashOf = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex")

export const readSummary = (ask: Ask, accountId: string, monday: string) => {
  const sunday = new Date(Date.parse(monday) + 6 * 86_400_000).toISOString().slice(0, 10)
  const path = `/financial-report/summary?account_id=${accountId}&date_from=${monday}&date_to=${sunday}`
  return ok(ask((api) => api.get(path)))
}
