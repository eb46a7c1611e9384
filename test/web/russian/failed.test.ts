import { rm, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Cron, Schema } from "effect"
import { afterAll, expect, test } from "vitest"
import { saveAs } from "../../../src/demo/trial-balance/containers.ts"
import { printTrialBalance } from "../../../src/demo/trial-balance/print.ts"
import { asDaily } from "../../../src/demo/wb/issuing.ts"
import { chargeRow } from "../../../src/demo/wb/rows.ts"
import { listFor } from "../../../src/demo/wb/seller.ts"
import { addDays } from "../../../src/domain/calendar.ts"
import { type Dependency, ServiceUnavailable, unavailable } from "../../../src/domain/errors.ts"
import { Decimal } from "../../../src/domain/money.ts"
import { issueSetupToken } from "../../../src/services/access/first-run.ts"
import { backUpIfDue } from "../../../src/services/operations/backup/automatic.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { settled, smallTrialBalance } from "../../harness/files.ts"
import { allReports, openVersion, posted } from "../../harness/group.ts"
import { removeFolder, tempFolder } from "../../harness/postgres.ts"
import { figuresOf, workbook } from "../../harness/profit.ts"
import { withReaderKilled } from "../../harness/readers.ts"
import { sale, useWildberries } from "../../harness/wildberries.ts"
import { PASSWORD } from "../browser.ts"
import { lastWeek, weekBefore } from "../wb/shop.ts"
import { type Sign, type Tour, TOUR_TIMEOUT, useTour } from "./tour.ts"

const folder = await tempFolder()
afterAll(() => removeFolder(folder))
const backups = join(folder, "backups")

// Only a service with a database of its own makes backups.
const { service, connect } = useWildberries({
  env: {
    DATABASE_URL: "",
    DB_SCHEMA: "svod",
    SVOD_BACKUP_DIR: backups,
    IMPORT_BACKOFF_MS: "3600000",
    SVOD_LOG_LEVEL: "None"
  },
  streams: ["importRunner", "recognizer", "replyConsumer", "outboxPublisher"]
})
const startTour = useTour()

const NOBODY = "00000000-0000-4000-8000-00000000dead"
const NOT_THERE = /Не удалось найти|Такой страницы нет/u

/** Types into the fields of the page's form, in their order, and sends it. */
const send = async ({ page }: Tour, ...values: Array<string>) => {
  for (const [index, value] of values.entries()) await page.locator("form input:visible").nth(index).fill(value)
  await page.locator("form [type=submit]").click()
}

const failToEnter = async (tour: Tour) => {
  const { page, visit, look } = tour
  const token = await service.run(issueSetupToken)
  await visit("/setup#token=wrong", /ссылк|администратор/iu)
  await send(tour, "Директор", "director@example.com", PASSWORD)
  await page.getByRole("alert").waitFor()
  await look("a wrong set-up link", /ссылк/iu)
  await visit("/invite#token=wrong", "больше не")

  const data = { token, name: "Директор", email: "director@example.com", password: PASSWORD }
  await page.request.post("/auth/setup", { data, failOnStatusCode: true })
  await visit("/sign-in#token=wrong", /ссылк/iu)
  await send(tour, data.email, "a wrong password")
  await look("a wrong password", /неверн/iu)

  await tour.reload()
  await send(tour, "a wrong password", PASSWORD)
  await look("a wrong current password", /неверн|не подош/iu)
}

/** A trial balance with one amount of account 51 written over. */
const withCell = (cell: string | Decimal) => {
  const rows = posted([["51", "80", 700]])
  const printed = printTrialBalance({ company: "ООО «Чужая»", period: "", rows })
  const spoilt = printed.map((row) => (row.cells[0] === "51" ? { ...row, cells: row.cells.with(4, cell) } : row))
  return saveAs([spoilt], "xlsx")
}

