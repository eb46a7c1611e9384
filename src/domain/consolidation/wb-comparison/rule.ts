import { Schema, Struct } from "effect"
import { LegalEntityId } from "../../ids.ts"
import { storedCode, TypedAccountCode } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { Revision } from "../../revision.ts"
import { Name } from "../../text.ts"
import { WbField } from "../../wb/for-books.ts"

const accountsOf = (code: Schema.String): Schema.$Array<Schema.String> =>
  Schema.Array(code)
    .check(Schema.isMinLength(1), Schema.isMaxLength(20))
    .annotateKey({ description: "Each with its subaccounts." })

export const WbRule = Schema.Struct({
  name: Name,
  field: WbField,
  accounts: accountsOf(Schema.String),
  side: Schema.Literals(["debit", "credit"]).annotate({ description: "Which turnover is read." }),
  counterparties: Schema.Array(Name)
    .check(Schema.isMaxLength(20))
    .annotateKey({ description: "Names or tax ids. With none, the whole account counts." }),
  count_by: Schema.Literals(["report", "day"]).annotate({ description: "`report`: each one whole, by its end date." }),
  buyouts: Schema.Literals(["include", "exclude"]).annotate({ description: "Whether buy-out reports count." }),
  comparison: Schema.Literals(["exact", "at_least", "inform"]).annotate({
    description: "`at_least`: the account may hold other channels too. `inform`: the row passes no verdict."
  })
}).annotate({ identifier: "WbRule" })
export type WbRule = typeof WbRule.Type

const TypedRule = Schema.Struct({
  ...Struct.map(WbRule.fields, Schema.optionalKey),
  ...Struct.pick(WbRule.fields, ["name", "field", "side"]),
  accounts: accountsOf(TypedAccountCode)
})

export const NewWbRules = Schema.Struct({ rules: Schema.Array(TypedRule).check(Schema.isMaxLength(50)) })
export type NewWbRules = typeof NewWbRules.Type

export const storedRule = (typed: typeof TypedRule.Type): WbRule => ({
  counterparties: [],
  count_by: "report",
  buyouts: "include",
  comparison: "exact",
  ...typed,
  accounts: typed.accounts.map(storedCode)
})

const onlyChannel = {
  description: "Whether Wildberries is the entity's only channel. If so, `at_least` acts as `exact`."
}

export const ChannelAnswer = Schema.Struct({ is_only_channel: Schema.NullOr(Schema.Boolean).annotate(onlyChannel) })
export type ChannelAnswer = typeof ChannelAnswer.Type

export const WbRules = Schema.Struct({
  legal_entity_id: LegalEntityId,
  rules: Schema.Array(WbRule),
  is_default: Schema.Boolean,
  ...ChannelAnswer.fields,
  revision: Revision
}).annotate({ identifier: "WbRules" })
export type WbRules = typeof WbRules.Type

export const defaultWbRules: Record<Chart, ReadonlyArray<WbRule>> = {
  RU: [
    storedRule({ name: "Revenue", field: "sales", accounts: ["90.01"], side: "credit", comparison: "at_least" }),
    storedRule({
      name: "Settlements",
      field: "sales",
      accounts: ["62", "76"],
      side: "debit",
      counterparties: ["Вайлдберриз", "РВБ", "Wildberries"],
      comparison: "inform"
    })
  ],
  BY: [],
  KZ: []
}

/** The rule that finds the turnover with Wildberries for one whose account holds other channels too. */
export const counterpartyRuleFor = (chart: Chart, rule: WbRule, rules: ReadonlyArray<WbRule>): WbRule | undefined => {
  if (rule.comparison !== "at_least" || rule.counterparties.length > 0) return undefined
  const found = [...rules, ...defaultWbRules[chart]].find(
    ({ field, counterparties }) => field === rule.field && counterparties.length > 0
  )
  return found && { ...found, comparison: "inform" }
}
