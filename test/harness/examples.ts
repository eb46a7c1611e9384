import { Effect } from "effect"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { addEntity, ok } from "./client.ts"
import { recognized, settled, smallTrialBalance, uploadFile } from "./files.ts"
import { openPair } from "./group.ts"
import { imported, runMainJob, WEEKS } from "./main-job.ts"
import { routes } from "./routes.ts"
import type { Service } from "./service.ts"

/** The routes under /api/v1, without that prefix and with names such as "POST /files". */
export const apiRoutes = routes
  .filter(({ path }) => path.startsWith("/api/v1/"))
  .map((route) => ({ ...route, path: route.path.slice("/api/v1".length) }))
  .map((route) => ({ ...route, name: `${route.method} ${route.path}` }))
export type ApiRoute = (typeof apiRoutes)[number]

/** The value of each path parameter, by the segment that comes before it. */
type Ids = Record<string, string>

const PERIOD = { period_year: 2026, period_quarter: "Q1", is_cumulative: true }
const RATES = { vat_rate: "5", tax_base: "income", tax_rate: "1" }
const ADJUSTMENT = {
  description: "New",
  lines: [
    { account_code: "51", debit: "1.00" },
    { account_code: "80", credit: "1.00" }
  ]
}
const COSTS = { items: [{ nm_id: "1", unit_cost: "1.00", valid_from: "2025-01-01" }] }
const EXPENSE = { category: "New", amount: "1.00", date_from: "2024-01-01" }
const UNKNOWN_HEADER = "Новое списание"
const ADVANCE = { paid_on: "2025-09-09", amount: "7.00", used_up_on: "2025-09-10" }
const advanceLine = { bonusTypeName: 'Аванс за услугу "Баллы за отзывы"', deduction: ADVANCE.amount }
const REPORT = await Effect.runPromise(
  portalFile([reportLine({ rrdId: 1, rrDate: "2025-09-09", paidStorage: "5", cashbackAmount: "1", ...advanceLine })], {
    cashbackAmount: UNKNOWN_HEADER
  })
)
let reportNumber = 0
let ruleNumber = 0
const FIGURE = { account_code: "62.01", line: "1600", column: "closing" }
const EMPTY_WEEK = { date_from: "2025-06-02", date_to: "2025-06-08" }

const form = (bytes: Uint8Array, fields: Ids) => {
  const body = new FormData()
  for (const [name, value] of Object.entries(fields)) body.set(name, value)
  body.set("file", new Blob([bytes]), "file.xlsx")
  return body
}

const newUser = () => ({ name: "New", email: `${crypto.randomUUID()}@example.com`, role: "viewer" })
const waiver = (ids: Ids) => ({ code: "OTHER_COMPANY_PRINTED", document_id: ids["documents"], reason: "New" })

const bodies: Record<string, (ids: Ids) => unknown> = {
  "POST /users": newUser,
  "PATCH /users/{id}": () => ({ role: "admin" }),
  "POST /users/{id}/tokens": () => ({ name: "New" }),
  "POST /legal-entities": () => ({ name: "New" }),
  "PATCH /legal-entities/{id}": () => ({ name: "New" }),
  "PUT /legal-entities/{id}/tax-settings/{valid_from}": () => RATES,
  "POST /legal-entities/{id}/expenses": () => EXPENSE,
  "PATCH /legal-entities/{id}/expenses/{expense_id}": () => ({ amount: "2.00" }),
  "PUT /legal-entities/{id}/wb-rules": () => ({ rules: [] }),
  "PATCH /legal-entities/{id}/wb-rules": () => ({ is_only_channel: true }),
  "PUT /settlement-accounts/{chart}": () => ({ trade: ["60"], loans: [], excluded: [] }),
  "PUT /account-rules/{chart}": () => ({
    rules: [{ account_code: `79.${++ruleNumber}`, debit_line: "1260", credit_line: "1550" }]
  }),
  "POST /consolidations": () => ({ name: "New", ...PERIOD }),
  "PATCH /consolidations/{id}": () => ({ name: "Changed" }),
  "POST /consolidations/versions/{id}/next-period": () => ({}),
  "POST /consolidations/{id}/versions": (ids) => ({ legal_entity_ids: [ids["legal-entities"]] }),
  "PATCH /consolidations/versions/{id}": () => ({ status: "CANCELLED" }),
  "POST /consolidations/versions/{id}/adjustments": () => ADJUSTMENT,
  "PATCH /consolidations/versions/{id}/adjustments/{adjustment_id}": () => ({ description: "Changed" }),
  "POST /consolidations/versions/{id}/waivers": waiver,
  "PATCH /consolidations/versions/{id}/group-entries/{entry_id}": () => ({ status: "rejected" }),
  "POST /consolidations/versions/{id}/group-entries/accept": (ids) => ({ ids: [ids["group-entries"]] }),
  "PUT /consolidations/versions/{id}/rates/{currency}": () => ({
    units: 100,
    opening: "18",
    average: "16",
    closing: "17"
  }),
  "PUT /consolidations/versions/{id}/filed-profits/{legal_entity_id}": () => ({ net_profit: "1.00" }),
  "POST /files": (ids) => form(smallTrialBalance(7), { legal_entity_id: ids["legal-entities"]! }),
  "POST /files/title": () => form(smallTrialBalance(7), {}),
  "PATCH /documents/{id}/osv-header": () => ({ period_year: 2024 }),
  "POST /documents/{id}/confirm": () => ({ replace: true }),
  "POST /wb/accounts": (ids) => ({ legal_entity_id: ids["legal-entities"], name: "New" }),
  "PATCH /wb/accounts/{id}": () => ({ name: "Changed" }),
  "POST /wb/accounts/{id}/imports": () => WEEKS,
  "POST /wb/accounts/{id}/costs": () => COSTS,
  "POST /wb/accounts/{id}/report-files": () =>
    form(REPORT, { date_from: "2025-09-08", report_id: String(++reportNumber) }),
  "PUT /wb/accounts/{id}/reports/{report}/columns": () => ({ header: UNKNOWN_HEADER, meaning: "cashback_amount" }),
  "POST /wb/accounts/{id}/empty-weeks": () => EMPTY_WEEK,
  "POST /wb/accounts/{id}/used-advances": () => ADVANCE,
  "POST /wb/accounts/{id}/seen-fines": () => ({})
}

