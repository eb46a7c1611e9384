import { Decimal, sum, timesRatio, total } from "../../money.ts"
import type { LineCode } from "./lines.ts"
import type { OwnStatements } from "./own-statements.ts"
import { BALANCE_COLUMNS, type BalanceColumn, balanceLinesOf, debited, type Posting, withAmounts } from "./postings.ts"
import { entityOf, type Investment, type Proposal, type Stake } from "./proposals.ts"

export interface Ownership {
  readonly postings: ReadonlyMap<Proposal, ReadonlyArray<Posting>>
  /** Those of the postings that take out what rates have added to a cost. */
  readonly revaluations: ReadonlyArray<Posting>
  readonly circle: ReadonlyArray<OwnStatements>
  readonly overOwned: ReadonlyArray<OwnStatements>
  readonly owned: ReadonlySet<OwnStatements>
}

const CAPITAL_LINES: ReadonlyArray<LineCode> = ["1310", "1320", "1340", "1350", "1360"]

/** Shares such as a third are not exact, and three of them are still the whole. */
const SHARE_TOLERANCE = new Decimal("1e-40")

/** Drops, again and again, the companies that none of the rest leads to. Gives them in that order, and those that are left. */
const peel = (
  companies: ReadonlyArray<OwnStatements>,
  links: ReadonlyArray<readonly [OwnStatements, OwnStatements]>
) => {
  const order: Array<OwnStatements> = []
  let left = companies
  for (;;) {
    const isLeft = new Set(left)
    const tied = new Set(links.flatMap(([from, to]) => (isLeft.has(from) ? [to] : [])))
    const free = left.filter((company) => !tied.has(company))
    if (free.length === 0) return { order, left }
    order.push(...free)
    left = left.filter((company) => tied.has(company))
  }
}

const upwards = ({ own, other }: Investment) => [other, own] as const
const downwards = ({ own, other }: Investment) => [own, other] as const

const circleOf = (
  group: ReadonlyArray<OwnStatements>,
  investments: ReadonlyArray<Investment>
): ReadonlyArray<OwnStatements> => peel(peel(group, investments.map(upwards)).left, investments.map(downwards)).left

const goodwillOf = ({ cost, share, netAssetsAtEntry }: Stake): bigint => {
  const goodwill = cost - timesRatio(netAssetsAtEntry, share)
  // A negative one is a gain, and ends in 1370.
  return goodwill > 0n ? goodwill : 0n
}

const addTo = (amounts: Map<OwnStatements, bigint>, company: OwnStatements, amount: bigint): void =>
  void amounts.set(company, (amounts.get(company) ?? 0n) + amount)

/** The owners' parts of an amount, rounded so that shares of 100% in all leave nothing outside. */
const partsOf = (amount: bigint, shares: ReadonlyArray<Decimal>): Array<bigint> => {
  const upTo = (count: number): bigint => timesRatio(amount, Decimal.min(sum(shares.slice(0, count)), 1))
  return shares.map((_, index) => upTo(index + 1) - upTo(index))
}

/**
 * Works from the bottom of each chain upwards, so that a company's net assets and profit hold its share of those that
 * it owns, and the goodwill on them, in place of their cost and dividends.
 */
export const applyInvestments = (
  group: ReadonlyArray<OwnStatements>,
  proposals: ReadonlyArray<Proposal>
): Ownership => {
  const proposed = proposals.filter((one) => one.kind === "investment").filter(({ amount }) => amount !== 0n)
  const circle = circleOf(group, proposed)
  const investments = proposed.filter(({ own, other }) => !(circle.includes(own) && circle.includes(other)))
  const ownersOf = Map.groupBy(investments, ({ other }) => other)
  const fromTheBottom = peel(group, investments.map(upwards)).order
  const postings = new Map<Proposal, Array<Posting>>(investments.map((investment) => [investment, []]))
  const overOwned = new Set<OwnStatements>()
  const revaluations: Array<Posting> = []
  const sales = proposals.filter((one) => one.kind === "sales")

  const consolidate = (column: BalanceColumn): void => {
    const netAssets = new Map(group.map((company) => [company, company.sums.of("1300", column)]))
    const differences = new Map(group.map((company) => [company, company.sums.of("FX", column)]))
    for (const { own, stockProfit } of sales) addTo(netAssets, own, -stockProfit[column])
    for (const company of fromTheBottom) {
      const stakes = (ownersOf.get(company) ?? []).flatMap((investment) => {
        const stake = investment.stakes[column]
        return stake === undefined ? [] : [{ ...stake, investment }]
      })
      const shares = stakes.map(({ share }) => share)
      if (sum(shares).minus(1).greaterThan(SHARE_TOLERANCE)) overOwned.add(company)
      const own = netAssets.get(company) ?? 0n
      const parts = partsOf(own, shares)
      const difference = differences.get(company) ?? 0n
      const ownedDifferences = partsOf(difference, shares)
      stakes.forEach(({ investment, ...stake }, index) => {
        const goodwill = goodwillOf(stake)
        addTo(netAssets, investment.own, (parts[index] ?? 0n) + goodwill - stake.cost - stake.revaluation)
        addTo(differences, investment.own, (ownedDifferences[index] ?? 0n) - stake.revaluation)
        // The company's capital and its outside shareholders go once, with its first owner.
        const equity: Array<Posting> =
          index > 0
            ? []
            : [
                ...CAPITAL_LINES.map((line) => ({ line, column, amount: -company.sums.of(line, column) })),
                { line: "FX", column, amount: total(ownedDifferences) - difference },
                { line: "NCI", column, amount: own - total(parts) }
              ]
        const rule = investment.own.setting.findRule(entityOf(investment.own), investment.dealings[0]?.row_code ?? "")
        const costLine = balanceLinesOf(rule).debit
        const ofRates = [debited(costLine, column, -stake.revaluation), debited("FX", column, stake.revaluation)]
        revaluations.push(...ofRates)
        const earnings = goodwill - stake.cost - total(equity.map(({ amount }) => amount))
        postings
          .get(investment)
          ?.push(
            ...withAmounts([
              debited(costLine, column, -stake.cost),
              ...ofRates,
              { line: "1105", column, amount: goodwill },
              ...equity,
              { line: "1370", column, amount: earnings }
            ])
          )
      })
    }
  }
  BALANCE_COLUMNS.forEach(consolidate)

  const profits = new Map(group.map((company) => [company, company.sums.of("2400", "period")]))
  for (const { own, stockProfit } of sales) addTo(profits, own, stockProfit.opening - stockProfit.closing)
  for (const { kind, own, amount } of proposals) if (kind === "dividends") addTo(profits, own, -amount)
  for (const company of fromTheBottom) {
    const all = ownersOf.get(company) ?? []
    // A stake that changed hands within the group during the period counts with its last owner.
    const column = all.some(({ stakes }) => stakes.closing !== undefined) ? "closing" : "opening"
    const owners = all.filter(({ stakes }) => stakes[column] !== undefined)
    const profit = profits.get(company) ?? 0n
    const parts = partsOf(
      profit,
      owners.flatMap(({ stakes }) => stakes[column]?.share ?? [])
    )
    owners.forEach(({ own }, index) => addTo(profits, own, parts[index] ?? 0n))
    const outside = withAmounts([{ line: "2400_NCI", column: "period", amount: profit - total(parts) }])
    if (owners[0] !== undefined) postings.get(owners[0])?.push(...outside)
  }
  return { postings, revaluations, circle, overOwned: [...overOwned], owned: new Set(ownersOf.keys()) }
}
