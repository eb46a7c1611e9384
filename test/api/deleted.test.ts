import * as XLSX from "@e965/xlsx"
import { afterAll, beforeAll, expect, test } from "vitest"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { booksFile, versionPath } from "../harness/books.ts"
import { ok, type ApiClient, type Reply } from "../harness/client.ts"
import { apiRoutes, openExamples, requestTo, type ApiRoute } from "../harness/examples.ts"
import { settled } from "../harness/files.ts"
import { COMPANY, startMainJobSimulator } from "../harness/main-job.ts"
import { useService } from "../harness/service.ts"

const simulator = await startMainJobSimulator()
const service = useService({ env: simulator.env })
afterAll(() => simulator[Symbol.asyncDispose]())

const strangersBooks = (title: object) =>
  trialBalanceFile({
    company: 'ООО "Посторонний"',
    period: "1 квартал 2026 г.",
    rows: [
      { account: "62.01", counterparty: "Тайный покупатель", turnover_debit: "424242.42" },
      { account: "90.01", turnover_credit: "424242.42" }
    ],
    ...title
  })

/** Another company's files, uploaded under ours and left wherever a file can leave a trace. */
const makeMistakes = async (legal_entity_id: string) => {
  const { admin } = service
  const period = { period_year: 2026, period_quarter: "Q1", is_cumulative: true }
  const consolidation = await ok(admin.post("/consolidations", { name: "Q1", ...period }))
  const upload = async (name: string, bytes, within: object = { consolidation_id: consolidation.id }) =>
    settled(admin, (await ok(admin.upload("/files", name, bytes, { legal_entity_id, ...within }))).id)
  const confirm = (file) => ok(admin.post(`/documents/${file.document_ids[0]}/confirm`, { replace: true }))
  const addVersion = () =>
    ok(admin.post(`/consolidations/${consolidation.id}/versions`, { legal_entity_ids: [legal_entity_id] }))
  const waive = (version, document_id: string, code = "OTHER_COMPANY_PRINTED") =>
    ok(
      admin.post(`${versionPath(version)}/waivers`, {
        code,
        document_id,
        reason: "Посторонний"
      })
    )

  const predecessor = await upload("ours.xlsx", booksFile(COMPANY))
  const wrong = await upload("Посторонний.xlsx", strangersBooks({}))
  const [document] = wrong.document_ids
  for (const file of [predecessor, wrong]) await confirm(file)
  const [cancelled, draft] = [await addVersion(), await addVersion()]
  for (const version of [cancelled, draft]) await waive(version, document)
  await ok(admin.patch(versionPath(cancelled), { status: "CANCELLED" }))
  for (const send of [admin.delete, admin.put]) await ok(send(`${versionPath(draft)}/documents/${document}`))

  const successor = await upload("ours.xlsx", booksFile(COMPANY))
  const earlier = await upload("Посторонний 2025.xlsx", strangersBooks({ period: "4 квартал 2025 г." }), {})
  for (const file of [successor, earlier]) await confirm(file)
  const waiting = await upload("Посторонний 62.xlsx", strangersBooks({ account: "62" }))
  const failed = await upload("Посторонний.txt", "Посторонний")
  const replacement = await upload("Посторонний 2.xlsx", strangersBooks({ period: "Январь 2026 г. - Март 2026 г." }))
  const verified = await addVersion()
  await waive(verified, replacement.document_ids[0], "REPLACEMENT_WAITING")
  await ok(admin.patch(versionPath(verified), { status: "VERIFIED" }))

  return {
    wrong: [wrong, earlier, waiting, failed, replacement],
    ours: [predecessor, successor],
    consolidation,
    versions: [cancelled, draft, verified]
  }
}

let mistakes: Awaited<ReturnType<typeof makeMistakes>>
let ids: Record<string, string>
let users: Record<"accountant" | "viewer", ApiClient>
let shownBefore: Array<string>

const wrongIds = () => mistakes.wrong.flatMap((file) => [file.id, ...file.document_ids])

