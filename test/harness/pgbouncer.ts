import { spawn } from "node:child_process"
import { once } from "node:events"
import { chmod, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Effect } from "effect"
import { freePort } from "../../src/layers/embedded-postgres/server.ts"
import { removeFolder, tempFolder } from "./postgres.ts"
import { findProgram } from "./programs.ts"

/** A real PgBouncer on loopback, in front of the server in `targetUrl`. */
export const startPgBouncer = async (targetUrl: string, settings: Record<string, string>) => {
  const url = new URL(targetUrl)
  const folder = await tempFolder()
  const port = await Effect.runPromise(freePort)
  const own = {
    listen_addr: "127.0.0.1",
    listen_port: port,
    unix_socket_dir: "",
    auth_type: "scram-sha-256",
    auth_file: join(folder, "users"),
    ...settings
  }
  const lines = Object.entries(own).map(([name, value]) => `${name} = ${value}`)
  await chmod(folder, 0o755)
  await writeFile(own.auth_file, `"${url.username}" "${url.password}"\n`)
  await writeFile(
    join(folder, "ini"),
    ["[databases]", `* = host=127.0.0.1 port=${url.port}`, "[pgbouncer]", ...lines, ""].join("\n")
  )

  const asUser = process.getuid?.() === 0 ? ["--user", "nobody"] : []
  const child = spawn(findProgram("pgbouncer")!, [...asUser, join(folder, "ini")], {
    stdio: ["ignore", "ignore", "pipe"]
  })
  const exited = once(child, "close")
  let log = ""
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (log += text).includes("process up") && resolve(undefined))
    exited.then(() => reject(new Error(`pgbouncer did not start: ${log}`)), reject)
  })
  url.port = String(port)
  return {
    url: url.href,
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL")
      await exited
      await removeFolder(folder)
    }
  }
}
