import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, faultsOf, openPair, posted, type Entry } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const sale: Entry = ["62.01 Липа", "90.01", 100]
const purchase: Entry = ["41", "60.01 Кедр", 100]

const debts = async (group) =>
  (await group.read("intercompany")).pairs.map((pair) => [pair.receivable, pair.payable, pair.status])

it("removes both sides in full, and shows the difference on a row whose sources add up", async () => {
  const claims: Array<Entry> = [sale, ["60.02 Липа", "51", 100], ["58.03 Липа", "51", 100], ["76.АВ Липа", "68.02", 20]]
  const group = await openPair(service.admin, claims, [purchase])
  const { pairs } = await group.read("intercompany")
  expect(pairs).toMatchObject([
    { creditor_id: group.cedar.id, eliminated: "100.00", difference: "200.00", status: "mismatched" }
  ])
  expect(pairs[0].lines.map((line) => line.section)).toEqual(["loans", "trade", "trade", "trade"])
  const figures = await group.read("trial-balance")
  const left = figures.rows.filter((row) => row.is_leaf && row.consolidated.closing_debit !== "0.00")
  expect(left.map((row) => [row.account_code, row.consolidated.closing_debit])).toEqual([
    ["41", "100.00"],
    ["76.АВ", "20.00"],
    ["ВГО", "200.00"]
  ])
  expect(faultsOf(figures)).toEqual([])
  const { eliminations } = await group.read(`trial-balance/sources?account_code=${encodeURIComponent("ВГО")}`)
  expect(eliminations).toMatchObject([{ amounts: left[2].eliminations }])
})

it("takes gross balances from the detail, contract by contract, and keeps their sources when verified", async () => {
  const group = await openPair(service.admin)
  const rows = posted([
    ["76.09 Чужой / Договор 1", "51", 100],
    ["51", "76.09 Чужой / Договор 2", 300]
  ])
  const netted = posted([
    ["76", "51", 100],
    ["51", "76", 300]
  ])
  await group.add(group.cedar, { rows: netted }, { account: "76", rows })
  await group.add(group.lime, ...allReports(posted([["51", "80", 1]])))
  const gross = { closing_debit: "100.00", closing_credit: "300.00" }
  expect(await group.row("76.09")).toMatchObject({ sum: gross })

  await ok(group.verify())
  expect(await group.read("trial-balance/sources?account_code=76.09")).toMatchObject({
    lines: [{ account_code: "76.09", ...gross }],
    replaced_lines: [{ account_code: "76", closing_debit: "0.00", closing_credit: "200.00" }]
  })
})

it("reads the items of account 91 from its own report", async () => {
  const group = await openPair(service.admin, [
    ["51", "91.01 Проценты к получению", 70],
    ["51", "91.01 Штрафы", 5]
  ])
  const { income_statement } = await group.read("statements")
  const lines = Object.fromEntries(income_statement.map(({ line, period }) => [line, period.consolidated]))
  expect(lines).toMatchObject({ 2320: "70.00", 2340: "5.00" })
})

it("finds an entity in lines as release 0.1 stored them", async () => {
  const group = await openPair(
    service.admin,
    [
      ["76.03 Липа ООО с обособленными подразделениями", "91.01", 60],
      ["76.09 Липa", "91.01", 40]
    ],
    [["84", "75.02 Кедр", 100]]
  )
  expect(await debts(group)).toEqual([["100.00", "100.00", "matched"]])
  await service.sql(`DO $$ BEGIN
    SET LOCAL session_replication_role = replica;
    UPDATE document_lines SET counterparty = NULL, counterparty_key = NULL WHERE account_code = '75.02';
    UPDATE document_lines SET counterparty_key = 'липa' WHERE counterparty = 'Липa';
    UPDATE document_lines SET counterparty_key = 'липаооособособленнымиподразделениями' WHERE counterparty LIKE '%обособ%';
  END $$`)
  expect(await debts(group)).toEqual([["100.00", "100.00", "matched"]])
})

