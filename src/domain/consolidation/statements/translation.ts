// An entity's own statements, from its currency into the group's.
import type { LegalEntityId } from "../../ids.ts"
import { netOf } from "../../ledger/amounts.ts"
import { fromKopecks, toKopecks, total } from "../../money.ts"
import type { Dealing } from "../gross-books.ts"
import { translatedBooks, translatedDealing, type Translator } from "../rates/translator.ts"
import { debtRemovals } from "./debts.ts"
import { definitionOf, type LineCode, lineCodes } from "./lines.ts"
import type { HistoricalAmount } from "./made-from.ts"
import type { OwnStatements } from "./own-statements.ts"
import {
  BALANCE_COLUMNS,
  type BalanceColumn,
  balancePostings,
  type Batch,
  LineSums,
  linesWithin,
  type Posting,
  RATE_OF_COLUMN,
  withAmounts
} from "./postings.ts"
import { purposeFinder } from "./proposals.ts"

type Balances = Readonly<Record<BalanceColumn, bigint>>

const EQUITY_LINES = linesWithin.get("1300") ?? []

/** A row's debts within the group are translated one by one, so that removing them leaves no stray kopeck. */
const translatedBatch = ({ books, setting }: OwnStatements, batch: Batch, at: Translator): Batch => {
  const dealings = books.dealings.filter(({ row_code }) => row_code === batch.account_code)
  const rule = setting.findRule(books.entity.id, batch.account_code ?? "")
  const sumsOf = (all: ReadonlyArray<Dealing>): LineSums =>
    new LineSums().add(all.flatMap(({ amounts }) => balancePostings(rule, amounts)))
  const [inBooks, translated] = [sumsOf(dealings), sumsOf(dealings.map((dealing) => translatedDealing(dealing, at)))]
  const postings = batch.postings.map(({ line, column, amount }): Posting => {
    const withOutsiders = at(amount - inBooks.of(line, column), RATE_OF_COLUMN[column])
    return { line, column, amount: translated.of(line, column) + withOutsiders, original: amount }
  })
  return { ...batch, postings }
}

/** What was carried keeps its amount. The rest of the opening balance takes the opening rate, and a movement the average. */
const atHistoricalRates = (inBooks: Balances, carried: HistoricalAmount | undefined, at: Translator): Balances => {
  const [original, amount] = carried === undefined ? [0n, 0n] : [toKopecks(carried.original), toKopecks(carried.amount)]
  const opening = amount + at(inBooks.opening - original, "opening")
  return { opening, closing: opening + at(inBooks.closing - inBooks.opening, "average") }
}

const balancesOf = (amountAt: (column: BalanceColumn) => bigint): Balances => ({
  opening: amountAt("opening"),
  closing: amountAt("closing")
})

const equityOf = (
  original: OwnStatements,
  translated: LineSums,
  carried: ReadonlyMap<string, HistoricalAmount>,
  at: Translator
): ReadonlyMap<LineCode, Balances> => {
  const inBooks = (line: LineCode): Balances => balancesOf((column) => original.sums.of(line, column))
  const equity = new Map(EQUITY_LINES.map((line) => [line, atHistoricalRates(inBooks(line), carried.get(line), at)]))
  const openingOf = (line: LineCode): bigint => equity.get(line)?.opening ?? 0n
  // With nothing carried all opens at one rate, and what is left over is rounding and no exchange difference.
  const rounding = carried.size === 0 ? netAssetsOf(translated, "opening") - total(EQUITY_LINES.map(openingOf)) : 0n
  const opening = openingOf("1370") + rounding
  const earnings = inBooks("1370")
  const besidesProfit = earnings.closing - earnings.opening - original.sums.of("2400", "period")
  return equity.set("1370", {
    opening,
    closing: opening + translated.of("2400", "period") + at(besidesProfit, "average")
  })
}

const netAssetsOf = (sums: LineSums, column: BalanceColumn): bigint =>
  sums.of("1600", column) - sums.of("1700", column) + sums.of("1300", column)