/** A well-formed request to the route, about the objects in `ids`. */
export const requestTo = (route: ApiRoute, ids: Ids, filters: object = {}) => {
  const path = route.path.replaceAll(/([\w-]+)\/\{\w+\}/gu, (_, segment) => {
    if (ids[segment] === undefined) throw new Error(`${route.name} needs an example of the id after /${segment}`)
    return `${segment}/${ids[segment]}`
  })
  if (route.hasBody && bodies[route.name] === undefined) throw new Error(`${route.name} needs an example of its body`)
  const values = {
    ...(!["/audit-events", "/documents"].includes(route.path) && WEEKS),
    ...FIGURE,
    ...(route.path.endsWith("/changes") && { compare_with: ids["versions"] }),
    ...filters
  }
  const query = new URLSearchParams(Object.entries(values).filter(([name]) => route.query.includes(name)))
  return { path: query.size > 0 ? `${path}?${query.toString()}` : path, body: bodies[route.name]?.(ids) }
}

/** Steps that each make a new object, or bring one into a state, and note its id. */
const stepsOn = (service: Service, ids: Ids) => {
  const { admin } = service
  const send = (name: string) => {
    const route = apiRoutes.find((each) => each.name === name)!
    const { path, body } = requestTo(route, ids)
    return admin.send(route.method, path, body)
  }
  const add = (segment: string, name: string) => async () => void (ids[segment] = (await ok(send(name))).id)
  const change = (name: string) => () => ok(send(name))
  const destination = () => ({ legal_entity_id: ids["legal-entities"]!, consolidation_id: ids["consolidations"]! })
  const firstOf = (part: string) => async () =>
    void (ids[part] = (await ok(admin.get(`/wb/accounts/${ids["accounts"]}/${part}`))).items[0].id)

  const user = [add("users", "POST /users")]
  const entity = [async () => void (ids["legal-entities"] = (await addEntity(admin)).id)]
  const consolidation = [...entity, add("consolidations", "POST /consolidations")]
  const version = [...consolidation, add("versions", "POST /consolidations/{id}/versions")]
  // Headed with another company's name, so that it has a blocker to waive.
  const document = [
    ...version,
    async () => {
      const file = await recognized(admin, smallTrialBalance(5, { company: 'ООО "Василёк"' }), destination())
      Object.assign(ids, { files: file.id, documents: file.document_ids[0] })
    }
  ]
  const faultless = [...version, () => recognized(admin, smallTrialBalance(5, { company: "" }), destination())]
  const confirmed = [...document, change("POST /documents/{id}/confirm")]
  const account = [...entity, add("accounts", "POST /wb/accounts")]
  // Written directly, since the simulator would finish a requested import before a test could cancel it.
  const waitingImport = [
    async () => {
      const [job] = await service.sql(
        `INSERT INTO wb_imports (account_id, kind, date_from, date_to, max_attempts, status, waiting_for, next_attempt_at)
         SELECT $1::uuid, 'report', monday, monday + 6, 1, 'waiting', 'rate_limit', now() + interval '1 day'
         FROM (SELECT date '2025-01-06' + 7 * count(*)::int AS monday FROM wb_imports) AS unused_week
         RETURNING id`,
        ids["accounts"]
      )
      ids["imports"] = job!["id"] as string
    }
  ]
  const failedFile = [
    ...version,
    async () => void (ids["files"] = (await settled(admin, (await ok(uploadFile(admin, "text", destination()))).id)).id)
  ]
  const leftOut = [...confirmed, change("DELETE /consolidations/versions/{id}/documents/{document_id}")]
  const adjustment = [...version, add("adjustments", "POST /consolidations/versions/{id}/adjustments")]
  const filedProfit = [...version, async () => void (ids["filed-profits"] = ids["legal-entities"]!)]
  const groupEntry = [
    async () => {
      const pair = await openPair(admin, [["62.01 Липа", "90.01", 100]], [["41", "60.01 Кедр", 100]])
      const [entry] = (await pair.read("group-entries")).items
      Object.assign(ids, { versions: pair.id, "legal-entities": pair.cedar.id, "group-entries": entry.id })
    }
  ]
  const report = [...account, () => imported(admin, send("POST /wb/accounts/{id}/report-files"))]

  // The first pattern that fits a route's name says what the route needs.
  const needs: Array<[RegExp, Array<() => Promise<unknown>>]> = [
    [/\/group-entries\//u, groupEntry],
    [/^GET |\/files\/title/u, []],
    [/\/waiting-documents/u, faultless],
    [/^DELETE .*\/rates/u, [...version, change("PUT /consolidations/versions/{id}/rates/{currency}")]],
    [/^PUT .*\/filed-profits/u, filedProfit],
    [/\/filed-profits/u, [...filedProfit, change("PUT /consolidations/versions/{id}/filed-profits/{legal_entity_id}")]],
    [/\{token_id\}/u, [...user, add("tokens", "POST /users/{id}/tokens")]],
    [/\/users\//u, user],
    [/\{expense_id\}/u, [...entity, add("expenses", "POST /legal-entities/{id}/expenses")]],
    [/^DELETE .*\/tax-settings/u, [...entity, change("PUT /legal-entities/{id}/tax-settings/{valid_from}")]],
    [/^DELETE .*\/wb-rules/u, [...entity, change("PUT /legal-entities/{id}/wb-rules")]],
    [/^DELETE \/settlement-accounts/u, [change("PUT /settlement-accounts/{chart}")]],
    [/\/legal-entities\/|^POST \/files$|^POST \/wb\/accounts$/u, entity],
    [/\{adjustment_id\}|lock$/u, adjustment],
    [/\{waiver_id\}/u, [...confirmed, add("waivers", "POST /consolidations/versions/{id}/waivers")]],
    [/^PUT .*\{document_id\}/u, leftOut],
    [/\/waivers|\{document_id\}/u, confirmed],
    [/\/files\/.*retry/u, failedFile],
    [/\/documents\/|\/files\//u, document],
    [/\/versions\//u, version],
    [/\/consolidations\//u, consolidation],
    [/\{cost_id\}/u, [...account, change("POST /wb/accounts/{id}/costs"), firstOf("costs")]],
    [/\{week\}/u, [...account, change("POST /wb/accounts/{id}/empty-weeks")]],
    [/\{advance_id\}/u, [...report, add("used-advances", "POST /wb/accounts/{id}/used-advances")]],
    [/\/used-advances/u, report],
    [/\{report\}/u, [...report, firstOf("reports")]],
    [/\/imports$/u, []],
    [/\/imports\/\{id\}\/cancel/u, waitingImport],
    [/\/imports\/\{id\}\/retry/u, [...waitingImport, change("POST /wb/imports/{id}/cancel")]],
    [/\/wb\/accounts\//u, account]
  ]
  return (route: ApiRoute) => needs.find(([pattern]) => pattern.test(route.name))?.[1] ?? []
}

/** The main job and an example for every route. The service needs its streams, and `startMainJobSimulator`. */
export const openExamples = async (service: Service) => {
  const job = await runMainJob(service.admin)
  const colleague = await service.addUser("accountant", [job.entity])
  const first = async (path: string) => (await ok(service.admin.get(path))).items[0].id
  const ids: Ids = {
    users: colleague.id,
    tokens: await first(`/users/${colleague.id}/tokens`),
    "legal-entities": job.entity,
    "tax-settings": "2025-01-01",
    expenses: (await ok(service.admin.post(`/legal-entities/${job.entity}/expenses`, EXPENSE))).id,
    "audit-events": await first(`/audit-events?object_id=${job.account}`),
    "empty-weeks": EMPTY_WEEK.date_from,
    "used-advances": crypto.randomUUID(),
    "settlement-accounts": "RU",
    "account-rules": "RU",
    rates: "KZT",
    "filed-profits": job.entity,
    "group-entries": crypto.randomUUID(),
    consolidations: job.consolidation,
    versions: job.draft,
    adjustments: job.adjustment,
    files: job.failedFile,
    documents: job.document,
    accounts: job.account,
    imports: job.import,
    costs: await first(`/wb/accounts/${job.account}/costs`),
    profit: "70707071",
    "report-files": (await ok(service.admin.get(`/wb/accounts/${job.account}/reports`))).items[0].files[0].id,
    reports: await first(`/wb/accounts/${job.account}/reports`)
  }
  return {
    job,
    /** The main job's objects, for `requestTo`. It has no waiver, group entry or used-up advance. */
    ids,
    /** A request that `service.admin` can send with success. A change gets new objects, so that any order works. */
    prepare: async (route: ApiRoute) => {
      const own = { ...ids }
      for (const step of stepsOn(service, own)(route)) await step()
      return { ...requestTo(route, own), ids: own }
    }
  }
}
export type Examples = Awaited<ReturnType<typeof openExamples>>
