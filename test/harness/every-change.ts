import { Effect } from "effect"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { issueCredential } from "../../src/services/access/credentials.ts"
import { issueSetupToken } from "../../src/services/access/first-run.ts"
import { apiClient, ok, type Reply } from "./client.ts"
import { settled } from "./files.ts"
import { allReports, openVersion, posted } from "./group.ts"
import { imported, SELLER_ID } from "./main-job.ts"
import { listOf } from "./profit.ts"
import { ADMIN_TOKEN, type Service } from "./service.ts"

/** Everything is named in Russian, so that a Latin letter in the Russian log is the console's own. */
export const NAMES = {
  admin: "Администратор группы",
  user: "Бухгалтер Ромашки",
  entity: "ООО Ромашка",
  renamedEntity: "ООО Василёк",
  consolidation: "Третий квартал",
  account: "Лавка",
  file: "ОСВ за квартал.xlsx"
}

export const EVERY_CHANGE_PASSWORD = "a password for tests"

type Send = (method: string, path: string, body?: unknown, headers?: Record<string, string>) => Promise<Reply>

const form = (name: string, bytes: Uint8Array | string, fields: Record<string, string>) => {
  const body = new FormData()
  body.set("file", new Blob([bytes]), name)
  for (const [field, value] of Object.entries(fields)) body.set(field, value)
  return body
}

const changeAccess = async (service: Service, send: Send, entityId: string) => {
  const password = EVERY_CHANGE_PASSWORD
  const admin = { name: NAMES.admin, email: "admin@example.com", password }
  await send("POST", "/auth/setup", { ...admin, token: await service.run(issueSetupToken) })

  const email = "books@example.com"
  const { body: user } = await send("POST", "/api/v1/users", { name: "Стажёр", email, role: "viewer" })
  const path = `/api/v1/users/${user.id}`
  await send("PATCH", path, { name: NAMES.user, role: "accountant", legal_entity_ids: [entityId] })
  const { body: token } = await send("POST", `${path}/tokens`, { name: "Выгрузка" })
  await send("DELETE", `${path}/tokens/${token.id}`)
  const invitation = { token: (await send("POST", `${path}/invitation`)).body.invite_url.split("=")[1] }
  await send("POST", "/auth/invitation/check", invitation)
  await send("POST", "/auth/invitation", { ...invitation, password })
  await send("POST", "/auth/sign-in-link", { token: (await service.run(issueCredential("sign_in", user.id))).token })
  await apiClient(service.url).post("/auth/sign-in", { email, password: "a guess" })
  await apiClient(service.url).post("/auth/sign-in", { email: "nobody@example.com", password })

  const session = (reply: Reply) => ({ cookie: reply.headers.getSetCookie()[0]!.split(";")[0]! })
  const signedIn = await send("POST", "/auth/sign-in", { email, password })
  const change = { current_password: password, new_password: password }
  const renewed = await send("PUT", "/api/v1/me/password", change, session(signedIn))
  await send("POST", "/auth/sign-out", undefined, session(renewed))

  const leaver = await send("POST", "/api/v1/users", { name: "Аудитор", email: "audit@example.com", role: "viewer" })
  await send("DELETE", `/api/v1/users/${leaver.body.id}`)
}

