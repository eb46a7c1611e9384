import { Iterable as Iter } from "effect"
import { type Answer, problem } from "./endpoints.ts"
import type { Row } from "./seller.ts"
import type { TaskStatus } from "./tasks.ts"

/** What goes wrong with one request. `afterRows` counts the rows sent first. */
export type Fault =
  | { readonly kind: "none" }
  | { readonly kind: "status"; readonly status: number }
  | { readonly kind: "throttle"; readonly retrySeconds: number }
  | { readonly kind: "html"; readonly status: number }
  /** Closes the connection before the headers. */
  | { readonly kind: "reset" }
  /** Never sends the headers. */
  | { readonly kind: "silence" }
  /** Stops sending until `until` settles, or for ever. */
  | { readonly kind: "stall"; readonly afterRows: number; readonly until?: Promise<unknown> }
  /** Stops in the middle of a row; `cleanly` ends the response as if it were complete. */
  | { readonly kind: "cut"; readonly afterRows: number; readonly cleanly?: boolean }
  | { readonly kind: "refuseFields" }
  /** Does not recognize the names in `fields`, and answers 200 with little more than the ids. */
  | { readonly kind: "misreadFields" }
  | { readonly kind: "ignoreCursor" }
  /** The task that the request names turns out to have this status. */
  | { readonly kind: "task"; readonly status: TaskStatus }
  | { readonly kind: "rows"; readonly rows: ReadonlyArray<Row> }

export const throttled = (retrySeconds: number): Answer => ({
  ...problem(429, "too many requests"),
  headers: {
    "x-ratelimit-retry": String(retrySeconds),
    "x-ratelimit-limit": "1",
    "x-ratelimit-reset": String(retrySeconds)
  }
})

/** Applies the faults that change what is answered. The others change how it is sent. */
export const faultyAnswer = (fault: Fault, input: Row, answer: (input: Row) => Answer): Answer => {
  switch (fault.kind) {
    case "status":
    case "html":
      return fault.status === 204 ? { status: 204 } : problem(fault.status, "simulated fault")
    case "throttle":
      return throttled(fault.retrySeconds)
    case "refuseFields":
      return "fields" in input ? problem(400, "unknown name in fields") : answer(input)
    case "misreadFields": {
      const whole = answer(input)
      if (!("fields" in input && "rows" in whole)) return whole
      return { rows: Iter.map(whole.rows, ({ nmId, rrdId }) => ({ rrdId, nmId, forPay: null })) }
    }
    case "ignoreCursor":
      return answer({ ...input, rrdId: 0 })
    case "rows":
      return { rows: fault.rows }
    default:
      return answer(input)
  }
}

/** Faults that an import must get past on its own. */
export const passingFaults: ReadonlyArray<Fault> = [
  { kind: "status", status: 500 },
  { kind: "html", status: 502 },
  { kind: "throttle", retrySeconds: 1 },
  { kind: "reset" },
  { kind: "cut", afterRows: 1 },
  { kind: "cut", afterRows: 1, cleanly: true },
  { kind: "task", status: "purged" }
]
