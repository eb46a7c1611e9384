import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, faultsOf, openPair, posted, type Entry } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const sale: Entry = ["62.01 Липа", "90.01", 100]
const purchase: Entry = ["41", "60.01 Кедр", 100]

const debts = async (group) =>
  (await group.read("intercompany")).pairs.map((pair) => [pair.section, pair.receivable, pair.payable, pair.status])

it("shares the smaller amount among accounts to the kopeck, and leaves the difference", async () => {
  const claims: Array<Entry> = [sale, ["60.02 Липа", "51", 100], ["76.05 Липа", "51", 100]]
  const group = await openPair(service.admin, claims, [purchase])
  const { pairs } = await group.read("intercompany")
  expect(pairs).toMatchObject([
    { creditor_id: group.cedar.id, eliminated: "100.00", difference: "200.00", status: "mismatched" }
  ])
  expect(pairs[0].lines).toHaveLength(4)
  const cuts = await Promise.all(["60.02", "62.01", "76.05"].map(async (code) => (await group.row(code)).eliminations))
  expect(cuts.map((cut) => cut.closing_debit)).toEqual(["-33.34", "-33.33", "-33.33"])
})

it("matches loans apart from trade, and leaves VAT on advances alone", async () => {
  const group = await openPair(
    service.admin,
    [
      ["58.03 Липа", "51", 100],
      ["76.АВ Липа", "68.02", 20]
    ],
    [purchase, ["51", "66.03 Банк", 1]]
  )
  expect(await debts(group)).toEqual([
    ["trade", "0.00", "100.00", "mismatched"],
    ["loans", "100.00", "0.00", "mismatched"]
  ])
})

it("moves a negative balance to the other side, and eliminates it in its own column", async () => {
  const group = await openPair(service.admin)
  const overpaid = { account: "62.01", counterparty: "Липа", turnover_credit: "40.00", closing_debit: "-40.00" }
  await group.add(group.cedar, ...allReports([overpaid, { account: "51", turnover_debit: "40.00" }]))
  await group.add(group.lime, ...allReports(posted([["60.02 Кедр", "51", 40]])))
  expect((await group.read("intercompany")).pairs).toMatchObject([{ creditor_id: group.lime.id, eliminated: "40.00" }])
  expect(await group.row("62.01")).toMatchObject({
    eliminations: { closing_debit: "40.00", closing_credit: "0.00" },
    consolidated: { closing_debit: "0.00", closing_credit: "0.00" }
  })
})

it("shows the remainder that a payment in transit leaves in the turnovers", async () => {
  const group = await openPair(service.admin, [sale, ["51", "62.01 Липа", 40]], [purchase, ["60.01 Кедр", "51", 50]])
  expect(await group.row("62.01")).toMatchObject({
    eliminations: { turnover_debit: "-100.00", turnover_credit: "-50.00", closing_debit: "-50.00" },
    remainder: { turnover_debit: "0.00", turnover_credit: "-10.00" }
  })
  expect(faultsOf(await group.read("trial-balance"))).toEqual([])
})

it("treats opening balances alike", async () => {
  const group = await openPair(
    service.admin,
    [["62.01 Липа", "84", 70, "opening"]],
    [["84", "60.01 Кедр", 60, "opening"]]
  )
  const { pairs } = await group.read("intercompany")
  expect(pairs[0].opening).toEqual({ receivable: "70.00", payable: "60.00", eliminated: "60.00", difference: "10.00" })
})

it("reads a subaccount from the most specific document only", async () => {
  const group = await openPair(service.admin, [sale, ["51", "62.02 Липа", 30]], [purchase, ["60.02 Кедр", "51", 30]])
  await group.add(group.cedar, { account: "62.01", rows: posted([["62.01 Липа", "90.01", 90]]) })
  expect(await debts(group)).toEqual([
    ["trade", "90.00", "100.00", "mismatched"],
    ["trade", "30.00", "30.00", "matched"]
  ])
})