const changeWildberries = async (service: Service, api, legal_entity_id: string) => {
  const account = await api("POST", "/wb/accounts", { legal_entity_id, name: "Киоск" })
  const path = `/wb/accounts/${account.id}`
  await api("PATCH", path, { name: NAMES.account })
  await api("PATCH", path, { token: inventToken({ sellerId: SELLER_ID, expiresAt: new Date("2100-01-01") }) })

  const sale = reportLine({
    rrdId: 1,
    rrDate: "2025-09-09",
    docTypeName: "Продажа",
    quantity: 1,
    forPay: "900.00",
    penalty: "1",
    bonusTypeName: 'Аванс за услугу "Баллы за отзывы"',
    deduction: "7"
  })
  const portal = form("Отчёт.xlsx", await Effect.runPromise(portalFile([sale], { penalty: "Взыскания" })), {
    date_from: "2025-09-08",
    report_type: "1",
    mode: "add"
  })
  const upload = await api("POST", `${path}/report-files`, portal)
  await imported(service.admin, service.admin.get(`/wb/imports/${upload.id}`))
  const first = async (part: string) => (await ok(service.admin.get(`${path}/${part}`))).items[0].id
  await api("PUT", `${path}/reports/${await first("reports")}/columns`, { header: "Взыскания", meaning: "penalty" })
  await api("POST", `${path}/used-advances`, { paid_on: "2025-09-09", amount: "7.00", used_up_on: "2025-09-10" })
  await api("DELETE", `${path}/used-advances/${await first("used-advances")}`)
  await api("POST", `${path}/seen-fines`, {})
  await api("DELETE", `${path}/reports/${await first("reports")}`)
  const list = await api("POST", `${path}/report-files`, form("Список.xlsx", await listOf([sale]), {}))
  await imported(service.admin, service.admin.get(`/wb/imports/${list.id}`))
  await api("DELETE", `${path}/reports/${await first("reports")}`)
  await api("POST", `${path}/empty-weeks`, { date_from: "2025-06-02", date_to: "2025-06-08" })
  await api("DELETE", `${path}/empty-weeks/2025-06-02`)

  await api("POST", `${path}/costs`, { items: [{ nm_id: "1", unit_cost: "1400.10", valid_from: "2025-01-01" }] })
  await api("DELETE", `${path}/costs/${await first("costs")}`)
  const expenses = `/legal-entities/${legal_entity_id}/expenses`
  const rent = await api("POST", expenses, { category: "Аренда", amount: "900", date_from: "2025-01-01" })
  await api("PATCH", `${expenses}/${rent.id}`, { repeats: "monthly", account_id: account.id })
  await api("DELETE", `${expenses}/${rent.id}`)
  await api("POST", expenses, form("Расходы.csv", `Статья;Сумма;Дата${"\nФото;70;02.01.2025".repeat(11)}`, {}))
  const rates = `/legal-entities/${legal_entity_id}/tax-settings/2025-01-01`
  await api("PUT", rates, { vat_rate: "0", tax_base: "income", tax_rate: "6" })
  await api("DELETE", rates)

  // Wildberries is a closed port, so the import stays unfinished.
  const job = await api("POST", `${path}/imports`, { date_from: "2025-09-01", date_to: "2025-09-07" })
  await api("POST", `/wb/imports/${job.id}/cancel`)
  await api("POST", `/wb/imports/${job.id}/retry`)
  await api("DELETE", path)
}

const changeBooks = async (service: Service, api, legal_entity_id: string) => {
  const period = { period_year: 2025, period_quarter: "Q3", is_cumulative: false }
  const consolidation = await api("POST", "/consolidations", { name: "Черновая", ...period })
  await api("PATCH", `/consolidations/${consolidation.id}`, { name: NAMES.consolidation })
  const addVersion = async (options = {}) => {
    const body = { legal_entity_ids: [legal_entity_id], ...options }
    const { id } = await api("POST", `/consolidations/${consolidation.id}/versions`, body)
    return { id, path: `/consolidations/versions/${id}` }
  }
  const upload = async (name: string, bytes: Uint8Array | string) => {
    const file = await api("POST", "/files", form(name, bytes, { legal_entity_id, consolidation_id: consolidation.id }))
    return settled(service.admin, file.id)
  }
  const uploadBalance = async (name: string, amount: string) => {
    const rows = [
      { account: "62.01", turnover_debit: amount },
      { account: "90.01", turnover_credit: amount }
    ]
    const bytes = trialBalanceFile({ company: "ООО Чужая", period: "3 квартал 2025 г.", rows })
    return (await upload(name, bytes)).document_ids[0]
  }
  const version = await addVersion()

  const failed = await upload("Письмо.xlsx", "not a trial balance")
  await api("POST", `/files/${failed.id}/retry`)
  await settled(service.admin, failed.id)
  await api("POST", `${version.path}/files/retry`)
  await settled(service.admin, failed.id)

  const detail = { account: "62", rows: [{ account: "62.01", counterparty: "ООО Чужая", turnover_debit: "200.00" }] }
  await upload("62.xlsx", trialBalanceFile({ company: "", period: "3 квартал 2025 г.", ...detail }))
  await api("POST", `${version.path}/waiting-documents/confirm`)

  const early = await uploadBalance("Первая ОСВ.xlsx", "100.00")
  await api("PATCH", `/documents/${early}/osv-header`, { period_quarter: "Q2", is_cumulative: true })
  await api("PATCH", `/documents/${early}/osv-header`, period)
  await api("POST", `/documents/${early}/confirm`)
  const document_id = await uploadBalance(NAMES.file, "200.00")
  await api("POST", `/documents/${document_id}/confirm`, { replace: true })
  await api("DELETE", `${version.path}/documents/${document_id}`)
  await api("PUT", `${version.path}/documents/${document_id}`)

  const waiver = { code: "OTHER_COMPANY_PRINTED", document_id, reason: "Прежнее название" }
  await api("DELETE", `${version.path}/waivers/${(await api("POST", `${version.path}/waivers`, waiver)).id}`)
  const lines = [
    { account_code: "62.01", debit: "1500.00" },
    { account_code: "90.01", credit: "1500.00" }
  ]
  const adjustment = await api("POST", `${version.path}/adjustments`, { description: "Выручка", lines })
  await api("PATCH", `${version.path}/adjustments/${adjustment.id}`, { description: "Сторно", applies_to: "opening" })
  await api("DELETE", (await addVersion({ copy_adjustments_from: version.id })).path)
  await api("DELETE", `${version.path}/adjustments/${adjustment.id}`)

  await api("POST", `${version.path}/next-period`, {})
  await api("PATCH", version.path, { status: "IN_REVIEW" })
  const chief = await api("POST", "/users", { name: "Главный бухгалтер", email: "chief@example.com", role: "admin" })
  const { token } = await api("POST", `/users/${chief.id}/tokens`, { name: "Сверка" })
  await api("DELETE", `${version.path}/lock`, undefined, { authorization: `Bearer ${token}` })
  await api("DELETE", `/documents/${await uploadBalance("Лишняя ОСВ.xlsx", "300.00")}`)
  await api("DELETE", `/files/${failed.id}`)

  const spare = await api("POST", "/consolidations", { name: "Лишняя", ...period })
  await api("DELETE", `/consolidations/${spare.id}`)
}

