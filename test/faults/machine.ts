import { readdir, rm } from "node:fs/promises"
import { join, relative } from "node:path"
import { setTimeout } from "node:timers/promises"
import { Effect, Exit, Scope } from "effect"
import { startEmbeddedPostgres } from "../../src/layers/embedded-postgres/server.ts"
import { apiClient } from "../harness/client.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { runSvod, spawnSvod } from "../harness/process.ts"
import { mountSmallDisk } from "../harness/small-disk.ts"
import { until } from "../harness/until.ts"
import { missingWork, type Journal } from "./journal.ts"
import { newLog, SERVICE_SETTINGS, supervise, type Installation } from "./supervisor.ts"

const SVOD_POSTGRES = process.env["SVOD_POSTGRES"] === "bundled" ? "bundled" : "auto"

/** PostgreSQL stops when its journal cannot grow, and Svod rightly says so. */
const AFTER_FULL_DISK = /The embedded PostgreSQL (stopped and is started again|did not start\. The disk is full)/u

/** One `svod serve` with its database, its files and its recognizer inside. */
const serve = (name: string, env: Record<string, string>, stack: AsyncDisposableStack, excused?: RegExp) => {
  const dataDir = env["SVOD_DATA_DIR"]!
  const log = newLog()
  const scope = stack.adopt(Scope.makeUnsafe(), (opened) => Effect.runPromise(Scope.close(opened, Exit.void)))
  const service = stack.adopt(supervise(name, "serve", env, log, excused), ({ stop }) => stop())
  const objects = join(dataDir, "objects")
  return {
    replicas: [service],
    processes: [service],
    log,
    openDatabase: () => Effect.runPromise(Scope.provide(startEmbeddedPostgres(dataDir, SVOD_POSTGRES), scope)),
    objectKeys: async () =>
      (await readdir(objects, { recursive: true, withFileTypes: true }))
        .filter((entry) => entry.isFile())
        .map((entry) => relative(objects, join(entry.parentPath, entry.name)))
  } satisfies Installation
}

/** The installation that most users have, on a disk that can be filled if this user may mount one. */
export const startMachine = async (journal: Journal, common: Record<string, string>, diskMegabytes: number) => {
  const stack = new AsyncDisposableStack()
  const outside = stack.adopt(await tempFolder(), removeFolder)
  const disk = stack.use(await mountSmallDisk(diskMegabytes))
  const dataDir = join(disk?.folder ?? outside, "data")
  const env = { ...SERVICE_SETTINGS, ...common, SVOD_POSTGRES, SVOD_DATA_DIR: dataDir, SVOD_BACKUPS_KEPT: "0" }
  const installation = serve("the single machine", env, stack, disk && AFTER_FULL_DISK)
  const service = installation.replicas[0]!
  const file = join(outside, "backup.tar.gz")
  let last: { journal: Journal; endedAt: number } | undefined

  const readiness = () =>
    until(async () => {
      const { url } = service.state
      const reply =
        url &&
        (await apiClient(url)
          .get("/health/ready")
          .catch(() => undefined))
      return reply && `${reply.status} ${reply.body.dependency}`
    }, Infinity)
  const untilReady = async () => {
    while (!(await readiness()).startsWith("200")) await setTimeout(250)
  }
  const unfinished = async () =>
    [...(await readdir(dataDir)), ...(await readdir(outside))].filter((name) => /^unfinished|\.partial$/u.test(name))

  const backUp = async (isKilledFirst: boolean) => {
    // A backup with nothing in it would prove nothing.
    await until(() => missingWork(journal).length === 0, Infinity)
    await untilReady()
    await rm(file, { force: true })
    if (isKilledFirst) {
      const doomed = spawnSvod(["backup", file], env)
      await until(async () => doomed.child.exitCode !== null || (await unfinished()).length > 1, Infinity)
      await doomed.stop("SIGKILL")
      await rm(file, { force: true })
    }
    // Files that are sent later may be in the backup too, so `contents` stays the live one.
    const before = { ...structuredClone(journal), contents: journal.contents, statuses: new Map() }
    const { code, stderr } = await runSvod(["backup", file], env)
    journal.backups.push({ code, stderr, leftovers: await unfinished() })
    last = { journal: before, endedAt: Date.now() }
  }

  const fillDisk =
    disk &&
    (async (ms: number) => {
      await untilReady()
      disk.fill()
      journal.fullDisks.push(await readiness())
      await setTimeout(ms)
      disk.makeRoom()
      await untilReady()
    })

  /** Starts a Svod on the last backup. Its journal has what had been acknowledged when that began. */
  const restore = async () => {
    const restored = { ...env, SVOD_DATA_DIR: join(outside, "restored") }
    const { code, stderr } = await runSvod(["restore", file], restored)
    if (last === undefined || code !== 0) throw new Error(`No restore: ${stderr} ${JSON.stringify(journal.backups)}`)
    return { ...last, installation: serve("the restored machine", restored, stack) }
  }

  return { ...installation, backUp, fillDisk, restore, [Symbol.asyncDispose]: () => stack.disposeAsync() }
}
export type Machine = Awaited<ReturnType<typeof startMachine>>
