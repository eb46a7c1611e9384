// What needs a person in the Wildberries accounts. A cause is listed without its consequences.
import { Array as Arr, type Cron } from "effect"
import { addDays, type Dates, type Day, isCovered, sundayOf, weeksOf, weeksOfDays } from "../calendar.ts"
import type { WbAccountId } from "../ids.ts"
import { type Message, message } from "../language/message.ts"
import { isExpiringSoon, type TokenProblem } from "../wb/account.ts"
import type { NewFines } from "../wb/fines.ts"
import { type ImportKind, isUnfinished } from "../wb/imports/import.ts"
import { periodsOf } from "../wb/imports/nightly.ts"
import { reasonOf } from "../wb/profit/charges.ts"
import { canBeEmpty, DAYS_TO_ISSUE_A_REPORT } from "../wb/reports/coverage.ts"
import { faultyGaps, type Gap } from "../wb/reports/gap.ts"
import { wbAddress } from "./addresses.ts"
import type { Action } from "./attention.ts"
import { datesOf, isSyncOverdue, openFailures, type RecentImport, type SyncState } from "./imports.ts"
import { causeOf, type Concern } from "./items.ts"

export interface AccountFacts {
  readonly id: WbAccountId
  readonly name: string
  readonly currency: string
  readonly tokenProblem: TokenProblem | null
  readonly tokenExpiresAt: string | null
  readonly tokenReplacedAt: string | null
  /** What the token's own claims allow. */
  readonly importableKinds: ReadonlyArray<ImportKind>
  readonly imports: ReadonlyArray<RecentImport>
  readonly sync: SyncState
  /** Since the account's first week. */
  readonly gaps: ReadonlyArray<Gap>
  readonly lastReportDay: Day | null
  readonly articlesWithoutCost: number
  readonly fines: NewFines | undefined
}

export interface Moment {
  readonly now: Date
  readonly today: Day
  readonly syncSchedule: Cron.Cron | "off"
}

const about = ({ id }: AccountFacts, ...identity: Array<string>): Pick<Concern, "identity" | "ids"> => ({
  identity: [id, ...identity],
  ids: { account_id: id }
})

const replacingToken = ({ id }: AccountFacts): Pick<Concern, "action" | "shownAt"> => ({
  action: { code: "replace_token", url: wbAddress("accounts", { account: id, open: "token" }) },
  shownAt: wbAddress("accounts", { account: id })
})

const tokenConcerns = (facts: AccountFacts, now: Date): Array<Concern> => {
  const { name: account, tokenProblem, tokenExpiresAt: expires_at } = facts
  if (expires_at === null) return []
  const toReplace = (says: Message): Concern => ({
    says,
    ...about(facts, expires_at.slice(0, 10)),
    ...replacingToken(facts)
  })
  if (tokenProblem === "expired") return [toReplace(message("TOKEN_HAS_EXPIRED", { account, expires_at }))]
  if (tokenProblem !== null) return [toReplace(message("TOKEN_NOT_ACCEPTED", { account }))]
  return isExpiringSoon(expires_at, now) ? [toReplace(message("TOKEN_EXPIRES_SOON", { account, expires_at }))] : []
}

const fileFailure = (facts: AccountFacts, job: RecentImport): Concern => ({
  says: message("REPORT_FILE_FAILED", { account: facts.name, file: job.file_name ?? "", cause: causeOf(job) }),
  identity: [job.id],
  ids: { account_id: facts.id, import_ids: [job.id] },
  date: job.finished_at ?? "",
  action: { code: "upload_report", url: wbAddress("imports", { account: facts.id, open: "upload", import: job.id }) },
  shownAt: wbAddress("imports", { account: facts.id })
})

/** The account itself shows these faults while they last, and its failed imports are then not listed. */
const SHOWN_BY_ACCOUNT = new Set<string | null>(["WB_UNAUTHORIZED", "WB_TOKEN_UNFIT"])
/** Only a failed import shows these, and no retry helps until the token is replaced. */
const SHOWN_BY_IMPORT = new Set<string | null>(["WB_FORBIDDEN", "WB_PAYMENT_REQUIRED", "WB_TOKEN_UNREADABLE"])

