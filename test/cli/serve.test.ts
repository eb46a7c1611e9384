import { execFileSync } from "node:child_process"
import { once } from "node:events"
import { copyFile, mkdir, readFile, readlink, rm, writeFile } from "node:fs/promises"
import { createServer, type AddressInfo } from "node:net"
import { delimiter, join } from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { addEntity, apiClient, ok, tokenClient } from "../harness/client.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { isAlive, runSvod, spawnService } from "../harness/process.ts"
import { ADMIN_TOKEN, testSettings } from "../harness/service.ts"

// The folder has mode 0700 and LANG is unset, which is where PostgreSQL is hardest to start.
let folder: string
beforeAll(async () => {
  folder = await tempFolder()
})
afterAll(() => removeFolder(folder))

const embedded = (name = "data") => ({ SVOD_DATA_DIR: join(folder, name), SVOD_ADMIN_TOKEN: ADMIN_TOKEN })
const pidFile = (name = "data") => join(folder, name, "postgres", "postmaster.pid")
const serverPid = async () => Number.parseInt(await readFile(pidFile(), "utf8"))
const entityIds = async (url: string) =>
  (await ok(tokenClient(url, ADMIN_TOKEN).get("/legal-entities"))).items.map(({ id }) => id)

test("the first start prints a link that creates the administrator, and later starts do not", async () => {
  await using first = await spawnService(embedded())
  const token = await first.printed(/\/setup#token=(\S+)/u)
  const administrator = { token, name: "Admin", email: "admin@example.com", password: "a long enough password" }
  await ok(apiClient(first.url).post("/auth/setup", administrator))
  const { stdout } = await first.stop()
  expect(stdout).toContain("/auth/setup")
  expect(stdout).not.toContain(administrator.password)

  await using second = await spawnService(embedded())
  expect((await second.stop()).stdout).not.toContain("token=")
})

test("data survives kill -9, and Ctrl-C leaves no process behind", async () => {
  await using killed = await spawnService(embedded())
  const { id } = await addEntity(tokenClient(killed.url, ADMIN_TOKEN))
  const orphan = await serverPid()
  await killed.stop("SIGKILL")

  await using restarted = await spawnService(embedded(), { detached: true })
  expect(await entityIds(restarted.url)).toContain(id)
  const server = await serverPid()
  expect(server).not.toBe(orphan)

  process.kill(-restarted.child.pid!, "SIGINT")
  expect(await restarted.exited).toMatchObject({ code: 0, stderr: "" })
  await expect.poll(() => isAlive(server)).toBe(false)
  await expect.poll(() => isAlive(-restarted.child.pid!)).toBe(false)
})

test("a signal sent to npm alone stops the service and its database", async () => {
  await using service = await spawnService(embedded(), { command: ["npm", "run", "-s", "svod", "--"] })
  const server = await serverPid()
  service.child.kill("SIGTERM")
  await service.exited
  await expect.poll(() => isAlive(server)).toBe(false)
})

test("a pid file left by a power cut does not stop the start, or the process that now has that pid", async () => {
  await (await spawnService(embedded())).stop()
  await writeFile(pidFile(), `${process.pid}\n/data\n0\n1\n\n127.0.0.1\n0 0\nready\n`)
  await using service = await spawnService(embedded())
  expect((await fetch(`${service.url}/health/ready`)).status).toBe(200)
})

test("the embedded server is started again if it dies", async () => {
  await using service = await spawnService(embedded())
  const { id } = await addEntity(tokenClient(service.url, ADMIN_TOKEN))
  process.kill(await serverPid(), "SIGQUIT")
  await service.printed(/PostgreSQL stopped/u)
  await expect.poll(() => entityIds(service.url)).toContain(id)
})

test("a second start on the same data folder gives one line and leaves the first alone", async () => {
  await using first = await spawnService(embedded())
  const second = await runSvod(["serve"], { ...embedded(), SVOD_PORT: "0" })
  expect(second).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^Another Svod is using .*\n$/u) })
  expect((await fetch(`${first.url}/health/ready`)).status).toBe(200)
})

test("a taken port gives one line and stops the database", async () => {
  await using taken = createServer().listen(0, "127.0.0.1")
  await once(taken, "listening")
  const result = await runSvod(["serve"], { ...embedded(), SVOD_PORT: String((taken.address() as AddressInfo).port) })
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(/^.* in use.*SVOD_PORT.*\n$/u) })
  await expect(readFile(pidFile())).rejects.toThrow("ENOENT")
})

