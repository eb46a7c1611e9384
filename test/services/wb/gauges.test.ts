import { expect, test } from "vitest"
import { metricsOf } from "../../harness/service.ts"
import { useWildberries } from "../../harness/wildberries.ts"

const { service, connect } = useWildberries({ streams: [] })

const gauge = async (name: string) =>
  Number(new RegExp(`^svod_wb_${name} (\\S+)`, "mu").exec(await metricsOf(service))?.[1])

test("the metrics count open imports, and date the last nightly success alone", async () => {
  await (await connect()).start()
  await service.sql("UPDATE wb_imports SET created_at = now() - interval '1 hour'")
  expect(await gauge("import_queue_depth")).toBe(4)
  expect(await gauge("import_queue_age_seconds")).toBeGreaterThanOrEqual(3600)

  await service.sql("UPDATE wb_imports SET status = 'succeeded', finished_at = to_timestamp(1790000000)")
  expect(await gauge("import_queue_depth")).toBe(0)
  expect(await gauge("nightly_last_success_timestamp_seconds")).toBe(0)

  await service.sql("UPDATE wb_imports SET origin = 'nightly'")
  expect(await gauge("nightly_last_success_timestamp_seconds")).toBe(1_790_000_000)
})
