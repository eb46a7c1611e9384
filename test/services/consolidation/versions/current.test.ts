import { describe, expect, test } from "vitest"
import { openBooks, refusals, versionPath } from "../../../harness/books.ts"
import { apiClient, ok } from "../../../harness/client.ts"
import { ADMIN_TOKEN, startService, useService } from "../../../harness/service.ts"

const service = useService()
const refused = refusals(service)

/** Two entities with their books, and an accountant of the first. */
const openGroup = async () => {
  const books = await openBooks(service)
  const { entity, sister, consolidation } = books
  await books.confirmed()
  await books.confirmed({ of: sister })
  const accountant = await service.addUser("accountant", [entity.id])
  return {
    ...books,
    accountant,
    start: () => accountant.post(`/consolidations/${consolidation.id}/versions`, { legal_entity_ids: [entity.id] }),
    verifyAlone: (version) => accountant.patch(versionPath(version), { status: "VERIFIED", figures_revision: "stale" })
  }
}

describe("an accountant of one company", () => {
  test.each(["DRAFT", "VERIFIED", "CANCELLED"])("cannot start a version after the group's %s one", async (status) => {
    const { entity, sister, addVersion, change, start } = await openGroup()
    await ok(change(await addVersion([entity, sister]), { status }))
    expect((await refused("403 FORBIDDEN", start)).detail).not.toContain(sister.name)
  })

  test.each(["DRAFT", "VERIFIED"])("cannot displace the group's %s version through a smaller one", async (status) => {
    const { entity, sister, addVersion, cancel, change, start, verifyAlone } = await openGroup()
    await ok(change(await addVersion([entity, sister]), { status }))
    const smaller = await addVersion()
    await refused("403 FORBIDDEN", () => verifyAlone(smaller))
    await refused("403 FORBIDDEN", start)
    await cancel(smaller)
    await refused("403 FORBIDDEN", start)
  })

  test("cannot verify their own earlier version once the group has one", async () => {
    const { entity, sister, addVersion, start, verifyAlone } = await openGroup()
    const own = await ok(start())
    await addVersion([entity, sister])
    await refused("403 FORBIDDEN", () => verifyAlone(own))
  })

  test("goes on alone after the other company has been taken out by someone who may", async () => {
    const { entity, sister, accountant, addVersion, start, verify } = await openGroup()
    await verify(await addVersion([entity, sister]))
    const smaller = await verify(await addVersion())
    const verified = await ok(accountant.patch(versionPath(await ok(start())), { status: "VERIFIED" }))
    expect(verified).toMatchObject({ is_current: true, dropped_entities: [] })
    for (const route of ["", "/readiness"]) {
      expect((await ok(accountant.get(versionPath(smaller) + route))).dropped_entities).toEqual([])
    }
  })
})

test.each(["DRAFT", "VERIFIED"])(
  "verifying names the entities of the %s version before that drop out",
  async (status) => {
    const { entity, sister, addVersion, change, verify } = await openGroup()
    await ok(change(await addVersion([entity, sister]), { status }))
    const smaller = await addVersion()
    const dropped_entities = [{ id: sister.id, name: 'ООО "Лютик"' }]
    expect(smaller).toMatchObject({ dropped_entities })
    expect(await verify(smaller)).toMatchObject({ dropped_entities })
    await ok(service.admin.patch(`/legal-entities/${sister.id}`, { name: "АО Ясень" }))
    expect(await ok(service.admin.get(`${versionPath(smaller)}/readiness`))).toMatchObject({ dropped_entities })
  }
)

describe("a document that was left out", () => {
  const leftOut = async () => {
    const books = await openBooks(service)
    const id = await books.confirmed()
    const version = await books.addVersion()
    const user = await service.addUser("accountant", [books.entity.id])
    await ok(user.delete(`${versionPath(version)}/documents/${id}`))
    return { ...books, id, version, user }
  }

  test("gave the edit lock to whoever did it, as putting it back does", async () => {
    const { id, version, user } = await leftOut()
    const path = `${versionPath(version)}/documents/${id}`
    expect((await refused("409 VERSION_LOCKED", () => service.admin.put(path))).locked_by).toBe(user.id)
    await ok(user.delete(`${versionPath(version)}/lock`))
    await ok(service.admin.put(path))
    await refused("409 VERSION_LOCKED", () => user.delete(path))
  })

  test("stays out of new versions and returning entities, until it is put back", async () => {
    const { entity, sister, id, version, user, addVersion, boundTo, change } = await leftOut()
    await ok(user.delete(versionPath(version)))
    expect((await addVersion()).document_ids).toEqual([])
    const later = await addVersion([sister])
    expect((await ok(change(later, { legal_entity_ids: [sister.id, entity.id] }))).document_ids).toEqual([])
    await ok(service.admin.put(`${versionPath(later)}/documents/${id}`))
    expect([await boundTo(later), (await addVersion()).document_ids]).toEqual([[id], [id]])
  })

  test("still joins the versions of another consolidation", async () => {
    const { entity, addConsolidation, addVersion, confirmed } = await openBooks(service)
    const id = await confirmed({ within: null })
    await ok(service.admin.delete(`${versionPath(await addVersion())}/documents/${id}`))
    expect((await addVersion([entity], await addConsolidation())).document_ids).toEqual([id])
  })
})

test("PLACE_TAKEN names every consolidation and working version that would lose a shared document", async () => {
  // Of its own, as a file with no consolidation serves those of all other tests too.
  await using own = await startService()
  const { entity, sister, consolidation, addVersion, confirm, confirmed, uploaded, verify } = await openBooks(own)
  const named = (name: string) =>
    ok(own.admin.post("/consolidations", { name, period_year: 2026, period_quarter: "Q1", is_cumulative: false }))
  const [bank, empty, unrelated] = [await named("Для банка"), await named("Без версий"), await named("Чужая")]
  const document_id = await confirmed({ within: null })
  await verify(await addVersion([entity], bank))
  const [here, there] = [await addVersion(), await addVersion([entity], bank)]
  await addVersion([sister], unrelated)

  const { body } = await confirm(await uploaded())
  expect(body).toMatchObject({ code: "PLACE_TAKEN", document_id })
  expect(body.losses).toMatchObject([
    { document_id, consolidation_id: consolidation.id, versions: [{ id: here.id, number: 1 }], gets_replacement: true },
    { document_id, consolidation_name: "Для банка", versions: [{ id: there.id, number: 2 }], gets_replacement: false },
    { document_id, consolidation_id: empty.id, versions: [], gets_replacement: false }
  ])
  expect(body.detail).toMatch(/"Для банка" \(version 2\) will lose \S+ and get nothing/u)
})

test("a replacement is stale once a version that was not named has come to hold the document", async () => {
  const { addVersion, confirmed, document, uploaded } = await openBooks(service)
  await confirmed()
  const { id, revision } = await document(await uploaded())
  const version = await addVersion()
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "if-match": `"${revision}"` }
  const replace = () => apiClient(`${service.url}/api/v1`, headers).post(`/documents/${id}/confirm`, { replace: true })
  const { current } = await refused("412 CHANGED_MEANWHILE", replace)
  expect(current.warnings).toMatchObject([{ version_ids: [version.id] }])
})
