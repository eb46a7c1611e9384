import { Schema } from "effect"
import { DocumentId, LegalEntityId } from "../ids.ts"
import { Amounts } from "../ledger/amounts.ts"
import { Money } from "../money.ts"
import { SourceLine } from "./books.ts"
import { Section } from "./settlement-accounts.ts"

/** The row of the trial balance for what two entities disagree on. */
export const DIFFERENCE_ROW = "ВГО"

export const Debt = Schema.Struct({
  receivable: Money.annotateKey({ description: "The creditor's debits less its credits with the debtor." }),
  payable: Money.annotateKey({ description: "The debtor's credits less its debits with the creditor." }),
  eliminated: Money.annotateKey({ description: "What the two agree on." }),
  difference: Money.annotateKey({ description: "The receivable less the payable. It goes to the row `ВГО`." })
})
export type Debt = typeof Debt.Type

export const Turnover = Schema.Struct({
  seller_id: LegalEntityId,
  buyer_id: LegalEntityId,
  sold: Money.annotateKey({ description: "The seller's debit turnover on its sales accounts." }),
  bought: Money.annotateKey({ description: "The buyer's credit turnover on its purchase accounts." }),
  difference: Money
}).annotate({ identifier: "IntercompanyTurnover" })
export type Turnover = typeof Turnover.Type

/** All settlement accounts of two entities with each other. The amounts at the top are the closing ones. */
export const Pair = Schema.Struct({
  creditor_id: LegalEntityId,
  debtor_id: LegalEntityId,
  section: Schema.optionalKey(Section).annotateKey({
    description: "Only in a version verified by 0.1, which has a pair for each section and direction."
  }),
  status: Schema.Literals(["matched", "mismatched", "one_sided"]).annotate({
    description: "`matched` only if the opening and closing balances both agree."
  }),
  missing_detail_id: Schema.NullOr(LegalEntityId).annotate({
    description: "In a one-sided pair, the entity that lacks an ACCOUNT document."
  }),
  ...Debt.fields,
  opening: Debt,
  turnovers: Schema.NullOr(Schema.Array(Turnover)).annotate({
    description: "One for each of the two that sold to the other. Null in a version verified by 0.1."
  }),
  lines: Schema.Array(Schema.Struct({ ...SourceLine.fields, section: Schema.NullOr(Section) })).annotate({
    description: "All that the two print about each other on settlement accounts."
  })
}).annotate({ identifier: "IntercompanyPair" })
export type Pair = typeof Pair.Type

/** What is taken out of one entity's account for its dealings with another, or what a pair leaves on `ВГО`. */
export const Elimination = Schema.Struct({
  legal_entity_id: LegalEntityId,
  counterparty_id: LegalEntityId,
  section: Schema.NullOr(Section).annotate({ description: "Null on the row `ВГО`." }),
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
