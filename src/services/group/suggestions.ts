import { Effect, Schema } from "effect"
import type { Group } from "../../domain/group/books.ts"
import { spellingsOf } from "../../domain/group/company-name.ts"
import { piecesOf, suggestAliases } from "../../domain/group/suggestions.ts"
import { DocumentId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { accountDocumentIds } from "./books.ts"

/** Each candidate is compared with every entity, so only those with the largest amounts are. */
const MOST_CANDIDATES = 5000

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/gu, "\\$&")

export const readSuggestions = Effect.fnUntraced(function* ({ books }: Group) {
  const sql = yield* Database
  const pieces = books.flatMap(({ entity }) => spellingsOf(entity)).flatMap(({ key }) => piecesOf(key))
  const candidates = yield* allRows(
    Schema.Struct({ counterparty: Schema.String, document_ids: Schema.Array(DocumentId) }),
    sql`
      SELECT counterparty, array_agg(DISTINCT document_id) AS document_ids FROM document_lines
      WHERE is_leaf AND document_id = ANY(${accountDocumentIds(books)}::uuid[])
        AND counterparty_key ~ ${[...new Set(pieces)].map(literal).join("|")}
      GROUP BY counterparty
      ORDER BY max(greatest(abs(closing_debit), abs(closing_credit), abs(turnover_debit))) DESC, counterparty
      LIMIT ${MOST_CANDIDATES}`
  )
  return suggestAliases(books, candidates)
})
