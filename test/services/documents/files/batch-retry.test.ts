import { Effect } from "effect"
import { Statement } from "effect/sql"
import { expect, test } from "vitest"
import { Actor, automation } from "../../../../src/domain/access/actor.ts"
import { retryFilesOfVersion } from "../../../../src/services/documents/files/retry.ts"
import { refusals, sortedIds, versionPath, withoutWrites } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { insertFailedFiles } from "../../../harness/failed-files.ts"
import { hold } from "../../../harness/race.ts"
import { openFailingBooks } from "../../../harness/retries.ts"
import { useService } from "../../../harness/service.ts"

const service = useService({ streams: [], env: { SVOD_LOG_LEVEL: "None" } })
const refused = refusals(service)

test("eligible files are accepted and the rest skipped with their code, both sorted by id", async () => {
  const { addVersion, attempts, consolidation, events, exhausted, failed, retryAll } = await openFailingBooks(service)
  const [version] = [await addVersion(), await addVersion()]
  const eligible = [await failed(), await failed(), await failed(), await failed()]
  const spent = [await exhausted(), await exhausted(), await exhausted()]
  const { status, body } = await retryAll(version)
  expect([status, body]).toMatchObject([
    202,
    {
      accepted: sortedIds(eligible).map((id) => ({ id, status: "UPLOADED", current_job: { attempt: 2 } })),
      skipped: sortedIds(spent).map((file_id) => ({ file_id, code: "MAX_ATTEMPTS_REACHED" }))
    }
  ])
  for (const { id, current_job } of body.accepted) {
    expect((await events(id)).slice(1).map(({ action, after_value }) => [action, after_value])).toEqual([
      ["FILE_REPROCESS", { job_id: current_job.id, attempt: 2, consolidation_id: consolidation.id }]
    ])
  }
  for (const { id } of spent) expect(await attempts(id)).toEqual([1, 2, 3])
  expect(await ok(service.admin.get(versionPath(version)))).toEqual(version)
})

test("files in other states, consolidations or perimeters are neither locked nor listed: the batch is an empty 202", async () => {
  const { entity, sister, addConsolidation, addVersion, failed, queued, retryAll } = await openFailingBooks(service)
  const version = await addVersion()
  await addVersion([sister])
  await queued()
  for (const where of [{ of: sister }, { within: null }, { within: await addConsolidation() }]) await failed(where)
  await using _ = await hold(
    service,
    `SELECT FROM stored_files f JOIN recognition_jobs ON file_id = f.id WHERE legal_entity_id IN ($1, $2) FOR UPDATE`,
    entity.id,
    sister.id
  )
  const { status, body } = await withoutWrites(service, () => retryAll(version))
  expect([status, body]).toEqual([202, { accepted: [], skipped: [] }])
})

test("one entity of the perimeter is enough, and the others' files stay unmentioned", async () => {
  const { entity, sister, addVersion, attempts, failed, retryAll } = await openFailingBooks(service)
  const version = await addVersion([entity, sister])
  const [own, hidden] = [await failed(), await failed({ of: sister })]
  const accountant = await service.addUser("accountant", [entity.id])
  expect(await ok(retryAll(version, accountant))).toMatchObject({ accepted: [{ id: own.id }], skipped: [] })
  expect(await attempts(hidden.id)).toEqual([1])
})

test("a problem of visibility, rights or version status refuses the whole request", async () => {
  const { entity, sister, addVersion, cancel, failed, retryAll } = await openFailingBooks(service)
  const [version] = [await addVersion(), await addVersion()]
  await failed()
  const [stranger, viewer] = [
    await service.addUser("accountant", [sister.id]),
    await service.addUser("viewer", [entity.id])
  ]
  await refused("404 NOT_FOUND", () => retryAll(version, stranger))
  await refused("403 FORBIDDEN", () => retryAll(version, viewer))
  await cancel(version)
  await refused("409 VERSION_NOT_EDITABLE", () => retryAll(version))
})

test("a database error in the middle rolls everything back and is never reported as skipped", async () => {
  const { addVersion, failed, retryAll } = await openFailingBooks(service)
  const version = await addVersion()
  const [, middle] = sortedIds([await failed(), await failed(), await failed()])
  await service.sql(`ALTER TABLE audit_events ADD CONSTRAINT fault CHECK (object_id <> '${middle}') NOT VALID`)
  await refused("500 INTERNAL_ERROR", () => retryAll(version))
  await service.sql("ALTER TABLE audit_events DROP CONSTRAINT fault")
  expect((await ok(retryAll(version))).accepted).toHaveLength(3)
})

test("1,000 files take as many statements as one", async () => {
  const statementsFor = async (count: number) => {
    const { entity, consolidation, addVersion } = await openFailingBooks(service)
    await insertFailedFiles(service.sql, count, entity.id, consolidation.id)
    const statements = []
    const { accepted } = await service.run(
      retryFilesOfVersion((await addVersion()).id).pipe(
        Effect.provideService(Actor, { ...automation, ip: null, user_agent: null }),
        Effect.provideService(Statement.CurrentTransformer, (statement) =>
          Effect.sync(() => (statements.push(statement.compile()[0]), statement))
        )
      )
    )
    expect(accepted).toHaveLength(count)
    return statements
  }
  const one = await statementsFor(1)
  expect(one).toHaveLength(13)
  expect(await statementsFor(1000)).toEqual(one)
})
