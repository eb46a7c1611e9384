import { describe, expect, test } from "vitest"
import { ok } from "../../../harness/client.ts"
import { openPair, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const openTrade = async () => {
  const version = await openPair(service.admin, [["62.01 Липа", "90.01", 100]], [["41", "60.01 Кедр", 100]])
  await version.acceptEntries()
  return version
}
const corrected = posted([["62.01 Липа", "90.01", 150]])

describe("a corrected document that waits", () => {
  test("shows on the board beside the confirmed one, and blocks until it is confirmed", async () => {
    const version = await openTrade()
    const [id] = await version.upload(version.cedar, { rows: corrected })
    const { ready, board, blockers } = await version.read("readiness")
    expect([ready, board[0].company.status]).toEqual([false, "confirmed"])
    expect(board[0].other_company_documents).toMatchObject([{ status: "recognized", document_id: id }])
    expect(blockers).toMatchObject([
      { code: "REPLACEMENT_WAITING", document_ids: [id], confirmed_document_id: board[0].company.document_id }
    ])
    expect((await version.verify()).body.code).toBe("VERSION_NOT_READY")
    await version.confirm([id])
    await ok(version.verify())
    expect((await version.row("90")).consolidated.turnover_credit).toBe("150.00")
  })

  test("can be waived, which does not cover the next one", async () => {
    const version = await openTrade()
    const [document_id] = await version.upload(version.cedar, { rows: corrected })
    await ok(
      service.admin.post(`${version.path}/waivers`, { code: "REPLACEMENT_WAITING", document_id, reason: "Draft" })
    )
    const [next] = await version.upload(version.cedar, { account: "62", rows: corrected })
    expect((await version.read("readiness")).blockers).toMatchObject([
      { code: "REPLACEMENT_WAITING", document_ids: [next] }
    ])
    await ok(service.admin.delete(`/documents/${next}`))
    await ok(version.verify())
    expect((await version.row("90")).consolidated.turnover_credit).toBe("100.00")
  })

  test("blocks with no period, while one of another period or account only shows", async () => {
    const version = await openTrade()
    const [id] = await version.upload(
      version.cedar,
      { rows: corrected, period: "2 квартал 2025 г." },
      { rows: corrected, account: "90" }
    )
    const readiness = await version.read("readiness")
    expect([readiness.ready, readiness.board[0].other_company_documents.length]).toEqual([true, 1])
    const noPeriod = { period_year: null, period_quarter: null, is_cumulative: null }
    await ok(service.admin.patch(`/documents/${id}/osv-header`, noPeriod))
    expect((await version.read("readiness")).blockers).toMatchObject([{ document_ids: [id] }])
  })
})

test.each([
  ["all accounts", (row) => row.company, ["COMPANY_DOCUMENT_MISSING"]],
  ["one account", (row) => row.accounts[0], ["ACCOUNT_DOCUMENT_MISSING", "INTERCOMPANY_ONE_SIDED"]]
])("with the document for %s left out, readiness says to put it back", async (_, cellOf, codes) => {
  const version = await openTrade()
  const { document_id } = cellOf((await version.read("readiness")).board[0])
  await ok(service.admin.delete(`${version.path}/documents/${document_id}`))
  const { board, blockers } = await version.read("readiness")
  expect(cellOf(board[0])).toMatchObject({ status: "left_out", document_id })
  const findings = blockers.filter(({ code }) => code !== "ENTRY_NOT_REVIEWED")
  expect(findings).toMatchObject(
    codes.map((code) => ({ code, left_out_document_id: document_id, message: expect.stringContaining("Put it back") }))
  )
  expect(JSON.stringify(findings)).not.toMatch(/upload/iu)
})

test("a verified version keeps what was waived, but stops naming a left-out document once that is deleted", async () => {
  const version = await openTrade()
  const { board } = await version.read("readiness")
  const { document_id } = board[0].accounts[0]
  await ok(service.admin.delete(`${version.path}/documents/${document_id}`))
  await version.waiveAll()
  await ok(version.verify())
  const viewer = await service.addUser("viewer", (await ok(service.admin.get(version.path))).legal_entity_ids)
  const readiness = () => ok(viewer.get(`${version.path}/readiness`))
  expect(JSON.stringify((await readiness()).waived)).toContain(document_id)

  await ok(service.admin.delete(`/documents/${document_id}`))
  const after = await readiness()
  expect(after.waived.map(({ blocker }) => blocker)).toMatchObject([
    { code: "ACCOUNT_DOCUMENT_MISSING", message: expect.stringMatching(/may stay in the figures\.$/u) },
    { code: "INTERCOMPANY_ONE_SIDED", message: expect.stringMatching(/is missing\.$/u) }
  ])
  expect(JSON.stringify(after)).not.toContain(document_id)
})
