import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Cron } from "effect"
import { afterAll, expect, test } from "vitest"
import { backUpIfDue } from "../../src/services/operations/backup/automatic.ts"
import { addEntity, ok } from "../harness/client.ts"
import { uploadFile } from "../harness/files.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { runSvod } from "../harness/process.ts"
import { startService, type Service } from "../harness/service.ts"
import { until } from "../harness/until.ts"
import { expectAccessible, useBrowser } from "./browser.ts"

const openConsole = useBrowser()
const folder = await tempFolder()
afterAll(() => removeFolder(folder))

const embedded = (name: string) => ({
  DATABASE_URL: "",
  DB_SCHEMA: "svod",
  SVOD_DATA_DIR: join(folder, name),
  SVOD_BACKUP_DIR: join(folder, `${name}-backups`),
  SVOD_BACKUPS_KEPT: "2",
  SVOD_LOG_LEVEL: "None"
})
const statusOf = (service: Service) => ok(service.admin.get("/backups"))
const kindsOf = async (service: Service) => (await statusOf(service)).items.map(({ kind }) => kind)

test("backups are made on schedule and before a migration, a few are kept, and another's are left alone", async () => {
  const env = embedded("scheduled")
  const foreign = "svod-2020-01-01T000000Z-000000-nightly.tar.gz"
  await mkdir(env.SVOD_BACKUP_DIR)
  await writeFile(join(env.SVOD_BACKUP_DIR, foreign), "")

  await using first = await startService({ env: { ...env, SVOD_BACKUP_CRON: "* * * * * *" } })
  const oldest = await until(async () => (await statusOf(first)).items.at(-1))
  await until(async () => !(await readdir(env.SVOD_BACKUP_DIR)).includes(oldest.name))
  await first.stop()

  const settings = { SVOD_DATA_DIR: env.SVOD_DATA_DIR }
  expect(await runSvod(["migrate", "down"], settings)).toMatchObject({ code: 0 })
  const blocked = await runSvod(["migrate", "up"], { ...settings, SVOD_BACKUP_DIR: join(env.SVOD_BACKUP_DIR, foreign) })
  expect(blocked).toMatchObject({ code: 1, stderr: expect.stringContaining("was not migrated") })

  await using second = await startService({ env })
  expect(await kindsOf(second)).toEqual(["upgrade", "nightly", "nightly"])
  expect(await readdir(env.SVOD_BACKUP_DIR)).toContain(foreign)
  const [{ name }] = (await statusOf(second)).items
  const restored = await runSvod(["restore", join(env.SVOD_BACKUP_DIR, name)], { SVOD_DATA_DIR: join(folder, "again") })
  expect(restored).toMatchObject({ code: 0, stderr: "" })
})

test("neither a copy's backup nor one dated ahead stands in for tonight's", async () => {
  const env = embedded("copied")
  const night = async (SVOD_DATA_DIR: string) => {
    await using service = await startService({ env: { ...env, SVOD_DATA_DIR }, streams: [] })
    await service.sql("UPDATE schema_migrations SET applied_at = now() - interval '3 days'")
    await service.run(backUpIfDue(Cron.parseUnsafe("0 3 * * *")))
    return readdir(env.SVOD_BACKUP_DIR)
  }
  const [first] = await night(env.SVOD_DATA_DIR)
  await cp(env.SVOD_DATA_DIR, join(folder, "copy"), { recursive: true })
  expect(await night(join(folder, "copy"))).toHaveLength(2)

  await rename(join(env.SVOD_BACKUP_DIR, first), join(env.SVOD_BACKUP_DIR, first.replace(/\d{4}/u, "2999")))
  expect(await night(env.SVOD_DATA_DIR)).toHaveLength(3)
})

test("an administrator is warned of an old backup, a failed one and lost files, and nobody else is", async () => {
  const env = { ...embedded("watched"), SVOD_SECRET_KEY: "" }
  await using service = await startService({ env, streams: [] })
  const night = () => service.run(backUpIfDue(Cron.parseUnsafe("0 3 * * *")))
  const entity = await addEntity(service.admin)
  const file = await ok(uploadFile(service.admin, "some bytes", { legal_entity_id: entity.id }))
  const accountant = await service.addUser("accountant", [entity.id])
  expect((await accountant.get("/backups")).status).toBe(403)

  const { page, signInAs } = await openConsole(service, { locale: "ru-RU" })
  await signInAs("admin")
  await service.sql("UPDATE schema_migrations SET applied_at = now() - interval '3 days'")
  await page.goto("/")
  await page.getByRole("heading", { name: "Резервных копий нет" }).waitFor()
  expect(await page.getByRole("link", { name: "Открыть резервные копии" }).count()).toBe(1)
  expect((await ok(accountant.get("/attention"))).items).toEqual([])
  await page.goto("/files")
  await page.getByText("Свежей резервной копии нет.").waitFor()
  await page.getByRole("link", { name: "Открыть резервные копии" }).click()
  await page.getByText("Пока нет").waitFor()

  await writeFile(env.SVOD_BACKUP_DIR, "not a folder")
  await night()
  await page.reload()
  await page.getByText("Не удалось записать резервную копию").waitFor()

  await rm(env.SVOD_BACKUP_DIR)
  await rename(join(env.SVOD_DATA_DIR, "objects", "uploads"), join(folder, "taken-away"))
  const keyFile = join(env.SVOD_DATA_DIR, "secret-key")
  const key = await readFile(keyFile, "utf8")
  await rm(keyFile)
  await night()
  expect(await readFile(keyFile, "utf8")).toBe(key)
  await page.reload()
  await page.getByText(`${file.name}: пропал`).waitFor()
  await expectAccessible(page)
  expect(await statusOf(service)).toMatchObject({
    warning: "files_lost",
    failure: null,
    items: [{ kind: "incomplete" }]
  })
})
