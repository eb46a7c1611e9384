import { expect, it } from "vitest"
import { Decimal } from "../../src/domain/money.ts"
import { addEntity, ok } from "../harness/client.ts"
import { recognized } from "../harness/files.ts"
import { balance, faultsOf, figuresOf, openVersion } from "../harness/group.ts"
import { useService } from "../harness/service.ts"
import { corpusFile, expected } from "./corpus.ts"

const service = useService()

/** An entity named as its trial balance prints it. */
const entityOf = async (file: string) => {
  const { id } = await addEntity(service.admin, { chart: "KZ" })
  const { document_ids } = await recognized(service.admin, corpusFile(file), { legal_entity_id: id })
  const { company_name } = await ok(service.admin.get(`/documents/${document_ids[0]}`))
  await ok(service.admin.post(`/documents/${document_ids[0]}/confirm`))
  return ok(service.admin.patch(`/legal-entities/${id}`, { name: company_name }))
}

it("consolidates two real companies", async () => {
  const [a, b] = [await entityOf("osv/company-a-2025.xlsx"), await entityOf("osv/company-b-2025.xls")]
  const version = await openVersion(service.admin, [a, b], {
    period_year: 2025,
    period_quarter: "Q4",
    is_cumulative: true
  })
  const before = await version.read("trial-balance")
  expect(before.totals.sum).toMatchObject({ turnover_debit: "50164407842.38", turnover_credit: "50164407842.38" })
  expect(balance((await version.row("2400")).sum)).toBe("325161346.02")
  expect(faultsOf(before)).toEqual([])

  for (const account of ["1210", "3130"]) {
    await version.confirm(await version.uploadBytes(b, corpusFile(`osv/company-b-2025-account-${account}.xls`)))
  }
  expect((await version.read("trial-balance")).totals.sum).toEqual(before.totals.sum)
  const { pairs, suggestions } = await version.read("intercompany")
  expect(pairs).toMatchObject([
    {
      creditor_id: b.id,
      debtor_id: a.id,
      receivable: "27732434.57",
      status: "one_sided",
      missing_detail_id: a.id,
      lines: [{ account_code: "1210", row: 46 }]
    }
  ])
  expect(suggestions).toEqual([])
  const { blockers, warnings } = await version.read("readiness")
  expect(warnings.map(({ code }) => code)).toEqual(["BOOKS_NOT_CLOSED", "RETAINED_EARNINGS_UNEXPLAINED"])
  expect(new Set(blockers.map(({ code }) => code))).toEqual(
    new Set(["ACCOUNT_DOCUMENT_MISSING", "INTERCOMPANY_ONE_SIDED", "ENTRY_NOT_REVIEWED"])
  )

  const next = await openVersion(service.admin, [a], { period_year: 2026, period_quarter: "Q1", is_cumulative: true })
  await next.confirm(await next.uploadBytes(a, corpusFile("osv/company-a-2026-q1.xlsx")))
  expect((await next.read("readiness")).warnings).toEqual([])
})

const wholeCompanies = expected.osv.filter(
  ({ file, outcome, account_code }) => outcome === "document" && account_code === null && file.includes("/company-")
)

it.each(wholeCompanies)("gives every account of $file a line, and the revenue that it prints", async (sample) => {
  const entity = await entityOf(sample.file)
  const version = await openVersion(service.admin, [entity], {
    date_from: sample.period_from,
    date_to: sample.period_to
  })
  const statements = await version.read("statements")
  const { closing, period } = figuresOf(statements)
  const printed = async (code: string, side: string) => (await version.row(code))?.sum[`turnover_${side}`] ?? 0
  expect(Object.keys(closing)).not.toContain("UNMAPPED")
  expect((await version.read("readiness")).blockers).toEqual([])
  expect(period["2110"]).toBe(
    new Decimal(await printed("6010", "credit")).minus(await printed("6020", "debit")).toFixed(2)
  )
  if (!sample.file.includes("company-b")) return
  // It opens and ends the year with nothing unclosed, and its expense accounts have credits besides the closing.
  expect([period["2400"], statements.estimates[0].line]).toEqual([await printed("5610", "credit"), "2400"])
})
