import { setTimeout } from "node:timers/promises"
import { ok, tokenClient, type ApiClient, type Reply } from "../harness/client.ts"
import { TOKEN, type Cluster } from "./cluster.ts"
import type { Journal } from "./journal.ts"

/** Sends a request to each replica in turn until one answers without a server error, as a patient user would. */
export const patientClient = ({ replicas, incidents }: Cluster, { statuses }: Journal) => {
  let turn = 0
  return async (request: (api: ApiClient) => Promise<Reply>): Promise<Reply> => {
    for (let crashes = 0; ; await setTimeout(150)) {
      const { url } = replicas[turn++ % replicas.length]!.state
      if (url === undefined) continue
      const reply = await request(tokenClient(url, TOKEN)).catch((error) => {
        // `fetch` fails with a TypeError when the connection does. Any other error is an answer that breaks the API.
        if (!(error instanceof TypeError)) incidents.push(String(error))
        return undefined
      })
      statuses.set(reply?.status ?? 0, (statuses.get(reply?.status ?? 0) ?? 0) + 1)
      if (reply === undefined || reply.status === 503) continue
      // A 500 fails the run in any case. Going on shows what else is wrong, unless it is there to stay.
      if (reply.status !== 500 || ++crashes === 3) return reply
    }
  }
}
export type Ask = ReturnType<typeof patientClient>

/** `path` ends with `?` or `&`. */
export const allPages = async (ask: Ask, path: string, cursor = ""): Promise<Array<Reply["body"]>> => {
  const { items, next_cursor } = await ok(ask((api) => api.get(`${path}limit=1000${cursor}`)))
  return next_cursor === null ? items : [...items, ...(await allPages(ask, path, `&cursor=${next_cursor}`))]
}
