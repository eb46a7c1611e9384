import { readFile } from "node:fs/promises"
import { expect, test } from "vitest"
import { applyNextStep, migrateUp, migrationStatus, undoLastStep } from "../../src/layers/database/migrations.ts"
import { runSvod } from "../harness/process.ts"
import { testSettings } from "../harness/service.ts"
import { FOLDER, openDatabase, steps } from "./database.ts"

test("each step changes the schema, its down step restores it exactly, and it can be applied again", async () => {
  await using database = openDatabase()
  for (const step of steps) {
    const before = await database.describe()
    expect(await database.run(applyNextStep)).toBe(step)
    const after = await database.describe()
    expect(after, step).not.toBe(before)
    expect(await database.run(undoLastStep)).toBe(step)
    expect(await database.describe(), step).toBe(before)
    await database.run(applyNextStep)
    expect(await database.describe(), step).toBe(after)
  }
})

test.each(["svod", "Group-Books"])(
  "an empty database goes all the way up, down and up in the schema %s",
  async (name) => {
    await using database = openDatabase({ ...testSettings(), DB_SCHEMA: name })
    expect(await database.run(migrateUp)).toEqual(steps)
    const migrated = await database.describe()
    for (const step of steps.toReversed()) expect(await database.run(undoLastStep)).toBe(step)
    expect(await database.run(undoLastStep)).toBeUndefined()
    expect(await database.describe()).toBe("")
    await database.run(migrateUp)
    expect(await database.describe()).toBe(migrated)

    await using other = openDatabase()
    await other.run(migrateUp)
    expect(await other.describe()).toBe(migrated)
    expect(await database.sql("SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace")).toEqual([])
  }
)

test("replicas that start at once apply each step once", async () => {
  await using first = openDatabase()
  await using second = openDatabase(first.env)
  await using third = openDatabase(first.env)
  const applied = await Promise.all([first, second, third].map((replica) => replica.run(migrateUp)))
  expect(applied.flat().toSorted()).toEqual(steps)
})

test("a step that fails leaves nothing of itself behind", async () => {
  await using database = openDatabase()
  await database.run(applyNextStep)
  await database.sql("CREATE TABLE audit_events ()")
  const before = await database.describe()
  await expect(database.run(migrateUp)).rejects.toThrow(/Cannot apply \d+_audit: .*already exists/u)
  expect(await database.describe()).toBe(before)
  expect((await database.run(migrationStatus)).applied).toEqual(steps.slice(0, 1))
})

test.each([
  ["has a step that this release lacks", "INSERT INTO schema_migrations VALUES ('9999_future')", /9999_future/u],
  ["has skipped a step", `DELETE FROM schema_migrations WHERE name = '${steps[1]}'`, /lacks the step \d+_audit/u]
])("a database that %s is left untouched", async (_, statement, message) => {
  await using database = openDatabase()
  await database.run(migrateUp)
  await database.sql(statement)
  await expect(database.run(migrateUp)).rejects.toThrow(message)
  await expect(database.run(undoLastStep)).rejects.toThrow(message)
})

// The service's own bookkeeping, which holds nothing that a user stored.
const DISPOSABLE = [
  "wb_charge_days",
  "audit_event_rows",
  "credentials",
  "detail_sums",
  "idempotency_keys",
  "inbox",
  "known_browsers",
  "password_resets",
  "sign_in_attempts",
  "unclaimed_objects",
  "wb_article_months",
  "wb_article_shares",
  "wb_barcodes",
  "wb_brought_days",
  "wb_buckets",
  "wb_import_parts",
  "wb_sync_slots",
  "wb_week_refills"
]

// Their rows belong to a Wildberries account, though no foreign key says so.
const OF_AN_ACCOUNT = ["wb_account_days", "wb_article_days", "wb_lines", "wb_seen_lines"]

const TABLES = `
  SELECT relname AS name, ARRAY(
    SELECT confrelid::regclass::text FROM pg_constraint WHERE conrelid = t.oid AND contype = 'f'
      AND NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = t.oid AND attnum = ANY(conkey) AND NOT attnotnull)
  ) AS parents
  FROM pg_class t WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'`

test("a down step drops only tables that it has found empty, or that must be empty then", async () => {
  await using database = openDatabase()
  await database.run(migrateUp)
  const unguarded = []
  for (const step of steps.toReversed()) {
    const script = await readFile(new URL(`${step}.down.sql`, FOLDER), "utf8")
    const empty = new Set(/^SELECT refuse_unless_empty\(([^)]+)\)/mu.exec(script)?.[1].match(/\w+/gu))
    const tables = await database.sql(TABLES)
    for (const parent of empty) for (const { name, parents } of tables) if (parents.includes(parent)) empty.add(name)
    if (empty.has("wb_accounts")) for (const name of OF_AN_ACCOUNT) empty.add(name)
    await database.run(undoLastStep)
    const kept = (await database.sql(TABLES)).map(({ name }) => name)
    unguarded.push(...tables.map(({ name }) => name).filter((name) => !kept.includes(name) && !empty.has(name)))
  }
  expect(unguarded.filter((name) => !DISPOSABLE.includes(name))).toEqual([])
})

test("svod migrate applies, undoes and lists steps, and names the cause of a refusal", async () => {
  await using database = openDatabase()
  const migrate = (command: string) => runSvod(["migrate", command], database.env)
  expect(await migrate("up")).toMatchObject({ code: 0, stdout: steps.map((step) => `Applied ${step}\n`).join("") })
  expect(await migrate("down")).toMatchObject({ code: 0, stdout: `Undid ${steps.at(-1)}\n` })
  expect((await migrate("status")).stdout).toContain(`applied  ${steps.at(-2)}\npending  ${steps.at(-1)}\n`)

  await database.sql("INSERT INTO legal_entities (name, chart, currency) VALUES ('Ромашка', 'RU', 'RUB')")
  for (const _ of steps.slice(2)) await database.run(undoLastStep)
  expect(await migrate("down")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Cannot undo ${steps[0]}: the table legal_entities holds data`)
  })
})
