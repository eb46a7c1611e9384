import { Effect, Stream } from "effect"
import { expect, test } from "vitest"
import { transaction } from "../../src/layers/database/transaction.ts"
import { ObjectStore } from "../../src/layers/object-store/object-store.ts"
import { claimObject, removeOrphanedObjects, storeUnclaimed } from "../../src/services/operations/objects/unclaimed.ts"
import { addEntity } from "../harness/client.ts"
import { recognized, smallTrialBalance, storedObjects } from "../harness/files.ts"
import { startService, useService } from "../harness/service.ts"

const service = useService({ streams: ["recognizer", "replyConsumer", "outboxPublisher"] })
const objects = () => storedObjects(service.env.SVOD_DATA_DIR)

test("old orphans and old inbox rows go; files, results, uploads under way and strangers' objects stay", async () => {
  await recognized(service.admin, smallTrialBalance(1), { legal_entity_id: (await addEntity(service.admin)).id })
  for (const key of ["uploads/crashed", "uploads/under-way", "uploads/not-ours"]) {
    await service.run(ObjectStore.use((store) => store.writeIfAbsent(key, Buffer.from("x"))))
  }
  await service.sql(`INSERT INTO unclaimed_objects (key, created_at) VALUES
    ('uploads/crashed', now() - interval '2 hours'), ('uploads/never-written', now() - interval '2 hours'),
    ('uploads/under-way', now() - interval '10 minutes')`)
  await service.sql(
    "INSERT INTO inbox (message_id, outcome, received_at) VALUES ('old', 'ignored', now() - interval '8 days')"
  )
  const before = await objects()
  expect(before).toHaveLength(5)

  await using _replica = await startService({ env: service.env, streams: ["cleanUp"] })
  await expect.poll(() => service.sql("SELECT key FROM unclaimed_objects")).toEqual([{ key: "uploads/under-way" }])
  expect(await objects()).toEqual(before.filter((key) => key !== "uploads/crashed"))
  expect(
    await service.sql("SELECT DISTINCT outcome FROM inbox WHERE message_id = 'old' OR detail = 'succeeded'")
  ).toEqual([{ outcome: "applied" }])
})

const oldUpload = Effect.tap(storeUnclaimed(Stream.succeed(Buffer.from("x"))), ({ key }) =>
  Effect.promise(() => service.sql("UPDATE unclaimed_objects SET created_at = '2020-01-01' WHERE key = $1", key))
)

test("an object is left alone while its claim is committing, however old it is", async () => {
  const cleanUpElsewhere = Effect.promise(() => service.run(removeOrphanedObjects()))
  const claimed = Effect.tap(oldUpload, ({ key }) => transaction(Effect.andThen(claimObject(key), cleanUpElsewhere)))
  const { key } = await service.run(Effect.scoped(claimed))
  expect(await objects()).toContain(key)
})

test("an object that has been cleaned up can no longer be claimed", async () => {
  const late = Effect.tap(oldUpload, ({ key }) =>
    Effect.andThen(removeOrphanedObjects(), transaction(claimObject(key)))
  )
  await expect(service.run(Effect.scoped(late))).rejects.toMatchObject({ code: "SERVICE_UNAVAILABLE" })
})
