// The account rules that users keep beside a chart's default ones.
import { Result, Schema } from "effect"
import { invalidField, type ValidationError } from "../../errors.ts"
import type { LegalEntityId } from "../../ids.ts"
import { message, type Message } from "../../language/message.ts"
import { isWithin, storedCode } from "../../ledger/chart.ts"
import { Chart } from "../../legal-entity.ts"
import { Revision } from "../../revision.ts"
import { AccountRule } from "./account-rules.ts"

/** A rule as it is read: whatever was once accepted, and the default ones. */
export const ShownRule = Schema.Struct({ ...AccountRule.fields, account_code: Schema.String }).annotate({
  identifier: "StoredAccountRule"
})

export const AccountRules = Schema.Struct({
  chart: Chart,
  rules: Schema.Array(ShownRule).annotate({
    description: "The users' own, less those of entities that you cannot see."
  }),
  default_rules: Schema.Array(ShownRule),
  can_edit: Schema.Boolean.annotate({ description: "Editing needs access to every legal entity of the chart." }),
  revision: Revision
}).annotate({ identifier: "AccountRules" })
export type AccountRules = typeof AccountRules.Type

const TypedRule = Schema.Struct({
  ...AccountRule.fields,
  legal_entity_id: Schema.optionalKey(AccountRule.fields.legal_entity_id),
  item: Schema.optionalKey(AccountRule.fields.item)
})

export const NewAccountRules = Schema.Struct({ rules: Schema.Array(TypedRule).check(Schema.isMaxLength(2000)) })
export type NewAccountRules = typeof NewAccountRules.Type

export const storedRules = ({ rules }: NewAccountRules): ReadonlyArray<AccountRule> =>
  rules.map(({ account_code, legal_entity_id = null, item = null, debit_line, credit_line }) => ({
    account_code: storedCode(account_code),
    legal_entity_id,
    item: item?.trim() ?? null,
    debit_line,
    credit_line
  }))

export const checkRules = (
  chart: Chart,
  entityIds: ReadonlyArray<LegalEntityId>,
  rules: ReadonlyArray<AccountRule>
): Result.Result<void, ValidationError> => {
  const seen = new Set<string>()
  for (const [index, { account_code, legal_entity_id, item }] of rules.entries()) {
    const refuse = (field: string, why: Message): Result.Result<void, ValidationError> =>
      Result.fail(invalidField(`rules.${index}.${field}`, why))
    if (legal_entity_id !== null && !entityIds.includes(legal_entity_id)) {
      return refuse("legal_entity_id", message("ENTITY_OF_OTHER_CHART"))
    }
    if (item !== null && !isWithin(chart, account_code, "91")) return refuse("item", message("ACCOUNT_HAS_NO_ITEMS"))
    const key = JSON.stringify([account_code, legal_entity_id, item?.toLowerCase()])
    if (seen.has(key)) return refuse("account_code", message("ACCOUNT_HAS_TWO_RULES", { account: account_code }))
    seen.add(key)
  }
  return Result.void
}
