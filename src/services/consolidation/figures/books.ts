import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import {
  AccountLine,
  DetailLine,
  documentsOf,
  leafAccounts,
  SourceDocument,
  type Books,
  type CompanyReport
} from "../../../domain/consolidation/books.ts"
import { DetailSum } from "../../../domain/consolidation/detail.ts"
import type { Details } from "../../../domain/consolidation/gross-books-of.ts"
import { ItemLine } from "../../../domain/consolidation/items.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { DocumentId } from "../../../domain/ids.ts"
import { amountFields } from "../../../domain/ledger/amounts.ts"
import { compareCodes } from "../../../domain/ledger/chart.ts"
import { LOOK_ALIKES, spellingsOf, storedKeysOf, type Company } from "../../../domain/ledger/company-name.ts"
import type { LegalEntity } from "../../../domain/legal-entity.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { LegalEntityRow } from "../../legal-entities/read.ts"

const totals = `json_build_object(${amountFields.map((field) => `'${field}', d.${field}::text`).join(", ")})`
const printed = `document_id, line_index, sheet, "row", counterparty, contract, ${amountFields.join(", ")}`

/** Release 0.1 stored keys with their Latin letters. */
export const keyInCyrillic = `translate(counterparty_key, '${LOOK_ALIKES.latin}', '${LOOK_ALIKES.cyrillic}')`

/** The documents `d` that meet the condition, oldest first. */
export const readDocuments = Effect.fnUntraced(function* (condition: Statement.Fragment) {
  const sql = yield* Database
  return yield* allRows(
    SourceDocument,
    sql`
      SELECT d.*, ${sql.literal(totals)} AS totals, file.name AS file_name, file.sha256
      FROM documents d JOIN stored_files file ON file.id = d.file_id
      WHERE ${condition} ORDER BY d.seq`
  )
})

export const withAccounts = Effect.fnUntraced(function* (
  entities: ReadonlyArray<LegalEntity>,
  documents: ReadonlyArray<SourceDocument>
) {
  const sql = yield* Database
  const charts = new Map(entities.map(({ id, chart }) => [id, chart]))
  const lines = yield* allRows(
    AccountLine,
    sql`
      SELECT ${sql.literal(printed)}, account_code, name, parent_index, is_leaf, is_off_balance FROM document_lines
      WHERE document_id = ANY(${documents.map(({ id }) => id)}::uuid[]) AND kind = 'ACCOUNT' AND account_code IS NOT NULL
      ORDER BY line_index`
  )
  const analyses = yield* allRows(
    Schema.Struct({ id: DocumentId }),
    sql`SELECT id FROM documents WHERE id = ANY(${documents.map(({ id }) => id)}::uuid[]) AND is_subconto_analysis`
  )
  const analysisIds = new Set(analyses.map(({ id }) => id))
  const byDocument = Map.groupBy(lines, ({ document_id }) => document_id)
  return documents.map((document): CompanyReport => {
    const accountLines = byDocument.get(document.id) ?? []
    return {
      ...document,
      accountLines,
      leaves: leafAccounts(charts.get(document.legal_entity_id) ?? "RU", accountLines),
      isAnalysis: analysisIds.has(document.id)
    }
  })
})

export const readPerimeter = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  return yield* allRows(
    LegalEntityRow,
    sql`
      SELECT entity.* FROM version_entities JOIN legal_entities entity ON entity.id = legal_entity_id
      WHERE version_id = ${id} ORDER BY position`
  )
})

export const readBooks = Effect.fnUntraced(function* (version: Version, entities: ReadonlyArray<LegalEntity>) {
  const sql = yield* Database
  // A cancelled version stays bound to a document that was later deleted or lost its period, and no longer counts.
  const bound = sql`d.id = ANY(${version.document_ids}::uuid[]) AND d.date_from IS NOT NULL AND d.status <> 'DELETED'`
  const reports = yield* withAccounts(entities, yield* readDocuments(bound))
  const byEntity = Map.groupBy(reports, ({ legal_entity_id }) => legal_entity_id)
  return entities.map((entity): Books => {
    const own = byEntity.get(entity.id) ?? []
    return {
      entity,
      company: own.find(({ kind }) => kind === "COMPANY"),
      accounts: own
        .flatMap(({ osv_account_code, ...report }) =>
          osv_account_code === null ? [] : { ...report, osv_account_code }
        )
        .toSorted((a, b) => compareCodes(a.osv_account_code, b.osv_account_code))
    }
  })
})