it("counts nothing twice when the wider document prints no subaccounts", async () => {
  const group = await openPair(service.admin, [["62 Липа", "90.01", 130]], [["41", "60.01 Кедр", 130]])
  await group.add(group.cedar, { account: "62.01", rows: posted([sale]) })
  expect(await debts(group)).toEqual([["trade", "130.00", "130.00", "matched"]])
  expect(await group.row("62")).toMatchObject({ is_leaf: true, consolidated: { closing_debit: "0.00" } })
})

it("tells a missing document from a disagreement", async () => {
  const group = await openPair(service.admin, [sale])
  const rows = posted([purchase, ["62.01 Чужой", "90.01", 5]])
  await group.add(group.lime, { rows }, { account: "62", rows })
  expect((await group.read("intercompany")).pairs).toMatchObject([
    { status: "one_sided", missing_detail_id: group.lime.id, eliminated: "0.00" }
  ])
  await group.add(group.lime, { account: "60", rows: posted([["41", "60.01 Чужой", 100]]) })
  expect(await debts(group)).toEqual([["trade", "100.00", "0.00", "mismatched"]])
})

it("finds an entity by its tax id", async () => {
  const group = await openPair(service.admin, [["62.01 Покупатель (ИНН 7700000024)", "90.01", 100]], [purchase])
  await ok(service.admin.patch(`/legal-entities/${group.lime.id}`, { tax_id: "7700000024" }))
  expect(await debts(group)).toEqual([["trade", "100.00", "100.00", "matched"]])
})

it("suggests near matches, and applies one only when it becomes an alias", async () => {
  const names = ["Липовый (мёд) ООО", "ТД Липовый мед", "АО Липовый мёд", "Липовы мед", "Липовый", "Гречишный мёд"]
  const group = await openPair(
    service.admin,
    names.slice(1).map((name, n): Entry => [`62.01 ${name}`, "90.01", 100 - n]),
    [purchase]
  )
  const rename = (changes: object) => ok(service.admin.patch(`/legal-entities/${group.lime.id}`, changes))
  await rename({ name: names[0], aliases: ["C++ [опт]*"] })
  const { pairs, suggestions } = await group.read("intercompany")
  expect(pairs).toMatchObject([{ receivable: "0.00" }])
  expect(suggestions.map((one) => [one.counterparty, one.reason, one.legal_entity_id])).toEqual([
    ["ТД Липовый мед", "similar_name", group.lime.id],
    ["АО Липовый мёд", "other_legal_form", group.lime.id],
    ["Липовы мед", "similar_name", group.lime.id],
    ["Липовый", "similar_name", group.lime.id]
  ])
  await rename({ aliases: ["ТД Липовый мед"] })
  expect(await debts(group)).toEqual([["trade", "100.00", "100.00", "matched"]])
})

it("follows the edited account lists, which need access to every entity of the chart", async () => {
  const { admin } = service
  const group = await openPair(admin, [["76.09 Липа", "91.01", 9]], [["91.02", "66.04 Кедр", 9]])
  const lists = { trade: ["60", "62", "76"], loans: ["66", "76,09"], excluded: ["76.ab"] }
  await addEntity(admin)
  const accountant = await service.addUser("accountant", [group.cedar.id, group.lime.id])
  expect((await accountant.put("/settlement-accounts/RU", lists)).status).toBe(403)
  expect((await admin.put("/settlement-accounts/RU", { ...lists, loans: ["60"] })).body.detail).toContain(
    "60 is in two lists"
  )

  expect(await ok(admin.put("/settlement-accounts/RU", lists))).toMatchObject({
    loans: ["66", "76.09"],
    excluded: ["76.АВ"]
  })
  expect(await debts(group)).toEqual([["loans", "9.00", "9.00", "matched"]])
  expect(await ok(admin.delete("/settlement-accounts/RU"))).toMatchObject({ is_default: true })
  expect(await debts(group)).toHaveLength(2)
  expect((await ok(admin.get("/audit-events?action=SETTLEMENT_ACCOUNTS_UPDATE"))).items).toHaveLength(2)
})
