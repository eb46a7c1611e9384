import { expect, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { likelyChart } from "../../../src/domain/documents/title.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { storedObjects } from "../../harness/files.ts"
import { openVersion, posted } from "../../harness/group.ts"
import { hold } from "../../harness/race.ts"
import { useService } from "../../harness/service.ts"

const service = useService()

const rows = posted([
  ["62.01 ООО Липа / Договор 1", "90.01", 1000],
  ["41", "60.01 АО Ясень / Договор 2", 500]
])
const otherRows = posted([["62.01 ООО Ольха / Договор 1", "90.01", 1000]])
const analysis = ["Контрагенты", "Счет"] as const

const open = async () => {
  const entity = await addEntity(service.admin, { name: "ООО «Кедр»" })
  const version = await openVersion(service.admin, [entity])
  const upload = async (report: object) => (await version.upload(entity, { rows, ...report }))[0]!
  const confirmAll = async (client = service.admin) => {
    const { confirmed, waiting } = await ok(client.post(`${version.path}/waiting-documents/confirm`))
    return {
      confirmed: confirmed.map(({ id }) => id),
      left: waiting.map(({ document, reason, other_document_id }) => [document.id, reason, other_document_id])
    }
  }
  return { entity, version, upload, confirmAll }
}

test("a title is read, and nothing is stored", async () => {
  const stored = async () => [
    await storedObjects(service.env.SVOD_DATA_DIR),
    await service.sql("SELECT (SELECT count(*) FROM stored_files) + (SELECT count(*) FROM audit_events) AS rows")
  ]
  const viewer = await service.addUser("viewer")
  const before = await stored()
  const bytes = trialBalanceFile({ company: 'ООО "Кедр"', period: "Июль 2025 г.", rows, analysis })
  const printed = { company_name: 'ООО "Кедр"', period_from: "2025-07-01", period_to: "2025-07-31" }
  expect(await ok(service.admin.upload("/files/title", "a.xlsx", bytes, {}))).toMatchObject({
    documents: ["60", "62"].map((osv_account_code) => ({ osv_account_code, ...printed })),
    chart: "RU",
    error_code: null
  })
  expect(await ok(service.admin.upload("/files/title", "a.pdf", "%PDF-1.7", {}))).toMatchObject({
    documents: [],
    error_code: "UNSUPPORTED_FORMAT"
  })
  expect((await viewer.upload("/files/title", "a.xlsx", bytes, {})).status).toBe(403)
  expect(await stored()).toEqual(before)
})

test.each([
  ["ООО Кедр", ["19.03", "60.01"], "RU"],
  ["ООО Кедр", ["18.3", "60.1"], "BY"],
  ["ЧУП Кедр", ["60.1"], "BY"],
  ["АО Кедр", ["1010", "3310"], "KZ"],
  ["ТОО Кедр", [], "KZ"]
])("%s with accounts %j keeps the chart %s", (name, codes, chart) => {
  expect(likelyChart(name, codes)).toBe(chart)
})

test("one action confirms what has no finding, and names the finding of each other document", async () => {
  const { version, upload, confirmAll } = await open()
  const clean = await upload({})
  const held = [
    [await upload({ account: "60", period: "" }), "HEADER_INCOMPLETE", null],
    [await upload({ account: "60", period: "Июль 2025 г." }), "PERIOD_MISMATCH", null],
    [await upload({ account: "60", company: "ООО «Клён»" }), "OTHER_COMPANY_PRINTED", null],
    [await upload({ account: "60", filter: "Договоры Равно 1" }), "HAS_ISSUES", null]
  ]
  expect(await confirmAll()).toEqual({ confirmed: [clean], left: held })
  expect((await ok(service.admin.get(version.path))).document_ids).toEqual([clean])

  const corrected = await upload({ rows: otherRows })
  expect(await confirmAll()).toEqual({ confirmed: [], left: [...held, [corrected, "PLACE_TAKEN", clean]] })
})

test("an account's own report is taken before an analysis that repeats it, and neither if they differ", async () => {
  const { entity, version, upload, confirmAll } = await open()
  const [analysed60, analysed62] = await version.upload(entity, { rows, analysis })
  const own60 = await upload({ account: "60" })
  const own62 = await upload({ account: "62", rows: otherRows })
  expect(await confirmAll()).toEqual({
    confirmed: [own60],
    left: [
      [analysed60, "REPEATS_ANOTHER", own60],
      [analysed62, "DIFFERS_FROM_ANOTHER", own62],
      [own62, "DIFFERS_FROM_ANOTHER", analysed62]
    ]
  })
})

test("an accountant confirms only for their own entities, and nobody for a final version", async () => {
  const { entity, version, upload, confirmAll } = await open()
  const other = await addEntity(service.admin, { name: "ООО «Липа»" })
  await ok(service.admin.patch(version.path, { legal_entity_ids: [entity.id, other.id] }))
  await version.upload(other, { rows })
  const own = await upload({})
  expect(await confirmAll(await service.addUser("accountant", [entity.id]))).toEqual({ confirmed: [own], left: [] })

  await ok(service.admin.patch(version.path, { status: "CANCELLED" }))
  expect((await service.admin.post(`${version.path}/waiting-documents/confirm`)).body.code).toBe("VERSION_NOT_EDITABLE")
})

test("a document is judged as it is once locked", async () => {
  const { upload, confirmAll } = await open()
  const id = await upload({})
  await using gate = await hold(service, "LOCK TABLE bindings_lock IN EXCLUSIVE MODE")
  const edit = service.admin.patch(`/documents/${id}/osv-header`, { period_quarter: "Q2" })
  await gate.blocks(1)
  const batch = confirmAll()
  await gate.blocks(2)
  await gate.commit()
  await ok(edit)
  expect(await batch).toEqual({ confirmed: [], left: [[id, "PERIOD_MISMATCH", null]] })
})
