import { createHash, randomBytes } from "node:crypto"
import { request } from "node:http"
import { beforeEach, describe, expect, test } from "vitest"
import { MAX_FILE_BYTES } from "../../../../src/domain/documents/file.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { storedObjects, uploadFile } from "../../../harness/files.ts"
import { ADMIN_TOKEN, useService } from "../../../harness/service.ts"

const service = useService({ streams: [] })
let legal_entity_id: string
beforeEach(async () => {
  legal_entity_id = (await addEntity(service.admin)).id
})

const form = (...parts: Array<[string, string | File]>) => {
  const data = new FormData()
  for (const [name, value] of parts) data.append(name, value)
  return data
}
const file = (content: string | Uint8Array = "bytes", name = "a.xlsx") => new File([content], name)

const everythingKept = async () => ({
  objects: await storedObjects(service.env.SVOD_DATA_DIR),
  rows: await service.sql(`SELECT (SELECT count(*) FROM stored_files) AS files, (SELECT count(*) FROM outbox) AS outbox,
    (SELECT count(*) FROM unclaimed_objects) AS unclaimed,
    (SELECT count(*) FROM audit_events WHERE action = 'FILE_UPLOAD') AS events`)
})

test("an upload gives a file, its first job, an outbox entry and an event", async () => {
  const accountant = await service.addUser("accountant", [legal_entity_id])
  const bytes = randomBytes(300_000)
  const { status, body } = await uploadFile(accountant, bytes, { legal_entity_id })

  expect(status).toBe(202)
  expect(body).toMatchObject({
    name: "ОСВ.xlsx",
    size: 300_000,
    sha256: createHash("sha256").update(bytes).digest("hex"),
    status: "UPLOADED",
    legal_entity_id,
    consolidation_id: null,
    document_ids: [],
    current_job: { attempt: 1, max_attempts: 3, status: "queued", error_code: null, reply_deadline: null }
  })
  expect(await ok(accountant.get(`/files/${body.id}`))).toEqual(body)
  expect((await ok(accountant.get(`/files/${body.id}/jobs`))).items).toEqual([body.current_job])
  expect(await service.sql("SELECT 1 FROM outbox WHERE job_id = $1", body.current_job.id)).toHaveLength(1)
  expect((await ok(accountant.get(`/audit-events?object_id=${body.id}`))).items).toMatchObject([
    { action: "FILE_UPLOAD", section: "PRIMARY_DOCUMENTS", object_type: "stored_file", actor_id: accountant.id }
  ])
  expect(bytes.equals((await accountant.get(`/files/${body.id}/content`)).body)).toBe(true)
})

test("the fields may come before the file", async () => {
  const reply = await service.admin.post("/files", form(["legal_entity_id", legal_entity_id], ["file", file()]))
  expect(reply.status).toBe(202)
})

test.each([
  ['ОСВ ООО "Ёлка" за 1 кв. 100%.xlsx', 'ОСВ ООО "Ёлка" за 1 кв. 100%.xlsx'],
  ["C:\\Отчеты\\осв.xls", "осв.xls"],
  ["../../осв.xls", "осв.xls"],
  ["май.xls".normalize("NFD"), "май.xls"],
  ["a\r\nset-cookie: b;\u202E<i>'.html", "aset-cookie: b;<i>'.html"]
])("the name %j is kept as %j, and is downloaded as an attachment", async (sent, kept) => {
  const { id, name } = await ok(service.admin.upload("/files", sent, "<p>text</p>", { legal_entity_id }))
  expect(name).toBe(kept)
  const { headers } = await service.admin.get(`/files/${id}/content`)
  const encoded = /^attachment; filename="[\w .()-]+"; filename\*=UTF-8''([\w%.!~-]+)$/u.exec(
    headers.get("content-disposition")!
  )
  expect(decodeURIComponent(encoded![1]!)).toBe(kept)
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-length": "11",
    "x-content-type-options": "nosniff"
  })
})

test("a file of exactly 50 MB is taken", async () => {
  const reply = await uploadFile(service.admin, new Uint8Array(MAX_FILE_BYTES), { legal_entity_id })
  expect([reply.status, reply.body.size]).toEqual([202, MAX_FILE_BYTES])
})

test("simultaneous uploads of the same bytes make one file and keep one object", async () => {
  const before = await everythingKept()
  const replies = await Promise.all(
    Array.from({ length: 12 }, () => uploadFile(service.admin, "same", { legal_entity_id }))
  )
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([...Array(11).fill(200), 202])
  expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1)
  expect((await everythingKept()).objects).toHaveLength(before.objects.length + 1)
})

