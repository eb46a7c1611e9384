import { once } from "node:events"
import { request } from "node:http"
import { json } from "node:stream/consumers"
import { expect, test } from "vitest"
import { ok } from "../harness/client.ts"
import { storedObjects } from "../harness/files.ts"
import { spawnService } from "../harness/process.ts"
import { ADMIN_TOKEN } from "../harness/service.ts"
import { until } from "../harness/until.ts"
import { sales, useWildberries } from "../harness/wildberries.ts"

// This replica runs nothing in the background; it sets the scene and sees what the other one leaves.
const { service, connect } = useWildberries({ streams: [] })

test("SIGTERM lets a request finish, hands an import's lease back and ends the process", async () => {
  await using replica = await spawnService(service.env)
  const seller = await connect({ lines: sales(10) })
  seller.failNext("detailed", { kind: "stall", afterRows: 5 })
  const job = await seller.start()
  await until(() => seller.requests().length > 0)

  const upload = request(`${replica.url}/api/v1/files`, {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}`, "content-type": "multipart/form-data; boundary=b" }
  })
  upload.write(`--b\r\ncontent-disposition: form-data; name="file"; filename="a"\r\n\r\n${"x".repeat(1000)}`)
  await until(async () => (await storedObjects(service.env.SVOD_DATA_DIR)).length > 0)

  const exited = replica.stop("SIGTERM")
  await until(() =>
    fetch(`${replica.url}/health/live`).then(
      () => false,
      () => true
    )
  )
  upload.end(`\r\n--b\r\ncontent-disposition: form-data; name="legal_entity_id"\r\n\r\n${seller.entityId}\r\n--b--\r\n`)
  const [response] = await once(upload, "response")
  const file = (await json(response)) as { id: string }

  expect(response.statusCode).toBe(202)
  expect((await exited).stderr).toBe("")
  expect(await ok(service.admin.get(`/files/${file.id}`))).toMatchObject({ size: 1000 })
  expect(await seller.read(job)).toMatchObject({ status: "waiting", waiting_for: "worker", attempt: 1 })
})
