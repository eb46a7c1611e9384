import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { read, utils } from "@e965/xlsx"
import type { Page } from "playwright-core"
import { expect, onTestFinished, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { issueSetupToken } from "../../../src/services/access/first-run.ts"
import { ok } from "../../harness/client.ts"
import { posted } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, PASSWORD, useBrowser } from "../browser.ts"
import { countEffort } from "../effort.ts"
import { follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

/** Кедр sells to Липа and lends to Ольха. Outsiders buy for 7,000, 3,000 and 2,000. */
const BOOKS = {
  Кедр: posted([
    ["62.01 Липа ООО", "90.01", 1000],
    ["62.01 АО Ясень", "90.01", 7000],
    ["90.02", "60.01 АО Клён", 4000],
    ["51", "62.01 АО Ясень", 7000],
    ["58.03 Ольха ООО", "51", 500],
    ["76.09 Ольха ООО", "91.01", 50]
  ]),
  Липа: posted([
    ["90.02", "60.01 Кедр ООО", 1000],
    ["62.01 АО Ясень", "90.01", 3000]
  ]),
  Ольха: posted([
    ["51", "66.03 Кедр ООО", 500],
    ["91.02", "66.04 Кедр ООО", 50],
    ["62.01 АО Ясень", "90.01", 2000]
  ])
}

const reportOf = (name: keyof typeof BOOKS, more: object = {}) =>
  trialBalanceFile({ company: `ООО "${name}"`, period: "3 квартал 2025 г.", rows: BOOKS[name], ...more })

const folderWith = async (files: Record<string, Uint8Array | string>) => {
  const folder = await mkdtemp(join(tmpdir(), "svod-folder-"))
  onTestFinished(() => rm(folder, { recursive: true }))
  for (const [name, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), bytes)
  }
  return folder
}

/** As from a file manager, so the page has to walk the folder itself. */
const dropFolder = async (page: Page, folder: string) => {
  const { x, y } = (await page.getByText("Drop trial balances here").boundingBox())!
  const browser = await page.context().newCDPSession(page)
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 }
    await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data })
  }
}

const countOf = async (list: string) => (await ok(service.admin.get(list))).items.length

test("one folder takes an empty service to a verified export", { timeout: 300_000 }, async () => {
  const files = (["Кедр", "Липа", "Ольха"] as const).flatMap((name) => [
    [`${name}/ОСВ.xlsx`, reportOf(name)],
    [`${name}/Анализ.xlsx`, reportOf(name, { analysis: ["Контрагенты", "Счет"] })]
  ])
  const folder = await folderWith({ ...Object.fromEntries(files), "Письмо.pdf": "%PDF-1.7", "~$ОСВ.xlsx": "lock" })
  const { page } = await open(service)
  const effort = await countEffort(page)

  await page.goto(`/setup#token=${await service.run(issueSetupToken)}`)
  await page.getByLabel("Your name").fill("Chief accountant")
  await page.getByLabel("Email").fill("chief@example.com")
  await page.getByLabel("Password").fill(PASSWORD)
  await press(page, "Create the administrator")

  await page.getByText("Drop trial balances here").waitFor()
  await dropFolder(page, folder)
  await page.getByText("Consolidation for 6 files · Q3 2025").waitFor()
  await page.getByText('Its first version will have: ООО "Кедр", ООО "Липа", ООО "Ольха".').waitFor()
  await row(page, "Письмо.pdf").getByText("Will not be uploaded").waitFor()
  await expectAccessible(page)
  expect(await Promise.all(["/legal-entities", "/consolidations", "/files"].map(countOf))).toEqual([0, 0, 0])
  await submit(page)

  await press(page, "Confirm 11 documents")
  await press(page, "Accept all")
  await submit(page)
  await press(page, "Verify the statements")
  await submit(page)
  await page.getByText("Verified", { exact: true }).waitFor()
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Export to Excel")])

  const { Sheets } = read(await readFile(await download.path()))
  const rows = Object.values(Sheets).flatMap((sheet) => utils.sheet_to_json<Array<unknown>>(sheet, { header: 1 }))
  expect(rows.find((cells) => cells.includes("2110"))).toContain(12_000)
  await expect.poll(() => effort).toEqual({ clicks: 8, typedFields: 3, drops: 1 })
})

test("each document that is left has the action that settles it", { timeout: 300_000 }, async () => {
  const period = "Июль 2025 г."
  const rows = posted([
    ["62.01 АО Ясень", "90.01", 700],
    ["90.02", "60.01 АО Клён", 400]
  ])
  const report = (more: object) => trialBalanceFile({ company: "ООО «Тополь»", period, rows, ...more })
  const entity = await ok(service.admin.post("/legal-entities", { name: "ООО «Тополь»" }))
  const { page, signInAs } = await open(service)
  await signInAs("admin")
  await page.goto("/consolidations")
  const chooseFolder = async (files: Record<string, Uint8Array>) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a folder")])
    await chooser.setFiles(await folderWith(files))
  }

  await chooseFolder({
    "all.xlsx": report({ company: "ООО «ТД Тополь»" }),
    "60.xlsx": report({ account: "60" }),
    "62.xlsx": report({ account: "62" }),
    "analysis.xlsx": report({ analysis: ["Счет", "Контрагенты"] })
  })
  await page.getByText("only resembles a known legal entity").waitFor()
  await page.getByLabel("all.xlsx").selectOption(entity.id)
  await submit(page)
  await page.getByRole("heading", { name: "Documents that need you · 3" }).waitFor()
  await expectAccessible(page)
  await press(page, "It is this company")
  await press(page, "Confirm 3 documents")
  await press(page, "Delete all repeats")
  await submit(page)
  await page.getByRole("heading", { name: "Documents that need you" }).waitFor({ state: "detached" })
  await page.waitForURL(/statements$/u)
  await follow(page, "Files")

  const renamed = rows.map((one) => (one.counterparty ? { ...one, counterparty: "АО Вяз" } : one))
  await chooseFolder({ "corrected.xlsx": report({ rows: renamed, analysis: ["Счет", "Контрагенты"] }) })
  await page.getByText("The files go to version 1.").waitFor()
  await submit(page)
  await press(page, "Replace all")
  await submit(page)
  const { items } = await ok(service.admin.get(`/documents?legal_entity_id=${entity.id}&status=CONFIRMED`))
  expect(items.map((one) => [one.osv_account_code, one.is_subconto_analysis, one.version_ids.length])).toEqual([
    ["62", true, 1],
    ["60", true, 1],
    [null, false, 1]
  ])
})
