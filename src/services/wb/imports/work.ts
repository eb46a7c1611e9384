import { Array as Arr, Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { ImportId, type WbAccountId } from "../../../domain/ids.ts"
import { lackOf } from "../../../domain/wb/account.ts"
import { Call, pauseBetween } from "../../../domain/wb/imports/calls.ts"
import {
  categoryOf,
  type DetailKind,
  ImportKind,
  type ImportWork,
  isUnfinished,
  type SingleImport
} from "../../../domain/wb/imports/import.ts"
import {
  type AccountPace,
  endsOfQueue,
  mayTakeLonger,
  percentDone,
  type Requests,
  requestsOf,
  statusOfWork
} from "../../../domain/wb/imports/progress.ts"
import { TokenType } from "../../../domain/wb/token.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { queueOrder } from "./claim.ts"

const readPace = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  const { wbRateScale: rateScale } = yield* Settings
  const { lines, token_type } = yield* oneRow(
    Schema.Struct({ token_type: Schema.NullOr(TokenType), lines: Schema.Finite }),
    sql`
      SELECT token_type, coalesce((
        SELECT sum(lines) / count(DISTINCT week) FROM wb_reports WHERE account_id = account.id AND is_counted
      ), 0)::float8 AS lines
      FROM wb_accounts account WHERE id = ${accountId}`
  )
  const buckets = yield* allRows(
    Schema.Struct({ call: Call, taken_ms: Schema.Finite, blocked_ms: Schema.Finite }),
    sql`
      SELECT call, (extract(epoch FROM greatest(taken_at, 'epoch') - now()) * 1000)::float8 AS taken_ms,
             coalesce(extract(epoch FROM blocked_until - now()) * 1000, 0)::float8 AS blocked_ms
      FROM wb_buckets JOIN wb_accounts USING (seller_id) WHERE id = ${accountId} AND call = ANY(${Call.literals}::text[])`
  )
  const tokenType = token_type ?? "personal"
  const freeIn = buckets.map(({ blocked_ms, call, taken_ms }): [Call, number] => [
    call,
    Math.max(blocked_ms, taken_ms + pauseBetween(call, tokenType) * rateScale)
  ])
  const pace: AccountPace = { tokenType, linesPerWeek: lines, rateScale, freeIn: Object.fromEntries(freeIn) }
  return pace
})

const Planned = Schema.Struct({
  id: ImportId,
  kind: ImportKind,
  date_from: Day,
  date_to: Day,
  pages: Schema.Int,
  cursor: Schema.Unknown,
  is_unfinished: Schema.Boolean,
  wait_ms: Schema.Finite
})

interface Outlook extends Requests {
  readonly endsInMs?: number
}

/** What these imports have done and have left, with all that is ahead of them in their account's queues. */
const readOutlooks = Effect.fnUntraced(function* (accountId: WbAccountId, ids: ReadonlyArray<ImportId>) {
  const sql = yield* Database
  const pace = yield* readPace(accountId)
  const unfinished = sql`status IN ('queued', 'running', 'waiting')`
  const rows = yield* allRows(
    Planned,
    sql`
      SELECT id, kind, date_from, date_to, pages, cursor, ${unfinished} AS is_unfinished,
             coalesce(extract(epoch FROM next_attempt_at - now()) * 1000, 0)::float8 AS wait_ms
      FROM wb_imports
      WHERE account_id = ${accountId} AND source = 'api' AND (${unfinished} OR id = ANY(${ids}::uuid[]))
      ORDER BY ${sql.literal(queueOrder)}`
  )
  const jobs = rows.map((row) => ({
    ...row,
    ...requestsOf({ ...row, period: { from: row.date_from, to: row.date_to } }, pace),
    waitMs: row.wait_ms
  }))
  const outlooks = new Map<ImportId, Outlook>(jobs.map((job) => [job.id, job]))
  for (const kind of ImportKind.literals) {
    const queue = jobs.filter((job) => job.kind === kind && job.is_unfinished)
    for (const [job, endsInMs] of Arr.zip(queue, endsOfQueue(queue, pace))) outlooks.set(job.id, { ...job, endsInMs })
  }
  return outlooks
})

/** An import with the imports that it has queued. */
export interface Whole {
  readonly job: SingleImport
  readonly parts: ReadonlyArray<SingleImport>
  readonly leftOut: ReadonlyArray<DetailKind>
}

const membersOf = ({ job, parts }: Whole): Array<SingleImport> => [job, ...parts]

// A file's import makes no request, and one that has succeeded needs no reckoning.
const NO_REQUESTS: Outlook = { done: 0, left: [], mayBeMore: false }

const workOf = (whole: Whole, outlooks: ReadonlyMap<ImportId, Outlook>): ImportWork => {
  const members = membersOf(whole).map((job) => ({ ...(outlooks.get(job.id) ?? NO_REQUESTS), ...job }))
  const ends = members.flatMap(({ endsInMs }) => endsInMs ?? [])
  const endings = members.flatMap(({ finished_at }) => finished_at ?? [])
  return {
    status: statusOfWork(members.map(({ status }) => status)),
    percent_done: percentDone(members),
    seconds_left: ends.length === 0 ? null : Math.ceil(Math.max(...ends) / 1000),
    may_take_longer: mayTakeLonger(members),
    finished_at: members.some(isUnfinished) ? null : (endings.toSorted().at(-1) ?? null),
    parts: whole.parts,
    left_out: whole.leftOut.map((kind) => ({ kind, ...lackOf(categoryOf[kind]) }))
  }
}

/** Reads what the progress of these pieces of work depends on, and gives the function that describes one. */
export const readWork = Effect.fnUntraced(function* (wholes: ReadonlyArray<Whole>) {
  const open = wholes.map(membersOf).filter((members) => members.some(({ status }) => status !== "succeeded"))
  const byAccount = Object.values(Arr.groupBy(open.flat(), ({ account_id }) => String(account_id)))
  const found = yield* Effect.forEach(byAccount, (jobs) =>
    readOutlooks(
      jobs[0].account_id,
      jobs.map(({ id }) => id)
    )
  )
  const outlooks = new Map(found.flatMap((ofAccount) => [...ofAccount]))
  return (whole: Whole): ImportWork => workOf(whole, outlooks)
})
