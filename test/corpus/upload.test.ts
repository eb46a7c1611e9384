import { basename } from "node:path"
import { expect, test } from "vitest"
import { sum, toMoney } from "../../src/domain/money.ts"
import { addEntity, ok } from "../harness/client.ts"
import { settled } from "../harness/files.ts"
import { useService } from "../harness/service.ts"
import { corpusFile, otherSamples, periodOfSample, trialBalanceSamples } from "./corpus.ts"

const service = useService()

const uploaded = async (path: string) => {
  const fields = { legal_entity_id: (await addEntity(service.admin)).id }
  const { id } = await ok(service.admin.upload("/files", basename(path), corpusFile(path), fields))
  return settled(service.admin, id)
}

const allLines = async (documentId: string) => {
  const lines = []
  for (let cursor: string | null = ""; cursor !== null;) {
    const page = await ok(
      service.admin.get(`/documents/${documentId}/lines?limit=1000${cursor && `&cursor=${cursor}`}`)
    )
    lines.push(...page.items)
    cursor = page.next_cursor
  }
  return lines
}

// The reader's own test has the samples whose sums fail.
const trialBalances = trialBalanceSamples.filter(({ file }) => !/^(?:bank|no-title)-/u.test(basename(file)))

test("the corpus has both kinds of file", () => {
  expect(trialBalances.length).toBeGreaterThan(0)
  expect(otherSamples.length).toBeGreaterThan(0)
})

for (const sample of trialBalances) {
  test(`${sample.file} gives its header, totals and lines`, async () => {
    const file = await uploaded(sample.file)
    expect(file).toMatchObject({ status: "RECOGNIZED", document_ids: [expect.any(String)] })
    const { account_code, totals } = sample
    expect(await ok(service.admin.get(`/documents/${file.document_ids[0]}`))).toMatchObject({
      osv_account_code: account_code,
      ...periodOfSample(sample),
      totals
    })
    const leaves = (await allLines(file.document_ids[0])).filter((line) => line.is_leaf && !line.is_off_balance)
    expect(toMoney(sum(leaves.map((line) => line.turnover_debit)))).toBe(sample.leaf_turnover_debit)
    expect(toMoney(sum(leaves.map((line) => line.turnover_credit)))).toBe(sample.leaf_turnover_credit)
  })
}

for (const sample of otherSamples) {
  test(`${sample.file} ends in ERROR with NOT_AN_OSV`, async () => {
    expect(await uploaded(sample.file)).toMatchObject({
      status: "ERROR",
      document_ids: [],
      current_job: { status: "failed", error_code: "NOT_AN_OSV" }
    })
  })
}