/** Takes equity from the rate of the day to its historical amounts. The rest of the net assets is `FX`. */
const equityPostings = (equity: ReadonlyMap<LineCode, Balances>, translated: LineSums): Array<Posting> =>
  withAmounts(
    BALANCE_COLUMNS.flatMap((column): Array<Posting> => {
      const historical = total([...equity.values()].map((balances) => balances[column]))
      return [
        ...[...equity].map(([line, balances]) => ({
          line,
          column,
          amount: balances[column] - translated.of(line, column)
        })),
        { line: "FX", column, amount: netAssetsOf(translated, column) - historical }
      ]
    })
  )

const costsInBooks = ({ books, setting }: OwnStatements): ReadonlyArray<readonly [LegalEntityId, Balances]> => {
  const purposeOf = purposeFinder(setting.chart)
  const investments = books.dealings.filter(({ account_code }) => purposeOf(account_code) === "investments")
  return [...Map.groupBy(investments, ({ counterparty_id }) => counterparty_id)].map(([id, dealings]) => [
    id,
    balancesOf((column) => total(dealings.map(({ amounts }) => netOf(amounts, column))))
  ])
}

/** `previous` is what the previous version has left at historical rates, for any entity. */
export const translate = (
  original: OwnStatements,
  at: Translator,
  previous: ReadonlyArray<HistoricalAmount>
): OwnStatements => {
  const { id: legal_entity_id, currency } = original.books.entity
  const carried = new Map(
    previous.flatMap((one) =>
      one.legal_entity_id === legal_entity_id && one.currency === currency ? [[one.subject, one] as const] : []
    )
  )
  const batches = original.batches.map((batch) => translatedBatch(original, batch, at))
  const sums = new LineSums().addAll(batches)
  const equity = equityOf(original, sums, carried, at)
  const postings = equityPostings(equity, sums)
  const costs = costsInBooks(original).map(([id, inBooks]) => ({
    id,
    inBooks,
    historical: atHistoricalRates(inBooks, carried.get(id), at)
  }))
  const kept = (subject: string, inBooks: bigint, amount: bigint): HistoricalAmount => ({
    legal_entity_id,
    currency,
    subject,
    original: fromKopecks(inBooks),
    amount: fromKopecks(amount)
  })
  return {
    ...original,
    books: translatedBooks(original.books, at),
    batches: [...batches, { source: "translation", legal_entity_id, postings }],
    sums: sums.add(postings),
    translation: {
      original,
      at,
      costs: new Map(costs.map(({ id, historical }) => [id, historical])),
      toCarry: [
        ...[...equity].map(([line, { closing }]) => kept(line, original.sums.of(line, "closing"), closing)),
        ...costs
          .filter(({ inBooks }) => inBooks.closing !== 0n)
          .map(({ id, inBooks, historical }) => kept(id, inBooks.closing, historical.closing))
      ]
    }
  }
}

const ASSETS_AND_LIABILITIES = lineCodes.filter((line) => {
  const { part, isTotal } = definitionOf(line)
  return part !== "income" && !isTotal && !EQUITY_LINES.includes(line)
})

/** What rates alone have added to the entity's lines over the period, once its debts within the group are gone. */
export const effectOfRates = (own: OwnStatements): ReadonlyArray<Posting> => {
  if (own.translation === undefined) return []
  const { original, at } = own.translation
  const growthIn = (statements: OwnStatements): ((line: LineCode) => bigint) => {
    const sums = new LineSums().addAll(statements.batches).addAll(debtRemovals(statements))
    return (line) => sums.of(line, "closing") - sums.of(line, "opening")
  }
  const [inBooks, translated] = [growthIn(original), growthIn(own)]
  return [...ASSETS_AND_LIABILITIES, "FX" as const].map((line) => ({
    line,
    column: "closing",
    amount: translated(line) - at(inBooks(line), "average")
  }))
}
