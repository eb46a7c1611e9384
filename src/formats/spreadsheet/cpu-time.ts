import { runInNewContext } from "node:vm"
import { Predicate } from "effect"

/**
 * The result of `work`, or `undefined` if it takes more processor time than the limit. Only a script's timeout can stop
 * synchronous code, and that goes by the clock, so work that a busy machine kept waiting starts again with more time.
 */
export const withinCpuTime = <A>(limitMs: number, work: () => A): A | undefined => {
  for (let timeout = 2 * limitMs; ; timeout *= 2) {
    const start = process.threadCpuUsage()
    try {
      let result: A | undefined
      runInNewContext("run()", { run: () => (result = work()) }, { timeout, displayErrors: false })
      return result
    } catch (error) {
      if (!Predicate.hasProperty(error, "code") || error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error
      const { user, system } = process.threadCpuUsage(start)
      if (user + system > limitMs * 1000) return undefined
    }
  }
}
