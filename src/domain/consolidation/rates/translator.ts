import type { Kopecks } from "../../ledger/amounts.ts"
import { Decimal, timesRatio } from "../../money.ts"
import type { Dealing, GrossBooks, GrossRow } from "../gross-books.ts"
import { lackingRates, type RateName, type Rates } from "./rates.ts"

/** Turns kopecks of an entity's currency into those of the statements. */
export type Translator = (kopecks: bigint, rate: RateName) => bigint

/** None while a rate is missing or zero. */
export const translatorOf = (rates: Rates | undefined): Translator | undefined => {
  if (rates === undefined || lackingRates(rates).length > 0) return undefined
  const units = BigInt(rates.units)
  return (kopecks, rate) => (kopecks === 0n ? 0n : timesRatio(kopecks, new Decimal(rates[rate] ?? 0), units))
}

const translatedAmounts = (amounts: Kopecks, at: Translator): Kopecks => ({
  opening_debit: at(amounts.opening_debit, "opening"),
  opening_credit: at(amounts.opening_credit, "opening"),
  turnover_debit: at(amounts.turnover_debit, "average"),
  turnover_credit: at(amounts.turnover_credit, "average"),
  closing_debit: at(amounts.closing_debit, "closing"),
  closing_credit: at(amounts.closing_credit, "closing")
})

/** Its source lines stay as they are printed. */
export const translatedDealing = (dealing: Dealing, at: Translator): Dealing => ({
  account_code: dealing.account_code,
  row_code: dealing.row_code,
  counterparty_id: dealing.counterparty_id,
  isDebt: dealing.isDebt,
  amounts: translatedAmounts(dealing.amounts, at),
  get lines() {
    return dealing.lines
  }
})

/** Balances at the rates of their days and turnovers at the average one, so a row no longer adds up. */
export const translatedBooks = (books: GrossBooks, at: Translator): GrossBooks => {
  const translated = <Row extends GrossRow>(row: Row): Row => ({ ...row, amounts: translatedAmounts(row.amounts, at) })
  return {
    ...books,
    rows: books.rows.map(translated),
    items: books.items.map(translated),
    dealings: books.dealings.map((dealing) => translatedDealing(dealing, at))
  }
}

/** The books in the statements' currency. Those that lack a rate are left out. */
export const inCurrency = (
  currency: string,
  rates: ReadonlyArray<Rates>,
  group: ReadonlyArray<GrossBooks>
): ReadonlyArray<GrossBooks> =>
  group.flatMap((books) => {
    if (books.entity.currency === currency) return books
    const at = translatorOf(rates.find((one) => one.currency === books.entity.currency))
    return at === undefined ? [] : translatedBooks(books, at)
  })
