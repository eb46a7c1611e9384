import { expect, inject, test } from "vitest"
import { roll as chance } from "../../../../src/demo/wb/dice.ts"
import { openBooks, Q1, Q2, versionPath } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { uploadFile } from "../../../harness/files.ts"
import { outcome } from "../../../harness/race.ts"
import { startService, type Service } from "../../../harness/service.ts"
import { openDatabase } from "../../../migrations/database.ts"
import { replay, violations } from "./invariants.ts"
import { contentsOf, FOUR_MONTHS, mixedOperations } from "./mixed-operations.ts"

const SEED = Number(process.env["SVOD_TEST_SEED"] ?? 20_260_630)
const CLIENTS = 16
const OPERATIONS = Number(process.env["SVOD_TEST_OPERATIONS"] ?? 2000)
// It ends a hung run, and measures nothing.
const timeout = 180_000 + 200 * OPERATIONS

const diceFor = (seed: number) => {
  let rolls = 0
  return (below: number) => Math.floor(chance(seed, ++rolls) * below)
}

const createWorld = async (service: Service) => {
  const books = await openBooks(service)
  const entities = [books.entity, books.sister]
  const unreadable = await ok(uploadFile(service.admin, "A letter", { legal_entity_id: books.entity.id }))
  return {
    entities,
    consolidations: [
      books.consolidation,
      ...(await Promise.all([Q1, Q2, FOUR_MONTHS].map((of) => books.addConsolidation(of))))
    ],
    documents: [await books.confirmed({ within: null }), await books.confirmed({ within: null, of: books.sister })],
    versions: [await books.addVersion(entities)],
    unreadable: [unreadable.id],
    files: [(await books.document(await books.uploaded())).file_id],
    jobsSeenFinal: [],
    verified: []
  }
}

/** Gives every "kind outcome" that occurred, and the number of retries that were accepted. */
const runClients = async (service: Service, world) => {
  const users = [
    service.admin,
    await service.addUser(
      "accountant",
      world.entities.map(({ id }) => id)
    )
  ]
  const outcomes = new Set<string>()
  let retries = 0
  const runClient = async (index: number) => {
    const roll = diceFor(SEED + index)
    const operations = mixedOperations(world, users[index % users.length], roll)
    const kinds: Array<string> = Object.entries(operations).flatMap(([kind, [weight]]) => Array(weight).fill(kind))
    for (let step = 0; step < OPERATIONS / CLIENTS; step++) {
      const kind = kinds[roll(kinds.length)]
      const reply = await operations[kind][1]()
      outcomes.add(`${kind} ${outcome(reply)}`)
      if (kind === "confirmAll" && reply.body.confirmed?.length > 0) outcomes.add("confirmAll confirmed some")
      if (kind.startsWith("retry") && reply.status === 202) retries += reply.body.accepted?.length ?? 1
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, (_, index) => runClient(index)))
  return { outcomes: [...outcomes], retries }
}

const expectOneEventPerChange = async ({ admin, sql }: Service, world) => {
  const events = Map.groupBy(
    await sql(`
      SELECT id, object_id, before_value, after_value FROM audit_events
      WHERE object_type = 'document' OR action = 'VERSION_UPDATE' AND (after_value - 'document_ids' - 'previous_version_id') <> '{}' ORDER BY seq`),
    (event) => event.object_id
  )
  // Events, like original values, give dates only for months that are no quarter.
  const documents = await sql(`
    SELECT id, status, original_values, period_year, period_quarter, is_cumulative, osv_account_code,
      CASE WHEN period_quarter IS NULL THEN date_from::text END AS date_from
    FROM documents`)
  for (const document of documents) {
    const { period_year, period_quarter, is_cumulative, osv_account_code } = document.original_values ?? document
    const first = { status: "RECOGNIZED", period_year, period_quarter, is_cumulative, osv_account_code }
    expect(document).toMatchObject(replay({ ...first, date_from: null }, events.get(document.id) ?? []))
  }
  for (const { id, status, legal_entity_ids } of world.versions) {
    expect(await ok(admin.get(versionPath({ id })))).toMatchObject(
      replay({ status, legal_entity_ids }, events.get(id) ?? [])
    )
  }
}

const runAndCheck = async (DATABASE_URL: string) => {
  await using service = await startService({ env: { DATABASE_URL, RECOGNITION_MAX_ATTEMPTS: "5" } })
  const { admin, sql } = service
  const world = await createWorld(service)
  const { outcomes, retries } = await runClients(service, world)
  await expect.poll(() => sql("SELECT FROM outbox")).toEqual([])

  expect(outcomes.filter((text) => / 5\d\d/u.test(text))).toEqual([])
  const successes = [
    "retry 202",
    "retryBatch 202",
    "edit 200",
    "replace 200",
    "remove 200",
    "removeFile 200",
    "removeUnreadable 200",
    "confirmAll confirmed some",
    "nextPeriod 201",
    "setRates 200",
    "removeRates 204",
    "verify 200"
  ]
  const clashes = ["retry 409 FILE_NOT_RETRYABLE", "edit 409 DUPLICATE_ACCOUNT", "confirm 409 PLACE_TAKEN"]
  expect.soft(outcomes).toEqual(expect.arrayContaining([...successes, ...clashes]))

  for (const [rule, query] of Object.entries(violations)) expect(await sql(query), rule).toEqual([])
  expect(await sql("SELECT FROM recognition_jobs WHERE attempt > 1")).toHaveLength(retries)
  const jobs = new Map((await sql("SELECT * FROM recognition_jobs")).map((job) => [job.id, job]))
  expect(world.jobsSeenFinal.length).toBeGreaterThan(0)
  for (const job of world.jobsSeenFinal) expect(jobs.get(job.id)).toMatchObject(job)
  for (const contents of world.verified) {
    expect(await contentsOf(admin, await ok(admin.get(versionPath(contents.version))))).toEqual(contents)
  }
  await expectOneEventPerChange(service, world)
}

test(
  `${OPERATIONS} mixed operations from ${CLIENTS} clients, seed ${SEED}, break no rule and never deadlock`,
  { timeout },
  async () => {
    // PostgreSQL counts deadlocks by database, and a session reports its count at the latest when it ends.
    await using server = openDatabase()
    await server.sql("CREATE DATABASE mixed_run")
    await runAndCheck(new URL("/mixed_run", inject("databaseUrl")).href)
    const statistics = "SELECT numbackends, deadlocks FROM pg_stat_database WHERE datname = 'mixed_run'"
    await expect.poll(() => server.sql(statistics)).toMatchObject([{ numbackends: 0 }])
    expect(await server.sql(statistics)).toEqual([{ numbackends: 0, deadlocks: 0n }])
  }
)
