// Two entities' debts to each other are netted across all their settlement accounts, and each side is removed in full.
import type { LegalEntityId } from "../ids.ts"
import { amountsOf, isNothing, type Kopecks, minus, netOf, noKopecks, sumKopecks } from "../ledger/amounts.ts"
import { fromKopecks, magnitude, total } from "../money.ts"
import type { Perimeter } from "./books.ts"
import type { Dealing, GrossBooks } from "./gross-books.ts"
import { DIFFERENCE_ROW, type Debt, type Elimination, type Pair, type Turnover } from "./intercompany.ts"
import { sectionOf, type Section } from "./settlement-accounts.ts"
import { netted } from "./sides.ts"
import { purposeFinder } from "./statements/proposals.ts"
import { undetailedAccounts } from "./undetailed.ts"

/** What one entity's settlement accounts hold for another. */
interface Side {
  readonly id: LegalEntityId
  readonly dealings: ReadonlyArray<Dealing>
  readonly amounts: Kopecks
  /** Without a report for all accounts it is not in the trial balance, and has nothing there to remove. */
  readonly isInFigures: boolean
}

export interface Settlement {
  readonly creditor: Side
  readonly debtor: Side
}

/** The closing balance says who the creditor is; failing that the opening one, and then the perimeter's order. */
const oriented = (first: Side, second: Side): Settlement => {
  const claims = (["closing", "opening"] as const).map(
    (stage) => netOf(first.amounts, stage) - netOf(second.amounts, stage)
  )
  const isFirstInDebt = (claims.find((claim) => claim !== 0n) ?? 0n) < 0n
  return isFirstInDebt ? { creditor: second, debtor: first } : { creditor: first, debtor: second }
}

/** One for each two entities that have a balance or a turnover with each other. */
export const settlementsOf = (books: ReadonlyArray<GrossBooks>): ReadonlyArray<Settlement> => {
  const entities = books.map(({ entity, rows, dealings }) => ({
    id: entity.id,
    isInFigures: rows.length > 0,
    debts: Map.groupBy(
      dealings.filter(({ isDebt }) => isDebt),
      ({ counterparty_id }) => counterparty_id
    )
  }))
  const side = ({ id, isInFigures, debts }: (typeof entities)[number], other: LegalEntityId): Side => {
    const dealings = debts.get(other) ?? []
    return { id, dealings, amounts: sumKopecks(dealings.map(({ amounts }) => amounts)), isInFigures }
  }
  return entities.flatMap((first, index) =>
    entities
      .slice(index + 1)
      .filter((second) => first.debts.has(second.id) || second.debts.has(first.id))
      .map((second) => oriented(side(first, second.id), side(second, first.id)))
  )
}

const debtAt = (stage: "opening" | "closing", { creditor, debtor }: Settlement): Debt => {
  const [receivable, payable] = [netOf(creditor.amounts, stage), -netOf(debtor.amounts, stage)]
  const smaller = magnitude(receivable) < magnitude(payable) ? receivable : payable
  return {
    receivable: fromKopecks(receivable),
    payable: fromKopecks(payable),
    eliminated: fromKopecks(receivable < 0n === payable < 0n ? smaller : 0n),
    difference: fromKopecks(receivable - payable)
  }
}

type PurposeOf = (holder: LegalEntityId, code: string) => string | undefined

/** Payments and offsets of advances are posted differently on each side, so only sales and purchases are compared. */
const turnoverOf = (purposeOf: PurposeOf, seller: Side, buyer: Side): ReadonlyArray<Turnover> => {
  const on = ({ id, dealings }: Side, purpose: "sales" | "purchases"): ReadonlyArray<Kopecks> =>
    dealings.filter(({ account_code }) => purposeOf(id, account_code) === purpose).map(({ amounts }) => amounts)
  const sold = total(on(seller, "sales").map(({ turnover_debit }) => turnover_debit))
  const bought = total(on(buyer, "purchases").map(({ turnover_credit }) => turnover_credit))
  if (sold === 0n && bought === 0n) return []
  const amounts = { sold: fromKopecks(sold), bought: fromKopecks(bought), difference: fromKopecks(sold - bought) }
  return [{ seller_id: seller.id, buyer_id: buyer.id, ...amounts }]
}

