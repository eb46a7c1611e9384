import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { LegalEntityId, WbAccountId } from "../../ids.ts"
import { Money } from "../../money.ts"
import { SourceLine } from "../books.ts"
import { ChannelAnswer, WbRule } from "./rule.ts"

export const CountedReport = Schema.Struct({
  account_id: WbAccountId,
  report_id: Schema.NullOr(Schema.String),
  week: Day.annotateKey({ description: "Its Monday." }),
  date_from: Day,
  date_to: Day,
  is_buyout: Schema.Boolean,
  amount: Money
}).annotate({ identifier: "CountedReport" })
export type CountedReport = typeof CountedReport.Type

export const LikelyCause = Schema.Struct({
  code: Schema.Literals([
    "REPORT_NOT_POSTED",
    "REPORT_POSTED_TWICE",
    "WEEK_NOT_POSTED",
    "WEEK_POSTED_TWICE",
    "PERIOD_EDGES",
    "BUYOUTS_POSTED",
    "BUYOUTS_NOT_POSTED"
  ]),
  message: Schema.String,
  reports: Schema.Array(CountedReport),
  pair: Schema.optionalKey(Schema.Int).annotateKey({
    description: "The two causes with this number equal the difference only together."
  })
}).annotate({ identifier: "LikelyCause" })
export type LikelyCause = typeof LikelyCause.Type

export const MissingData = Schema.Struct({
  code: Schema.Literals([
    "COMPANY_DOCUMENT_NEEDED",
    "SUBACCOUNTS_NEEDED",
    "ACCOUNT_DOCUMENT_NEEDED",
    "ACCOUNT_NOT_IN_BOOKS",
    "COUNTERPARTY_NOT_IN_BOOKS",
    "WB_WEEKS_NEEDED",
    "WB_WEEKS_EMPTY",
    "WB_WEEKS_UNFINISHED",
    "WB_CURRENCY_DIFFERS"
  ]),
  message: Schema.String,
  account_codes: Schema.Array(Schema.String),
  wb_account_id: Schema.NullOr(WbAccountId),
  weeks: Schema.Array(Day).annotate({ description: "Their Mondays." })
}).annotate({ identifier: "MissingData" })
export type MissingData = typeof MissingData.Type

export const ComparisonRow = Schema.Struct({
  legal_entity_id: LegalEntityId,
  rule: WbRule,
  status: Schema.Literals(["matched", "mismatched", "not_proven", "informational", "no_data"]),
  wb: Schema.NullOr(Money).annotate({ description: "With `buyouts`, unless the rule excludes them." }),
  books: Schema.NullOr(Money),
  difference: Schema.NullOr(Money).annotate({ description: "Wildberries less the books." }),
  buyouts: Schema.NullOr(Money),
  is_only_channel: ChannelAnswer.fields.is_only_channel,
  by_counterparty: Schema.NullOr(
    Schema.Struct({ books: Money, difference: Money, lines: Schema.Array(SourceLine) })
  ).annotate({
    description:
      "The turnover with Wildberries, where the account holds other channels too. The status and the causes then come from it."
  }),
  likely_causes: Schema.Array(LikelyCause),
  missing: Schema.Array(MissingData),
  unconfirmed_weeks: Schema.Array(Day).annotate({
    description: "The Mondays of weeks known only from portal files, of which a report may be missing."
  }),
  reports: Schema.Array(CountedReport).annotate({ description: "The main reports and the buy-out ones." }),
  lines: Schema.Array(SourceLine)
}).annotate({ identifier: "ReconciliationRow" })
export type ComparisonRow = typeof ComparisonRow.Type

export const WbComparison = Schema.Struct({
  rows: Schema.Array(ComparisonRow),
  entities_without_rules: Schema.Array(LegalEntityId).annotate({
    description: "These have a Wildberries account, and nothing is compared until they get a rule."
  })
})
export type WbComparison = typeof WbComparison.Type