const failBooks = async (tour: Tour) => {
  const { admin } = service
  const { visit, explore } = tour
  const [cedar, lime] = [await addEntity(admin, { name: "ООО «Кедр»" }), await addEntity(admin, { name: "ООО «Липа»" })]
  const juniper = await addEntity(admin, { name: "ТОО «Арча»", chart: "KZ" })
  const group = await openVersion(admin, [cedar, lime, juniper])
  await group.add(
    cedar,
    ...allReports(
      posted([
        ["62.01 Липа", "90.01", 1000],
        ["51", "37", 50]
      ])
    )
  )
  await group.add(lime, ...allReports(posted([["41", "60.01 Кедр", 900]])))
  const upload = async (name: string, bytes: Uint8Array | string) => {
    const fields = { legal_entity_id: lime.id, consolidation_id: group.consolidationId }
    return settled(admin, (await ok(admin.upload("/files", name, bytes, fields))).id)
  }
  const failures: Array<[file: { id: string }, Sign]> = [
    [await upload("Обрыв.xlsx", smallTrialBalance(1).slice(0, 1500)), "повреждён или сохранён не до конца"],
    [await upload("Письмо.txt", "Добрый день! Ведомость пришлю завтра."), "нет таблицы"],
    [await upload("Скан.pdf", "%PDF-1.4\n"), "документ PDF"],
    [await upload("Текст.xlsx", withCell("семьсот")), /E7.*«семьсот»/u],
    [await withReaderKilled("SIGKILL", () => upload("Сбой.xlsx", smallTrialBalance(2))), /произошёл сбой|памят/u]
  ]
  for (const [{ id }] of failures.slice(0, 4)) await ok(admin.post(`/files/${id}/retry`)).then(() => settled(admin, id))
  const doubtful = await upload("Суммы.xlsx", withCell(new Decimal(750)))
  await ok(admin.delete(`${group.path}/lock`))
  await tour.reload()

  for (const [{ id }, cause] of failures) await visit(`/files/${id}`, "Ошибка", cause)
  await explore("/files", "Обрыв.xlsx", "Ошибка")
  await explore(`/documents/${doubtful.document_ids[0]}`, "Чужая", "не равен сумме строк")
  const version = `/consolidations/${group.consolidationId}/versions/1`
  await explore(`${version}/readiness`, "ТОО «Арча»", "Блокирующие замечания")
  await explore(`${version}/files`, "Обрыв.xlsx")
  await explore(`${version}/statements`, "KZT")
  await explore(`${version}/intercompany`, "100,00")
  await explore(`${version}/group-entries`, "ООО «Липа»")

  for (const path of ["/files/*", "/documents/*", "/consolidations/*", "/users/*/tokens"]) {
    await visit(path.replace("*", NOBODY), NOT_THERE)
    await visit(path.replace("*", "1"), NOT_THERE)
  }
  await visit(`/consolidations/${group.consolidationId}/versions/9`, NOT_THERE)
  return { group, version, file: doubtful }
}

const failWildberries = async (tour: Tour) => {
  const { explore, visit } = tour
  const dates = { date_from: weekBefore.from, date_to: lastWeek.to }
  const lines = [sale(1, { rrDate: weekBefore.from }), sale(2, { rrDate: weekBefore.from, penalty: "30" })]
  const day = lastWeek.from
  const shop = await connect({
    lines,
    reports: [{ ...listFor(lines)[0], paidStorageSum: "50.01" }],
    dailyLines: [asDaily(sale(3, { rrDate: day }))],
    campaigns: [{ advertId: 1, status: 9, days: [{ day, nmId: 501, views: 9, clicks: 3, orders: 1, sum: 70 }] }],
    charges: [chargeRow({ updNum: 1, updTime: `${day}T12:00:00+03:00`, updSum: 70 })]
  })
  await shop.run(dates)
  await shop.run({ ...dates, kind: "adverts" })
  const files = figuresOf(service.admin, shop.id)
  const earlier = addDays(weekBefore.from, -7)
  const unknownColumn = await workbook([sale(4, { rrDate: earlier, penalty: "15" })], { penalty: "Взыскания" })
  await files.upload(unknownColumn, { name: "Отчёт.xlsx", date_from: earlier })

  const troubled = await connect({}, { entityId: shop.entityId, expiresAt: new Date(Date.now() + 86_400_000) })
  await ok(service.admin.patch(`/wb/accounts/${troubled.id}`, { name: "Киоск" }))
  troubled.failNext("orders", ...Array(10).fill({ kind: "status", status: 500 }))
  await troubled.reached(await troubled.start({ ...dates, kind: "orders" }), ["waiting"])
  troubled.failNext("sales", { kind: "status", status: 403 })
  const forbidden = await troubled.run({ ...dates, kind: "sales" })
  troubled.failNext("sales", { kind: "status", status: 403 })
  await troubled.retry(forbidden)
  troubled.failNext("sales", { kind: "status", status: 401 })
  await troubled.run({ date_from: day, date_to: day, kind: "sales" })
  await tour.reload()

  const scope = `?account=${shop.id}&from=${addDays(earlier, -7)}&to=${lastWeek.to}`
  await explore(`/wildberries${scope}`, /шла реклама.*70,00/u, /себестоимост/u)
  await visit(`/wildberries/articles${scope}`, "501")
  await visit(`/wildberries/articles/501${scope}`, "501")
  await explore(`/wildberries/reports${scope}`, "Расходится", "50,01", "Взыскания")
  await visit(`/wildberries/imports${scope}`, "Отчёт.xlsx")
  await explore(`/wildberries/imports?account=${troubled.id}`, "Ошибка", /попытк/iu, /токен/iu)
  await explore("/wildberries/accounts", "Киоск", "не принимает")

  const sendList = async (tab: string, table: string, sign: Sign) => {
    const dialog = tour.page.getByRole("dialog")
    await visit(`/wildberries/${tab}${scope}`, "Загрузить")
    await tour.page
      .getByRole("button", { name: /^Загрузить (?!отчёт)/u })
      .first()
      .click()
    const file = { name: "Список.csv", mimeType: "text/csv", buffer: Buffer.from(table) }
    await dialog.locator("[type=file]").setInputFiles(file)
    await dialog.locator("[type=submit]").click()
    await dialog.getByRole("alert").waitFor()
    await tour.look(`a refused list of ${tab}`, sign)
  }
  await sendList("costs", "Артикул WB;Себестоимость\n501;дорого", "дорого")
  await sendList("expenses", "Статья;Сумма;Дата\nАренда;900;вчера", "вчера")
}