const tokenFaultOf = (facts: AccountFacts, { error_code, finished_at }: RecentImport): "lasts" | "mended" | "none" => {
  if (SHOWN_BY_ACCOUNT.has(error_code)) return "mended"
  if (!SHOWN_BY_IMPORT.has(error_code)) return "none"
  return (facts.tokenReplacedAt ?? "") > (finished_at ?? "") ? "mended" : "lasts"
}

/** For imports that failed for the same reason, oldest first. */
const apiFailure = (facts: AccountFacts, jobs: Arr.NonEmptyReadonlyArray<RecentImport>): Concern => {
  const [first, last] = [Arr.headNonEmpty(jobs), Arr.lastNonEmpty(jobs)]
  const days = datesOf(jobs)
    .flatMap(({ date_from, date_to }) => [date_from, date_to])
    .toSorted()
  const what = { account: facts.name, date_from: days[0] ?? "", date_to: days.at(-1) ?? "" }
  const failed = { ...what, failed_at: last.finished_at ?? "", cause: causeOf(last) }
  const tokenFault = tokenFaultOf(facts, last)
  const retry: Action = { code: "retry_imports", url: wbAddress("imports", { account: facts.id }) }
  const says = (): Message => {
    // The cause's advice to replace the token would now be wrong.
    if (tokenFault === "mended") return message("IMPORT_INTERRUPTED", what)
    const isNightly = jobs.every(({ origin }) => origin === "nightly")
    return isNightly ? message("NIGHTLY_SYNC_FAILED", failed) : message("IMPORT_FAILED", failed)
  }
  return {
    says: says(),
    identity: [first.id],
    ids: {
      account_id: facts.id,
      import_ids: jobs.map(({ id }) => id),
      kinds: Arr.dedupe(jobs.map(({ kind }) => kind))
    },
    date: failed.failed_at,
    ...(tokenFault === "lasts" ? replacingToken(facts) : { action: retry })
  }
}

const isAbsence = (gap: Gap): boolean => canBeEmpty(gap) || gap.reason === "missing_report"

const wayToFill = (facts: AccountFacts, gaps: ReadonlyArray<Gap>, { date_from, date_to }: Dates): Action => {
  const days = { account: facts.id, from: date_from, to: date_to }
  if (gaps.every(({ reason }) => reason === "empty")) {
    return { code: "confirm_no_sales", url: wbAddress("", { ...days, open: "no-sales" }) }
  }
  return facts.tokenProblem === null && facts.importableKinds.includes("report")
    ? { code: "import_reports", url: wbAddress("", { ...days, open: "import" }) }
    : { code: "upload_report", url: wbAddress("", { ...days, open: "upload" }) }
}

/** One for each run of weeks. */
const missingReports = (facts: AccountFacts, gaps: ReadonlyArray<Gap>): Array<Concern> =>
  periodsOf(weeksOfDays(gaps)).map(({ from, to }) => {
    const dates = { date_from: from, date_to: to }
    const own = gaps.filter(({ date_from }) => date_from >= from && date_from <= to)
    return {
      says: message("REPORTS_MISSING", { account: facts.name, count: weeksOf({ from, to }).length, ...dates }),
      ...about(facts, from),
      date: to,
      action: wayToFill(facts, own, dates),
      shownAt: wbAddress("", { account: facts.id, from, to })
    }
  })

/** One for each week. */
const doubtfulReports = (facts: AccountFacts, gaps: ReadonlyArray<Gap>): Array<Concern> =>
  weeksOfDays(gaps).map((week) => {
    const reasons = Arr.dedupe(
      gaps.filter((gap) => sundayOf(gap.date_from) === sundayOf(week)).map((gap) => gap.reason)
    )
    const fields = { account: facts.name, date_from: week, date_to: sundayOf(week) }
    return {
      says: reasons.includes("mismatched") ? message("REPORT_MISMATCHED", fields) : message("REPORT_IN_DOUBT", fields),
      identity: [facts.id, week],
      ids: { account_id: facts.id, reasons },
      date: week,
      action: { code: "check_report", url: wbAddress("reports", { account: facts.id, week }) }
    }
  })

