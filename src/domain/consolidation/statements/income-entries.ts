import type { LineCode } from "./lines.ts"
import type { OwnStatements } from "./own-statements.ts"
import { BALANCE_COLUMNS, type LineSums, type Posting, upTo, withAmounts } from "./postings.ts"
import type { Proposal, Sales } from "./proposals.ts"

export interface Excess {
  readonly proposal: Proposal
  readonly line: LineCode
  readonly amount: bigint
}

export interface IncomeEntries {
  readonly postings: ReadonlyMap<Proposal, ReadonlyArray<Posting>>
  readonly excesses: ReadonlyArray<Excess>
}

const stockPostings = ({ stockProfit }: Sales): Array<Posting> =>
  withAmounts([
    ...BALANCE_COLUMNS.flatMap((column): Array<Posting> => [
      { line: "1210", column, amount: -stockProfit[column] },
      { line: "1370", column, amount: -stockProfit[column] }
    ]),
    { line: "2120", column: "period", amount: stockProfit.opening - stockProfit.closing }
  ])

/** The item's own line if the entity's report prints that item, and else the line of all other income or expenses. */
const lineIn = ({ sums }: OwnStatements, ofItem: LineCode, ofOthers: LineCode): LineCode =>
  sums.of(ofItem, "period") === 0n ? ofOthers : ofItem

/** A borrower that names its other expenses and has no interest among them has capitalised it. */
const interestExpenseLine = (borrower: OwnStatements): LineCode =>
  borrower.books.items.some(({ name, amounts }) => amounts.turnover_debit !== 0n && /\p{L}/u.test(name))
    ? "2330"
    : lineIn(borrower, "2330", "2350")

const linesOf = (proposal: Proposal): { readonly income?: LineCode; readonly expense?: LineCode } => {
  switch (proposal.kind) {
    case "sales":
      return { income: proposal.incomeLine, expense: proposal.expenseLine }
    case "interest":
      return { income: lineIn(proposal.own, "2320", "2340"), expense: interestExpenseLine(proposal.other) }
    // The payer took dividends from 1370 and the owner put them there, so the balance sheet does not change.
    case "dividends":
      return { income: lineIn(proposal.own, "2310", proposal.own.setting.chart === "KZ" ? "2320" : "2340") }
    default:
      return {}
  }
}

/** Takes the entries out of `running`, the group's lines so far. What would turn a line's sign goes to 2460. */
export const applyIncomeEntries = (proposals: ReadonlyArray<Proposal>, running: LineSums): IncomeEntries => {
  const postings = new Map<Proposal, Array<Posting>>()
  const excesses: Array<Excess> = []
  // Profit in stock goes first: unsold goods are not in the buyer's expense, so the line has room only after it.
  for (const proposal of proposals) {
    const hasStock =
      proposal.kind === "sales" && (proposal.stockProfit.opening !== 0n || proposal.stockProfit.closing !== 0n)
    const ofStock = hasStock ? stockPostings(proposal) : []
    postings.set(proposal, ofStock)
    running.add(ofStock)
  }
  const takeOut = (proposal: Proposal, line: LineCode, sign: bigint): void => {
    const taken = upTo(proposal.amount, running.of(line, "period") * sign)
    const excess = proposal.amount - taken
    const removal = withAmounts([
      { line, column: "period", amount: -sign * taken },
      { line: "2460", column: "period", amount: -sign * excess }
    ])
    running.add(removal)
    postings.get(proposal)?.push(...removal)
    if (excess !== 0n) excesses.push({ proposal, line, amount: excess })
  }
  for (const proposal of proposals) {
    const { income, expense } = linesOf(proposal)
    if (income !== undefined) takeOut(proposal, income, 1n)
    if (expense !== undefined) takeOut(proposal, expense, -1n)
  }
  return { postings, excesses }
}
