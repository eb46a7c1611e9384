import { expect, test } from "vitest"
import { NEWEST_FORMAT, thaw } from "../../../src/domain/consolidation/frozen/formats.ts"
import { WbField } from "../../../src/domain/wb/for-books.ts"

/** A line for each kind of object in a schema, named after the place where it is first met. */
const describeSchema = (root) => {
  const names = new Map<string, string>()
  const typeOf = (ast, path: string): string => {
    const { _tag: tag } = ast
    if (tag === "Literal") return JSON.stringify(ast.literal)
    if (tag === "Union") return ast.types.map((type, index) => typeOf(type, `${path}${index || ""}`)).join(" | ")
    if (tag === "Arrays") return `[${[...ast.elements, ...ast.rest].map((type) => typeOf(type, path)).join(", ")}]`
    if (tag !== "Objects") return ast.checks?.at(-1)?.annotations?.identifier ?? tag
    const fields = [...ast.propertySignatures, ...ast.indexSignatures]
      .map(
        ({ name = "*", type }) => `${name}${type.context?.isOptional ? "?" : ""}: ${typeOf(type, `${path}.${name}`)}`
      )
      .join(", ")
    if (!names.has(fields)) names.set(fields, path)
    return names.get(fields)!
  }
  typeOf(root, "results")
  return [...names].map(([fields, name]) => `${name} = { ${fields} }\n`).join("")
}

// Once a release has stored this format, a failure here means: give it schemas of its own, as the first one has, and
// start the next. Until then, run this file with --update.
test("the newest format is as it was described", async () => {
  const description = describeSchema(NEWEST_FORMAT.schema.ast)
  expect(description).toContain("consolidated: Money")
  await expect(description).toMatchFileSnapshot(`format-${NEWEST_FORMAT.number}.txt`)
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
    waived: [{ blocker, waiver: { ...waiver, legal_entity_ids: [], account_codes: [], revision: "none" } }]
  })
})

test("format 1 has no statements, and no entries", () => {
  expect([thaw(1, "statements", "null"), thaw(1, "group_entries", "null")]).toEqual([null, []])
})

test("every amount that a frozen rule may name is still known", () => {
  const charges = "logistics storage acceptance penalties deductions advertising loan_principal other_charges"
  const stored = ["sales", "for_pay", "commission", ...charges.split(" "), "payout"]
  expect(WbField.literals).toEqual(expect.arrayContaining(stored))
})
