import { expect, test } from "vitest"
import { migrateUp, migrationStatus, undoLastStep } from "../../src/layers/database/migrations.ts"
import { openBooks, Q1, Q2 } from "../harness/books.ts"
import { ok } from "../harness/client.ts"
import { openFailingBooks } from "../harness/retries.ts"
import { startService } from "../harness/service.ts"
import { openDatabase, steps } from "./database.ts"

const EDIT_COLUMNS = { is_modified: false, original_values: null, modified_by: null, modified_at: null }

const FIRST_RELEASE_STEPS = 11

const actionsOf = async (database) =>
  /^ENUM audit_action\n((?:  .+\n)+)/mu.exec(await database.describe())[1].match(/\w+/gu)

/** The database that a stopped service has left, taken back to the first release's steps. */
const filledBy = async (work, options = {}) => {
  const service = await startService(options)
  await work(service).finally(service.stop)
  const database = openDatabase(service.env)
  await database.dropStatements()
  await database.undoThrough(steps[FIRST_RELEASE_STEPS])
  return database
}

const expectRefusal = async (database, message: RegExp) => {
  const state = async () => [await database.describe(), await database.run(migrationStatus)]
  const before = await state()
  await expect(database.run(undoLastStep)).rejects.toThrow(message)
  expect(await state()).toEqual(before)
}

test("the edit columns and then the FILE_REPROCESS action are steps of their own", () => {
  expect(steps.slice(0, FIRST_RELEASE_STEPS).slice(-2)).toEqual([
    expect.stringMatching(/_header_edits$/u),
    expect.stringMatching(/_file_reprocess$/u)
  ])
})

test("the action stays while its events exist", async () => {
  const retryOnce = async (service) => {
    const { failed, retry } = await openFailingBooks(service)
    await ok(retry((await failed({ within: null })).id))
  }
  await using database = await filledBy(retryOnce, { streams: [] })
  await expectRefusal(database, /FILE_REPROCESS events/u)
})

test("the edit columns stay while a document is modified", async () => {
  await using database = await filledBy(async (service) => {
    const { edit, uploaded } = await openBooks(service)
    await ok(edit(await uploaded(), Q2))
  })
  await database.run(undoLastStep)
  await expectRefusal(database, /edited header/u)
})

test("a filled database goes down until data is at stake and up again, losing only the trace of an edit undone", async () => {
  await using database = await filledBy(async (service) => {
    const { addVersion, confirm, edit, uploaded, verify } = await openBooks(service)
    const id = await uploaded()
    for (const period of [Q2, Q1]) await ok(edit(id, period))
    await ok(confirm(id))
    await verify(await addVersion())
  })
  const rowsOf = async (table: string) =>
    (await database.sql(`SELECT to_jsonb(t) AS row FROM ${table} t ORDER BY t::text`)).map(({ row }) => row)
  const kept = () => Promise.all(["audit_events", "document_lines", "versions", "version_documents"].map(rowsOf))
  const [before, [document], actions] = [await kept(), await rowsOf("documents"), await actionsOf(database)]
  expect(document.original_values).not.toBeNull()
  expect(actions[actions.indexOf("FILE_REPLACE") + 1]).toBe("FILE_REPROCESS")

  await database.run(undoLastStep)
  expect(await actionsOf(database)).toEqual(actions.filter((action) => action !== "FILE_REPROCESS"))
  await database.run(undoLastStep)
  const others = Object.entries(document).filter(([column]) => !(column in EDIT_COLUMNS))
  expect(await rowsOf("documents")).toEqual([Object.fromEntries(others)])

  const undoAll = async () => {
    for (const _ of steps) await database.run(undoLastStep)
  }
  await expect(undoAll()).rejects.toThrow(/holds data that undoing this step would destroy/u)
  await database.run(migrateUp)
  await database.undoThrough(steps[FIRST_RELEASE_STEPS])
  expect(await rowsOf("documents")).toEqual([{ ...document, ...EDIT_COLUMNS }])
  expect([await kept(), await actionsOf(database)]).toEqual([before, actions])
})