export const accountDocumentIds = (books: ReadonlyArray<Books>): ReadonlyArray<DocumentId> =>
  books.flatMap(({ accounts }) => accounts.map(({ id }) => id))

/** The leaves of the `ACCOUNT` documents that may name one of the companies. The legal form is for the caller to check. */
export const readLinesNaming = Effect.fnUntraced(function* (
  books: ReadonlyArray<Books>,
  companies: ReadonlyArray<Company>
) {
  const sql = yield* Database
  const keys = [...new Set(companies.flatMap(spellingsOf).flatMap(storedKeysOf))]
  const taxIds = companies.flatMap(({ tax_id }) => tax_id ?? [])
  const ids = accountDocumentIds(books)
  const columns = sql.literal(`${printed}, coalesce(account_code, '') AS account_code`)
  const key = sql.literal(keyInCyrillic)
  // PostgreSQL has no statistics for the index's expression, and given all keys at once it would read every line.
  // OFFSET makes it look them up one by one. The order leaves no ties: the same documents must give the same figures.
  return yield* allRows(
    DetailLine,
    sql`
      SELECT line.* FROM unnest(${keys}::text[]) wanted, LATERAL (
        SELECT ${columns} FROM document_lines
        WHERE is_leaf AND counterparty_key IS NOT NULL AND ${key} = wanted AND document_id = ANY(${ids}::uuid[]) OFFSET 0
      ) line
      UNION ALL
      SELECT ${columns} FROM document_lines
      WHERE is_leaf AND counterparty_tax_id = ANY(${taxIds}::text[]) AND document_id = ANY(${ids}::uuid[])
        AND ${key} <> ALL(${keys}::text[])
      ORDER BY line_index, document_id`
  )
})

/** Release 0.1 did not take the level «Учредители» of account 75 for counterparties. */
const readUnnamedFounders = Effect.fnUntraced(function* (books: ReadonlyArray<Books>) {
  const sql = yield* Database
  const ids = books.flatMap(({ accounts }) =>
    accounts.flatMap(({ id, osv_account_code }) => (osv_account_code.startsWith("75") ? id : []))
  )
  if (ids.length === 0) return []
  return yield* allRows(
    DetailLine,
    sql`
      SELECT document_id, line_index, sheet, "row", name AS counterparty, contract, ${sql.literal(amountFields.join(", "))},
             coalesce(account_code, '') AS account_code
      FROM document_lines WHERE document_id = ANY(${ids}::uuid[]) AND is_leaf AND kind = 'DETAIL' AND counterparty IS NULL
      ORDER BY line_index`
  )
})

/** Outsiders' lines arrive only as sums. */
export const readDetails = Effect.fnUntraced(function* (books: ReadonlyArray<Books>) {
  const sql = yield* Database
  const documentIds = books.flatMap(documentsOf).map(({ id }) => id)
  const entities = books.map(({ entity }) => entity)
  const details: Details = {
    lines: [...(yield* readLinesNaming(books, entities)), ...(yield* readUnnamedFounders(books))],
    sums: yield* allRows(
      DetailSum,
      sql`SELECT * FROM detail_sums WHERE document_id = ANY(${accountDocumentIds(books)}::uuid[]) ORDER BY line_index`
    ),
    items: yield* allRows(
      ItemLine,
      sql`
        SELECT * FROM document_lines
        WHERE document_id = ANY(${documentIds}::uuid[]) AND kind = 'DETAIL' AND account_code LIKE '91%'
        ORDER BY line_index`
    )
  }
  return details
})
