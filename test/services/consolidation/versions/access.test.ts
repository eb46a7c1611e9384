import { describe, expect, test } from "vitest"
import { openBooks, refusals, versionPath, withoutWrites } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()
const refused = refusals(service)

const changesOf = (user, version, documentId) => [
  () => user.patch(versionPath(version), { status: "CANCELLED" }),
  () => user.patch(versionPath(version), { legal_entity_ids: version.legal_entity_ids.slice(0, 1) }),
  () => user.delete(`${versionPath(version)}/documents/${documentId}`),
  () => user.put(`${versionPath(version)}/documents/${documentId}`),
  () => user.delete(versionPath(version))
]

describe("access", () => {
  test("part of a perimeter shows the version, and nothing of the other entities or their documents", async () => {
    const { entity, sister, consolidation, addVersion, confirmed } = await openBooks(service)
    const [own] = [await confirmed(), await confirmed({ of: sister })]
    const version = await addVersion([entity, sister])
    const user = await service.addUser("accountant", [entity.id])
    const seen = {
      ...version,
      revision: expect.any(String),
      legal_entity_ids: [entity.id],
      document_ids: [own],
      contents: null,
      sees_whole_perimeter: false
    }
    expect(await ok(user.get(versionPath(version)))).toEqual(seen)
    expect((await ok(user.get(`/consolidations/${consolidation.id}/versions`))).items).toEqual([seen])
    expect((await ok(user.get(`/audit-events?object_id=${version.id}`))).items).toEqual([])
    for (const change of changesOf(user, version, own)) await refused("403 FORBIDDEN", change)
  })

  test("the event of a perimeter change is hidden from those who cannot see the entity that left", async () => {
    const { entity, sister, addVersion, change } = await openBooks(service)
    const version = await addVersion([entity, sister])
    await ok(change(version, { legal_entity_ids: [entity.id] }))
    const user = await service.addUser("viewer", [entity.id])
    expect((await ok(user.get(`/audit-events?object_id=${version.id}`))).items).toEqual([])
  })

  test("a version with none of the caller's entities does not exist, nor do entities that they cannot see", async () => {
    const { entity, sister, consolidation, addVersion, confirmed } = await openBooks(service)
    const versions = `/consolidations/${consolidation.id}/versions`
    const id = await confirmed()
    const version = await addVersion()
    const user = await service.addUser("accountant", [sister.id])
    expect((await ok(user.get(versions))).items).toEqual([])
    await refused("404 NOT_FOUND", () => user.get(versionPath(version)))
    await refused("404 NOT_FOUND", () => user.delete(`${versionPath(version)}/lock`))
    for (const change of changesOf(user, version, id)) await refused("404 NOT_FOUND", change)
    await refused("404 NOT_FOUND", () => user.post(versions, { legal_entity_ids: [sister.id, entity.id] }))
  })

  test("a viewer changes nothing", async () => {
    const { entity, consolidation, addVersion, confirmed } = await openBooks(service)
    const viewer = await service.addUser("viewer", [entity.id])
    const create = () => viewer.post(`/consolidations/${consolidation.id}/versions`, { legal_entity_ids: [entity.id] })
    const id = await confirmed()
    for (const change of [create, ...changesOf(viewer, await addVersion(), id)]) await refused("403 FORBIDDEN", change)
  })
})

describe("the edit lock", () => {
  const lockedVersion = async () => {
    const books = await openBooks(service)
    const holder = await service.addUser("accountant", [books.entity.id])
    const other = await service.addUser("accountant", [books.entity.id])
    const version = await ok(holder.patch(versionPath(await books.addVersion()), { status: "IN_REVIEW" }))
    const age = (minutes: number) =>
      service.sql(
        `UPDATE versions SET locked_until = locked_until - interval '${minutes} min' WHERE id = $1`,
        version.id
      )
    return { ...books, holder, other, version, age, lock: `${versionPath(version)}/lock` }
  }

  const minutesLeft = ({ locked_until }) => Math.round((Date.parse(locked_until) - Date.now()) / 60_000)

  test("a change takes it for 15 minutes, and the next one renews it", async () => {
    const { holder, version, age } = await lockedVersion()
    expect([version.locked_by, version.locked_by_name, minutesLeft(version)]).toEqual([holder.id, "accountant", 15])
    await age(10)
    expect(minutesLeft(await ok(holder.patch(versionPath(version), { status: "DRAFT" })))).toBe(15)
  })

  test("anyone else, an administrator too, gets VERSION_LOCKED with the holder", async () => {
    const { holder, other, version, confirmed } = await lockedVersion()
    const id = await confirmed()
    for (const change of [other, service.admin].flatMap((user) => changesOf(user, version, id))) {
      const problem = await refused("409 VERSION_LOCKED", change)
      expect(problem).toMatchObject({ locked_by: holder.id, locked_until: version.locked_until })
    }
  })

  test("once expired it is not shown, and passes to the next editor", async () => {
    const { other, version, age } = await lockedVersion()
    await age(15)
    expect(await ok(other.get(versionPath(version)))).toMatchObject({ locked_by: null, locked_until: null })
    expect((await ok(other.patch(versionPath(version), { status: "DRAFT" }))).locked_by).toBe(other.id)
  })

  test.each(["its holder", "an administrator"])("%s can release it, and nobody else", async (who) => {
    const { holder, other, version, lock, events } = await lockedVersion()
    const user = who === "its holder" ? holder : service.admin
    await refused("409 VERSION_LOCKED", () => other.delete(lock))
    expect((await user.delete(lock)).status).toBe(204)
    expect((await withoutWrites(service, () => user.delete(lock))).status).toBe(204)
    expect((await events(version.id)).at(-1)).toMatchObject({
      action: "VERSION_UNLOCK",
      before_value: { locked_by: holder.id }
    })
    await ok(other.patch(versionPath(version), { status: "DRAFT" }))
  })

  test("confirmation, header edits and retry neither need nor take it", async () => {
    const { other, version, uploaded } = await lockedVersion()
    const id = await uploaded()
    expect((await ok(other.post(`/documents/${id}/confirm`))).version_ids).toEqual([version.id])
    await ok(other.patch(`/documents/${id}/osv-header`, { period_year: 2025 }))
    await ok(other.post(`${versionPath(version)}/files/retry`))
    expect(await ok(other.get(versionPath(version)))).toEqual(version)
  })
})
