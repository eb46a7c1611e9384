import { execFileSync } from "node:child_process"
import { setTimeout } from "node:timers/promises"
import { until } from "./until.ts"

const processes = () =>
  execFileSync("ps", ["-Ao", "pid=,ppid=,stat=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/u))
    .filter(([, , state, ...args]) => !state?.startsWith("Z") && args.some((arg) => arg.includes("file-reader/child")))

/** The processes in which files are read. */
export const childrenOf = (parent = process.pid) =>
  processes()
    .filter(([, ppid]) => Number(ppid) === parent)
    .map(([pid]) => Number(pid))

/** Kills each reader that the work starts. One is spared for a round, so that it dies with its job in hand. */
export const withReaderKilled = async <A>(signal: NodeJS.Signals, work: () => Promise<A>): Promise<A> => {
  // A warm reader could finish a small file between two rounds. A new one takes many rounds to start.
  for (const pid of childrenOf()) process.kill(pid, signal)
  await until(async () => childrenOf().length === 0)
  const working = work()
  const ended = working.then(
    () => true,
    () => true
  )
  let seen: Array<number> = []
  while (!(await Promise.race([ended, setTimeout(50, false)]))) {
    const running = childrenOf()
    for (const pid of running) if (seen.includes(pid)) process.kill(pid, signal)
    seen = running
  }
  return working
}
