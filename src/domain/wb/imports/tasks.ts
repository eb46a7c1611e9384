import { Array as Arr, Schema } from "effect"
import { addDays, type DateRange, daysOf } from "../../calendar.ts"
import { WireAmount, WireIdOrZero, WireMoment, WireText } from "../wire.ts"

// Wildberries makes the reports of storage and acceptance as tasks: Svod creates one for a few days, asks until it is
// done, and downloads it.

export const taskKinds = {
  storage: { create: "storageTask", status: "storageStatus", download: "storageRows", windowDays: 8 },
  acceptance: { create: "acceptanceTask", status: "acceptanceStatus", download: "acceptanceRows", windowDays: 31 }
} as const
export type TaskKind = keyof typeof taskKinds

// It goes into a path.
const TaskId = Schema.String.check(Schema.isPattern(/^[\w-]{1,100}$/u, { expected: "a task's id" }))

export const CreatedTask = Schema.Struct({ data: Schema.Struct({ taskId: TaskId }) })

export const TaskState = Schema.Struct({ data: Schema.Struct({ status: Schema.String }) })

export const StorageRow = Schema.Struct({
  date: WireMoment,
  nmId: WireIdOrZero,
  barcode: WireText,
  size: WireText,
  warehousePrice: WireAmount
})
export type StorageRow = typeof StorageRow.Type

export const AcceptanceRow = Schema.Struct({
  shkCreateDate: WireMoment,
  incomeId: WireIdOrZero,
  nmID: WireIdOrZero,
  total: WireAmount
})
export type AcceptanceRow = typeof AcceptanceRow.Type

/** Times are milliseconds since 1970. */
const Task = Schema.Struct({ id: TaskId, createdAt: Schema.Finite, askAt: Schema.Finite, isDone: Schema.Boolean })
export type Task = typeof Task.Type

/** How many windows are stored, the next one's task, and how many of its tasks Wildberries has lost. */
export const TaskCursor = Schema.Struct({ done: Schema.Int, task: Schema.NullOr(Task), lost: Schema.Int })
export type TaskCursor = typeof TaskCursor.Type

export const windowAfter = (done: number): TaskCursor => ({ done, task: null, lost: 0 })

/** The latest days come first, since a seller looks at those first. Wildberries wants an end later than the start. */
export const taskWindows = (kind: TaskKind, period: DateRange): Array<DateRange> =>
  Arr.chunksOf(daysOf(period).toReversed(), taskKinds[kind].windowDays).map((days) => ({
    from: days.length === 1 ? addDays(days[0], -1) : Arr.lastNonEmpty(days),
    to: days[0]
  }))

export const LOST_TASKS_PER_ATTEMPT = 3

const MINUTE = 60_000
const LONGEST_TASK_MS = 3 * 60 * MINUTE
const SHORTEST_WAIT_MS = 50

/** A status that Svod does not know is waited out, as `new` and `processing` are. */
export const outcomeOfTask = (status: string, ageMs: number): "done" | "lost" | "pending" => {
  if (status === "done") return "done"
  return status === "purged" || status === "canceled" || ageMs > LONGEST_TASK_MS ? "lost" : "pending"
}

/** A task is never done at once, and with a base token a question that comes too early costs half an hour. */
export const firstWaitMs = (statusPauseMs: number): number => Math.min(statusPauseMs, MINUTE)

/** The longer a task has taken, the less often Svod asks. */
export const nextWaitMs = (ageMs: number): number => Math.min(Math.max(ageMs / 4, SHORTEST_WAIT_MS), MINUTE)
