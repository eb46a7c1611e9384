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

type Name = Pick<CompanyName, "key" | "words">

/** Shorter keys are compared word by word, since too many longer names begin or end with their letters. */
const SHORTEST_PART = 5
/** Every other name of two letters is one slip away. */
const SHORTEST_WITH_SLIP = 3

const hasSlip = (printed: string, known: string): boolean => {
  const allowed = known.length < SHORTEST_WITH_SLIP ? 0 : known.length < 12 ? 1 : 2
  return Math.abs(printed.length - known.length) <= allowed && distance(printed, known) <= allowed
}

const isEndOf = (part: string, whole: string): boolean => whole.startsWith(part) || whole.endsWith(part)

/** Whether the longer name begins or ends with all the words of the shorter. */
const addsWords = (longer: Name, shorter: Name): boolean =>
  isEndOf(shorter.key, longer.key) &&
  longer.words.some((_, at) =>
    [longer.words.slice(0, at), longer.words.slice(at)].some((part) => part.join("") === shorter.key)
  )

const hasMore = (printed: Name, known: Name): boolean =>
  known.key.length >= SHORTEST_PART ? isEndOf(known.key, printed.key) : addsWords(printed, known)

const hasLess = (printed: Name, known: Name): boolean =>
  printed.key.length >= known.key.length / 2 && hasMore(known, printed)

/** «Иванов И.И.» or «И.И. Иванов» for «Иванов Иван Иванович». */
const abbreviates = (short: Name, { words: [surname = "", ...given] }: Name): boolean => {
  const initials = given.map((word) => word.slice(0, 1)).join("")
  return given.length > 0 && given.length <= 2 && [surname + initials, initials + surname].includes(short.key)
}

const isSimilar = (printed: Name, known: Name): boolean =>
  hasMore(printed, known) ||
  hasLess(printed, known) ||
  hasSlip(printed.key, known.key) ||
  abbreviates(printed, known) ||
  abbreviates(known, printed)

/** What a similar name's key must have, so that the database can pick out the few that are worth comparing. */
export interface Likeness {
  /** It begins or ends with one of these. */
  readonly ends: ReadonlyArray<string>
  /** Or it is no longer than this. */
  readonly length: number
}

export const likenessOf = (names: ReadonlyArray<Name>): Likeness => {
  // A key's first and last letters do not overlap, so one slip or one added word leaves one of them whole.
  const endsOf = (key: string): ReadonlyArray<string> => {
    const letters = Array.from(key)
    const length = letters.length < SHORTEST_PART ? letters.length : Math.min(4, Math.floor(letters.length / 2))
    return [letters.slice(0, length).join(""), letters.slice(-length).join("")]
  }
  // Initials can stand on either side of a surname.
  const surnames = names.flatMap(({ words }) =>
    words.length === 3 ? words.filter((word) => word.length >= SHORTEST_PART) : []
  )
  const keys = names.map(({ key }) => key)
  return {
    ends: [...new Set([...keys, ...surnames].flatMap(endsOf))],
    length: keys.some((key) => key.length < SHORTEST_PART) ? SHORTEST_PART : 0
  }
}

const reasonFor = (printed: CompanyName, known: Spelling<LegalEntity>): AliasSuggestion["reason"] | undefined => {
  if (printed.key !== known.key) return isSimilar(printed, known) ? "similar_name" : undefined
  return printed.form === undefined || printed.form === known.form ? "fits_several" : "other_legal_form"
}

/** Whether a name that matches no entity may still be this one's. */
export const resemblesCompany = (printed: string, entity: LegalEntity): boolean =>
  spellingsOf(entity).some((spelling) => reasonFor(parseCompanyName(printed), spelling) !== undefined)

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
