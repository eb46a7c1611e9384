import { Array as Arr, Option, Schema } from "effect"
import { type DateRange, daysOf, weeksOf } from "../../calendar.ts"
import type { TokenType } from "../token.ts"
import { chargeMonths } from "./advert-charges.ts"
import { type Call, mayCall, pauseBetween, REPORT_PAGE_LINES } from "./calls.ts"
import { AdvertCursor, advertRequests, STATS_DAYS } from "./feeds.ts"
import { type ImportKind, type ImportStatus, isUnfinished } from "./import.ts"
import { firstWaitMs, TaskCursor, type TaskKind, taskKinds, taskWindows, windowAfter } from "./tasks.ts"

// An import spends nearly all of its time waiting for Wildberries' limits, so its requests measure its progress.

export interface ImportState {
  readonly kind: ImportKind
  readonly period: DateRange
  readonly pages: number
  readonly cursor: unknown
}

export interface AccountPace {
  readonly tokenType: TokenType
  /** The usual size of the account's reports, or 0 before the first. */
  readonly linesPerWeek: number
  readonly rateScale: number
  /** Milliseconds from now until each call may be made. */
  readonly freeIn: Readonly<Partial<Record<Call, number>>>
}

export interface Requests {
  readonly done: number
  /** In the order in which they will be made. */
  readonly left: ReadonlyArray<Call>
  /** Wildberries has yet to show how much there is, so there can be more. */
  readonly mayBeMore: boolean
}

const times = <A>(count: number, item: A): Array<A> => Array.from({ length: Math.max(0, count) }, () => item)

const ofReport = ({ pages, period }: ImportState, { linesPerWeek, tokenType }: AccountPace): Requests => {
  const expectedPages = Math.max(1, Math.ceil((weeksOf(period).length * linesPerWeek) / REPORT_PAGE_LINES))
  const closing = mayCall("list", tokenType) ? "list" : "detailed"
  return { done: pages, left: [...times<Call>(expectedPages - pages, "detailed"), closing], mayBeMore: true }
}

const ofAdverts = ({ cursor, period }: ImportState): Requests =>
  Option.match(Schema.decodeUnknownOption(AdvertCursor)(cursor), {
    onNone: () => ({
      done: 0,
      left: [
        "campaigns",
        ...times<Call>(chargeMonths(period, []).length, "charges"),
        ...times<Call>(Math.ceil(daysOf(period).length / STATS_DAYS), "fullstats")
      ],
      mayBeMore: true
    }),
    onSome: (plan) => ({
      done: plan.done + 1,
      left: advertRequests(period, plan)
        .slice(plan.done)
        .map(({ call }) => call),
      mayBeMore: false
    })
  })

const ofTasks = (kind: TaskKind, { cursor, period }: ImportState): Requests => {
  const { create, download, status } = taskKinds[kind]
  const perWindow = [create, status, download]
  const { done: windows, task } = Option.getOrElse(Schema.decodeUnknownOption(TaskCursor)(cursor), () => windowAfter(0))
  const ofThisWindow = task === null ? 0 : perWindow.indexOf(task.isDone ? download : status)
  const done = windows * perWindow.length + ofThisWindow
  return {
    done,
    left: taskWindows(kind, period)
      .flatMap(() => perWindow)
      .slice(done),
    mayBeMore: false
  }
}

export const requestsOf = (job: ImportState, pace: AccountPace): Requests => {
  switch (job.kind) {
    case "report":
      return ofReport(job, pace)
    case "orders":
    case "sales":
      return { done: job.pages, left: times(job.pages === 0 ? 2 : 1, job.kind), mayBeMore: true }
    case "adverts":
      return ofAdverts(job)
    case "storage":
    case "acceptance":
      return ofTasks(job.kind, job)
  }
}

const ANSWER_MS = 500

const statusCalls = new Set<Call>([taskKinds.storage.status, taskKinds.acceptance.status])

export interface Turn {
  /** Milliseconds from now until its next attempt. */
  readonly waitMs: number
  readonly left: ReadonlyArray<Call>
}

/** Plays a queue's requests against the rate limits, and gives the milliseconds from now at which each import ends. */
export const endsOfQueue = (
  queue: ReadonlyArray<Turn>,
  { freeIn, rateScale, tokenType }: AccountPace
): Array<number> => {
  const freeAt = { ...freeIn }
  let now = 0
  return queue.map(({ left, waitMs }) => {
    now = Math.max(now, waitMs)
    for (const [index, call] of left.entries()) {
      const pauseMs = pauseBetween(call, tokenType)
      const awaitsNewTask = index > 0 && statusCalls.has(call)
      now = Math.max(now + (awaitsNewTask ? firstWaitMs(pauseMs) * rateScale : 0), freeAt[call] ?? 0) + ANSWER_MS
      freeAt[call] = now + pauseMs * rateScale
    }
    return now
  })
}

const mostTellingFirst = ["running", "waiting", "queued", "failed", "cancelled"] as const

/** Work goes on while any part does, and has succeeded only if all have. */
export const statusOfWork = (statuses: ReadonlyArray<ImportStatus>): ImportStatus =>
  mostTellingFirst.find((status) => statuses.includes(status)) ?? "succeeded"

/** It stays below 100 until every part has succeeded. */
export const percentDone = (parts: ReadonlyArray<Requests & { readonly status: ImportStatus }>): number => {
  if (parts.every(({ status }) => status === "succeeded")) return 100
  const [done, all] = Arr.reduce(parts, [0, 0] as readonly [number, number], ([made, total], part) => {
    const size = part.done + part.left.length
    return [made + (part.status === "succeeded" ? size : part.done), total + size] as const
  })
  return Math.min(99, Math.floor((100 * done) / Math.max(1, all)))
}

export const mayTakeLonger = (parts: ReadonlyArray<Requests & { readonly status: ImportStatus }>): boolean =>
  parts.some((part) => isUnfinished(part) && part.mayBeMore)
