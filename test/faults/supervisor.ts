import { setTimeout } from "node:timers/promises"
import type { Redacted } from "effect"
import { spawnSvod } from "../harness/process.ts"

export const TOKEN = "an-admin-token-for-the-fault-run-0123456789"

/** `lines` counts those that were understood, so that a log in another format cannot pass for a clean one. */
export const newLog = () => ({ lines: 0, incidents: [] as Array<string> })
type Log = ReturnType<typeof newLog>

/** Keeps a process running as a supervisor would, and notes what it should never do. */
export const supervise = (name: string, command: string, env: Record<string, string>, log: Log, excused?: RegExp) => {
  const state = { url: undefined as string | undefined, isUp: false, isKilled: false, isStopping: false }
  let current: ReturnType<typeof spawnSvod>

  const supervising = (async () => {
    while (!state.isStopping) {
      current = spawnSvod([command], env)
      const started = await current
        .printed(command === "serve" ? /listening on (http:[\w/.:]+)/u : /taking requests/u)
        .catch(() => undefined)
      Object.assign(state, { url: started, isUp: started !== undefined })
      const { stdout, stderr, code } = await current.exited
      // Refusing to start while the database is away is right; dying later, or with a stack trace, is not.
      const hasDied = state.isUp ? !state.isKilled : /\n\s+at /u.test(stderr)
      if (hasDied && !state.isStopping) log.incidents.push(`${name} exited with ${code}: ${stderr}`)
      for (const line of stdout.split("\n")) {
        const level = /"level":"(INFO|WARN|ERROR|FATAL)"/u.exec(line)?.[1]
        if (level !== undefined) log.lines++
        if ((level === "ERROR" || level === "FATAL") && !excused?.test(line))
          log.incidents.push(`${name} logged ${line}`)
      }
      Object.assign(state, { url: undefined, isUp: false, isKilled: false })
      await setTimeout(100)
    }
  })()

  return {
    name,
    state,
    signal: (signal: NodeJS.Signals) => current.child.kill(signal),
    end: async (signal: "SIGKILL" | "SIGTERM") => {
      state.isKilled = true
      await current.stop(signal)
      await setTimeout(0)
    },
    stop: async () => {
      state.isStopping = true
      current.child.kill("SIGCONT")
      await current.stop()
      await supervising
    }
  }
}
export type Supervised = ReturnType<typeof supervise>

/** What the users and the checker need of a Svod, whatever its shape. */
export interface Installation {
  replicas: Array<Supervised>
  processes: Array<Supervised>
  log: Log
  /** These two are called once the processes have ended. */
  openDatabase: () => Promise<Redacted.Redacted>
  objectKeys: () => Promise<Array<string>>
}

export const SERVICE_SETTINGS = {
  SVOD_PORT: "0",
  SVOD_ADMIN_TOKEN: TOKEN,
  RECOGNITION_MAX_ATTEMPTS: "100",
  WB_SYNC_CRON: "off",
  IMPORT_BACKOFF_MS: "100"
}
