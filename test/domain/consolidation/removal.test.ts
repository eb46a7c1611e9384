import { expect, it } from "vitest"
import { entryName } from "../../../src/domain/consolidation/statements/entry-name.ts"
import { removalInWords } from "../../../src/domain/consolidation/statements/removal.ts"
import { wordingFor } from "../../../src/domain/language/wording.ts"

const wording = wordingFor("en")
const of = (code: string, fields = {}) => ({ code, legal_entity_ids: ["Кедр"], ...fields })
const oneSided = of("INTERCOMPANY_ONE_SIDED", { legal_entity_ids: ["Кедр", "Липа"], missing_detail_id: "Липа" })

it.each([
  [{ warnings: [of("BOOKS_NOT_CLOSED")] }, "accepted", /^Debts and dealings between the companies are removed\.$/u],
  [{}, "rejected", /not all of their dealings\. .* rejected remain/u],
  [{ warnings: [of("INTERCOMPANY_NEEDS_ADJUSTMENT")] }, "accepted", /not all of their dealings\. Leases/u],
  [{ warnings: [of("ENTRIES_NOT_PROPOSED")] }, "accepted", /not all of their dealings\. Investments/u],
  [{ blockers: [of("ACCOUNT_DOCUMENT_MISSING")] }, "accepted", /^[^.]* may remain .* for Кедр\.$/u],
  [{ warnings: [of("ACCOUNT_REPORT_FILTERED"), of("DETAIL_WITHOUT_SUBACCOUNTS")] }, "accepted", / for Кедр\.$/u],
  [{ waived: [{ blocker: oneSided }] }, "rejected", /^[^.]* may remain .* for Липа\. .* rejected remain/u]
])("says how much is removed, given %j and an entry that is %s", (found, status, expected) => {
  const findings = { blockers: [], warnings: [], waived: [], ...found }
  expect(removalInWords(wording, findings as never, [{ status, hints: null }] as never, String).join(" ")).toMatch(
    expected
  )
})

it.each([
  ["sales", "Sales: Кедр → Липа"],
  ["dividends", "Dividends: Липа → Кедр"]
])("names an entry of %s by who gives what to whom", (kind, name) => {
  expect(entryName(wording, { kind, legal_entity_id: "Кедр", counterparty_id: "Липа" } as never, String)).toBe(name)
})
