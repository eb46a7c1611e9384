import { spawn } from "node:child_process"
import { once } from "node:events"
import { findProgram, requireProgram } from "./programs.ts"

export const requireNats = requireProgram("nats-server")

const launch = async (port: string, args: Array<string>) => {
  const child = spawn(findProgram("nats-server")!, ["-a", "127.0.0.1", "-p", port, ...args], {
    stdio: ["ignore", "ignore", "pipe"]
  })
  const exited = once(child, "close")
  let log = ""
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (log += text).includes("Server is ready") && resolve(undefined))
    exited.then(() => reject(new Error(`nats-server did not start: ${log}`)), reject)
  })
  return { child, exited, port: /client connections on 127\.0\.0\.1:(\d+)/u.exec(log)![1]! }
}

/** A real server on a free loopback port, which it keeps when it is started again. */
export const startNats = async (...args: Array<string>) => {
  let server = await launch("-1", args)
  const stop = async () => {
    server.child.kill("SIGKILL")
    await server.exited
  }
  return {
    url: `nats://127.0.0.1:${server.port}`,
    signal: (signal: NodeJS.Signals) => server.child.kill(signal),
    start: async () => {
      server = await launch(server.port, args)
    },
    stop,
    [Symbol.asyncDispose]: stop
  }
}
