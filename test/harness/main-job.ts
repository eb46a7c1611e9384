import { createHash } from "node:crypto"
import { Effect, Exit, Scope } from "effect"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { givenSeller } from "../../src/demo/wb/seller.ts"
import { startSimulator } from "../../src/demo/wb/simulator.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { addEntity, ok, type ApiClient } from "./client.ts"
import { recognized, settled, uploadFile } from "./files.ts"
import { acceptEntries } from "./group.ts"
import { until } from "./until.ts"

export const COMPANY = 'ООО "Ромашка"'
export const SELLER_ID = "7a1b0c52-3f0e-4d57-9a44-6f1e2d3c4b5a"
export const WEEKS = { date_from: "2025-09-01", date_to: "2025-09-14" }

export const mainJobSale = (rrdId: number, rrDate: string) =>
  reportLine({
    rrdId,
    rrDate,
    nmId: 70_707_071,
    docTypeName: "Продажа",
    sellerOperName: "Продажа",
    quantity: 1,
    retailAmount: "1234.56",
    forPay: "987.6543210987654321"
  })

/** The Wildberries that `runMainJob` imports from. */
export const startMainJobSimulator = async (fields: object = {}) => {
  const scope = Scope.makeUnsafe()
  const simulator = await Effect.runPromise(Scope.provide(startSimulator({ rateScale: 0 }), scope))
  const lines = [mainJobSale(1, "2025-09-02"), mainJobSale(2, "2025-09-03")].map((line) => ({ ...line, ...fields }))
  simulator.setSeller(SELLER_ID, givenSeller({ lines }))
  return {
    env: { WB_BASE_URL: simulator.url, WB_RATE_SCALE: "0", WB_SYNC_CRON: "off" },
    [Symbol.asyncDispose]: () => Effect.runPromise(Scope.close(scope, Exit.void))
  }
}

export const imported = async (client: ApiClient, request: ReturnType<ApiClient["post"]>) => {
  const { id } = await ok(request)
  return until(async () => {
    const job = await ok(client.get(`/wb/imports/${id}`))
    const failed = [job, ...job.work.parts].find(({ status }) => status === "failed")
    if (failed) throw new Error(failed.error_message)
    return job.work.status === "succeeded" && job
  }, 120_000)
}

const loadWildberries = async (admin: ApiClient, legal_entity_id: string) => {
  const token = inventToken({ sellerId: SELLER_ID, expiresAt: new Date("2100-01-01") })
  const account = await ok(admin.post("/wb/accounts", { legal_entity_id, name: "Лавка", token }))
  const path = `/wb/accounts/${account.id}`
  const job = await imported(admin, admin.post(`${path}/imports`, { date_from: "2025-09-01", date_to: "2025-09-07" }))
  const portal = await Effect.runPromise(portalFile([mainJobSale(3, "2025-09-09")]))
  await imported(admin, admin.upload(`${path}/report-files`, "report.xlsx", portal, { date_from: "2025-09-08" }))
  await ok(
    admin.post(`${path}/costs`, { items: [{ nm_id: "70707071", unit_cost: "400.10", valid_from: "2025-01-01" }] })
  )
  const rates = { vat_rate: "0", tax_base: "income", tax_rate: "6" }
  await ok(admin.put(`/legal-entities/${legal_entity_id}/tax-settings/2025-01-01`, rates))
  return { account: account.id as string, import: job.id as string }
}

/** Both workflows for one company, through the API: a verified version, a draft, a failed file and two weeks of sales. */
export const runMainJob = async (admin: ApiClient) => {
  const entity = await addEntity(admin, { name: COMPANY })
  const wildberries = await loadWildberries(admin, entity.id)

  const period = { period_year: 2025, period_quarter: "Q3", is_cumulative: false }
  const consolidation = await ok(admin.post("/consolidations", { name: "Третий квартал", ...period }))
  const addVersion = () =>
    ok(admin.post(`/consolidations/${consolidation.id}/versions`, { legal_entity_ids: [entity.id] }))
  const verified = await addVersion()

  const fields = { legal_entity_id: entity.id, consolidation_id: consolidation.id }
  const failed = await settled(admin, (await ok(uploadFile(admin, "not a trial balance", fields))).id)
  const rows = [
    { account: "62.01", turnover_debit: "3703.68" },
    { account: "90.01", turnover_credit: "3703.68" }
  ]
  const file = await recognized(
    admin,
    trialBalanceFile({ company: COMPANY, period: "3 квартал 2025 г.", rows }),
    fields
  )
  await ok(admin.post(`/documents/${file.document_ids[0]}/confirm`))
  await acceptEntries(admin, `/consolidations/versions/${verified.id}`)
  await ok(admin.patch(`/consolidations/versions/${verified.id}`, { status: "VERIFIED" }))

  const draft = await addVersion()
  const lines = [
    { account_code: "90.01", credit: "-3.68" },
    { account_code: "62.01", debit: "-3.68" }
  ]
  const adjustment = await ok(
    admin.post(`/consolidations/versions/${draft.id}/adjustments`, { description: "Сторно", lines })
  )
  return {
    ...wildberries,
    entity: entity.id as string,
    consolidation: consolidation.id as string,
    verified: verified.id as string,
    draft: draft.id as string,
    adjustment: adjustment.id as string,
    file: file.id as string,
    failedFile: failed.id as string,
    document: file.document_ids[0] as string
  }
}
export type MainJob = Awaited<ReturnType<typeof runMainJob>>

/** Everything that the main job stored, as the API shows it: answers by path, and hashes for files. */
export const readMainJob = async (admin: ApiClient, job: MainJob) => {
  const weeks = new URLSearchParams(WEEKS).toString()
  const paths = [
    "/legal-entities",
    `/legal-entities/${job.entity}/tax-settings`,
    "/users",
    "/files",
    `/files/${job.file}/content`,
    `/files/${job.failedFile}/content`,
    `/documents/${job.document}`,
    `/documents/${job.document}/lines`,
    ...[job.verified, job.draft].map((id) => `/consolidations/versions/${id}/trial-balance`),
    `/consolidations/versions/${job.verified}/wb-reconciliation`,
    `/consolidations/versions/${job.draft}/adjustments`,
    ...["reports", "imports", "costs"].map((part) => `/wb/accounts/${job.account}/${part}`),
    `/financial-report/summary?${weeks}&group_by=week`,
    `/digitization/profit?${weeks}`,
    "/audit-events"
  ]
  const answers: Record<string, unknown> = {}
  for (const path of paths) {
    const body = await ok(admin.get(path))
    answers[path] = Buffer.isBuffer(body) ? createHash("sha256").update(body).digest("hex") : body
  }
  return answers
}
