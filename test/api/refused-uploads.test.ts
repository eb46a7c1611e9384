import { once } from "node:events"
import { request } from "node:http"
import { expect, test } from "vitest"
import { addEntity, ok } from "../harness/client.ts"
import { storedObjects } from "../harness/files.ts"
import { openVersion } from "../harness/group.ts"
import { useService } from "../harness/service.ts"

const service = useService({ streams: [] })

/** The body never ends, so only a route that does not wait for it can answer. */
const statusOf = async (token: string, [method, path]: Array<string>) => {
  const upload = request(`${service.url}/api/v1${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, "content-type": "multipart/form-data; boundary=b" }
  })
  upload.write(`--b\r\ncontent-disposition: form-data; name="file"; filename="a.xlsx"\r\n\r\n${"x".repeat(1000)}`)
  const [response] = await once(upload, "response")
  expect(await storedObjects(service.env.SVOD_DATA_DIR)).toEqual([])
  upload.on("error", () => {}).destroy()
  return response.statusCode
}

test("every upload route refuses a viewer before it stores the body", async () => {
  const entity = await addEntity(service.admin)
  const account = await ok(service.admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Кабинет" }))
  const version = await openVersion(service.admin, [entity])
  const uploads = [
    ["POST", "/files"],
    ["POST", "/files/title"],
    ["POST", `/wb/accounts/${account.id}/report-files`],
    ["POST", `/wb/accounts/${account.id}/costs`],
    ["POST", `/legal-entities/${entity.id}/expenses`],
    ["PUT", `${version.path}/rates/KZT`]
  ]
  const statusesFor = async (entityIds: Array<string>) => {
    const { token } = await service.addUser("viewer", entityIds)
    return Promise.all(uploads.map((upload) => statusOf(token, upload)))
  }
  expect(await statusesFor([entity.id])).toEqual([403, 403, 403, 403, 403, 403])
  expect(await statusesFor([])).toEqual([403, 403, 404, 404, 404, 404])
})
