import { Effect, Schema } from "effect"
import type { Books } from "../../../domain/consolidation/books.ts"
import { likenessOf, suggestAliases } from "../../../domain/consolidation/suggestions.ts"
import { DocumentId } from "../../../domain/ids.ts"
import { spellingsOf } from "../../../domain/ledger/company-name.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { accountDocumentIds, keyInCyrillic } from "./books.ts"

/** Each candidate is compared with every entity, so only those with the largest amounts are. */
const MOST_CANDIDATES = 5000

export const readSuggestions = Effect.fnUntraced(function* (books: ReadonlyArray<Books>) {
  const sql = yield* Database
  const { ends, length } = likenessOf(books.flatMap(({ entity }) => spellingsOf(entity)))
  const isAlike = [...Map.groupBy(ends, (end) => Array.from(end).length)].flatMap(([letters, some]) => [
    sql`left(key, ${letters}::integer) IN (SELECT unnest(${some}::text[]))`,
    sql`right(key, ${letters}::integer) IN (SELECT unnest(${some}::text[]))`
  ])
  const candidates = yield* allRows(
    Schema.Struct({ counterparty: Schema.String, document_ids: Schema.Array(DocumentId) }),
    sql`
      SELECT counterparty, array_agg(DISTINCT document_id) AS document_ids
      FROM document_lines,
        LATERAL (SELECT CASE WHEN counterparty_key ~ '[a-z]' THEN ${sql.literal(keyInCyrillic)} ELSE counterparty_key END AS key) name
      WHERE is_leaf AND document_id = ANY(${accountDocumentIds(books)}::uuid[])
        AND ${sql.or([sql`length(key) <= ${length}::integer`, ...isAlike])}
      GROUP BY counterparty
      ORDER BY max(greatest(abs(closing_debit), abs(closing_credit), abs(turnover_debit))) DESC, counterparty
      LIMIT ${MOST_CANDIDATES}`
  )
  return suggestAliases(books, candidates)
})