test.each([
  [{ SVOD_PORT: "web" }, /^SVOD_PORT must be .*\n$/u],
  [{ SVOD_SECRET_KEY: "" }, /^SVOD_SECRET_KEY is required .*\n$/u],
  [{ DATABASE_URL: "postgres://svod:hunter2@127.0.0.1:1/svod" }, /^Cannot connect to PostgreSQL (?!.*hunter2).*\n$/u]
])("%j stops the start with one line", async (env, line) => {
  const result = await runSvod(["serve"], { ...testSettings(), SVOD_DATA_DIR: join(folder, "unused"), ...env })
  expect(result).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(line) })
})

test.each(["auto", "bundled"])(
  "with the %s PostgreSQL it starts, and keeps its data, on a system where user namespaces come and go",
  async (SVOD_POSTGRES) => {
    const usual = { ...embedded(`moved-${SVOD_POSTGRES}`), SVOD_POSTGRES }
    const withoutUnshare = { ...usual, PATH: join(folder, "nowhere") }
    await using first = await spawnService(withoutUnshare)
    const { id } = await addEntity(tokenClient(first.url, ADMIN_TOKEN))
    await first.stop("SIGKILL")

    for (const env of [usual, withoutUnshare]) {
      await using next = await spawnService(env)
      expect(await entityIds(next.url)).toEqual([id])
    }
  }
)

test("a copy of a running data folder gets a server of its own, and leaves the original's alone", async () => {
  await using original = await spawnService(embedded())
  const { id } = await addEntity(tokenClient(original.url, ADMIN_TOKEN))
  const server = await serverPid()
  execFileSync("cp", ["-a", join(folder, "data"), join(folder, "copy")])

  await using copy = await spawnService(embedded("copy"))
  const added = await addEntity(tokenClient(copy.url, ADMIN_TOKEN))
  expect(await entityIds(copy.url)).toEqual(expect.arrayContaining([id, added.id]))
  await copy.stop()
  expect([await serverPid(), isAlive(server)]).toEqual([server, true])
  expect(await entityIds(original.url)).not.toContain(added.id)
})

test.each([
  ["removed", (path: string) => rm(path)],
  ["emptied", (path: string) => writeFile(path, "")],
  ["taken from another folder", (path: string) => writeFile(path, "ab".repeat(32))]
])("the database gets a new password when its file was %s, even under a server left running", async (_, lose) => {
  await using first = await spawnService(embedded())
  const { id } = await addEntity(tokenClient(first.url, ADMIN_TOKEN))
  await first.stop("SIGKILL")
  const passwordFile = join(folder, "data", "postgres-password")
  await lose(passwordFile)

  await using second = await spawnService(embedded())
  expect(await entityIds(second.url)).toContain(id)
  expect(second.output.stdout).toContain("postgres-password was lost")
  expect(await readFile(join(folder, "data", "postgres.log"), "utf8")).not.toContain(
    await readFile(passwordFile, "utf8")
  )
})

test("a data folder's name is never read by a shell", async () => {
  await using service = await spawnService(embedded('Бухгалтер "$HOME" `id`'))
  expect(await entityIds(service.url)).toEqual([])
})

test("a data folder whose PostgreSQL is gone says which version to install, and is left as it is", async () => {
  await mkdir(join(folder, "old", "postgres"), { recursive: true })
  await writeFile(join(folder, "old", "postgres", "PG_VERSION"), "99\n")
  const result = await runSvod(["serve"], embedded("old"))
  expect(result).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*needs PostgreSQL 99.*postgresql-99.*\n$/u)
  })
})

test.runIf(process.platform === "linux")("an installed Node 24 runs the service in place of npm's copy", async () => {
  const installed = join(folder, "bin", "node")
  await mkdir(join(folder, "bin"))
  await copyFile(process.execPath, installed)
  const PATH = [join(folder, "bin"), process.env["PATH"]].join(delimiter)
  await using service = await spawnService({ ...embedded(), PATH }, { command: [process.execPath, "bin/svod.js"] })
  const { pid } = service.child
  const child = Number.parseInt(await readFile(`/proc/${pid}/task/${pid}/children`, "utf8"))
  expect(await readlink(`/proc/${child}/exe`)).toBe(installed)
  expect(await service.stop()).toMatchObject({ code: 0 })
})
