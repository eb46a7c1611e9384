import { spawn, type SpawnOptions } from "node:child_process"
import { once } from "node:events"
import { existsSync, readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import manifest from "../../package.json" with { type: "json" }

const NODE_FLAGS = manifest.config.node_flags.split(" ")
const MAIN = fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url))

interface Options extends SpawnOptions {
  /** What stands for `svod`; this checkout's source by default. */
  command?: Array<string>
}

/** Runs `svod ARGS` as a process of its own, with exactly these settings. */
export const spawnSvod = (args: Array<string>, env: Record<string, string>, options: Options = {}) => {
  const [program, ...first] = options.command ?? [process.execPath, ...NODE_FLAGS, MAIN]
  const child = spawn(program!, [...first, ...args], {
    env: { PATH: process.env["PATH"], ...env },
    ...options,
    stdio: "pipe"
  })
  const output = { stdout: "", stderr: "" }
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text))
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text))
  const exited = once(child, "close").then(() => ({ ...output, code: child.exitCode }))

  /** Resolves with the first group of the pattern once the process has printed it. */
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      const check = () => {
        const match = pattern.exec(output.stdout)
        if (match === null) return
        child.stdout.off("data", check)
        resolve(match[1] ?? match[0])
      }
      child.stdout.on("data", check)
      check()
      void exited.then(() =>
        reject(new Error(`svod exited before printing ${pattern}: ${output.stderr}${output.stdout}`))
      )
    })

  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal)
    return exited
  }
  return { child, output, exited, printed, stop, [Symbol.asyncDispose]: () => stop().then(() => {}) }
}

export const runSvod = (args: Array<string>, env: Record<string, string> = {}) => spawnSvod(args, env).exited

/** `svod serve` on a free port, once it is listening. */
export const spawnService = async (env: Record<string, string>, options: Options = {}) => {
  const service = spawnSvod(["serve"], { SVOD_PORT: "0", ...env, SVOD_LOG_LEVEL: "Info" }, options)
  return { ...service, url: await service.printed(/listening on (http:\/\/[\w.:]+)/u) }
}

/** A process that has ended and that nobody has collected yet is not alive. A negative number names a group. */
export const isAlive = (pid: number) => {
  try {
    process.kill(pid, 0)
    return !existsSync(`/proc/${pid}`) || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ")
  } catch {
    return false
  }
}
