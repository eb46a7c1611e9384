import * as XLSX from "@e965/xlsx"
import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, faultsOf, openPair, openVersion, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const outline = (rows) => rows.map((row) => [row.account_code, row.parent_code, row.sum.closing_credit])

it("gives a child to an entity that prints no subaccounts, and keeps an account that only one has", async () => {
  const group = await openPair(
    service.admin,
    [["41", "60", 30]],
    [
      ["10.2", "60.01", 5],
      ["10.10", "60.01", 2]
    ]
  )
  const figures = await group.read("trial-balance")
  expect(outline(figures.rows)).toEqual([
    ["10", null, "0.00"],
    ["10.2", "10", "0.00"],
    ["10.10", "10", "0.00"],
    ["41", null, "0.00"],
    ["60", null, "37.00"],
    ["60.01", "60", "7.00"],
    ["60.-", "60", "30.00"]
  ])
  expect(figures.rows.at(-1)).toMatchObject({ is_no_subaccount: true, is_leaf: true, depth: 1 })
  expect(faultsOf(figures)).toEqual([])
  expect((await group.read("trial-balance/sources?account_code=60.-")).lines).toMatchObject([
    { legal_entity_id: group.cedar.id, account_code: "60" }
  ])
})

it("builds the Kazakh tree, whose parents are no prefixes", async () => {
  const entity = await addEntity(service.admin, { name: "ТОО Арча", chart: "KZ" })
  const version = await openVersion(service.admin, [entity])
  await version.add(entity, { rows: posted([["1010", "1274", 8]]) })
  expect(outline((await version.read("trial-balance")).rows)).toEqual([
    ["1000", null, "0.00"],
    ["1010", "1000", "0.00"],
    ["1200", null, "8.00"],
    ["1270", "1200", "8.00"],
    ["1274", "1270", "8.00"]
  ])
})

it("adds the leaves, with 1C's netted totals beside them and off-balance accounts apart", async () => {
  const group = await openPair(service.admin)
  const rows = [
    ...posted([
      ["41", "60.01", 100],
      ["60.02", "51", 30]
    ]),
    { account: "001", turnover_debit: "7.00" }
  ]
  await group.add(group.cedar, { rows })
  const { totals, perimeter, off_balance_rows } = await group.read("trial-balance")
  expect(totals.sum).toMatchObject({ closing_debit: "130.00", closing_credit: "130.00" })
  expect(perimeter).toMatchObject([{ printed_totals: { closing_debit: "100.00" } }, { document_id: null }])
  expect(off_balance_rows).toMatchObject([{ account_code: "001", consolidated: { closing_debit: "7.00" } }])
})

it("traces a row to the cells of the uploaded files", async () => {
  const group = await openPair(
    service.admin,
    [
      ["62.01 Липа ООО", "90.01", 100],
      ["62.01 Чужой", "90.01", 11]
    ],
    [
      ["41", "60.01 Кедр", 100],
      ["62.01 Чужой", "90.01", 5]
    ]
  )
  const lines = [
    { account_code: "62.01", debit: "1.00" },
    { account_code: "91", credit: "1.00" }
  ]
  await ok(service.admin.post(`${group.path}/adjustments`, { description: "Penalty", lines }))
  const sources = await group.read("trial-balance/sources?account_code=62")
  expect(sources.lines.map((line) => line.closing_debit)).toEqual(["111.00", "5.00"])
  expect(sources.eliminations).toMatchObject([
    { amounts: { closing_debit: "-100.00" }, counterparty_id: group.lime.id }
  ])
  expect(sources.adjustments).toMatchObject([{ lines: [{ account_code: "62.01" }] }])
  expect(sources.account_documents).toMatchObject([{ osv_account_code: "62" }, { osv_account_code: "62" }])
  for (const line of [...sources.lines, ...sources.eliminations[0].lines]) {
    const { Sheets } = XLSX.read(await ok(service.admin.get(`/files/${line.file_id}/content`)))
    const cells = XLSX.utils.sheet_to_json(Sheets[line.sheet]!, { header: 1, range: line.row - 1 })[0]
    expect(cells).toEqual(expect.arrayContaining([line.counterparty ?? line.account_code, Number(line.closing_debit)]))
  }
  const own = await group.read(`trial-balance/sources?account_code=62&legal_entity_id=${group.lime.id}`)
  expect(own).toMatchObject({ lines: [{ closing_debit: "5.00" }], eliminations: [], adjustments: [] })
})

it("exports codes and users' text as text", async () => {
  const group = await openPair(service.admin, [["01", "60.01 =1+1", 100]], [["62.01 Кедр", "90.01", 100]])
  await ok(service.admin.patch(`/legal-entities/${group.lime.id}`, { aliases: ["=1+1"] }))
  const lines = [{ account_code: "01", debit: "1.00", credit: "1.00" }]
  await ok(service.admin.post(`${group.path}/adjustments`, { description: '=HYPERLINK("x")', lines }))
  const { Sheets } = XLSX.read(await group.read("export"))
  const cells = Object.values(Sheets).flatMap((sheet) => Object.values(sheet))
  for (const v of ["=1+1", "01", '=HYPERLINK("x")'])
    expect(cells).toContainEqual(expect.objectContaining({ t: "s", v }))
  expect(cells.filter((cell) => cell.f !== undefined)).toEqual([])
})

it.each([
  "readiness",
  "trial-balance",
  "trial-balance/sources",
  "intercompany",
  "wb-reconciliation",
  "export",
  "adjustments",
  "waivers"
])("shows %s only to those who see the whole perimeter", async (route) => {
  const group = await openPair(service.admin)
  const statusFor = async (...ids: Array<string>) =>
    (await (await service.addUser("viewer", ids)).get(`${group.path}/${route}`)).status
  expect([await statusFor(), await statusFor(group.cedar.id), await statusFor(group.cedar.id, group.lime.id)]).toEqual([
    404, 403, 200
  ])
})

it("does not add an account's document to the sum", async () => {
  const group = await openPair(service.admin)
  const [company, account] = allReports(posted([["62.01 Чужой", "90.01", 100]]))
  await group.add(group.cedar, company!)
  const before = await group.read("trial-balance")
  await group.add(group.cedar, account!)
  expect(await group.read("trial-balance")).toEqual({ ...before, figures_revision: expect.any(String) })
  expect(before.totals.sum.turnover_debit).toBe("100.00")
})