/** Whether the first side may have its half of the debt on an account for which it has no detail. */
const hiddenSideFinder = ({ books: all, seenBy }: Perimeter): ((side: Side, other: Side) => boolean) => {
  const sectionsOf = (
    id: LegalEntityId,
    rows: ReadonlyArray<{ readonly account_code: string }>
  ): ReadonlySet<Section | undefined> => new Set(rows.map(({ account_code }) => sectionOf(seenBy(id), account_code)))
  const undetailed = new Map(
    all.map((books) => [
      books.entity.id,
      sectionsOf(books.entity.id, undetailedAccounts(seenBy(books.entity.id), books))
    ])
  )
  return (side, other) => {
    const hidden = undetailed.get(side.id) ?? new Set()
    if (side.dealings.length === 0) return hidden.size > 0 || !side.isInFigures
    const shown = sectionsOf(side.id, side.dealings)
    return [...sectionsOf(other.id, other.dealings)].some((section) => hidden.has(section) && !shown.has(section))
  }
}

const linesOf = ({ seenBy }: Perimeter, { creditor, debtor }: Settlement): Pair["lines"] =>
  [creditor, debtor].flatMap(({ id, dealings }) =>
    dealings.flatMap(({ account_code, lines }) => {
      const section = sectionOf(seenBy(id), account_code) ?? null
      return lines.map((line) => ({ ...line, section }))
    })
  )

export const pairsOf = (perimeter: Perimeter, settlements: ReadonlyArray<Settlement>): ReadonlyArray<Pair> => {
  const finders = new Map(perimeter.books.map(({ entity: { id } }) => [id, purposeFinder(perimeter.seenBy(id).chart)]))
  const purposeOf: PurposeOf = (holder, code) => finders.get(holder)?.(code)
  const mayBeHidden = hiddenSideFinder(perimeter)
  return settlements.map((settlement): Pair => {
    const { creditor, debtor } = settlement
    const [opening, closing] = [debtAt("opening", settlement), debtAt("closing", settlement)]
    const agrees = opening.difference === "0.00" && closing.difference === "0.00"
    // Two zeros agree on nothing when one of them is only the lack of a document.
    const isSettled = agrees && creditor.dealings.length > 0 && debtor.dealings.length > 0
    const lacking = isSettled
      ? undefined
      : mayBeHidden(creditor, debtor)
        ? creditor
        : mayBeHidden(debtor, creditor)
          ? debtor
          : undefined
    return {
      creditor_id: creditor.id,
      debtor_id: debtor.id,
      status: lacking === undefined ? (agrees ? "matched" : "mismatched") : "one_sided",
      missing_detail_id: lacking?.id ?? null,
      ...closing,
      opening,
      turnovers: [...turnoverOf(purposeOf, creditor, debtor), ...turnoverOf(purposeOf, debtor, creditor)],
      lines: linesOf(perimeter, settlement)
    }
  })
}

const removedSides = ({ creditor, debtor }: Settlement): ReadonlyArray<Side> =>
  [creditor, debtor].filter(({ isInFigures }) => isInFigures)

/** What is left when both sides are gone: the two balances' difference, and its change as the turnover. */
const differenceOf = (settlement: Settlement): Kopecks => {
  const both = netted(sumKopecks(removedSides(settlement).map(({ amounts }) => amounts)))
  const change = netOf(both, "turnover")
  return { ...both, turnover_debit: change > 0n ? change : 0n, turnover_credit: change < 0n ? -change : 0n }
}

/** The column of eliminations, by row. */
export const removedByRow = (settlements: ReadonlyArray<Settlement>): ReadonlyMap<string, Kopecks> => {
  const removed = new Map<string, Kopecks>()
  for (const { row_code, amounts } of settlements.flatMap(removedSides).flatMap(({ dealings }) => dealings)) {
    removed.set(row_code, minus(removed.get(row_code) ?? noKopecks, amounts))
  }
  const differences = sumKopecks(settlements.map(differenceOf))
  return isNothing(differences) ? removed : removed.set(DIFFERENCE_ROW, differences)
}

/** The parts of `removedByRow`, with their sources. */
export const eliminationsOf = (
  { seenBy }: Perimeter,
  settlements: ReadonlyArray<Settlement>
): ReadonlyArray<Elimination> =>
  settlements.flatMap((settlement) => {
    const removals = removedSides(settlement).flatMap(({ id, dealings }) =>
      dealings.map(({ counterparty_id, account_code, row_code, amounts, lines }): Elimination => ({
        legal_entity_id: id,
        counterparty_id,
        section: sectionOf(seenBy(id), account_code) ?? null,
        account_code: row_code,
        amounts: amountsOf(minus(noKopecks, amounts)),
        lines
      }))
    )
    const difference = differenceOf(settlement)
    if (isNothing(difference)) return removals
    const between = { legal_entity_id: settlement.creditor.id, counterparty_id: settlement.debtor.id, section: null }
    const lines = removals.flatMap((removal) => removal.lines)
    return [...removals, { ...between, account_code: DIFFERENCE_ROW, amounts: amountsOf(difference), lines }]
  })
