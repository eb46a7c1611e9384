import { Schema } from "effect"
import { Day, Timestamp } from "../calendar.ts"
import { VersionId, WbAccountId } from "../ids.ts"
import { MessageFields } from "../language/message.ts"
import { Money } from "../money.ts"

const Address = Schema.String.annotate({ description: "A path of the console, with its query" })

/** The most urgent first. */
export const ItemCode = Schema.Literals([
  "TOKEN_NOT_ACCEPTED",
  "TOKEN_HAS_EXPIRED",
  "LAST_BACKUP_FAILED",
  "BACKUP_LACKS_FILES",
  "NIGHTLY_SYNC_STALLED",
  "NIGHTLY_SYNC_FAILED",
  "IMPORT_FAILED",
  "REPORT_MISMATCHED",
  "IMPORT_INTERRUPTED",
  "REPORT_FILE_FAILED",
  "REPORTS_MISSING",
  "REPORT_IN_DOUBT",
  "TOKEN_EXPIRES_SOON",
  "BACKUP_NEVER_MADE",
  "BACKUP_IS_OLD",
  "FILES_FAILED",
  "NEW_FINES",
  "ARTICLES_WITHOUT_COST",
  "DOCUMENTS_WAITING",
  "CLOSE_BLOCKED",
  "CLOSE_READY",
  "CLOSE_UNFINISHED"
]).annotate({ identifier: "AttentionCode", description: "Later releases may add codes." })
export type ItemCode = typeof ItemCode.Type

export const Severity = Schema.Literals(["critical", "warning", "notice"]).annotate({
  description:
    "critical: data has stopped coming, is wrong or may be lost. warning: figures or a close wait for a person. notice: nothing is wrong."
})
export type Severity = typeof Severity.Type

export const ActionCode = Schema.Literals([
  "replace_token",
  "import_reports",
  "upload_report",
  "confirm_no_sales",
  "retry_imports",
  "check_report",
  "enter_costs",
  "mark_fines_seen",
  "mend_files",
  "confirm_documents",
  "clear_blockers",
  "verify_version",
  "open_version",
  "open_backups",
  "view"
]).annotate({ description: "view: your role cannot settle it, and the address only shows it." })
export type ActionCode = typeof ActionCode.Type

export const Action = Schema.Struct({ code: ActionCode, url: Address })
export type Action = typeof Action.Type

export const Item = Schema.Struct({
  key: Schema.String.annotate({ description: "The same for as long as it is the same matter" }),
  code: ItemCode,
  severity: Severity,
  fields: MessageFields,
  message: Schema.String,
  action: Action
}).annotate({ identifier: "AttentionItem" })
export type Item = typeof Item.Type

export const MonthProfit = Schema.Struct({
  account_id: Schema.NullOr(WbAccountId).annotate({ description: "Null for all of your accounts together" }),
  account: Schema.NullOr(Schema.String),
  currency: Schema.NullOr(Schema.String),
  date_from: Day,
  date_to: Day,
  counted_through: Schema.NullOr(Day).annotate({
    description: "The last day that a report covers. Null while the month has none, and then so is every amount."
  }),
  all_counted_through: Schema.NullOr(Day).annotate({ description: "The same for the account that is furthest behind" }),
  sales: Schema.NullOr(Money),
  payout: Schema.NullOr(Money),
  profit: Schema.NullOr(Money).annotate({ description: "Before expenses and tax. Null while a cost is missing." }),
  profit_with_known_costs: Schema.NullOr(Money),
  articles_without_cost: Schema.Int,
  has_gaps: Schema.Boolean.annotate({ description: "Some days are missing or in doubt" }),
  is_provisional: Schema.Boolean.annotate({ description: "Some days are known from daily reports only" }),
  is_unconfirmed: Schema.Boolean.annotate({ description: "Some weeks are known from files that no list confirms" }),
  may_lack_charges: Schema.Boolean.annotate({ description: "Advertising or an advance may yet lower the profit" }),
  url: Address
}).annotate({ identifier: "MonthProfit" })
export type MonthProfit = typeof MonthProfit.Type

export const VerifiedResult = Schema.Struct({
  version_id: VersionId,
  consolidation: Schema.String,
  number: Schema.Int,
  date_from: Day,
  date_to: Day,
  currency: Schema.String,
  verified_at: Schema.NullOr(Timestamp),
  headline: Schema.NullOr(Schema.Struct({ revenue: Money, net_profit: Money, net_assets: Money })).annotate({
    description: "Null for a version that release 0.1 verified, which has no statements"
  }),
  outside_profit: Schema.NullOr(Money).annotate({ description: "Outside shareholders' part of the net profit" }),
  is_estimate: Schema.Boolean.annotate({ description: "Whether the net profit is an estimate" }),
  url: Address
}).annotate({
  identifier: "VerifiedResult",
  description: "The current version of the latest period, among those whose whole perimeter you see"
})
export type VerifiedResult = typeof VerifiedResult.Type

export const StepCode = Schema.Literals([
  "upload_files",
  "start_consolidation",
  "confirm_documents",
  "verify_version",
  "add_entity",
  "connect_account",
  "bring_reports",
  "enter_costs"
])
export type StepCode = typeof StepCode.Type

export const Track = Schema.Struct({
  code: Schema.Literals(["statements", "profit"]),
  status: Schema.Literals(["open", "done", "unused"]).annotate({
    description: "unused: only the other track has been started"
  }),
  steps: Schema.Array(
    Schema.Struct({
      code: StepCode,
      is_done: Schema.Boolean,
      url: Schema.NullOr(Address).annotate({ description: "Null if you cannot take this step" })
    })
  )
}).annotate({ identifier: "FirstSteps" })
export type Track = typeof Track.Type

export const MAX_ITEMS_OF_A_CODE = 20

export const Attention = Schema.Struct({
  items: Schema.Array(Item).annotate({ description: `The most urgent first, up to ${MAX_ITEMS_OF_A_CODE} of a code` }),
  more_items: Schema.Array(Schema.Struct({ code: ItemCode, count: Schema.Int })),
  month_profit: Schema.Array(MonthProfit).annotate({
    description: "From the first of the month in Moscow: one for all accounts, or one each if their currencies differ"
  }),
  more_accounts: Schema.Int.annotate({ description: "How many accounts `month_profit` leaves out" }),
  last_verified: Schema.NullOr(VerifiedResult),
  first_steps: Schema.Array(Track)
}).annotate({ identifier: "Attention" })
export type Attention = typeof Attention.Type
