import { existsSync, readFileSync } from "node:fs"
import { chown, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { addEntity, apiClient, ok, tokenClient } from "../harness/client.ts"
import { uploadFile } from "../harness/files.ts"
import { imported, readMainJob, runMainJob, startMainJobSimulator, WEEKS, type MainJob } from "../harness/main-job.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { isAlive, runSvod, spawnService, spawnSvod } from "../harness/process.ts"
import { ADMIN_TOKEN, testSettings } from "../harness/service.ts"
import { until } from "../harness/until.ts"

const simulator = await startMainJobSimulator()
const folder = await tempFolder()
const backup = join(folder, "svod.tar.gz")
const embedded = (name: string) => ({
  ...simulator.env,
  SVOD_DATA_DIR: join(folder, name),
  SVOD_ADMIN_TOKEN: ADMIN_TOKEN
})

let original: Awaited<ReturnType<typeof spawnService>>
let job: MainJob
let stored: unknown

beforeAll(async () => {
  original = await spawnService(embedded("original"))
  const admin = tokenClient(original.url, ADMIN_TOKEN)
  job = await runMainJob(admin)
  stored = await readMainJob(admin, job)
  expect(await runSvod(["backup", backup], embedded("original"))).toMatchObject({ code: 0, stderr: "" })
})

afterAll(async () => {
  await original.stop()
  await simulator[Symbol.asyncDispose]()
  await removeFolder(folder)
})

test("a backup of a running service restores to the same figures, files and history, and work goes on", async () => {
  expect((await stat(backup)).mode & 0o777).toBe(0o600)
  expect(await runSvod(["restore", backup], embedded("moved"))).toMatchObject({ code: 0, stderr: "" })

  await using moved = await spawnService(embedded("moved"))
  const admin = tokenClient(moved.url, ADMIN_TOKEN)
  expect(await readMainJob(admin, job)).toEqual(stored)

  // Needs the restored key for the Wildberries token, and the restored sequences for new rows.
  expect(await imported(admin, admin.post(`/wb/accounts/${job.account}/imports`, WEEKS))).toMatchObject({ lines: 2 })
  const added = await addEntity(admin)
  expect((await ok(admin.get("/legal-entities"))).items.map(({ id }) => id)).toEqual([job.entity, added.id])

  const refused = await runSvod(["restore", backup], embedded("moved"))
  expect([refused.code, (await ok(admin.get("/legal-entities"))).items.length]).toEqual([1, 2])
  await moved.stop()
  expect((await runSvod(["restore", backup], embedded("moved"))).stderr).toContain("already holds an installation")
})

test.each([
  ["cut short", (bytes: Buffer) => bytes.subarray(0, -4)],
  ["altered", (bytes: Buffer) => bytes.with(-6, bytes.at(-6)! ^ 1)],
  ["something else", () => Buffer.from("a letter")]
])("a backup that is %s restores nothing", async (name, damage) => {
  await writeFile(`${backup}.damaged`, damage(await readFile(backup)))
  const result = await runSvod(["restore", `${backup}.damaged`], embedded(name))
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.* is not a whole Svod backup: .*\n$/u) })
  expect(await readdir(join(folder, name))).toEqual(["lock"])
})

