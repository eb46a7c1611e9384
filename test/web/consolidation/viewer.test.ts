import { beforeAll, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"
import { useBrowser } from "../browser.ts"
import { expectReadOnly, hostile } from "../hostile.ts"
import { prepareVersion } from "../prepared.ts"

const service = useService()
const open = useBrowser()

let entityIds: Array<string>
/** Each address, and the text from users that it must show letter for letter. */
let screens: Array<[address: string, text: string]>

beforeAll(async () => {
  const prepared = await prepareVersion(service, [hostile("Seller"), hostile("Buyer")], hostile("Group"))
  const { address, route, upload, confirmed } = prepared
  const rows = [
    { account: "62.01", name: hostile("Account"), counterparty: hostile("Buyer"), turnover_debit: "100.00" },
    { account: "90.01", name: "Выручка", turnover_credit: "100.00" }
  ]
  const report = { company: hostile("Printed"), period: "1 квартал 2026 г.", rows }
  const books = await confirmed(0, trialBalanceFile([report, { ...report, account: "62" }]), hostile("Books"))
  const waiting = await upload(1, trialBalanceFile(report))
  const failed = await upload(1, "%PDF-1.7\n", hostile("Failed"))
  const lines = [
    { account_code: "62.01", debit: "1.00" },
    { account_code: "90.01", credit: "1.00" }
  ]
  await ok(service.admin.post(`${route}/adjustments`, { description: hostile("Adjustment"), lines }))
  await ok(
    service.admin.post(`${route}/waivers`, {
      code: "OTHER_COMPANY_PRINTED",
      document_id: books.document_ids[0],
      reason: hostile("Reason")
    })
  )
  await ok(service.admin.delete(`${route}/lock`))
  entityIds = prepared.entityIds
  await ok(service.admin.post("/wb/accounts", { legal_entity_id: entityIds[0], name: hostile("Shop") }))

  screens = [
    ["/consolidations", "Group"],
    [`${address}/statements?companies=1`, "Seller"],
    [`${address}/readiness`, "Printed"],
    [`${address}/files`, "Failed"],
    [`${address}/documents`, "Seller"],
    [`${address}/trial-balance`, "Account"],
    [`${address}/intercompany`, "Buyer"],
    [`${address}/adjustments`, "Adjustment"],
    [`${address}/wildberries`, "Seller"],
    [`/files/${failed.id}`, "Failed"],
    [`/documents/${books.document_ids[1]}`, "Buyer"],
    [`/documents/${waiting.document_ids[0]}`, "Printed"]
  ]
})

/** The buttons that only look at something. */
const READING = /^(Other exports|Collapse all|Total|ВГО .*|Lines under .*|Revenue|Settlements|[\d−].*)$/u

test("on a phone, a viewer reads every name as text and finds nothing to change", { timeout: 600_000 }, async () => {
  const { page, signInAs } = await open(service, { viewport: { width: 390, height: 844 } })
  await signInAs("viewer", entityIds)
  for (const [address, label] of screens) await expectReadOnly(page, address, hostile(label), READING)
})
