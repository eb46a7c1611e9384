import { booksFile, Q1, Q2, versionPath } from "../../../harness/books.ts"
import { ok, type ApiClient } from "../../../harness/client.ts"
import { uploadFile } from "../../../harness/files.ts"

const REPORTS = [{}, { account: "51" }, { account: "80" }]
export const FOUR_MONTHS = { date_from: "2026-01-01", date_to: "2026-04-30" }
const APRIL = { date_from: "2026-04-01", date_to: "2026-04-30" }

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

  const addVersion = async (path: string, body: object) => {
    const reply = await client.post(path, body)
    if (reply.status === 201) world.versions.push(reply.body)
    return reply
  }

  return {
    upload: [3, () => upload(world.files, ({ name }) => booksFile(name, REPORTS.slice(0, 1 + roll(3))))],
    uploadUnreadable: [2, () => upload(world.unreadable, () => `A letter, number ${roll(1e9)}`)],
    look: [
      4,
      async () => {
        const reply = await client.get("/documents?limit=18")
        world.documents = reply.body.items.map(({ id }) => id)
        // A deleted file is closed to accountants.
        const { items = [] } = (await client.get(`/files/${recent(world.unreadable, 6)}/jobs`)).body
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
        return client.patch(
          `${document()}/osv-header`,
          pick([Q1, Q1, Q1, Q2, FOUR_MONTHS, APRIL, account, account, account])
        )
      }
    ],
    confirm: [12, () => client.post(`${document()}/confirm`)],
    replace: [4, () => client.post(`${document()}/confirm`, { replace: true })],
    confirmAll: [4, () => client.post(`${version()}/waiting-documents/confirm`)],
    remove: [1, () => client.delete(document())],
    removeFile: [1, () => client.delete(`/files/${recent(world.files, 8)}`)],
    removeUnreadable: [1, () => client.delete(`/files/${recent(world.unreadable, 6)}`)],
    addVersion: [
      4,
      () => addVersion(`/consolidations/${pick(world.consolidations).id}/versions`, { legal_entity_ids: perimeter() })
    ],
    nextPeriod: [1, () => addVersion(`${version()}/next-period`, { name: "Next", ...pick([{}, FOUR_MONTHS, APRIL]) })],
    setRates: [
      2,
      () =>
        client.put(`${version()}/rates/KZT`, { units: 100, opening: "18", average: "16", closing: `${1 + roll(99)}` })
    ],
    removeRates: [1, () => client.delete(`${version()}/rates/KZT`)],
    changePerimeter: [4, () => client.patch(version(), { legal_entity_ids: perimeter() })],
    changeStatus: [2, () => client.patch(version(), { status: pick(["DRAFT", "IN_REVIEW", "CANCELLED"]) })],
    verify: [
      4,
      async () => {
        // One that began with documents, and with what can be waived out of the way, so that some get through.
        const path = versionPath(
          recent(
            world.versions.filter(({ document_ids }) => document_ids.length > 0),
            3
          )
        )
        const refusal = await client.patch(path, { status: "VERIFIED" })
        const waivers = refusal.body.blockers?.map(({ waive_with }) => waive_with) ?? []
        const canWaive = waivers.length > 0 && waivers.every(Boolean)
        for (const waiver of canWaive ? waivers : []) {
          const waived = await client.post(`${path}/waivers`, { ...waiver, reason: "Checked" })
          if (waived.status >= 500) return waived
        }
        const reply = canWaive ? await client.patch(path, { status: "VERIFIED" }) : refusal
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
