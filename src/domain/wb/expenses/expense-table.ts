import { Result, Schema, Struct } from "effect"
import type { WbAccountId } from "../../ids.ts"
import { excerpt } from "../../language/excerpt.ts"
import { type Message, message } from "../../language/message.ts"
import { inEnglish } from "../../language/wording.ts"
import { explained } from "../../problem.ts"
import { type Catalogue, codeKey } from "../costs/catalogue.ts"
import { asNmId } from "../costs/costs.ts"
import { nameOfRow, RowPlace } from "../row-place.ts"
import { type Expense, type ExpenseTableFault, ExpenseTerms, InvalidExpenseTable, type UploadMode } from "./expense.ts"

/** A row of a table of expenses. A name is empty where the table has none; `article` may be of either kind. */
export const ExpenseRow = Schema.Struct({
  place: RowPlace,
  /** Null where the amount is blank or zero. */
  terms: Schema.NullOr(Schema.Struct(Struct.omit(ExpenseTerms.fields, ["account_id", "nm_id"]))),
  account: Schema.String,
  nmId: Schema.String,
  article: Schema.String
})
export type ExpenseRow = typeof ExpenseRow.Type

export interface PlacedExpense extends ExpenseTerms {
  readonly place: RowPlace
}

export const faultInRow = (place: RowPlace, reason: ExpenseTableFault, explanation: Message): InvalidExpenseTable =>
  new InvalidExpenseTable({ reason, place, ...explained(explanation) })

interface NamedAccount {
  readonly id: WbAccountId
  readonly name: string
}

const ALL_ACCOUNTS = /^(?:|все(?: кабинеты)?|общ(?:ий|ие|ее)|all(?: accounts)?)$/u

/** Finds each row's account and article, leaving out rows with no amount. */
export const resolveExpenses = (
  rows: ReadonlyArray<ExpenseRow>,
  accounts: ReadonlyArray<NamedAccount>,
  known: Catalogue
): Result.Result<Array<PlacedExpense>, InvalidExpenseTable> => {
  const accountOf = ({ place, account }: ExpenseRow): Result.Result<WbAccountId | null, InvalidExpenseTable> => {
    const key = codeKey(account)
    const [match, other] = accounts.filter(({ id, name }) => key === id || key === codeKey(name))
    if (match === undefined && ALL_ACCOUNTS.test(key)) return Result.succeed(null)
    return match === undefined || other !== undefined
      ? Result.fail(
          faultInRow(
            place,
            "unknown_account",
            message("EXPENSES_UNKNOWN_ACCOUNT", { place: nameOfRow(place), value: excerpt(account) })
          )
        )
      : Result.succeed(match.id)
  }
  const articleOf = ({ place, nmId, article }: ExpenseRow): Result.Result<string | null, InvalidExpenseTable> => {
    if (nmId === "" && article === "") return Result.succeed(null)
    const byCode = nmId === "" ? known.withCode(article) : []
    const id = asNmId(nmId || article)
    const isId = id !== undefined && (nmId !== "" || known.has(id))
    const [match, other] = new Set([...byCode, ...(isId ? [id] : [])])
    return match === undefined || other !== undefined
      ? Result.fail(
          faultInRow(
            place,
            "unknown_article",
            message("EXPENSES_UNKNOWN_ARTICLE", { place: nameOfRow(place), value: excerpt(nmId || article) })
          )
        )
      : Result.succeed(match)
  }
  return Result.all(
    rows.flatMap((row) => {
      const { place, terms } = row
      if (terms === null) return []
      return Result.map(Result.all({ account_id: accountOf(row), nm_id: articleOf(row) }), (ids) => ({
        place,
        ...terms,
        ...ids
      }))
    })
  )
}

export interface Upload {
  readonly added: ReadonlyArray<PlacedExpense>
  readonly replaced: ReadonlyArray<{ readonly stored: Expense; readonly row: PlacedExpense }>
  readonly unchanged: number
}

const subjectOf = ({ category, date_from, account_id, nm_id }: ExpenseTerms): string =>
  `${date_from} ${account_id} ${nm_id} ${codeKey(category)}`

const moneyOf = (expense: ExpenseTerms): string => {
  const { amount, date_from, date_to, repeats } = expense
  return `${amount} ${date_to ?? (repeats === null ? date_from : "")} ${repeats} ${subjectOf(expense)}`
}

/** Gives each row a stored expense of the same key, while they last. */
const pairUp = (rows: ReadonlyArray<PlacedExpense>, stored: ReadonlyArray<Expense>, keyOf: typeof subjectOf) => {
  const free = new Map<string, Array<Expense>>()
  for (const expense of stored.toReversed()) {
    const alike = free.get(keyOf(expense)) ?? []
    alike.push(expense)
    free.set(keyOf(expense), alike)
  }
  const matches = rows.map((row) => ({ row, stored: free.get(keyOf(row))?.pop() }))
  return {
    pairs: matches.flatMap((match) => (match.stored ? [{ row: match.row, stored: match.stored }] : [])),
    otherRows: matches.flatMap((match) => (match.stored ? [] : [match.row])),
    otherStored: [...free.values()].flatMap((alike) => alike.toReversed())
  }
}

/**
 * People keep one table, and send it again as it grows. So each stored expense accounts for one equal row, while two
 * equal rows are still two expenses. A row that only resembles a stored one may be its correction or another expense,
 * which only the user knows.
 */
export const planUpload = (
  rows: ReadonlyArray<PlacedExpense>,
  stored: ReadonlyArray<Expense>,
  mode: UploadMode | undefined
): Result.Result<Upload, InvalidExpenseTable> => {
  const equal = pairUp(rows, stored, moneyOf)
  const unchanged = equal.pairs.length
  if (mode === "add") return Result.succeed({ added: equal.otherRows, replaced: [], unchanged })
  const similar = pairUp(equal.otherRows, equal.otherStored, subjectOf)
  const [first] = similar.pairs
  if (first === undefined || mode === "replace") {
    return Result.succeed({ added: similar.otherRows, replaced: similar.pairs, unchanged })
  }
  const { category, date_from, amount } = first.stored
  const { place } = first.row
  const fields = { place: nameOfRow(place), category, amount, date_from, rows: similar.pairs.length }
  const explanation = message("EXPENSES_DIFFER_FROM_STORED", fields)
  const detail = `${inEnglish(explanation)} Send mode=replace to correct the stored ones, or mode=add to count both.`
  return Result.fail(new InvalidExpenseTable({ reason: "differs_from_stored", place, detail, explanation }))
}
