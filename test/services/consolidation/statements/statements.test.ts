import { expect, it } from "vitest"
import { sum, toMoney } from "../../../../src/domain/money.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { figuresOf, openPair, openVersion, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

it("traces every figure, totals and entities' columns too, to contributions that add up to it", async () => {
  const group = await openPair(
    service.admin,
    [
      ["58.01 Липа", "80", 70, "opening"],
      ["62.01 Липа", "90.01", 500],
      ["79.01", "51", 3]
    ],
    [
      ["51", "80", 100, "opening"],
      ["90.02", "60.01 Кедр", 480],
      ["51", "79.02", 4]
    ]
  )
  const { balance_sheet, income_statement } = await group.read("statements")
  const rows = [...balance_sheet, ...income_statement]
  expect(rows.map(({ line }) => line)).toEqual(expect.arrayContaining(["UNMAPPED", "IC_ASSET", "NCI", "2400_NCI"]))
  for (const { line, side, ...row } of rows) {
    const column = side === undefined ? "period" : "closing"
    const traced = async (filter: object = {}) => {
      const query = new URLSearchParams({ line, column, ...(side && { side }), ...filter })
      const { amount, contributions } = await group.read(`statements/sources?${query.toString()}`)
      expect(toMoney(sum(contributions.map((one) => one.amount)))).toBe(amount)
      return amount
    }
    expect([line, await traced(), await traced({ legal_entity_id: group.lime.id })]).toEqual([
      line,
      row[column].consolidated,
      row[column].entities[group.lime.id]
    ])
  }
  for (const query of ["line=UNMAPPED&column=closing", "line=2110&column=closing", "line=9999&column=period"]) {
    expect((await service.admin.get(`${group.path}/statements/sources?${query}`)).status).toBe(422)
  }
})

it("maps by the users' rules, and shows an entity's rule only to those who see it", async () => {
  const { admin } = service
  const group = await openPair(admin, [["97", "80", 10]], [["97", "80", 200]])
  const forAll = { account_code: "97", debit_line: "1190", credit_line: "1190" }
  const forLime = { ...forAll, legal_entity_id: group.lime.id, debit_line: "1110" }
  await ok(admin.put("/account-rules/RU", { rules: [forAll, forLime] }))
  expect(figuresOf(await group.read("statements")).closing).toMatchObject({ 1190: "10.00", 1110: "200.00" })

  const accountant = await service.addUser("accountant", [group.cedar.id])
  const shown = await ok(accountant.get("/account-rules/RU"))
  expect(shown).toMatchObject({ rules: [{ ...forAll, legal_entity_id: null }], can_edit: false })
  expect(shown.default_rules).toContainEqual(expect.objectContaining({ account_code: "97", debit_line: "1260" }))
  expect((await accountant.put("/account-rules/RU", { rules: [] })).status).toBe(403)

  for (const [path, rules] of [
    ["rules.1.account_code", [forAll, forAll]],
    ["rules.0.item", [{ ...forAll, item: "Аренда" }]],
    ["rules.0.debit_line", [{ ...forAll, debit_line: "1600" }]],
    ["rules.0.legal_entity_id", [{ ...forAll, legal_entity_id: (await addEntity(admin, { chart: "KZ" })).id }]]
  ]) {
    expect((await admin.put("/account-rules/RU", { rules })).body).toMatchObject({ status: 422, errors: [{ path }] })
  }
  await ok(admin.put("/account-rules/RU", { rules: [] }))
  expect(figuresOf(await group.read("statements")).closing["1260"]).toBe("210.00")
})

it("takes a closed year's net profit from the filed statement", async () => {
  const entity = await addEntity(service.admin)
  const version = await openVersion(service.admin, [entity], {
    period_year: 2025,
    period_quarter: "Q4",
    is_cumulative: true
  })
  const rows = posted([
    ["51", "90.01", 1000],
    ["90.09", "99", 1000],
    ["99", "51", 30],
    ["90.01", "90.09", 1000],
    ["99", "84", 970]
  ])
  await version.add(entity, { period: "2025 г.", rows })
  const estimated = await version.read("statements")
  expect([estimated.headline.net_profit, estimated.estimates.length]).toEqual(["1000.00", 1])

  await ok(service.admin.put(`${version.path}/filed-profits/${entity.id}`, { net_profit: "970.00" }))
  const filed = await version.read("statements")
  expect(figuresOf(filed).period).toMatchObject({ 2460: "-30.00", 2400: "970.00" })
  expect(filed.estimates).toEqual([])
})
