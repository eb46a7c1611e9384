import { randomUUID } from "node:crypto"
import type { DateRange } from "../../domain/calendar.ts"
import type { TaskKind } from "../../domain/wb/imports/tasks.ts"

export type TaskStatus = "new" | "processing" | "done" | "purged" | "canceled"

/** One seller's tasks. */
export interface Tasks {
  readonly create: (kind: TaskKind, period: DateRange) => string
  readonly find: (kind: TaskKind, id: string) => { readonly period: DateRange; readonly status: TaskStatus } | undefined
  /** A task stays purged or canceled. Any other status lasts for one request. */
  readonly force: (id: string, status: TaskStatus) => void
}

const MAKING_MS = 4000
const KEPT_MS = 2 * 60 * 60 * 1000

export const makeTasks = (rateScale: number): Tasks => {
  const tasks = new Map<string, { readonly kind: TaskKind; readonly period: DateRange; readonly at: number }>()
  const forced = new Map<string, TaskStatus>()
  const statusAfter = (ageMs: number): TaskStatus => {
    if (ageMs > KEPT_MS) return "purged"
    return ageMs < MAKING_MS * rateScale ? "processing" : "done"
  }
  return {
    create: (kind, period) => {
      const id = randomUUID()
      tasks.set(id, { kind, period, at: Date.now() })
      return id
    },
    find: (kind, id) => {
      const task = tasks.get(id)
      if (task?.kind !== kind) return undefined
      const status = forced.get(id) ?? statusAfter(Date.now() - task.at)
      if (status !== "purged" && status !== "canceled") forced.delete(id)
      return { period: task.period, status }
    },
    force: (id, status) => void forced.set(id, status)
  }
}
