import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"

export const AccountWeek = Schema.Struct({
  account_id: Schema.NullOr(WbAccountId).annotate({ description: "Null where there is no account at all" }),
  date_from: Day,
  date_to: Day
}).annotate({ identifier: "AccountWeek" })
export type AccountWeek = typeof AccountWeek.Type

/** Days of one week whose figures cannot be trusted. */
export const Gap = Schema.Struct({
  ...AccountWeek.fields,
  reason: Schema.Literals([
    "not_imported",
    "partial",
    "mismatched",
    "empty",
    "missing_report",
    "provisional",
    "unread_column",
    "overlapping",
    "unlisted",
    "other_account"
  ]).annotate({
    description:
      "partial: only some of the week has come. mismatched: its lines do not add up to Wildberries' totals. empty: Wildberries had no report for it when asked. missing_report: a listed report has no lines. provisional: there are only daily reports. unread_column: a file has amounts under an unknown header. overlapping: two reports of one type cover these days, and only one counts. unlisted: a file with no number is none of the listed reports. other_account: the API has brought a file's report into another account."
  })
}).annotate({ identifier: "Gap" })
export type Gap = typeof Gap.Type

/** Such days have their figures, from daily reports, and only wait for the weekly one. */
export const isProvisional = ({ reason }: Pick<Gap, "reason">): boolean => reason === "provisional"

/** The gaps whose figures are missing or in doubt. */
export const faultyGaps = (gaps: ReadonlyArray<Gap>): Array<Gap> => gaps.filter((gap) => !isProvisional(gap))
