import { expect } from "vitest"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { addEntity, ok, type Reply } from "./client.ts"
import { recognized } from "./files.ts"
import type { Service } from "./service.ts"

export const Q1 = { period_year: 2026, period_quarter: "Q1", is_cumulative: true }
export const Q2 = { period_year: 2026, period_quarter: "Q2", is_cumulative: false }
export const NO_PERIOD = { period_year: null, period_quarter: null, is_cumulative: null }

export const versionPath = ({ id }: { id: string }) => `/consolidations/versions/${id}`

export const sortedIds = (objects: Array<{ id: string }>) => objects.map(({ id }) => id).toSorted()

let amount = 1000

/** A balanced workbook with bytes of its own: one sheet for each report, a company's report unless it names an account. */
export const booksFile = (company: string, reports: Array<object> = [{}]) => {
  const sum = `${amount++}.00`
  const rows = [
    { account: "51", name: "Расчетные счета", turnover_debit: sum },
    { account: "80", name: "Уставный капитал", turnover_credit: sum }
  ]
  return trialBalanceFile(reports.map((report) => ({ company, period: "1 квартал 2026 г.", rows, ...report })))
}

/** Two new entities and a consolidation, with the steps of the workflow as an administrator takes them. */
export const openBooks = async (service: Service, period: object = Q1) => {
  const { admin } = service
  const addConsolidation = (of: object = period) => ok(admin.post("/consolidations", { name: "Группа", ...of }))
  const entity = await addEntity(admin)
  const sister = await addEntity(admin, { name: 'ООО "Лютик"' })
  const consolidation = await addConsolidation()

  const document = (id: string) => ok(admin.get(`/documents/${id}`))
  const confirm = (id: string, body?: object) => admin.post(`/documents/${id}/confirm`, body)
  const change = (version, changes: object) => admin.patch(versionPath(version), changes)

  /** The ids of a new file's documents. `within: null` uploads to no consolidation. */
  const upload = async ({
    of = entity,
    within = consolidation,
    reports = [{}],
    bytes = booksFile(of.name, reports)
  } = {}) => {
    const fields = { legal_entity_id: of.id, ...(within && { consolidation_id: within.id }) }
    return (await recognized(admin, bytes, fields)).document_ids as Array<string>
  }
  const uploaded = async (options?) => (await upload(options))[0]!

  return {
    entity,
    sister,
    consolidation,
    addConsolidation,
    upload,
    uploaded,
    confirmed: async (options?): Promise<string> => (await ok(confirm(await uploaded(options)))).id,
    document,
    confirm,
    edit: (id: string, changes: unknown) => admin.patch(`/documents/${id}/osv-header`, changes),
    remove: (id: string) => admin.delete(`/documents/${id}`),
    addVersion: (entities = [entity], within = consolidation) =>
      ok(admin.post(`/consolidations/${within.id}/versions`, { legal_entity_ids: entities.map(({ id }) => id) })),
    change,
    verify: (version) => ok(change(version, { status: "VERIFIED" })),
    cancel: (version) => ok(change(version, { status: "CANCELLED" })),
    boundTo: async (version) => (await ok(admin.get(versionPath(version)))).document_ids,
    /** An object's events, oldest first. */
    events: async (id: string) => (await ok(admin.get(`/audit-events?object_id=${id}`))).items.toReversed()
  }
}

const TABLES = [
  "audit_events",
  "consolidations",
  "documents",
  "legal_entities",
  "outbox",
  "recognition_jobs",
  "stored_files",
  "version_documents",
  "version_entities",
  "versions"
]

const fingerprint = (service: Service) => {
  const hashes = TABLES.map(
    (name) => `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM ${name} t) AS ${name}`
  )
  return service.sql(`SELECT ${hashes.join(", ")}`)
}

/** Sends a request that must leave every row of the workflow as it was. */
export const withoutWrites = async (service: Service, request: () => Promise<Reply>) => {
  const before = await fingerprint(service)
  const reply = await request()
  expect(await fingerprint(service)).toEqual(before)
  return reply
}

/** Expects "409 SOME_CODE" and nothing written, and gives the problem. */
export const refusals = (service: Service) => async (expected: string, request: () => Promise<Reply>) => {
  const { status, body } = await withoutWrites(service, request)
  expect(`${status} ${body.code}`).toBe(expected)
  return body
}
