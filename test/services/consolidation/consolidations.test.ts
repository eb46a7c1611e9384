import { expect, test } from "vitest"
import { openBooks, Q1, Q2, refusals, versionPath, withoutWrites } from "../../harness/books.ts"
import { ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"

const service = useService()
const refused = refusals(service)

test("a consolidation is created, listed, changed and removed, each with its event", async () => {
  const { events } = await openBooks(service)
  const accountant = await service.addUser("accountant")
  const { status, body } = await accountant.post("/consolidations", { name: "Квартал", ...Q1 })
  expect([status, body]).toMatchObject([201, { name: "Квартал", ...Q1, current_version_id: null }])
  const path = `/consolidations/${body.id}`
  expect((await ok(accountant.get("/consolidations"))).items.at(-1)).toEqual(body)

  const changed = await ok(accountant.patch(path, Q2))
  expect(changed).toEqual({
    ...body,
    ...Q2,
    date_from: "2026-04-01",
    date_to: "2026-06-30",
    revision: expect.any(String)
  })
  expect((await withoutWrites(service, () => accountant.patch(path, Q2))).body).toEqual(changed)
  expect((await accountant.delete(path)).status).toBe(204)
  await refused("404 NOT_FOUND", () => accountant.get(path))
  expect(await events(body.id)).toMatchObject([
    { action: "CONSOLIDATION_CREATE", actor_id: accountant.id },
    { action: "CONSOLIDATION_UPDATE", before_value: { period_quarter: "Q1" }, after_value: { period_quarter: "Q2" } },
    { action: "CONSOLIDATION_DELETE" }
  ])
})

test.each([{ period_year: 1999 }, { period_year: "2026" }, { period_quarter: "Q5" }, { is_cumulative: null }])(
  "a consolidation with %j is refused",
  (wrong) =>
    refused("422 VALIDATION_ERROR", () => service.admin.post("/consolidations", { name: "A", ...Q1, ...wrong }))
)

test.each(["addVersion", "uploaded"])("after %s it keeps its period and stays, but can be renamed", async (step) => {
  const books = await openBooks(service)
  const path = `/consolidations/${books.consolidation.id}`
  await books[step]()
  await refused("409 CONSOLIDATION_IN_USE", () => service.admin.patch(path, Q2))
  await refused("409 CONSOLIDATION_IN_USE", () => service.admin.delete(path))
  expect((await ok(service.admin.patch(path, { name: "Итог" }))).name).toBe("Итог")
})

test("changing one needs the accountant role and every entity in it", async () => {
  const { entity, sister, consolidation, addVersion } = await openBooks(service)
  const path = `/consolidations/${consolidation.id}`
  await addVersion([entity, sister])
  const viewer = await service.addUser("viewer", [entity.id, sister.id])
  await refused("403 FORBIDDEN", () => viewer.post("/consolidations", { name: "A", ...Q1 }))
  for (const user of [viewer, await service.addUser("accountant", [entity.id])]) {
    await refused("403 FORBIDDEN", () => user.patch(path, { name: "A" }))
    await refused("403 FORBIDDEN", () => user.delete(path))
  }
})

test("the verified version with the highest number is current, for those who can see it", async () => {
  const { consolidation, sister, addVersion, confirmed, verify } = await openBooks(service)
  const current = async (user) => (await ok(user.get(`/consolidations/${consolidation.id}`))).current_version_id
  await confirmed()
  const [first, second] = [await addVersion(), await addVersion(), await addVersion()]
  expect(await verify(first)).toMatchObject({ is_current: true, verified_at: expect.any(String) })
  expect(await current(service.admin)).toBe(first.id)
  await verify(second)
  expect(await current(service.admin)).toBe(second.id)
  expect((await ok(service.admin.get(versionPath(first)))).is_current).toBe(false)
  expect(await current(await service.addUser("viewer", [sister.id]))).toBeNull()
})
