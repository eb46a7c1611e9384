import { Schema } from "effect"
import { LegalEntityId } from "../../ids.ts"
import { TypedAccountCode } from "../../ledger/chart.ts"
import { filledText } from "../../text.ts"
import { PostableLine } from "./lines.ts"

/**
 * Sends an account, with its subaccounts, to a line for each side. A line of the balance sheet takes that side's
 * balance. A line of the income statement takes that side's turnover, and the balance then goes to 1370.
 */
export const AccountRule = Schema.Struct({
  account_code: TypedAccountCode,
  legal_entity_id: Schema.NullOr(LegalEntityId),
  item: Schema.NullOr(filledText(300)).annotate({ description: "Words in the name of an item of account 91." }),
  debit_line: PostableLine,
  credit_line: PostableLine
}).annotate({ identifier: "AccountRule" })
export type AccountRule = typeof AccountRule.Type
