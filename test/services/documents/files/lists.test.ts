import { beforeAll, expect, test } from "vitest"
import { openBooks } from "../../../harness/books.ts"
import { addEntity, ok, type ApiClient } from "../../../harness/client.ts"
import { recognized, settled, smallTrialBalance, uploadFile } from "../../../harness/files.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()
const ids: Record<string, string> = {}

beforeAll(async () => {
  const { admin } = service
  const period = { name: "1 квартал", period_year: 2026, period_quarter: "Q1", is_cumulative: true }
  const [ours, theirs] = [(await addEntity(admin)).id, (await addEntity(admin)).id]
  const consolidation = (await ok(admin.post("/consolidations", period))).id
  const version = (await ok(admin.post(`/consolidations/${consolidation}/versions`, { legal_entity_ids: [ours] }))).id
  const files = {
    a: await recognized(admin, smallTrialBalance(1), { legal_entity_id: ours, consolidation_id: consolidation }),
    b: await recognized(admin, smallTrialBalance(2, { account: "51", period: "2025 г." }), { legal_entity_id: theirs }),
    c: await recognized(admin, smallTrialBalance(3), { legal_entity_id: ours }),
    d: await settled(admin, (await ok(uploadFile(admin, "%PDF-1.7", { legal_entity_id: ours }))).id)
  }
  Object.assign(ids, { ours, consolidation, version })
  for (const [name, file] of Object.entries(files))
    Object.assign(ids, { [name]: file.id, [name.toUpperCase()]: file.document_ids[0] })
  await ok(admin.post(`/documents/${ids["A"]}/confirm`, {}))
  await ok(admin.delete(`/documents/${ids["C"]}`))
})

const withIds = (path: string) => path.replaceAll(/:(\w+)/gu, (_, name) => ids[name]!)

/** Files are named by small letters, and their documents by capitals. */
const listed = async (client: ApiClient, path: string) =>
  (await ok(client.get(withIds(path)))).items
    .map(({ id }: { id: string }) => Object.keys(ids).find((name) => ids[name] === id))
    .join("")

test.each([
  ["/files", "dcba"],
  ["/files?legal_entity_id=:ours", "dca"],
  ["/files?consolidation_id=:consolidation", "a"],
  ["/files?legal_entity_id=:ours&status=RECOGNIZED", "a"],
  ["/files?deleted=false", "dba"],
  ["/files?deleted=true", "c"],
  ["/documents", "BA"],
  ["/documents?status=DELETED", "C"],
  ["/documents?legal_entity_id=:ours", "A"],
  ["/documents?consolidation_id=:consolidation", "A"],
  ["/documents?version_id=:version", "A"],
  ["/documents?file_id=:b", "B"],
  ["/documents?kind=ACCOUNT&period_year=2025&period_quarter=Q4", "B"]
])("%s lists %s", async (path, expected) => {
  expect(await listed(service.admin, path)).toBe(expected)
})

test.each([
  ["/files", "cba"],
  ["/documents", "A"]
])("the second page of %s is %s", async (path, expected) => {
  const { next_cursor } = await ok(service.admin.get(`${path}?limit=1`))
  expect(await listed(service.admin, `${path}?cursor=${next_cursor}`)).toBe(expected)
})

test("a viewer reads their entity's files and documents, and finds nothing of another's", async () => {
  const viewer = await service.addUser("viewer", [ids["ours"]!])
  expect([await listed(viewer, "/files"), await listed(viewer, "/documents")]).toEqual(["da", "A"])
  for (const path of ["/files/:a", "/files/:a/jobs", "/files/:a/content", "/documents/:A", "/documents/:A/lines"]) {
    expect((await viewer.get(withIds(path))).status).toBe(200)
    expect((await viewer.get(withIds(path.replace(":a", ":b").replace(":A", ":B")))).status).toBe(404)
  }
})

test("a version's files are those of its entities, uploaded to its consolidation or to none with its period", async () => {
  const { addConsolidation, addVersion, confirmed, document, sister, uploaded } = await openBooks(service)
  const version = await addVersion()
  const own = [await uploaded(), await confirmed({ within: null }), await uploaded({ within: null })]
  await uploaded({ of: sister })
  await uploaded({ within: await addConsolidation() })
  await uploaded({ within: null, reports: [{ period: "2 квартал 2026 г." }] })
  const files = await Promise.all(own.map(async (id) => (await document(id)).file_id))
  const { items } = await ok(service.admin.get(`/files?version_id=${version.id}`))
  expect(items.map(({ id }) => id)).toEqual(files.toReversed())
})
