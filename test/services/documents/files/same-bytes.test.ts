import { beforeEach, expect, test } from "vitest"
import { addEntity, ok } from "../../../harness/client.ts"
import { recognized, settled, smallTrialBalance, uploadFile } from "../../../harness/files.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()
const bytes = smallTrialBalance(100)
const addConsolidation = () =>
  ok(
    service.admin.post("/consolidations", {
      name: "1 квартал",
      period_year: 2026,
      period_quarter: "Q1",
      is_cumulative: true
    })
  )

let place: { legal_entity_id: string; consolidation_id: string }
let first: { id: string; document_ids: [string] }
beforeEach(async () => {
  place = { legal_entity_id: (await addEntity(service.admin)).id, consolidation_id: (await addConsolidation()).id }
  first = await recognized(service.admin, bytes, place)
})

const confirm = (file: typeof first, body = {}) =>
  ok(service.admin.post(`/documents/${file.document_ids[0]}/confirm`, body))

const expectNewFile = async (fields: Record<string, string> = place) => {
  const { status, body } = await uploadFile(service.admin, bytes, fields)
  expect([status, body.id === first.id]).toEqual([202, false])
  expect((await uploadFile(service.admin, bytes, fields)).body.id).toBe(body.id)
}

test("the same bytes under another name give the existing file and no event", async () => {
  await confirm(first)
  const body = await ok(service.admin.get(`/files/${first.id}`))
  expect(await service.admin.upload("/files", "копия.xlsx", bytes, place)).toMatchObject({ status: 200, body })
  expect((await ok(service.admin.get(`/audit-events?object_id=${first.id}`))).items).toHaveLength(1)
})

test("for another entity, another consolidation or none they are a new file", async () => {
  await expectNewFile({ ...place, legal_entity_id: (await addEntity(service.admin)).id })
  await expectNewFile({ ...place, consolidation_id: (await addConsolidation()).id })
  await expectNewFile({ legal_entity_id: place.legal_entity_id })
})

test("a file in ERROR does not stand in the way", async () => {
  const failed = await settled(service.admin, (await ok(uploadFile(service.admin, "%PDF-1.7", place))).id)
  expect(failed.status).toBe("ERROR")
  expect((await uploadFile(service.admin, "%PDF-1.7", place)).status).toBe(202)
})

test("nor does a replaced one", async () => {
  await confirm(first)
  await confirm(await recognized(service.admin, smallTrialBalance(200), place), { replace: true })
  await expectNewFile()
})

test("nor one whose documents are deleted", async () => {
  await ok(service.admin.delete(`/documents/${first.document_ids[0]}`))
  await expectNewFile()
})

test("nor one that is frozen in a verified version", async () => {
  await confirm(first)
  const perimeter = { legal_entity_ids: [place.legal_entity_id] }
  const version = await ok(service.admin.post(`/consolidations/${place.consolidation_id}/versions`, perimeter))
  expect((await uploadFile(service.admin, bytes, place)).status).toBe(200)
  await ok(service.admin.patch(`/consolidations/versions/${version.id}`, { status: "VERIFIED" }))
  await expectNewFile()
})