const reportConcerns = (facts: AccountFacts, failures: ReadonlyArray<RecentImport>, isCutOff: boolean, today: Day) => {
  const ofReports = (jobs: ReadonlyArray<RecentImport>) => datesOf(jobs.filter(({ kind }) => kind === "report"))
  const [onTheirWay, failed] = [ofReports(facts.imports.filter(isUnfinished)), ofReports(failures)]
  const gaps = faultyGaps(facts.gaps).filter((gap) => !isCovered(gap, onTheirWay))
  const isDue = (gap: Gap): boolean => addDays(sundayOf(gap.date_to), DAYS_TO_ISSUE_A_REPORT) <= today
  const hasListedCause = (gap: Gap): boolean =>
    isCovered(gap, failed) || (isCutOff && gap.date_from > (facts.lastReportDay ?? ""))
  const missing = gaps.filter((gap) => isAbsence(gap) && isDue(gap) && !hasListedCause(gap))
  const doubtful = gaps.filter((gap) => !isAbsence(gap))
  return [...missingReports(facts, missing), ...doubtfulReports(facts, doubtful)]
}

const lackingCosts = (facts: AccountFacts): Concern => ({
  says: message("ARTICLES_WITHOUT_COST", { account: facts.name, count: facts.articlesWithoutCost }),
  ...about(facts),
  action: { code: "enter_costs", url: wbAddress("costs", { account: facts.id }) }
})

const newFines = (facts: AccountFacts, { amount, date_from, date_to, wording }: NewFines): Concern => ({
  says: message("NEW_FINES", {
    account: facts.name,
    amount,
    currency: facts.currency,
    date_from,
    reason: reasonOf(wording)
  }),
  identity: [facts.id, date_to, amount],
  ids: { account_id: facts.id, date_to },
  date: date_to,
  action: {
    code: "mark_fines_seen",
    url: wbAddress("", { account: facts.id, from: date_from, to: date_to, open: "fines" })
  }
})

const concernsOfAccount = (facts: AccountFacts, isStalled: boolean, { now, today }: Moment): Array<Concern> => {
  const failures = openFailures(facts.imports, now)
  const files = failures.filter(({ source }) => source === "file")
  const retryable = failures.filter(
    ({ source, kind }) => source === "api" && facts.tokenProblem === null && facts.importableKinds.includes(kind)
  )
  const byCause = Object.values(Arr.groupBy(retryable, ({ error_code }): string => error_code ?? ""))
  const isCutOff = isStalled || facts.tokenProblem !== null
  return [
    ...tokenConcerns(facts, now),
    ...byCause.map((jobs) => apiFailure(facts, jobs)),
    ...files.map((job) => fileFailure(facts, job)),
    ...reportConcerns(facts, [...retryable, ...files], isCutOff, today),
    ...(facts.fines === undefined ? [] : [newFines(facts, facts.fines)]),
    ...(facts.articlesWithoutCost > 0 ? [lackingCosts(facts)] : [])
  ]
}

/** The sync serves every account, so its silence is one matter. */
const stalledSync = (stalled: Arr.NonEmptyReadonlyArray<AccountFacts>, today: Day): Concern => {
  const endedAt = ({ sync }: AccountFacts): string => sync.last_ended_at ?? ""
  const longest = stalled.reduce((a, b) => (endedAt(b) < endedAt(a) ? b : a))
  const [account, since] = [longest.id, endedAt(longest)]
  return {
    says: message("NIGHTLY_SYNC_STALLED", { count: stalled.length, since }),
    identity: [since.slice(0, 10)],
    ids: { account_ids: stalled.map(({ id }) => id) },
    action: {
      code: "import_reports",
      url: wbAddress("imports", { account, from: addDays(since.slice(0, 10), -7), to: today, open: "import" })
    },
    shownAt: wbAddress("imports", { account })
  }
}

export const accountConcerns = (accounts: ReadonlyArray<AccountFacts>, moment: Moment): Array<Concern> => {
  const { syncSchedule, now, today } = moment
  const stalled = accounts.filter(({ tokenProblem, importableKinds, sync }) => {
    const isSynced = syncSchedule !== "off" && tokenProblem === null && importableKinds.length > 0
    return isSynced && isSyncOverdue(sync, syncSchedule, now)
  })
  return [
    ...(Arr.isArrayNonEmpty(stalled) ? [stalledSync(stalled, today)] : []),
    ...accounts.flatMap((facts) => concernsOfAccount(facts, stalled.includes(facts), moment))
  ]
}
