import { expect, test } from "vitest"
import { ObjectStore } from "../../../src/layers/object-store/object-store.ts"
import { releaseAbandonedImports } from "../../../src/services/wb/imports/release.ts"
import { ok } from "../../harness/client.ts"
import { storedObjects } from "../../harness/files.ts"
import { outcome } from "../../harness/race.ts"
import { startService } from "../../harness/service.ts"
import { sales, useWildberries } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries()

const endedDaysAgo = (days: number, id: string) =>
  service.sql("UPDATE wb_imports SET finished_at = now() - make_interval(days => $1::integer) WHERE id = $2", days, id)

test.each([
  [6, 1, 2],
  [8, 0, 0]
])(
  "%i days after its second page failed, an import has %i batches of seen lines and goes on from the line %i",
  async (days, batches, cursor) => {
    const seller = await connect({ lines: sales(4) }, { pageRows: 2 })
    seller.failNext("detailed", { kind: "none" }, { kind: "status", status: 400 })
    const job = await seller.run()
    expect(job).toMatchObject({ status: "failed", pages: 1, lines: 2 })
    await endedDaysAgo(days, job.id)
    await service.run(releaseAbandonedImports())
    expect(await service.sql("SELECT FROM wb_seen_lines WHERE import_id = $1", job.id)).toHaveLength(batches)

    const before = seller.requests().length
    expect(await seller.retry(job)).toMatchObject({ status: "succeeded", pages: 2, lines: 4 })
    expect(seller.requests()[before].input["rrdId"]).toBe(cursor)
    expect(await seller.lineIds()).toEqual([1, 2, 3, 4])
  }
)

test("the clean-up removes an old cancelled import's file, and a retry then asks for it again", async () => {
  const seller = await connect()
  const cancelledUpload = async (days: number) => {
    const key = `uploads/${days}-days-old`
    await service.run(ObjectStore.use((store) => store.writeIfAbsent(key, Buffer.from("x"))))
    const [{ id }] = await service.sql(
      `WITH job AS (INSERT INTO wb_imports (account_id, kind, source, file_name, status)
                    VALUES ($1, 'report', 'file', 'report.xlsx', 'cancelled') RETURNING id)
       INSERT INTO wb_import_files SELECT id, $2, '{}' FROM job RETURNING import_id AS id`,
      seller.id,
      key
    )
    await endedDaysAgo(days, id)
    return id as string
  }
  const [recent, old] = [await cancelledUpload(6), await cancelledUpload(8)]

  await using _replica = await startService({ env: service.env, streams: ["cleanUp"] })
  await expect.poll(() => storedObjects(service.env.SVOD_DATA_DIR)).toEqual(["uploads/6-days-old"])
  expect(outcome(await service.admin.post(`/wb/imports/${old}/retry`))).toBe("409 FILE_MISSING")
  expect((await seller.read({ id: old })).status).toBe("cancelled")
  await ok(service.admin.post(`/wb/imports/${recent}/retry`))
})