const changeStatements = async (service: Service, api) => {
  const [cedar, lime] = [
    await api("POST", "/legal-entities", { name: "ООО Кедр" }),
    await api("POST", "/legal-entities", { name: "ООО Липа" })
  ]
  const { path, add, read } = await openVersion(service.admin, [cedar, lime])
  const books = posted([
    ["62.01 Липа", "90.01", 1000],
    ["58.01 Липа", "80", 60, "opening"]
  ])
  await add(cedar, ...allReports(books))
  await add(lime, ...allReports(posted([["51", "80", 100, "opening"]])))
  const [sales, investment] = (await read("group-entries")).items
  await api("PATCH", `${path}/group-entries/${sales.id}`, {
    vat_rate: "22",
    income_line: "2340",
    expense_line: "2210",
    opening_stock_profit: "10.00",
    closing_stock_profit: "20.00"
  })
  await api("PATCH", `${path}/group-entries/${investment.id}`, { share: "60", net_assets_at_entry: "100.00" })
  await api("POST", `${path}/group-entries/accept`, { ids: [sales.id, investment.id] })
  await api("PUT", `${path}/filed-profits/${cedar.id}`, { net_profit: "990.00" })
  await api("DELETE", `${path}/filed-profits/${cedar.id}`)
  await api("PUT", `${path}/rates/KZT`, { units: 100, opening: "18", average: "16", closing: "17" })
  await api("DELETE", `${path}/rates/KZT`)
  const rule = { account_code: "91.02", item: "Штраф", debit_line: "2460", credit_line: "2460" }
  await api("PUT", "/account-rules/RU", { rules: [{ ...rule, legal_entity_id: cedar.id }] })
}

const changeRules = async (api, entityId: string) => {
  await api("PUT", "/settlement-accounts/RU", { trade: ["60"], loans: [], excluded: [] })
  await api("DELETE", "/settlement-accounts/RU")
  const rules = [{ name: "Логистика", field: "logistics", accounts: ["44"], side: "debit" }]
  await api("PUT", `/legal-entities/${entityId}/wb-rules`, { rules })
  await api("PATCH", `/legal-entities/${entityId}/wb-rules`, { is_only_channel: true })
  await api("DELETE", `/legal-entities/${entityId}/wb-rules`)
}

/** Makes a change by every route that can make one, on a new service. `afterEach` is called after each request. */
export const makeEveryChange = async (service: Service, afterEach = async (_method: string, _path: string) => {}) => {
  const send: Send = async (method, path, body, headers = { authorization: `Bearer ${ADMIN_TOKEN}` }) => {
    const request = apiClient(service.url, headers).send(method, path, body)
    await ok(request)
    await afterEach(method, path)
    return request
  }
  const api = async (method: string, path: string, body?: unknown, headers?: Record<string, string>) =>
    (await send(method, `/api/v1${path}`, body, headers)).body

  const entity = await api("POST", "/legal-entities", { name: NAMES.entity })
  await changeAccess(service, send, entity.id)
  await changeWildberries(service, api, entity.id)
  await changeBooks(service, api, entity.id)
  await changeStatements(service, api)
  await changeRules(api, entity.id)
  await api("PATCH", `/legal-entities/${entity.id}`, { name: NAMES.renamedEntity })
  const spare = await api("POST", "/legal-entities", { name: "ТОО Степь", chart: "KZ" })
  await api("DELETE", `/legal-entities/${spare.id}`)
}
