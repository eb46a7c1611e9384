import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"

// Debian puts it in /usr/sbin, which is not on an ordinary user's PATH.
const env = { PATH: `${process.env["PATH"]}:/usr/sbin` }

const hasNats = spawnSync("nats-server", ["-v"], { env }).status === 0

const HOW_TO_GET_NATS = "nats-server is not on PATH: apt-get install nats-server, or brew install nats-server"

/** For `beforeEach`: without the server a test is skipped, which CI does not allow. */
export const requireNats = ({ skip }: { skip: (note: string) => void }) => {
  if (hasNats) return
  if (process.env["CI"] === "true") throw new Error(HOW_TO_GET_NATS)
  skip(HOW_TO_GET_NATS)
}

const launch = async (port: string, args: Array<string>) => {
  const child = spawn("nats-server", ["-a", "127.0.0.1", "-p", port, ...args], {
    env,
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
  if (!hasNats) throw new Error(HOW_TO_GET_NATS)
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
