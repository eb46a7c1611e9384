import { beforeEach, expect, test } from "vitest"
import { ok } from "../../../harness/client.ts"
import { settled } from "../../../harness/files.ts"
import { requireNats, startNats } from "../../../harness/nats.ts"
import { startProxy } from "../../../harness/proxy.ts"
import { openFailingBooks } from "../../../harness/retries.ts"
import { startS3 } from "../../../harness/s3.ts"
import { startService } from "../../../harness/service.ts"

beforeEach(requireNats)

test("both retries succeed while the object store and the bus are down, and the files are recognized once they are back", async () => {
  await using nats = await startNats()
  await using s3 = await startS3()
  await using store = await startProxy(s3.url)
  await using quiet = await startService({
    env: { ...s3.env, S3_ENDPOINT: store.url, NATS_URL: nats.url },
    streams: []
  })
  const { addVersion, failed } = await openFailingBooks(quiet)
  const [version, first, second] = [await addVersion(), await failed(), await failed()]
  const keys = await s3.keys()

  await using service = await startService({ env: quiet.env })
  const { admin } = service
  store.refuse()
  await nats.stop()
  expect((await admin.get(`/files/${first.id}/content`)).body.dependency).toBe("object_store")
  expect((await admin.post(`/files/${first.id}/retry`)).status).toBe(202)
  expect((await ok(admin.post(`/consolidations/versions/${version.id}/files/retry`))).accepted).toMatchObject([
    { id: second.id }
  ])
  expect(await s3.keys()).toEqual(keys)

  store.restore()
  await nats.start()
  for (const { id } of [first, second]) {
    expect(await settled(admin, id)).toMatchObject({ status: "RECOGNIZED", current_job: { attempt: 2 } })
  }
})
