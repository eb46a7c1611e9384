import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, faultsOf, figuresOf, openVersion, posted, type Entry } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const CAPITAL: Array<Entry> = [["41", "80", 1000, "opening"]]

const addEntities = async () => [
  await addEntity(service.admin, { name: "ООО «Кедр»" }),
  await addEntity(service.admin, { name: "ООО «Липа»" })
]

/** A quarter of 2025, in which an entity with no journal only keeps its goods. */
const openQuarter = async (entities, quarter: number, ...journals: Array<Array<Entry>>) => {
  const period = { period_year: 2025, period_quarter: `Q${quarter}`, is_cumulative: false }
  const version = await openVersion(service.admin, entities, period)
  for (const [index, entity] of entities.entries()) {
    const reports = allReports(posted([...CAPITAL, ...(journals[index] ?? [])]))
    await version.add(entity, ...reports.map((report) => ({ ...report, period: `${quarter} квартал 2025 г.` })))
  }
  return {
    ...version,
    previous: async () => (await ok(service.admin.get(version.path))).previous_version_id,
    choose: (previous_version_id: string | null) => service.admin.patch(version.path, { previous_version_id }),
    accrue: (amount: string, reverses = false) => {
      const lines = [
        { line: "2220", debit: amount },
        { account_code: "76.09", credit: amount }
      ]
      return ok(service.admin.post(`${version.path}/adjustments`, { description: "Audit fee", reverses, lines }))
    }
  }
}

/** Payables at both ends, and net profit. */
const outline = async (path: string) => {
  const { opening, closing, period } = figuresOf(await ok(service.admin.get(`${path}/statements`)))
  return [opening["1520"], closing["1520"], period["2400"]].map((amount) => amount ?? "0.00")
}

it("follows the default until someone chooses, and keeps what it was verified with", async () => {
  const [cedar, lime] = await addEntities()
  const third = await openQuarter([cedar, lime], 3)
  const [alone, second] = [await openQuarter([cedar], 2), await openQuarter([cedar, lime], 2)]
  expect(await third.previous()).toBeNull()
  expect((await third.choose(second.id)).body).toMatchObject({ errors: [{ path: "previous_version_id" }] })

  const { revision } = await ok(service.admin.get(third.path))
  const { figures_revision } = await third.read("statements")
  await ok(second.verify())
  await ok(alone.verify())
  expect(await ok(service.admin.get(third.path))).toMatchObject({ previous_version_id: second.id, revision })
  expect((await third.read("statements")).figures_revision).not.toBe(figures_revision)

  await ok(third.verify())
  const again = await ok(second.addVersion())
  await ok(service.admin.patch(`/consolidations/versions/${again.id}`, { status: "VERIFIED" }))
  expect(await third.previous()).toBe(second.id)

  const next = await ok(third.addVersion())
  expect(next).toMatchObject({ previous_version_id: again.id, is_previous_default: true })
  const choose = (id) => service.admin.patch(`/consolidations/versions/${next.id}`, { previous_version_id: id })
  expect(await ok(choose(alone.id))).toMatchObject({ previous_version_id: alone.id, is_previous_default: false })
  expect((await choose(third.id)).status).toBe(422)
  expect(await ok(choose(null))).toMatchObject({ previous_version_id: null })
})

it("carries adjustments through a chain of periods, and reverses once", async () => {
  const [cedar] = await addEntities()
  const second = await openQuarter([cedar], 2)
  await second.accrue("100.00")
  await second.accrue("20.00", true)
  await ok(second.verify())
  expect(await outline(second.path)).toEqual(["0.00", "120.00", "-120.00"])

  const third = await openQuarter([cedar], 3)
  await third.accrue("3.00")
  expect(await outline(third.path)).toEqual(["120.00", "103.00", "17.00"])
  expect(faultsOf(await third.read("trial-balance"))).toEqual([])
  await ok(third.verify())
  expect((await third.read("carried-adjustments")).items).toMatchObject(
    ["opening", "opening", "turnover"].map((applies_to) => ({ applies_to, version_id: second.id }))
  )

  const fourth = await openQuarter([cedar], 4)
  expect(await outline(fourth.path)).toEqual(["103.00", "103.00", "0.00"])
  expect(figuresOf(await fourth.read("statements")).opening["1370"]).toBe("-103.00")
  await ok(fourth.choose(null))
  expect(await outline(fourth.path)).toEqual(["0.00", "0.00", "0.00"])
})

it("posts a copied adjustment once, before and after its source becomes the previous version", async () => {
  const [cedar] = await addEntities()
  const [second, third] = [await openQuarter([cedar], 2), await openQuarter([cedar], 3)]
  await second.accrue("100.00")
  await second.accrue("20.00", true)
  const copy = `/consolidations/versions/${(await ok(third.addVersion({ copy_adjustments_from: second.id }))).id}`
  expect(await outline(copy)).toEqual(["120.00", "100.00", "20.00"])
  await ok(second.verify())
  expect(await outline(copy)).toEqual(["120.00", "100.00", "20.00"])

  await ok(service.admin.patch(copy, { status: "VERIFIED" }))
  expect(await outline((await openQuarter([cedar], 4)).path)).toEqual(["100.00", "100.00", "0.00"])
})

it("proposes in every later period what was once typed", async () => {
  const entities = await addEntities()
  const trade = (quarter: number) =>
    openQuarter(entities, quarter, [["62.01 Липа", "90.01", 500]], [["41", "60.01 Кедр", 500]])
  const second = await trade(2)
  const [{ id }] = (await second.read("group-entries")).items
  const typed = { expense_line: "2210", closing_stock_profit: "40.00" }
  await ok(service.admin.patch(`${second.path}/group-entries/${id}`, typed))
  await ok(second.verify())

  const third = await trade(3)
  expect((await third.read("group-entries")).items).toMatchObject([
    { status: "proposed", expense_line: "2210", opening_stock_profit: "40.00", closing_stock_profit: "0.00" }
  ])
  await ok(third.verify())
  expect((await (await trade(4)).read("group-entries")).items).toMatchObject([
    { expense_line: "2210", opening_stock_profit: "0.00" }
  ])
})

it("keeps the whole group's previous version from someone who has a part of it", async () => {
  const [cedar, lime] = await addEntities()
  const second = await openQuarter([cedar, lime], 2)
  await second.accrue("100.00")
  await ok(second.verify())
  const accountant = await service.addUser("accountant", [cedar.id])

  const third = await openQuarter([cedar], 3)
  for (const route of ["statements", "carried-adjustments", "export"]) {
    expect((await accountant.get(`${third.path}/${route}`)).status).toBe(403)
  }
  expect((await accountant.patch(third.path, { previous_version_id: second.id })).status).toBe(403)
  await ok(accountant.patch(third.path, { previous_version_id: null }))
  expect((await ok(accountant.get(`${third.path}/carried-adjustments`))).items).toEqual([])

  const own = accountant.post(`/consolidations/${third.consolidationId}/versions`, { legal_entity_ids: [cedar.id] })
  expect(await ok(own)).toMatchObject({ previous_version_id: null })
})
