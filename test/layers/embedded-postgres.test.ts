import { spawn } from "node:child_process"
import { once } from "node:events"
import { cp, mkdir, rename, symlink } from "node:fs/promises"
import { createServer } from "node:net"
import { dirname, join } from "node:path"
import { PgConnection } from "@effect/sql-pg"
import { Effect, Redacted } from "effect"
import { afterAll, describe, beforeEach, expect, test } from "vitest"
import { createCluster } from "../../src/layers/embedded-postgres/cluster.ts"
import { findInstallation, type PostgresChoice } from "../../src/layers/embedded-postgres/installation.ts"
import { chooseLauncher } from "../../src/layers/embedded-postgres/launcher.ts"
import { isOwnServer } from "../../src/layers/embedded-postgres/running-server.ts"
import { startEmbeddedPostgres } from "../../src/layers/embedded-postgres/server.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { requireProgram } from "../harness/programs.ts"

const folder = await tempFolder()
afterAll(() => removeFolder(folder))

const FACTS = `
  SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding,
    lower('ЁЖ') AS lower, 'Я' < 'а' AS sorts_by_bytes`
const UNICODE = { encoding: "UTF8", lower: "ёж", sorts_by_bytes: true }

const factsOf = (name: string, choice: PostgresChoice) =>
  Effect.runPromise(
    Effect.gen(function* () {
      const url = yield* startEmbeddedPostgres(join(folder, name), choice)
      return (yield* (yield* PgConnection.make({ url })).query(FACTS)).rows[0]
    }).pipe(Effect.scoped)
  )

describe("with a PostgreSQL installed", () => {
  beforeEach(requireProgram("pg_ctl", "postgresql"))

  test("a new data folder gets that one", async () => {
    const installation = await Effect.runPromise(findInstallation("auto", undefined))
    expect(installation.programs).not.toContain("node_modules")
    expect(await factsOf("new", "auto")).toEqual({ major: installation.major, ...UNICODE })
  })

  test("a folder that the bundled one made keeps its version", async () => {
    expect(await factsOf("old", "bundled")).toEqual({ major: 18, ...UNICODE })
    expect(await factsOf("old", "auto")).toEqual({ major: 18, ...UNICODE })
  })
})

test.runIf(process.platform === "linux").each([
  ["elsewhere is not", "", false],
  ["in the cluster is", "postgres", true]
])("with something else on its port, a process that works %s the folder's server", async (_, cwd, isOwn) => {
  const dataDir = join(folder, "rebooted")
  await mkdir(join(dataDir, "postgres"), { recursive: true })
  await using stranger = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1")
  await once(stranger, "listening")
  using heir = spawn("sleep", ["600"], { cwd: join(dataDir, cwd) })
  const pidFile = { pid: heir.pid!, folder: join(dataDir, "postgres"), port: stranger.address().port, isReady: true }
  expect(await Effect.runPromise(isOwnServer(dataDir, pidFile, Redacted.make("a password")))).toBe(isOwn)
})

// As on Windows, where PostgreSQL sees C:\Users\Бухгалтер in the system's code page.
test.runIf(process.platform === "linux")(
  "programs below a folder whose name is not UTF-8 make a database",
  async () => {
    const bundled = await Effect.runPromise(findInstallation("bundled", undefined))
    const inCodePage = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from([0xc1, 0xf3, 0xf5])])
    await cp(dirname(bundled.programs), join(folder, "copy"), { recursive: true, verbatimSymlinks: true })
    await rename(join(folder, "copy"), inCodePage)
    await symlink(inCodePage, join(folder, "programs"))

    const dataDir = join(folder, "Бухгалтер")
    await Effect.runPromise(
      Effect.gen(function* () {
        const launcher = yield* chooseLauncher({ ...bundled, programs: join(folder, "programs", "bin") })
        yield* createCluster({ dataDir, installation: bundled, launcher }, Redacted.make("a password"))
      }).pipe(Effect.scoped, Effect.ensuring(Effect.promise(() => rename(inCodePage, join(folder, "copy")))))
    )
    expect(await factsOf("Бухгалтер", "bundled")).toEqual({ major: 18, ...UNICODE })
  }
)