it("moves a negative balance to the other side, and removes it there", async () => {
  const group = await openPair(service.admin)
  const overpaid = { account: "62.01", counterparty: "Липа", turnover_credit: "40.00", closing_debit: "-40.00" }
  await group.add(group.cedar, ...allReports([overpaid, { account: "51", turnover_debit: "40.00" }]))
  await group.add(group.lime, ...allReports(posted([["60.02 Кедр", "51", 40]])))
  expect((await group.read("intercompany")).pairs).toMatchObject([{ creditor_id: group.lime.id, eliminated: "40.00" }])
  expect(await group.row("62.01")).toMatchObject({
    eliminations: { closing_debit: "0.00", closing_credit: "-40.00" },
    consolidated: { closing_debit: "0.00", closing_credit: "0.00" }
  })
})

it("leaves a payment in transit on the row of differences", async () => {
  const group = await openPair(service.admin, [sale, ["51", "62.01 Липа", 40]], [purchase, ["60.01 Кедр", "51", 50]])
  expect(await group.row("62.01")).toMatchObject({
    eliminations: { turnover_debit: "-100.00", turnover_credit: "-40.00", closing_debit: "-60.00" },
    remainder: { turnover_debit: "0.00", turnover_credit: "0.00" }
  })
  expect(await group.row("ВГО")).toMatchObject({ consolidated: { turnover_debit: "10.00", closing_debit: "10.00" } })
  expect(faultsOf(await group.read("trial-balance"))).toEqual([])
})

it("reads a subaccount from the most specific document only", async () => {
  const group = await openPair(service.admin, [sale, ["51", "62.02 Липа", 30]], [purchase, ["60.02 Кедр", "51", 30]])
  await group.add(group.cedar, { account: "62.01", rows: posted([["62.01 Липа", "90.01", 90]]) })
  expect(await debts(group)).toEqual([["60.00", "70.00", "mismatched"]])
})

it("counts nothing twice when the wider document prints no subaccounts", async () => {
  const group = await openPair(service.admin, [["62 Липа", "90.01", 130]], [["41", "60.01 Кедр", 130]])
  await group.add(group.cedar, { account: "62.01", rows: posted([sale]) })
  expect(await debts(group)).toEqual([["130.00", "130.00", "matched"]])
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
  expect(await debts(group)).toEqual([["100.00", "0.00", "mismatched"]])
})

it("finds an entity by its tax id", async () => {
  const group = await openPair(service.admin, [["62.01 Покупатель (ИНН 7700000024)", "90.01", 100]], [purchase])
  await ok(service.admin.patch(`/legal-entities/${group.lime.id}`, { tax_id: "7700000024" }))
  expect(await debts(group)).toEqual([["100.00", "100.00", "matched"]])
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
  expect(await debts(group)).toEqual([["100.00", "100.00", "matched"]])
})

it("suggests a slip in a short name, and initials", async () => {
  const names = ["ООО Лапа", "ООО ТД Липа", "ИП И.И. Ясенев"]
  const group = await openPair(
    service.admin,
    names.map((name, n): Entry => [`62.01 ${name}`, "90.01", 100 - n])
  )
  await ok(service.admin.patch(`/legal-entities/${group.lime.id}`, { aliases: ["ИП Ясенев Иван Ильич"] }))
  expect((await group.read("intercompany")).suggestions.map((one) => one.counterparty)).toEqual(names)
})

it("follows the edited account lists, which need access to every entity of the chart", async () => {
  const { admin } = service
  const group = await openPair(admin, [["79.02 Липа", "91.01", 9]], [["91.02", "66.04 Кедр", 9]])
  const lists = { trade: ["60", "62", "76"], loans: ["66", "79,02"], excluded: ["76.ab"] }
  await addEntity(admin)
  const accountant = await service.addUser("accountant", [group.cedar.id, group.lime.id])
  expect((await accountant.put("/settlement-accounts/RU", lists)).status).toBe(403)
  expect((await admin.put("/settlement-accounts/RU", { ...lists, loans: ["60"] })).body.detail).toContain(
    "60 is in two lists"
  )

  expect(await ok(admin.put("/settlement-accounts/RU", lists))).toMatchObject({
    loans: ["66", "79.02"],
    excluded: ["76.АВ"]
  })
  expect(await debts(group)).toEqual([["9.00", "9.00", "matched"]])
  expect(await ok(admin.delete("/settlement-accounts/RU"))).toMatchObject({ is_default: true })
  expect(await debts(group)).toEqual([["0.00", "9.00", "mismatched"]])
  expect((await ok(admin.get("/audit-events?action=SETTLEMENT_ACCOUNTS_UPDATE"))).items).toHaveLength(2)
})
