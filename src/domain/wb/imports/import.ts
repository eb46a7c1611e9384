import { Result, Schema } from "effect"
import { type DateRange, Day, Timestamp, wholeWeeks } from "../../calendar.ts"
import { invalidField, type ValidationError } from "../../errors.ts"
import { ImportId, Uuid, WbAccountId } from "../../ids.ts"
import { message, Message } from "../../language/message.ts"
import { Money } from "../../money.ts"
import { pageQuery } from "../../page.ts"
import { Problem } from "../../problem.ts"
import { Revision } from "../../revision.ts"
import { claimsProblem, expiryDay, type Grant, Lack, NO_TOKEN, problemSentence, withoutCategory } from "../account.ts"
import { Gap } from "../reports/gap.ts"
import { type Category, hasScope } from "../token.ts"
import { FIRST_REPORT_DAY } from "./calls.ts"

/** The kinds that share a report's charges out among articles. An import of reports queues them too. */
export const DetailKind = Schema.Literals(["adverts", "storage", "acceptance"])
export type DetailKind = typeof DetailKind.Type

export const ImportKind = Schema.Literals(["report", "orders", "sales", ...DetailKind.literals])
export type ImportKind = typeof ImportKind.Type

export const ImportSource = Schema.Literals(["api", "file"])
export type ImportSource = typeof ImportSource.Type

export const ImportOrigin = Schema.Literals(["user", "nightly"])
export type ImportOrigin = typeof ImportOrigin.Type

export const ImportStatus = Schema.Literals(["queued", "running", "waiting", "succeeded", "failed", "cancelled"])
export type ImportStatus = typeof ImportStatus.Type

export const isUnfinished = ({ status }: { readonly status: ImportStatus }): boolean =>
  status === "queued" || status === "running" || status === "waiting"

export const isRetryable = ({ status }: { readonly status: ImportStatus }): boolean =>
  status === "failed" || status === "cancelled"

const WaitingFor = Schema.Literals(["rate_limit", "task", "retry", "another_import", "worker"]).annotate({
  description:
    "rate_limit: Wildberries allows no request yet. task: Wildberries is making the report. retry: an attempt failed, see error_message. another_import: the account runs one import of a kind at a time. worker: it is about to be picked up."
})

export const FileOutcome = Schema.Struct({
  code: Schema.Literals([
    "added",
    "part_added",
    "replaced",
    "repeat",
    "filled",
    "api_has_it",
    "superseded",
    "not_counted",
    "week_in_doubt",
    "list_read",
    "number_taken"
  ]).annotate({ description: "Only release 0.1 gave number_taken. Such a file is now refused with REPORT_DIFFERS." }),
  report_id: Schema.NullOr(Schema.String),
  date_from: Day,
  date_to: Day
}).annotate({ identifier: "WbFileOutcome" })
export type FileOutcome = typeof FileOutcome.Type

export const ReplacedReports = Schema.Struct({
  items: Schema.Array(
    Schema.Struct({ id: Uuid, report_id: Schema.NullOr(Schema.String), date_from: Day, date_to: Day, payout: Money })
  ),
  revision: Revision
}).annotate({
  identifier: "WbReplacedReports",
  description: "The stored files that mode=replace would remove. Send their revision as If-Match with it."
})
export type ReplacedReports = typeof ReplacedReports.Type

export const SingleImport = Schema.Struct({
  id: ImportId,
  account_id: WbAccountId,
  kind: ImportKind,
  source: ImportSource,
  origin: ImportOrigin,
  date_from: Schema.NullOr(Day),
  date_to: Schema.NullOr(Day),
  status: ImportStatus,
  waiting_for: Schema.NullOr(WaitingFor),
  attempt: Schema.Int,
  max_attempts: Schema.Int,
  pages: Schema.Int,
  lines: Schema.Int,
  next_attempt_at: Schema.NullOr(Timestamp),
  error_code: Schema.NullOr(Schema.String),
  error_message: Schema.NullOr(Schema.String),
  error_explanation: Schema.NullOr(Message),
  file_name: Schema.NullOr(Schema.String),
  outcomes: Schema.Array(FileOutcome).annotate({ description: "What became of each report of a file" }),
  gaps: Schema.Array(Gap).annotate({ description: "The days of its period that were not whole when it succeeded" }),
  replaces: Schema.NullOr(ReplacedReports).annotate({ description: "For a file that failed with a question" }),
  note: Schema.NullOr(Schema.String).annotate({ description: "`outcomes` and `gaps` in English, one to a line" }),
  created_at: Timestamp,
  started_at: Schema.NullOr(Timestamp),
  finished_at: Schema.NullOr(Timestamp),
  part_of: Schema.NullOr(ImportId).annotate({ description: "The import of reports that queued this one" })
}).annotate({ identifier: "WbImportPart" })
export type SingleImport = typeof SingleImport.Type

