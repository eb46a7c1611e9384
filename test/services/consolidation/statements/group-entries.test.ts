import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, figuresOf, openPair, openVersion, posted, type Entry } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const sells = (amount: number): Array<Entry> => [["62.01 Липа", "90.01", amount]]
const BUYS: Array<Entry> = [
  ["41", "60.01 Кедр", 1000],
  ["90.02", "41", 1000]
]

const withEntries = <Version extends { path: string; read }>(version: Version) => ({
  ...version,
  entries: async () => (await version.read("group-entries")).items,
  change: ({ id }, changes: object) => service.admin.patch(`${version.path}/group-entries/${id}`, changes),
  accept: (entries, rest: object = {}) =>
    service.admin.post(`${version.path}/group-entries/accept`, { ids: entries.map(({ id }) => id), ...rest }),
  revenue: async () => figuresOf(await version.read("statements")).period["2110"] ?? "0.00"
})

const openSales = async () => withEntries(await openPair(service.admin, sells(1000), BUYS))

/** A version over companies with these names and journals. */
const openGroup = async (journals: Record<string, Array<Entry>>) => {
  const entities = []
  for (const name of Object.keys(journals)) entities.push(await addEntity(service.admin, { name }))
  const version = await openVersion(service.admin, entities)
  for (const entity of entities) await version.add(entity, ...allReports(posted(journals[entity.name]!)))
  return withEntries(version)
}

it("applies a proposal at once, follows what is typed, and returns to the books when that is cleared", async () => {
  const group = await openSales()
  const [entry] = await group.entries()
  expect(entry).toMatchObject({ kind: "sales", legal_entity_id: group.cedar.id, status: "proposed", amount: "1000.00" })
  expect(await group.revenue()).toBe("0.00")

  expect(await ok(group.change(entry, { amount: "400.00" }))).toMatchObject({ status: "proposed", typed: ["amount"] })
  expect(await group.revenue()).toBe("600.00")
  expect(await ok(group.change(entry, { amount: null }))).toEqual(entry)
  await ok(group.change(entry, { status: "rejected" }))
  expect(await group.revenue()).toBe("1000.00")

  expect((await group.change(entry, { share: "50" })).body).toMatchObject({ status: 422, errors: [{ path: "share" }] })
  const colleague = await service.addUser("accountant", [group.cedar.id, group.lime.id])
  const locked = await colleague.patch(`${group.path}/group-entries/${entry.id}`, { status: "accepted" })
  expect(locked.body.code).toBe("VERSION_LOCKED")
})

it("hands its decisions to the next version, and asks again when the books change", async () => {
  const group = await openSales()
  const [entry] = await group.entries()
  await ok(group.change(entry, { status: "accepted", expense_line: "2210" }))
  await ok(service.admin.put(`${group.path}/filed-profits/${group.cedar.id}`, { net_profit: "5.00" }))
  await ok(group.verify())
  expect((await group.change(entry, { status: "rejected" })).body.code).toBe("VERSION_NOT_EDITABLE")

  const next = `/consolidations/versions/${(await ok(group.addVersion())).id}`
  const inNext = async (route: string) => (await ok(service.admin.get(`${next}/${route}`))).items
  expect(await inNext("group-entries")).toMatchObject([{ status: "accepted", expense_line: "2210" }])
  expect(await inNext("filed-profits")).toMatchObject([{ legal_entity_id: group.cedar.id, net_profit: "5.00" }])

  await group.add(group.cedar, ...allReports(posted(sells(1200))))
  expect(await inNext("group-entries")).toMatchObject([{ status: "proposed", amount: "1200.00", expense_line: "2210" }])
  expect(await group.entries()).toMatchObject([{ status: "accepted", amount: "1000.00" }])
})

it("accepts several or none, and none that lacks its rate or was not seen", async () => {
  const group = withEntries(await openPair(service.admin, sells(1000), [["62.01 Кедр", "91.01", 122]]))
  const { items, figures_revision } = await group.read("group-entries")
  const statuses = async () => (await group.entries()).map(({ status }) => status)
  expect((await group.accept(items)).body).toMatchObject({ code: "ENTRY_INCOMPLETE", entry_id: items[1].id })
  expect((await group.accept([items[0], { id: crypto.randomUUID() }])).status).toBe(404)
  expect(await ok(group.change(items[1], { vat_rate: "22" }))).toMatchObject({ amount: "100.00", needs: null })
  expect((await group.accept(items, { figures_revision })).body.code).toBe("CHANGED_MEANWHILE")
  expect(await statuses()).toEqual(["proposed", "proposed"])

  await ok(group.accept(items))
  expect(await statuses()).toEqual(["accepted", "accepted"])
  expect(await ok(group.change(items[1], { vat_rate: null }))).toMatchObject({ status: "proposed", needs: "vat_rate" })

  const first = await group.read("group-entries?limit=1")
  const second = await group.read(`group-entries?limit=1&cursor=${first.next_cursor}`)
  expect([first.items[0].id, second.items[0].id, second.next_cursor]).toEqual([items[0].id, items[1].id, null])
})

it("lets two owners type their shares in turn, up to the whole", async () => {
  const group = await openGroup({
    "ООО Дуб": [["58.01 Ива", "80", 600, "opening"]],
    "ООО Вяз": [["58.01 Ива", "80", 400, "opening"]],
    "ООО Ива": [["51", "80", 100, "opening"]]
  })
  const [oak, elm] = await group.entries()
  expect((await group.change(oak, { status: "accepted" })).body).toMatchObject({ needs: "share" })
  await ok(group.change(oak, { status: "accepted", share: "60" }))
  expect((await group.change(elm, { share: "41" })).body).toMatchObject({
    code: "SHARES_EXCEED_WHOLE",
    detail: expect.stringContaining("101% of ООО Ива")
  })
  await ok(group.change(elm, { status: "accepted", share: "40" }))
  expect(figuresOf(await group.read("statements")).closing).toMatchObject({ 1105: "900.00", 1310: "1000.00" })
})

it("refuses a circle of ownership by name, until one side of it is rejected", async () => {
  const group = await openGroup({
    "ООО Дуб": [["58.01 Вяз", "80", 100, "opening"]],
    "ООО Вяз": [["58.01 Дуб", "80", 100, "opening"]]
  })
  const [oak, elm] = await group.entries()
  const { body } = await group.change(oak, { status: "accepted" })
  expect(body).toMatchObject({ code: "OWNERSHIP_CIRCLE", detail: expect.stringMatching(/(?=.*Дуб)(?=.*Вяз)/u) })
  await ok(group.change(elm, { status: "rejected" }))
  expect(await ok(group.change(oak, { status: "accepted" }))).toMatchObject({ status: "accepted" })
})
