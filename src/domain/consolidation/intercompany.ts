import { Schema } from "effect"
import { DocumentId, LegalEntityId } from "../ids.ts"
import { Amounts } from "../ledger/amounts.ts"
import { Money } from "../money.ts"
import { SourceLine } from "./books.ts"
import { Section } from "./settlement-accounts.ts"

export const Debt = Schema.Struct({
  receivable: Money,
  payable: Money,
  eliminated: Money,
  difference: Money.annotateKey({ description: "The receivable less the payable. It stays in the result." })
})
export type Debt = typeof Debt.Type

/** What one entity owes another. The amounts at the top are the closing ones. */
export const Pair = Schema.Struct({
  creditor_id: LegalEntityId,
  debtor_id: LegalEntityId,
  section: Section,
  status: Schema.Literals(["matched", "mismatched", "one_sided"]),
  missing_detail_id: Schema.NullOr(LegalEntityId).annotate({
    description: "In a one-sided pair, the entity that lacks an ACCOUNT document."
  }),
  ...Debt.fields,
  opening: Debt,
  lines: Schema.Array(SourceLine).annotate({ description: "All that the two print about each other in this section." })
}).annotate({ identifier: "IntercompanyPair" })
export type Pair = typeof Pair.Type

/** What is taken out of one entity's account for its dealings with another. */
export const Elimination = Schema.Struct({
  legal_entity_id: LegalEntityId,
  counterparty_id: LegalEntityId,
  section: Section,
  account_code: Schema.String,
  amounts: Amounts,
  lines: Schema.Array(SourceLine)
}).annotate({ identifier: "Elimination" })
export type Elimination = typeof Elimination.Type

export const AliasSuggestion = Schema.Struct({
  counterparty: Schema.String,
  legal_entity_id: LegalEntityId.annotateKey({ description: "The entity that the counterparty may be." }),
  reason: Schema.Literals(["other_legal_form", "fits_several", "similar_name"]),
  document_ids: Schema.Array(DocumentId).annotate({ description: "Where the name is printed." })
}).annotate({ identifier: "AliasSuggestion" })
export type AliasSuggestion = typeof AliasSuggestion.Type

export const Intercompany = Schema.Struct({
  pairs: Schema.Array(Pair),
  suggestions: Schema.Array(AliasSuggestion).annotate({
    description: "Near matches, to be added as aliases if they are right. A verified version has none."
  })
})
export type Intercompany = typeof Intercompany.Type
