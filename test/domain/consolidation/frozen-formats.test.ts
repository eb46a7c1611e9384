import { expect, test } from "vitest"
import { Results } from "../../../src/domain/consolidation/figures.ts"
import { NEWEST_FORMAT, thaw } from "../../../src/domain/consolidation/frozen/formats.ts"
import { WbField } from "../../../src/domain/wb/for-books.ts"

/** The path of every field of a schema, however deep. */
const fieldsOf = (ast, path = ""): Array<string> => [
  path,
  ...(ast.propertySignatures ?? []).flatMap(({ name, type }) => fieldsOf(type, `${path}.${name}`)),
  ...(ast.indexSignatures ?? []).flatMap(({ type }) => fieldsOf(type, `${path}.*`)),
  ...[...(ast.rest ?? []), ...(ast.types ?? [])].flatMap((type) => fieldsOf(type, path))
]

// The compiler notices a required field. An optional one would be lost in silence when a version is verified.
test("the newest format stores every field of the results", () => {
  const shown = new Set(fieldsOf(Results.ast))
  expect(shown).toContain(".readiness.warnings.likely_causes.reports.amount")
  expect(new Set(fieldsOf(NEWEST_FORMAT.schema.ast))).toEqual(shown)
})

test("format 1 fills in the fields that release 0.1.0 did not store", () => {
  const id = "00000000-0000-4000-8000-000000000001"
  const company = { account_code: null, status: "confirmed", document_id: id, file_id: id }
  const row = { legal_entity_id: id, name: "Кедр", company, accounts: [], unread_files: [] }
  const code = "COMPANY_REPORT_FILTERED"
  const blocker = { code, message: "Filtered", legal_entity_ids: [id], document_ids: [id] }
  const author = { created_by_name: "Admin", created_at: "2026-01-01T00:00:00.000Z" }
  const waiver = { id, version_id: id, code, document_id: id, reason: "One branch", ...author }
  const stored = { ready: true, board: [row], blockers: [], warnings: [], waived: [{ blocker, waiver }] }

  expect(thaw(1, "readiness", JSON.stringify(stored))).toEqual({
    ...stored,
    board: [{ ...row, other_company_documents: [] }],
    waived: [{ blocker, waiver: { ...waiver, legal_entity_ids: [], revision: "none" } }]
  })
})

test("every amount that a frozen rule may name is still known", () => {
  const charges = "logistics storage acceptance penalties deductions advertising loan_principal other_charges"
  const stored = ["sales", "for_pay", "commission", ...charges.split(" "), "payout"]
  expect(WbField.literals).toEqual(expect.arrayContaining(stored))
})
