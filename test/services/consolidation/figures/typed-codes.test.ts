import { expect, test } from "vitest"
import { ok } from "../../../harness/client.ts"
import { outcome } from "../../../harness/race.ts"
import { useService } from "../../../harness/service.ts"
import { prepareVersion } from "../../../web/prepared.ts"

const service = useService()

const saveEverywhere = async (code: string) => {
  const { route, entityIds } = await prepareVersion(service, ["ООО Клён"])
  const lines = [{ account_code: code, debit: "1.00", credit: "1.00" }]
  const rules = [{ name: "Sales", field: "sales", side: "credit", accounts: [code] }]
  // An account that no file has needs a rule before an adjustment can name it.
  const accountRule = { account_code: code, debit_line: "1260", credit_line: "1550" }
  const replies = [
    await service.admin.put("/account-rules/RU", { rules: [accountRule] }),
    await service.admin.post(`${route}/adjustments`, { description: "Typed", lines }),
    await service.admin.put("/settlement-accounts/RU", { trade: [code], loans: [], excluded: [] }),
    await service.admin.put(`/legal-entities/${entityIds[0]}/wb-rules`, { rules })
  ]
  return { route, entityId: entityIds[0], outcomes: replies.map(outcome) }
}

test.each(["Я81", "зб.01", "ГТД"])("%s is an account wherever one is typed", async (code) => {
  expect((await saveEverywhere(code)).outcomes).toEqual(["200", "201", "200", "200"])
})

test.each(["нет", "сч.62"])("%s is none anywhere", async (code) => {
  expect((await saveEverywhere(code)).outcomes).toEqual(Array(4).fill("422 VALIDATION_ERROR"))
})

test("a word that was stored as an account is still read", async () => {
  const { route, entityId } = await saveEverywhere("62")
  await service.sql("UPDATE settlement_accounts SET trade = '{НЕТ}'")
  await service.sql(`UPDATE wb_rules SET rules = jsonb_set(rules, '{0,accounts}', '["НЕТ"]')`)
  expect((await ok(service.admin.get("/settlement-accounts/RU"))).trade).toEqual(["НЕТ"])
  expect((await ok(service.admin.get(`/legal-entities/${entityId}/wb-rules`))).rules[0].accounts).toEqual(["НЕТ"])
  await ok(service.admin.get(`${route}/readiness`))
})
