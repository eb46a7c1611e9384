import { Effect, Schema } from "effect"
import type { Books } from "../../../domain/consolidation/books.ts"
import { endsOf, suggestAliases } from "../../../domain/consolidation/suggestions.ts"
import { DocumentId } from "../../../domain/ids.ts"
import { spellingsOf } from "../../../domain/ledger/company-name.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { accountDocumentIds } from "./books.ts"

/** Each candidate is compared with every entity, so only those with the largest amounts are. */
const MOST_CANDIDATES = 5000

export const readSuggestions = Effect.fnUntraced(function* (books: ReadonlyArray<Books>) {
  const sql = yield* Database
  const ends = books.flatMap(({ entity }) => spellingsOf(entity)).map(({ key }) => endsOf(key))
  const sharesAnEnd = [...Map.groupBy(ends, ({ length }) => length)].flatMap(([length, some]) => [
    sql`left(counterparty_key, ${length}::integer) IN (SELECT unnest(${some.map(({ head }) => head)}::text[]))`,
    sql`right(counterparty_key, ${length}::integer) IN (SELECT unnest(${some.map(({ tail }) => tail)}::text[]))`
  ])
  if (sharesAnEnd.length === 0) return []
  const candidates = yield* allRows(
    Schema.Struct({ counterparty: Schema.String, document_ids: Schema.Array(DocumentId) }),
    sql`
      SELECT counterparty, array_agg(DISTINCT document_id) AS document_ids FROM document_lines
      WHERE is_leaf AND document_id = ANY(${accountDocumentIds(books)}::uuid[])
        AND ${sql.or(sharesAnEnd)}
      GROUP BY counterparty
      ORDER BY max(greatest(abs(closing_debit), abs(closing_credit), abs(turnover_debit))) DESC, counterparty
      LIMIT ${MOST_CANDIDATES}`
  )
  return suggestAliases(books, candidates)
})