const failBackups = async ({ visit, explore, reload }: Tour) => {
  const night = () => service.run(backUpIfDue(Cron.parseUnsafe("0 3 * * *")))
  await service.sql("UPDATE schema_migrations SET applied_at = now() - interval '3 days'")
  await writeFile(backups, "not a folder")
  await night()
  await reload()
  await visit("/backups", "не удалась")
  await explore("/", "Файлы не распознаны", "Отчёт расходится", "Резервная копия не создана", "Киоск")

  await rm(backups)
  await rm(join(service.env.SVOD_DATA_DIR, "objects", "uploads"), { recursive: true })
  await night()
  await reload()
  await visit("/backups", "Обрыв.xlsx: пропал", ".tar.gz")
}

/** Only root can fill a disk, so here the browser is handed the service's own answer. */
const failMachine = async (tour: Tour, version: string) => {
  const { page } = tour
  const answer = (url: RegExp, dependency: Dependency) => {
    const json = Schema.encodeSync(ServiceUnavailable)(unavailable(dependency))
    return page.route(url, (route) => route.fulfill({ status: 503, contentType: "application/problem+json", json }))
  }
  await answer(/\/health\/ready$/u, "disk")
  await answer(/\/export\b/u, "file_reader")
  await tour.reload()
  await tour.visit(`${version}/adjustments`, "место на диске")
  await page.getByRole("link", { name: "Выгрузить в Excel" }).click()
  await tour.look("a crashed export", "сбой")
  await page.unrouteAll()
}

test("every screen says in Russian what has failed", { timeout: TOUR_TIMEOUT }, async () => {
  const tour = await startTour(service, "failed", [backups])
  tour.excuseErrors(/^Failed to load resource|NotFound: /u)
  await failToEnter(tour)
  const { group, version, file } = await failBooks(tour)
  await failWildberries(tour)
  await failBackups(tour)
  await failMachine(tour, version)
  await tour.explore("/audit", "Повтор импорта", "Повторное распознавание файла")

  const ids = { consolidations: group.consolidationId, versions: 1, files: file.id, documents: file.document_ids[0] }
  const addressOf = (screen: string) =>
    screen.replaceAll(/(\w+)\/:\w+/gu, (_, kind) => `${kind}/${ids[kind] ?? NOBODY}`)
  const SILENT = "не отвечает"
  // These ask nothing of the service when they open.
  const selfContained = ["/setup", "/invite", "/sign-in", "/password", "/help/*", "/*"]
  await tour.reload()
  await tour.visit(version, "Черновик")
  await tour.visit("/wildberries/accounts", "Киоск")
  await tour.page.route("**/{api,auth}/**", (route) => route.abort())
  for (const screen of tour.screens.filter((each) => !selfContained.includes(each))) {
    // With what the frames have read, it is each tab that has to say so.
    await tour.forgetAllBut("session", "consolidation", "wb-accounts")
    await tour.visit(addressOf(screen), SILENT)
  }
  await tour.visit("/password", "Новый пароль")
  await send(tour, PASSWORD, PASSWORD)
  await tour.look("a password that cannot be sent", SILENT)
  await tour.visit("/invite#token=any", SILENT)
  await tour.visit("/sign-in#token=any", SILENT)
  await tour.visit("/help", "Svod")
  await tour.visit("/no/such/page", NOT_THERE)

  expect.soft(tour.faults()).toEqual([])
  expect(tour.unvisited()).toEqual([])
})
