import { distance } from "fastest-levenshtein"
import type { DocumentId } from "../ids.ts"
import {
  companyFinder,
  parseCompanyName,
  spellingsOf,
  type CompanyName,
  type Spelling
} from "../ledger/company-name.ts"
import type { LegalEntity } from "../legal-entity.ts"
import type { Books } from "./books.ts"
import type { AliasSuggestion } from "./intercompany.ts"

const SHORTEST_SIMILAR = 5

const slipsAllowed = (key: string): number => (key.length < 12 ? 1 : 2)

const isPartOf = (part: string, whole: string): boolean =>
  part.length >= Math.max(SHORTEST_SIMILAR, whole.length / 2) && (whole.startsWith(part) || whole.endsWith(part))

const isSimilar = (printed: string, known: string): boolean =>
  known.length >= SHORTEST_SIMILAR &&
  (printed.startsWith(known) ||
    printed.endsWith(known) ||
    isPartOf(printed, known) ||
    (Math.abs(printed.length - known.length) <= slipsAllowed(known) && distance(printed, known) <= slipsAllowed(known)))

/** A key's first and last letters. They do not overlap, so one slip or one added word leaves one of them whole. */
export const endsOf = (key: string): { length: number; head: string; tail: string } => {
  const letters = Array.from(key)
  const length = letters.length < SHORTEST_SIMILAR ? letters.length : Math.min(4, Math.floor(letters.length / 2))
  return { length, head: letters.slice(0, length).join(""), tail: letters.slice(-length).join("") }
}

const reasonFor = (printed: CompanyName, known: Spelling<LegalEntity>): AliasSuggestion["reason"] | undefined => {
  if (printed.key !== known.key) return isSimilar(printed.key, known.key) ? "similar_name" : undefined
  return printed.form === undefined || printed.form === known.form ? "fits_several" : "other_legal_form"
}

export interface Counterparty {
  readonly counterparty: string
  readonly document_ids: ReadonlyArray<DocumentId>
}

/** The counterparties that match no entity but come close to one, outside that entity's own books. */
export const suggestAliases = (
  books: ReadonlyArray<Books>,
  counterparties: ReadonlyArray<Counterparty>
): ReadonlyArray<AliasSuggestion> => {
  const find = companyFinder(books.map(({ entity }) => entity))
  const known = books.map(({ entity, accounts }) => ({ entity, accounts, spellings: spellingsOf(entity) }))
  return counterparties.flatMap(({ counterparty, document_ids: printedIn }) => {
    if (find(counterparty) !== undefined) return []
    const printed = parseCompanyName(counterparty)
    return known.flatMap(({ entity, accounts, spellings }) => {
      const [reason] = spellings.flatMap((spelling) => reasonFor(printed, spelling) ?? [])
      if (reason === undefined) return []
      const document_ids = printedIn.filter((id) => !accounts.some((own) => own.id === id))
      return document_ids.length === 0 ? [] : [{ counterparty, legal_entity_id: entity.id, reason, document_ids }]
    })
  })
}
