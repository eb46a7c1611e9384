import { expect, it } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { faultsOf, figuresOf, openPair, openVersion, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const entry = (debit: string, credit: string, amount: string, rest: object = {}) => ({
  description: "Investment against equity",
  lines: [
    { account_code: debit, debit: amount },
    { account_code: credit, credit: amount }
  ],
  ...rest
})

const open = async () => {
  const group = await openPair(service.admin, [["58.01", "84", 100, "opening"]], [["51", "80", 100, "opening"]])
  return { ...group, adjustments: `${group.path}/adjustments` }
}

it("lets the closing balance follow, using up the other side first", async () => {
  const group = await open()
  await ok(service.admin.post(group.adjustments, entry("80", "58,01", "130.00")))
  expect((await group.row("58.01")).consolidated).toMatchObject({
    opening_debit: "100.00",
    turnover_credit: "130.00",
    closing_debit: "0.00",
    closing_credit: "30.00"
  })
  expect(faultsOf(await group.read("trial-balance"))).toEqual([])
})

it("applies to the opening balance, also on an account that no file has", async () => {
  const group = await open()
  await ok(service.admin.post(group.adjustments, entry("04", "58.01", "5.00", { applies_to: "opening" })))
  expect((await group.row("04")).consolidated).toMatchObject({
    opening_debit: "5.00",
    turnover_debit: "0.00",
    closing_debit: "5.00"
  })
  expect((await group.row("58.01")).adjustments.opening_credit).toBe("5.00")
})

it.each([
  [
    "UNBALANCED_ADJUSTMENT",
    [
      { account_code: "80", debit: "1.00" },
      { account_code: "51", credit: "0.99" }
    ]
  ],
  ["VALIDATION_ERROR", [{ account_code: "not a code", debit: "1.00", credit: "1.00" }]],
  ["VALIDATION_ERROR", [{ account_code: "80", debit: 1, credit: 1 }]],
  ["VALIDATION_ERROR", []],
  ["VALIDATION_ERROR", [{ debit: "1.00", credit: "1.00" }]],
  ["VALIDATION_ERROR", [{ account_code: "80", line: "1310", debit: "1.00", credit: "1.00" }]],
  ["VALIDATION_ERROR", [{ line: "1600", debit: "1.00", credit: "1.00" }]],
  ["EMPTY_ADJUSTMENT", [{ account_code: "80" }, { line: "1250", credit: "0.00" }]],
  ["ACCOUNT_NOT_POSTABLE", [{ account_code: "79.02", debit: "1.00", credit: "1.00" }]]
])("refuses with %s, when entering and when changing", async (code, lines) => {
  const group = await openPair(service.admin)
  const path = `${group.path}/adjustments`
  const kept = await ok(service.admin.post(path, entry("80", "51", "1.00")))
  expect((await service.admin.post(path, { description: "Bad", lines })).body).toMatchObject({ status: 422, code })
  expect((await service.admin.patch(`${path}/${kept.id}`, { lines })).body).toMatchObject({ status: 422, code })
  expect((await group.read("adjustments")).items).toEqual([kept])
})

it("refuses a parent with its subaccounts, but leaves one that was stored before", async () => {
  const group = await open()
  const refusal = await service.admin.post(group.adjustments, entry("80", "58", "1.00"))
  expect(refusal.body).toMatchObject({
    code: "ACCOUNT_NOT_POSTABLE",
    subaccounts: ["58.01"],
    detail: expect.stringContaining("58.01")
  })

  const { id } = await ok(service.admin.post(group.adjustments, entry("80", "58.01", "1.00")))
  await service.sql("UPDATE adjustments SET lines = replace(lines::text, '58.01', '58')::jsonb WHERE id = $1", id)
  await ok(service.admin.patch(`${group.adjustments}/${id}`, entry("80", "58", "5.00")))
  expect((await group.row("58.-")).adjustments.turnover_credit).toBe("5.00")
})

it("refuses an account that two charts of the version send to different lines", async () => {
  const entities = [await addEntity(service.admin), await addEntity(service.admin, { chart: "BY", currency: "RUB" })]
  const version = await openVersion(service.admin, entities)
  for (const entity of entities)
    await version.add(entity, {
      rows: posted([
        ["51", "80", 100],
        ["58", "51", 40]
      ])
    })
  const rules = [
    ["51", "1250"],
    ["58", "1240"],
    ["80", "1310"]
  ].map(([account_code, line]) => ({ account_code, debit_line: line, credit_line: line }))
  await ok(service.admin.put("/account-rules/BY", { rules }))

  const refused = await service.admin.post(`${version.path}/adjustments`, entry("58", "51", "5.00"))
  expect(refused.body).toMatchObject({ code: "ACCOUNT_NOT_POSTABLE", account_code: "58", reason: "several_charts" })
  await ok(service.admin.post(`${version.path}/adjustments`, entry("51", "80", "5.00")))
})

it("keeps the trial balance whole when it names lines of the statements", async () => {
  const group = await open()
  const post = (...lines) => ok(service.admin.post(group.adjustments, { description: "Impaired", lines }))
  await post({ line: "1240", debit: "30.00" }, { line: "1170", credit: "30.00" })
  await post({ line: "2350", debit: "7.00" }, { account_code: "58.01", credit: "7.00" })

  const balance = await group.read("trial-balance")
  expect(faultsOf(balance)).toEqual([])
  expect(balance.totals.adjustments).toMatchObject({ turnover_debit: "7.00", turnover_credit: "7.00" })
  expect(figuresOf(await group.read("statements"))).toMatchObject({
    closing: { 1170: "63.00", 1240: "30.00", 1600: "193.00", 1700: "193.00" },
    period: { 2350: "-7.00", 2400: "-7.00" }
  })
})

it("audits each change, and takes the edit lock", async () => {
  const group = await open()
  const ids = [group.cedar.id, group.lime.id]
  const [accountant, viewer] = [await service.addUser("accountant", ids), await service.addUser("viewer", ids)]
  const { id } = await ok(accountant.post(group.adjustments, entry("80", "58.01", "1.00")))
  const one = `${group.adjustments}/${id}`
  expect((await service.admin.delete(one)).body.code).toBe("VERSION_LOCKED")
  expect((await viewer.delete(one)).body.code).toBe("FORBIDDEN")
  await ok(accountant.patch(one, { description: "Corrected" }))
  await ok(accountant.delete(one))
  expect((await viewer.get(one)).status).toBe(404)
  expect((await ok(viewer.get(`/audit-events?object_id=${id}`))).items).toMatchObject([
    { action: "ADJUSTMENT_DELETE", before_value: { description: "Corrected" } },
    { action: "ADJUSTMENT_UPDATE", after_value: { description: "Corrected" } },
    { action: "ADJUSTMENT_CREATE", actor_id: accountant.id }
  ])
})

it("is frozen with its version, and can be copied into a new one", async () => {
  const group = await open()
  const first = await ok(service.admin.post(group.adjustments, entry("80", "58.01", "100.00")))
  await group.waiveAll()
  await ok(group.verify())
  expect((await service.admin.delete(`${group.adjustments}/${first.id}`)).body.code).toBe("VERSION_NOT_EDITABLE")
  await expect(service.sql("DELETE FROM adjustments WHERE id = $1", first.id)).rejects.toThrow()

  const next = `/consolidations/versions/${(await ok(group.addVersion({ copy_adjustments_from: group.id }))).id}`
  const { items } = await ok(service.admin.get(`${next}/adjustments`))
  expect(items).toMatchObject([{ description: first.description, lines: first.lines }])
  expect((await service.admin.get(`${next}/adjustments/${first.id}`)).status).toBe(404)
  expect((await service.admin.delete(next)).status).toBe(204)
})

it("copies nothing from a version whose figures the caller may not read", async () => {
  const group = await open()
  const accountant = await service.addUser("accountant", [group.cedar.id])
  const versions = `/consolidations/${group.consolidationId}/versions`
  const reply = await accountant.post(versions, { legal_entity_ids: [group.cedar.id], copy_adjustments_from: group.id })
  expect(reply.status).toBe(403)
  expect((await ok(accountant.get(versions))).items).toHaveLength(1)
})

it("copies nothing into a version in another currency", async () => {
  const group = await open()
  const { id } = await addEntity(service.admin, { currency: "KZT" })
  const reply = await group.addVersion({ legal_entity_ids: [id], copy_adjustments_from: group.id })
  expect(reply).toMatchObject({
    status: 422,
    body: { code: "VALIDATION_ERROR", detail: expect.stringContaining("KZT") }
  })
})