/** The route's requests about every version, file and document of the story, also through each filter that takes them. */
const requestsTo = (route: ApiRoute) => {
  const files = [...mistakes.wrong, ...mistakes.ours]
  const requests = mistakes.versions.flatMap((version) =>
    files.flatMap((file) => {
      const documents = file.document_ids[0] ?? mistakes.wrong[0].document_ids[0]
      const own = { ...ids, consolidations: mistakes.consolidation.id, versions: version.id, files: file.id, documents }
      const filters = [
        { limit: "1000" },
        { file_id: file.id, object_id: file.id, deleted: "true" },
        { version_id: version.id, object_id: documents },
        ...(/^\/(files|documents)$/u.test(route.path) ? [{ status: "DELETED" }] : [])
      ]
      return filters.map((filter) => requestTo(route, own, route.method === "GET" ? filter : {}))
    })
  )
  return [...new Map(requests.map((request) => [request.path, request])).values()]
}

const textOf = ({ body }: Reply) => JSON.stringify(Buffer.isBuffer(body) ? XLSX.read(body).Sheets : body)

/** What the route's answers tell of the wrong files. A refusal may repeat the id that was asked for. */
const tracesIn = async (client: ApiClient, route: ApiRoute) => {
  const ofFiles = mistakes.wrong.flatMap((file) => [file.sha256, file.current_job.id])
  const traces = ["Посторонний", "Тайный", "424242.42", ...ofFiles, ...wrongIds()]
  const found = []
  for (const { path } of requestsTo(route)) {
    const reply = await client.get(path)
    expect(reply.status, path).toBeLessThan(500)
    const shown = traces.filter((trace) => textOf(reply).includes(trace))
    found.push(
      ...shown.filter((trace) => reply.status !== 404 || !path.includes(trace)).map((trace) => `${path}: ${trace}`)
    )
  }
  return found
}

const reads = apiRoutes.filter(({ method }) => method === "GET")

const routesShowingThem = async (client: ApiClient) => {
  const names = []
  for (const route of reads) if ((await tracesIn(client, route)).length > 0) names.push(route.path)
  return names
}

beforeAll(async () => {
  const examples = await openExamples(service)
  const own = [examples.job.entity]
  ids = { ...examples.ids, waivers: crypto.randomUUID() }
  users = { accountant: await service.addUser("accountant", own), viewer: await service.addUser("viewer", own) }
  mistakes = await makeMistakes(examples.job.entity)
  shownBefore = await routesShowingThem(users.viewer)

  const [wrong, earlier, ...others] = mistakes.wrong
  await ok(users.accountant.delete(`/documents/${earlier.document_ids[0]}`))
  for (const file of [wrong, ...others]) await ok(users.accountant.delete(`/files/${file.id}`))
})

const OF_FILES = ["", "/{id}", "/{id}/jobs", "/{id}/content"].map((part) => `/files${part}`)
const OF_DOCUMENTS = ["", "/{id}", "/{id}/lines"].map((part) => `/documents${part}`)

test("the search found the files wherever they showed before they were deleted", () => {
  const ofVersions = ["", "/readiness", "/trial-balance", "/waivers", "/export"]
  expect(shownBefore).toEqual(
    expect.arrayContaining([
      ...OF_FILES,
      ...OF_DOCUMENTS,
      ...ofVersions.map((part) => `/consolidations/versions/{id}${part}`),
      "/audit-events"
    ])
  )
})

test.each(reads)("$name shows nothing of a deleted file to an accountant or a viewer", async (route) => {
  for (const client of Object.values(users)) expect(await tracesIn(client, route)).toEqual([])
})

test.each(apiRoutes.filter(({ path }) => /\/(files|documents)\/\{/u.test(path)))(
  "$name is 404 for a deleted one",
  async (route) => {
    const [file] = mistakes.wrong
    const own = { ...ids, versions: mistakes.versions[1].id, files: file.id, documents: file.document_ids[0] }
    const { path, body } = requestTo(route, own)
    await service.admin.delete(`${versionPath(mistakes.versions[1])}/lock`)
    expect((await users.accountant.send(route.method, path, body)).status).toBe(404)
  }
)

test("an administrator still reads all of it", async () => {
  expect(await routesShowingThem(service.admin)).toEqual(
    expect.arrayContaining([...OF_FILES, ...OF_DOCUMENTS, "/audit-events"])
  )
})

test("the events of a version that once held a deleted document stay, less that document", async () => {
  const { items } = await ok(
    users.viewer.get(`/audit-events?object_id=${mistakes.versions[1].id}&action=VERSION_CREATE`)
  )
  expect(items).toMatchObject([{ after_value: { status: "DRAFT", document_ids: [] } }])
})