describe("nothing is kept of", () => {
  const entity = (): [string, string] => ["legal_entity_id", legal_entity_id]
  const cutOff = '--b\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\nhalf of a fi'

  test.each<[string, () => unknown, number, string]>([
    ["one byte over 50 MB", () => form(entity(), ["file", file(new Uint8Array(MAX_FILE_BYTES + 1))]), 413, "50 MB"],
    ["an empty file", () => form(["file", file("")], entity()), 422, "empty"],
    ["a form without a file", () => form(entity()), 422, "file"],
    ["text in place of the file", () => form(["file", "a.xlsx"], entity()), 422, "file=@"],
    ["a file in another field", () => form(["upload", file()], entity()), 422, "upload"],
    ["two files", () => form(["file", file()], ["file", file()], entity()), 422, "once"],
    ["a name of 300 letters", () => form(["file", file("x", "я".repeat(300))], entity()), 422, "Rename"],
    ["a form without an entity", () => form(["file", file()]), 422, "legal_entity_id"],
    ["two entities", () => form(["file", file()], entity(), entity()), 422, "once"],
    ["an unknown field", () => form(["file", file()], entity(), ["colour", "red"]), 422, "colour"],
    ["an endless field", () => form(["file", file()], ["legal_entity_id", "a".repeat(9000)]), 413, "fields"],
    ["an unknown entity", () => form(["file", file()], ["legal_entity_id", crypto.randomUUID()]), 404, "legal entity"],
    [
      "an unknown consolidation",
      () => form(["file", file()], entity(), ["consolidation_id", crypto.randomUUID()]),
      404,
      "consolidation"
    ],
    ["a form that is cut off", () => new Blob([cutOff], { type: "multipart/form-data; boundary=b" }), 422, "cut off"],
    ["a form without a boundary", () => new Blob(["x"], { type: "multipart/form-data" }), 422, "multipart"],
    ["JSON", () => ({ legal_entity_id }), 415, "multipart"]
  ])("%s", async (_, body, status, cause) => {
    const before = await everythingKept()
    const reply = await service.admin.post("/files", body())
    expect(reply.body).toMatchObject({ status, detail: expect.stringContaining(cause) })
    expect(await everythingKept()).toEqual(before)
  })

  test("a viewer's upload, or one for an entity that is hidden", async () => {
    const [viewer, stranger] = [await service.addUser("viewer", [legal_entity_id]), await service.addUser("accountant")]
    const before = await everythingKept()
    expect((await uploadFile(viewer, "x", { legal_entity_id })).status).toBe(403)
    expect((await uploadFile(stranger, "x", { legal_entity_id })).status).toBe(404)
    expect(await everythingKept()).toEqual(before)
  })

  test("an upload whose event cannot be written", async () => {
    const before = await everythingKept()
    await service.sql("ALTER TABLE audit_events ADD CONSTRAINT broken CHECK (false) NOT VALID")
    const reply = await uploadFile(service.admin, "x", { legal_entity_id })
    await service.sql("ALTER TABLE audit_events DROP CONSTRAINT broken")
    expect(reply.status).toBe(500)
    expect(await everythingKept()).toEqual(before)
  })

  const startUpload = (headers: object = {}) => {
    const upload = request(`${service.url}/api/v1/files`, {
      method: "POST",
      headers: { authorization: `Bearer ${ADMIN_TOKEN}`, "content-type": "multipart/form-data; boundary=b", ...headers }
    })
    upload.on("error", () => {}).write(cutOff + "x".repeat(1000))
    return upload
  }

  test("an upload that the client gives up, which was being written as it arrived", async () => {
    const before = await everythingKept()
    const upload = startUpload()
    await expect.poll(async () => (await everythingKept()).objects.length).toBe(before.objects.length + 1)
    upload.destroy()
    await expect.poll(everythingKept).toEqual(before)
  })

  test("a body announced as too large, which is refused before it is sent", async () => {
    const before = await everythingKept()
    const upload = startUpload({ "content-length": 2 * MAX_FILE_BYTES })
    expect(await new Promise((resolve) => upload.on("response", ({ statusCode }) => resolve(statusCode)))).toBe(413)
    upload.destroy()
    expect(await everythingKept()).toEqual(before)
  })
})