export const ImportWork = Schema.Struct({
  status: ImportStatus,
  percent_done: Schema.Int.annotate({ description: "The share of its requests to Wildberries that have been made" }),
  seconds_left: Schema.NullOr(Schema.Int).annotate({
    description:
      "An estimate from the rate limits, the requests left and the imports ahead. Null for a file, and at the end."
  }),
  may_take_longer: Schema.Boolean.annotate({ description: "Wildberries has yet to show how much there is to bring" }),
  finished_at: Schema.NullOr(Timestamp),
  parts: Schema.Array(SingleImport).annotate({ description: "The other imports that it has queued" }),
  left_out: Schema.Array(Schema.Struct({ kind: DetailKind, ...Lack.fields })).annotate({
    description: "What it would have queued too, had the token allowed it"
  })
}).annotate({
  identifier: "WbImportWork",
  description:
    "The import together with its parts. It goes on while any of them does, and has succeeded only if all have."
})
export type ImportWork = typeof ImportWork.Type

export const Import = Schema.Struct({ ...SingleImport.fields, work: ImportWork, revision: Revision }).annotate({
  identifier: "WbImport"
})
export type Import = typeof Import.Type

export const NewImport = Schema.Struct({ date_from: Day, date_to: Day, kind: Schema.optionalKey(ImportKind) }).annotate(
  {
    identifier: "NewWbImport"
  }
)
export type NewImport = typeof NewImport.Type

export const importFilters = {
  ...pageQuery,
  kind: Schema.optionalKey(ImportKind),
  status: Schema.optionalKey(ImportStatus),
  grouped: Schema.optionalKey(Schema.Boolean).annotateKey({
    description: "Leaves out the imports that are parts of another, so that each piece of work is listed once"
  })
}
export const importQuery = { ...importFilters, account_id: Schema.optionalKey(WbAccountId) }
export type ImportQuery = Schema.Struct.Type<typeof importQuery>

export class TokenUnfit extends Problem<TokenUnfit>()(
  "TokenUnfit",
  { code: "WB_TOKEN_UNFIT", status: 409, title: "The account's token does not allow this import" },
  {}
) {}

export class ImportNotRetryable extends Problem<ImportNotRetryable>()(
  "ImportNotRetryable",
  { code: "IMPORT_NOT_RETRYABLE", status: 409, title: "The import cannot be retried" },
  {}
) {}

/** For so long a failed or cancelled import keeps its cursor, its seen lines and its uploaded file. */
export const RESUMABLE_DAYS = 7

export class ImportFileMissing extends Problem<ImportFileMissing>()(
  "ImportFileMissing",
  { code: "FILE_MISSING", status: 409, title: "The import's file is no longer kept" },
  {}
) {}

export class ImportFinished extends Problem<ImportFinished>()(
  "ImportFinished",
  { code: "IMPORT_FINISHED", status: 409, title: "The import has already ended" },
  {}
) {}

export const categoryOf: Record<ImportKind, Category> = {
  report: "finance",
  orders: "statistics",
  sales: "statistics",
  adverts: "promotion",
  storage: "analytics",
  acceptance: "analytics"
}

const categoryNames: Record<Category, Message> = {
  finance: message("CATEGORY_FINANCE"),
  statistics: message("CATEGORY_STATISTICS"),
  promotion: message("CATEGORY_PROMOTION"),
  analytics: message("CATEGORY_ANALYTICS")
}

export const grantFor = (kind: ImportKind, grant: Grant | undefined, now: Date): Result.Result<Grant, TokenUnfit> => {
  const unfit = (cause: string, explanation: Message) =>
    Result.fail(new TokenUnfit({ detail: `${cause} An administrator can set a token.`, explanation }))
  if (grant === undefined) return unfit(NO_TOKEN, message("ACCOUNT_HAS_NO_TOKEN"))
  const problem = claimsProblem(grant, now)
  if (problem === "service") return unfit(problemSentence.service, message("ACCOUNT_TOKEN_FOR_SERVICE"))
  if (problem === "expired") {
    return unfit(problemSentence.expired, message("ACCOUNT_TOKEN_EXPIRED", { day: expiryDay(grant) }))
  }
  const category = categoryOf[kind]
  if (hasScope(grant.scopes, category)) return Result.succeed(grant)
  return unfit(withoutCategory[category], message("TOKEN_LACKS_CATEGORY", { category: categoryNames[category] }))
}

/** What an import asks Wildberries for: no day that cannot have data, and for reports whole weeks. */
export const periodToImport = (
  kind: ImportKind,
  { from, to }: DateRange,
  today: Day
): Result.Result<DateRange, ValidationError> => {
  if (to < from) return Result.fail(invalidField("date_to", message("DAY_BEFORE_START", { first: from })))
  if (from > today) return Result.fail(invalidField("date_from", message("DAY_IN_FUTURE")))
  if (to < FIRST_REPORT_DAY) {
    return Result.fail(invalidField("date_to", message("DAY_BEFORE_WB_DATA", { first: FIRST_REPORT_DAY })))
  }
  const period = { from: from < FIRST_REPORT_DAY ? FIRST_REPORT_DAY : from, to: to > today ? today : to }
  return Result.succeed(kind === "report" ? wholeWeeks(period) : period)
}
