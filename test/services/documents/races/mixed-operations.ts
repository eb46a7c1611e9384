import { booksFile, Q1, Q2, versionPath } from "../../../harness/books.ts"
import { ok, type ApiClient } from "../../../harness/client.ts"
import { uploadFile } from "../../../harness/files.ts"

const REPORTS = [{}, { account: "51" }, { account: "80" }]

/**
 * What the clients do, each kind with its weight. All of them draw from the few newest objects in `world`, so that they
 * keep running into each other. `roll(n)` gives a seeded whole number below n.
 */
export const mixedOperations = (world, client: ApiClient, roll: (below: number) => number) => {
  const pick = (items) => items[roll(items.length)]
  const recent = (items, count: number) => pick(items.slice(-count))
  const document = () => `/documents/${recent(world.documents, 18)}`
  const version = () => versionPath(recent(world.versions, 4))
  const perimeter = () => pick([[0], [1], [0, 1]]).map((index) => world.entities[index].id)
  const destination = (entity) => ({
    legal_entity_id: entity.id,
    ...(roll(4) > 0 && { consolidation_id: pick(world.consolidations).id })
  })

  const upload = async (list: Array<string>, bytesOf) => {
    const entity = pick(world.entities)
    const reply = await uploadFile(client, bytesOf(entity), destination(entity))
    list.push(reply.body.id)
    return reply
  }

  return {
    upload: [2, () => upload(world.files, ({ name }) => booksFile(name, REPORTS.slice(0, 1 + roll(3))))],
    uploadUnreadable: [1, () => upload(world.unreadable, () => `A letter, number ${roll(1e9)}`)],
    look: [
      4,
      async () => {
        const reply = await client.get("/documents?limit=18")
        world.documents = reply.body.items.map(({ id }) => id)
        const { items } = await ok(client.get(`/files/${recent(world.unreadable, 6)}/jobs`))
        world.jobsSeenFinal.push(...items.filter(({ finished_at }) => finished_at !== null))
        return reply
      }
    ],
    retry: [6, () => client.post(`/files/${recent(world.unreadable, 6)}/retry`)],
    retryBatch: [3, () => client.post(`${version()}/files/retry`)],
    edit: [
      12,
      () => {
        const account = { osv_account_code: pick(["51", "80", "62", null]) }
        return client.patch(`${document()}/osv-header`, pick([Q1, Q1, Q2, account, account]))
      }
    ],
    confirm: [12, () => client.post(`${document()}/confirm`)],
    replace: [4, () => client.post(`${document()}/confirm`, { replace: true })],
    remove: [1, () => client.delete(document())],
    removeFile: [1, () => client.delete(`/files/${recent(world.files, 8)}`)],
    addVersion: [
      3,
      async () => {
        const path = `/consolidations/${pick(world.consolidations).id}/versions`
        const reply = await client.post(path, { legal_entity_ids: perimeter() })
        world.versions.push(reply.body)
        return reply
      }
    ],
    changePerimeter: [4, () => client.patch(version(), { legal_entity_ids: perimeter() })],
    changeStatus: [2, () => client.patch(version(), { status: pick(["DRAFT", "IN_REVIEW", "CANCELLED"]) })],
    verify: [
      2,
      async () => {
        const reply = await client.patch(version(), { status: "VERIFIED" })
        if (reply.status === 200) world.verified.push(await contentsOf(client, reply.body))
        return reply
      }
    ],
    releaseLock: [3, () => client.delete(`${version()}/lock`)],
    leaveOut: [1, () => client.delete(`${version()}${document()}`)],
    putBack: [1, () => client.put(`${version()}${document()}`)]
  }
}

/** A version with its documents, less what may change around a verified one: a successor, and a replacement. */
export const contentsOf = async (client: ApiClient, version) => {
  const { items } = await ok(client.get(`/documents?version_id=${version.id}`))
  return {
    version: { ...version, is_current: null },
    documents: items.map((document) => ({
      ...document,
      revision: null,
      status: null,
      replaced_by: null,
      version_ids: null
    }))
  }
}
