import type { DocumentId, LegalEntityId } from "../ids.ts"
import { isNothing, type Kopecks, minus, sumKopecks } from "../ledger/amounts.ts"
import { companyFinder } from "../ledger/company-name.ts"
import type { Chart } from "../legal-entity.ts"
import type { Books, DetailLine, Perimeter, SourceLine } from "./books.ts"
import { amountsHeld, inForce, repeatedIn, sourceLinesOf, type DetailSum, type InForce } from "./detail.ts"
import type { Dealing, GrossBooks, GrossRow } from "./gross-books.ts"
import { grossRowsOf, type Placement, type SourcedRow } from "./gross-rows.ts"
import { itemsOf, type ItemLine } from "./items.ts"
import { holdsDebts } from "./settlement-accounts.ts"
import { isTwoSided, withoutNegatives } from "./sides.ts"
import { isOldKazakhChart } from "./statements/kazakh-editions.ts"

/** What is read of the bound documents below their accounts. */
export interface Details {
  /** The leaves of `ACCOUNT` documents that may name an entity of the group. */
  readonly lines: ReadonlyArray<DetailLine>
  readonly sums: ReadonlyArray<DetailSum>
  readonly items: ReadonlyArray<ItemLine>
}

export interface SourcedBooks extends GrossBooks {
  readonly rows: ReadonlyArray<SourcedRow>
}

/** A class, so that tens of thousands of dealings share one getter and pay for no lines until those are shown. */
class DetailedDealing implements Dealing {
  readonly account_code: string
  readonly row_code: string
  readonly isDebt: boolean
  readonly counterparty_id: LegalEntityId
  amounts: Kopecks
  readonly #part: InForce<DetailLine>

  constructor(
    account: Placement & { isDebt: boolean },
    id: LegalEntityId,
    amounts: Kopecks,
    part: InForce<DetailLine>
  ) {
    this.account_code = account.account_code
    this.row_code = account.row_code
    this.isDebt = account.isDebt
    this.counterparty_id = id
    this.amounts = amounts
    this.#part = part
  }

  get lines(): ReadonlyArray<SourceLine> {
    return sourceLinesOf(this.#part)
  }
}

/**
 * A printed row that its detail does not confirm may hold less on a side than a debt does. The rest of the debt is then
 * netted into the other side, so that removing it leaves no negative balance.
 */
const fitIntoRows = (chart: Chart, rows: ReadonlyArray<GrossRow>, dealings: ReadonlyArray<DetailedDealing>): void => {
  const debts = Map.groupBy(
    dealings.filter(({ isDebt }) => isDebt),
    ({ row_code }) => row_code
  )
  for (const { account_code, amounts: row } of rows) {
    const own = debts.get(account_code)
    if (own === undefined || !isTwoSided(chart, account_code)) continue
    const left = minus(row, sumKopecks(own.map(({ amounts }) => amounts)))
    if (withoutNegatives(left) === left) continue
    let before = row
    for (const debt of own) {
      const after = withoutNegatives(minus(before, debt.amounts))
      debt.amounts = minus(before, after)
      before = after
    }
  }
}

const byDocument = <Line extends { readonly document_id: DocumentId }>(
  lines: ReadonlyArray<Line>
): ReadonlyMap<DocumentId, ReadonlyArray<Line>> => Map.groupBy(lines, ({ document_id }) => document_id)

const ofAccounts = <Line>(books: Books, lines: ReadonlyMap<DocumentId, ReadonlyArray<Line>>): ReadonlyArray<Line> =>
  books.accounts.flatMap(({ id }) => lines.get(id) ?? [])

/** Every entity's books before anything is removed, in the order of the perimeter. */
export const grossBooksOf = (perimeter: Perimeter, details: Details): ReadonlyArray<SourcedBooks> => {
  const find = companyFinder(perimeter.books.map(({ entity }) => entity))
  const names = new Set(details.lines.map(({ counterparty }) => counterparty))
  const entityIds = new Map([...names].map((name) => [name, find(name ?? "")?.id]))
  const entityOf = ({ counterparty }: DetailLine): LegalEntityId | undefined => entityIds.get(counterparty)
  const [lines, sums, items] = [byDocument(details.lines), byDocument(details.sums), byDocument(details.items)]

  return perimeter.books.map((books): SourcedBooks => {
    const { entity } = books
    const group = perimeter.seenBy(entity.id)
    const { chart } = group
    const others = ofAccounts(books, lines).filter((line) => (entityOf(line) ?? entity.id) !== entity.id)
    const parts = inForce(chart, books, others)
    const named = new Set(parts.map(({ account_code }) => account_code))
    const { rows, placements } = grossRowsOf(group, books, ofAccounts(books, sums), named)
    const dealings = parts.flatMap((part) => {
      const placement = placements.get(part.account_code)
      if (placement === undefined) return []
      const account = { ...placement, isDebt: holdsDebts(group, placement.account_code) }
      const repeated = Map.groupBy(
        repeatedIn(chart, part, parts).flatMap((other) => other.lines),
        entityOf
      )
      return [...Map.groupBy(part.lines, entityOf)].flatMap(([id, own]) => {
        const held = { account_code: part.account_code, report: part.report, lines: own }
        const amounts = amountsHeld(chart, held, repeated.get(id) ?? [])
        return id === undefined || isNothing(amounts) ? [] : new DetailedDealing(account, id, amounts, held)
      })
    })
    fitIntoRows(chart, rows, dealings)
    const isOldChart = chart === "KZ" && isOldKazakhChart(books.company?.accountLines ?? [])
    const lacksTrialBalance = books.company === undefined
    return { entity, isOldChart, lacksTrialBalance, rows, items: itemsOf(chart, books, rows, items), dealings }
  })
}
