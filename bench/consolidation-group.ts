import { amountFields } from "../src/domain/ledger/amounts.ts"
import { addEntity, ok, type ApiClient } from "../test/harness/client.ts"
import { acceptEntries, allReports, openVersion, posted, type Entry } from "../test/harness/group.ts"
import { SCALE } from "./measure.ts"

export const ENTITIES = 100
export const DETAIL_LINES = Math.max(400, 2 * Math.round(2500 * SCALE))
/** With three subaccounts each. All have a default rule, so that the version can be verified. */
const OTHER_ACCOUNTS = "07 10 11 14 15 16 19 20 21 23 25 26 28 29 41 43 44 45 46 97".split(" ")

export type Sql = (statement: string) => Promise<ReadonlyArray<Record<string, unknown>>>

const nameOf = (index: number): string => `ООО Участник ${String(index % ENTITIES).padStart(3, "0")}`

/** Each entity sells to so many after it in a ring, and buys from as many before it. */
const firstJournal = (partners: number): ReadonlyArray<Entry> =>
  Array.from({ length: DETAIL_LINES / 2 }, (_, n): ReadonlyArray<Entry> => {
    const amount = `${((n + 1) * 104_729) % 900_000}.25`
    const other = `${OTHER_ACCOUNTS[n % OTHER_ACCOUNTS.length]}.0${1 + (Math.floor(n / OTHER_ACCOUNTS.length) % 3)}`
    return [
      [`62.01 ${n < partners ? nameOf(n + 1) : `ООО Покупатель ${n}`}`, "90.01", amount],
      [other, `60.01 ${n < partners ? nameOf(ENTITIES - n - 1) : `ООО Поставщик ${n}`}`, amount]
    ]
  }).flat()

/** An entity's copy of a name: a partner moves round the ring, and an outsider becomes its own. */
const renamed = (column: string): string => `
  CASE WHEN counterparty LIKE '%Участник%'
    THEN left(${column}, -3) || lpad(((right(${column}, 3)::integer + n) % ${ENTITIES})::text, 3, '0')
    ELSE ${column} || '-' || n END`

const same = `line_index, parent_index, "row", depth, is_leaf, is_off_balance, kind, sheet, account_code, name, ${amountFields.join(", ")}`
const idOf = (column: string): string => `md5(${column}::text || n)::uuid`
const copyOf = (table: string, changes: string, columns?: ReadonlyArray<string>): string => `
  INSERT INTO ${table} ${columns ? `(${columns.join(", ")})` : ""} OVERRIDING SYSTEM VALUE
  SELECT ${(columns ?? ["*"]).map((column) => `copy.${column}`).join(", ")} FROM ${table} original, entity, jsonb_populate_record(original, jsonb_build_object(
    'id', ${idOf("original.id")}, 'seq', nextval(pg_get_serial_sequence('${table}', 'seq')), ${changes})) copy`

// Named, since a file also has generated columns, which cannot be written.
const FILE_COLUMNS =
  "id seq legal_entity_id consolidation_id name size sha256 object_key status current_job_id uploaded_by".split(" ")

/** Recognizing 100 such files takes minutes, so the first entity's rows are copied for the others. */
const copyBooks = `
  WITH entity AS (SELECT id AS entity_id, name AS entity_name, right(name, 3)::integer AS n FROM legal_entities
                  WHERE name <> '${nameOf(0)}'),
  files AS (${copyOf(
    "stored_files",
    `'legal_entity_id', entity_id, 'object_key', original.object_key || n, 'current_job_id', ${idOf("original.current_job_id")}`,
    FILE_COLUMNS
  )}),
  jobs AS (${copyOf("recognition_jobs", `'file_id', ${idOf("original.file_id")}`)}),
  documents AS (${copyOf(
    "documents",
    `'file_id', ${idOf("original.file_id")}, 'legal_entity_id', entity_id, 'company_name', entity_name`
  )})
  INSERT INTO document_lines (document_id, counterparty, counterparty_key, ${same})
  SELECT ${idOf("document_id")}, ${renamed("counterparty")}, ${renamed("counterparty_key")}, ${same}
  FROM entity, document_lines ORDER BY n, document_id, line_index`

/** Fills an empty service, and gives the ids of a version over a tenth of the entities and of one over all. */
export const loadGroup = async (
  admin: ApiClient,
  sql: Sql,
  partners: number
): Promise<{ few: string; all: string }> => {
  const entities: Array<{ id: string; name: string }> = []
  for (let index = 0; index < ENTITIES; index++) entities.push(await addEntity(admin, { name: nameOf(index) }))
  const first = await openVersion(admin, entities.slice(0, 1))
  await first.add(entities[0]!, ...allReports(posted(firstJournal(partners))))
  await sql(copyBooks)
  await sql("SELECT sum_detail(id) FROM documents WHERE id NOT IN (SELECT document_id FROM detail_sums)")
  await sql("VACUUM ANALYZE")
  const legal_entity_ids = entities.map(({ id }) => id)
  const versionOver = async (ids: ReadonlyArray<string>): Promise<string> =>
    (await ok(first.addVersion({ legal_entity_ids: ids }))).id
  return { few: await versionOver(legal_entity_ids.slice(0, ENTITIES / 10)), all: await versionOver(legal_entity_ids) }
}

export const verify = async (admin: ApiClient, id: string): Promise<void> => {
  const path = `/consolidations/versions/${id}`
  await acceptEntries(admin, path)
  await ok(admin.patch(path, { status: "VERIFIED" }))
}