test.each([
  ["an existing file", () => [backup, embedded("original")] as const, "exists"],
  ["a folder with no installation", () => [`${backup}.2`, embedded("mistyped")] as const, "no Svod database"],
  ["an outside database", () => [`${backup}.2`, testSettings()] as const, "pg_dump"]
])("backing up refuses %s", async (_, given, cause) => {
  const [file, env] = given()
  expect(await runSvod(["backup", file], env)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
})

/** Where the data folder keeps the files with these bytes. */
const storedCopiesOf = async (name: string, bytes: Buffer) => {
  const entries = await readdir(join(folder, name, "objects"), { recursive: true, withFileTypes: true })
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
  return paths.filter((path) => bytes.equals(readFileSync(path)))
}

test.each([
  ["missing", (path: string) => rm(path)],
  ["damaged", (path: string, bytes: Buffer) => writeFile(path, bytes.with(9, bytes[9]! ^ 1))]
])("a stored file that is %s is named by the backup, never served, and repaired by an upload", async (fault, lose) => {
  const admin = tokenClient(original.url, ADMIN_TOKEN)
  const content = `/files/${job.file}/content`
  const [{ name }, bytes] = await Promise.all([ok(admin.get(`/files/${job.file}`)), ok(admin.get(content))])
  for (const path of await storedCopiesOf("original", bytes)) await lose(path, bytes)
  expect(await admin.get(content)).toMatchObject({ status: 410, body: { code: "STORED_FILE_LOST" } })

  const partial = `${backup}.${fault}-file`
  const made = await runSvod(["backup", partial], embedded("original"))
  expect(made).toMatchObject({ code: 1, stderr: expect.stringContaining(`"${name}" is ${fault}`) })
  expect(existsSync(partial)).toBe(true)

  await ok(uploadFile(admin, bytes, { legal_entity_id: job.entity, consolidation_id: job.consolidation }))
  expect(bytes.equals(await ok(admin.get(content)))).toBe(true)
})

test("killed commands leave nothing once the next one has run, and the rest of an incomplete backup restores", async () => {
  const env = embedded("killed")
  const pidFile = (...path: Array<string>) => join(folder, "killed", ...path, "postgres", "postmaster.pid")
  const killWhen = async (args: Array<string>, hasCome: () => boolean) => {
    const command = spawnSvod(args, env)
    await until(hasCome)
    await command.stop("SIGKILL")
  }
  const serverOf = (path: string) => until(async () => Number.parseInt(await readFile(path, "utf8")))

  const restore = ["restore", `${backup}.missing-file`]
  await killWhen(restore, () => existsSync(pidFile("unfinished-restore")))
  const restoring = await serverOf(pidFile("unfinished-restore"))
  expect(await runSvod(restore, env)).toMatchObject({ code: 0, stderr: expect.stringContaining("is missing") })
  expect(isAlive(restoring)).toBe(false)

  const draft = `${backup}.killed.partial`
  await killWhen(["backup", `${backup}.killed`], () => existsSync(draft))
  const backingUp = await serverOf(pidFile())
  expect(await runSvod(["migrate", "status"], env)).toMatchObject({ code: 0 })
  expect([isAlive(backingUp), existsSync(draft)]).toEqual([false, false])
  expect((await readdir(env.SVOD_DATA_DIR)).filter((name) => name.includes("finished"))).toEqual([])
})

test.runIf(process.getuid?.() === 0)("root leaves another user's installation to that user", async () => {
  for (const name of ["original", "killed"]) await chown(join(folder, name, "postgres-password"), 1234, 1234)
  const beside = await runSvod(["backup", `${backup}.by-root`], embedded("original"))
  const alone = await runSvod(["backup", `${backup}.by-root-alone`], embedded("killed"))
  for (const name of ["original", "killed"]) await chown(join(folder, name, "postgres-password"), 0, 0)

  expect([beside.code, (await stat(join(folder, "original", "backup-lock"))).uid]).toEqual([0, 1234])
  expect(alone).toMatchObject({ code: 1, stderr: expect.stringContaining("belongs to the user 1234") })
})

test("a lost secret key is named and not replaced", async () => {
  const key = join(folder, "killed", "secret-key")
  await rename(key, `${key}.elsewhere`)
  const refused = await runSvod(["serve"], { ...embedded("killed"), SVOD_PORT: "0" })
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`${key} is missing`) })
  expect(existsSync(key)).toBe(false)
  const backedUp = await runSvod(["backup", `${backup}.keyless`], embedded("killed"))
  expect(backedUp).toMatchObject({ code: 1, stderr: expect.stringContaining(`${key} is missing`) })
})

test("a locked-out administrator gets a new password while the service runs", async () => {
  const visitor = apiClient(`${original.url}/auth`)
  const email = "admin@example.com"
  const token = await original.printed(/setup#token=(\S+)/u)
  await ok(visitor.post("/setup", { token, name: "Admin", email, password: "a forgotten password" }))
  for (let guess = 0; guess < 10; guess++) await visitor.post("/sign-in", { email, password: "a guess" })

  const mistyped = await runSvod(["reset-password", "root@example.com"], embedded("original"))
  expect(mistyped).toMatchObject({ code: 1, stderr: expect.stringContaining(`Administrators: ${email}`) })

  const { stdout } = await runSvod(["reset-password", email], embedded("original"))
  await ok(visitor.post("/sign-in", { email, password: stdout.trim().split(" ").at(-1) }))
  expect((await visitor.post("/sign-in", { email, password: "a forgotten password" })).status).toBe(401)
})
