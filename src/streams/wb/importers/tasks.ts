import { Clock, Effect, identity, Schema } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import { message } from "../../../domain/language/message.ts"
import { pauseBetween } from "../../../domain/wb/imports/calls.ts"
import { ImportFailure, MustWait } from "../../../domain/wb/imports/errors.ts"
import {
  firstWaitMs,
  LOST_TASKS_PER_ATTEMPT,
  nextWaitMs,
  outcomeOfTask,
  type Task,
  TaskCursor,
  type TaskKind,
  taskKinds,
  taskWindows,
  windowAfter
} from "../../../domain/wb/imports/tasks.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { type Rows, type WbRequest, Wildberries } from "../../../layers/wb/client.ts"
import { acceptanceTable, replaceDays, storageTable, type TaskTable } from "../../../services/wb/feeds/task-rows.ts"
import { paced, type Run } from "../../../services/wb/imports/paced.ts"
import { commitStep, fetchPage, finish, goOn, paginate } from "../paging.ts"

const moveTo = (run: Run, cursor: TaskCursor) => commitStep(run, Effect.succeed(goOn(cursor)))

const createTask = Effect.fnUntraced(function* (kind: TaskKind, run: Run, cursor: TaskCursor, window: DateRange) {
  const wildberries = yield* Wildberries
  const { wbRateScale } = yield* Settings
  const { data } = yield* paced(run, wildberries.createTask(kind, window), identity)
  const createdAt = yield* Clock.currentTimeMillis
  const askAt = createdAt + firstWaitMs(pauseBetween(taskKinds[kind].status, run.grant.type)) * wbRateScale
  return yield* moveTo(run, { ...cursor, task: { id: data.taskId, createdAt, askAt, isDone: false } })
})

/** The next step creates the task again. After a few in a row the attempt fails, and the next one counts afresh. */
const forgetTask = Effect.fnUntraced(function* (run: Run, cursor: TaskCursor, status: string) {
  const lost = (cursor.lost + 1) % LOST_TASKS_PER_ATTEMPT
  const step = yield* moveTo(run, { ...cursor, task: null, lost })
  if (lost > 0) return step
  return yield* new ImportFailure({
    code: "WB_TASK_FAILED",
    message: `Wildberries did not deliver the report that it was asked to make, ${LOST_TASKS_PER_ATTEMPT} times in a row (last status: ${status.slice(0, 50)}). The fault is on its side; try again later.`,
    explanation: message("WB_TASK_FAILED"),
    final: false
  })
})

const checkTask = Effect.fnUntraced(function* (kind: TaskKind, run: Run, cursor: TaskCursor, task: Task) {
  const wildberries = yield* Wildberries
  const waitMs = task.askAt - (yield* Clock.currentTimeMillis)
  if (waitMs > 0) return yield* new MustWait({ waitMs, forTask: true })
  const { data } = yield* paced(run, wildberries.taskState(kind, task.id), identity)
  const now = yield* Clock.currentTimeMillis
  const ageMs = now - task.createdAt
  const outcome = outcomeOfTask(data.status, ageMs)
  if (outcome === "lost") return yield* forgetTask(run, cursor, data.status)
  return yield* moveTo(run, {
    ...cursor,
    task: { ...task, askAt: now + nextWaitMs(ageMs), isDone: outcome === "done" }
  })
})

const importTasks = <Row>(
  kind: TaskKind,
  table: TaskTable<Row>,
  download: (wildberries: Wildberries["Service"], taskId: string) => WbRequest<Rows<Row>>
) =>
  paginate({
    resume: (run) => Effect.sync(() => Schema.decodeUnknownSync(TaskCursor)(run.cursor ?? windowAfter(0))),
    step: Effect.fnUntraced(function* (run: Run, cursor: TaskCursor) {
      const { done, task } = cursor
      const [window, nextWindow] = taskWindows(kind, run.period).slice(done)
      if (window === undefined) return yield* commitStep(run, Effect.succeed(finish()))
      if (task === null) return yield* createTask(kind, run, cursor, window)

      const advance = (lines: number) =>
        nextWindow === undefined ? finish({ pages: 1, lines }) : goOn(windowAfter(done + 1), { pages: 1, lines })
      const store = (rows: Rows<Row>) => Effect.map(replaceDays(run, table, window, rows), advance)
      const request = download(yield* Wildberries, task.id)
      return yield* Effect.gen(function* () {
        return task.isDone ? yield* fetchPage(run, request, store) : yield* checkTask(kind, run, cursor, task)
      }).pipe(
        Effect.catchIf(
          (error) => error._tag === "WbRefused" && error.status === 404,
          () => forgetTask(run, cursor, "not found")
        )
      )
    })
  })

export const importStorage = importTasks("storage", storageTable, ({ storageRows }, id) => storageRows(id))

export const importAcceptance = importTasks("acceptance", acceptanceTable, ({ acceptanceRows }, id) =>
  acceptanceRows(id)
)
