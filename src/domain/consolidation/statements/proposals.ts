import { Struct } from "effect"
import type { LegalEntityId } from "../../ids.ts"
import { netOf } from "../../ledger/amounts.ts"
import { isWithin } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { Decimal, timesRatio, toKopecks, total, zeroMoney } from "../../money.ts"
import type { Dealing } from "../gross-books.ts"
import { INTEREST_SUBACCOUNTS } from "./default-rules.ts"
import type { Decision, EntryKind, EntryStatus, TypedFields } from "./group-entry.ts"
import { inOwnCurrency, type OwnStatements, totalWithin } from "./own-statements.ts"
import type { BalanceColumn } from "./postings.ts"

/** The accounts that the entries are read from. */
interface EntryAccounts {
  readonly sales: ReadonlyArray<string>
  readonly purchases: ReadonlyArray<string>
  readonly interest: ReadonlyArray<string>
  readonly dividends: ReadonlyArray<string>
  readonly investments: ReadonlyArray<string>
  /** Where a report prints no subaccounts, the whole account stands for those of sales and purchases. */
  readonly undivided: { readonly sales?: string; readonly purchases?: string }
}

export const entryAccounts: Readonly<Record<Chart, EntryAccounts>> = {
  RU: {
    sales: ["62.01", "62.21", "62.31", "76.06", "76.26", "76.36"],
    purchases: ["60.01", "60.21", "60.31", "76.05", "76.25", "76.35"],
    interest: ["66", "67"].flatMap((account) => INTEREST_SUBACCOUNTS.map((subaccount) => `${account}.${subaccount}`)),
    dividends: ["75.02"],
    investments: ["58.01"],
    undivided: { sales: "62", purchases: "60" }
  },
  KZ: {
    sales: ["1210", "1220", "1230"],
    purchases: ["3310", "3320", "3330"],
    interest: ["3050", "4050"],
    dividends: ["3040", "4040"],
    investments: ["2210", "2220"],
    undivided: {}
  },
  BY: { sales: ["62"], purchases: ["60"], interest: [], dividends: [], investments: [], undivided: {} }
}

interface Proposed<Kind extends EntryKind> {
  readonly kind: Kind
  /** The seller, the lender or the owner. */
  readonly own: OwnStatements
  readonly other: OwnStatements
  readonly status: EntryStatus
  readonly typed: TypedFields
  readonly basis: string
  readonly proposedAmount: bigint
  readonly amount: bigint
  readonly needs: "vat_rate" | "share" | null
  readonly dealings: ReadonlyArray<Dealing>
}

export interface Sales extends Proposed<"sales"> {
  readonly turnover: bigint
  readonly stockProfit: Readonly<Record<BalanceColumn, bigint>>
  readonly incomeLine: "2110" | "2340"
  readonly expenseLine: "2120" | "2210" | "2220"
}

/** An investment at one end of the period. */
export interface Stake {
  readonly cost: bigint
  /** What exchange rates have added to the cost in the balance sheet of an owner with another currency. */
  readonly revaluation: bigint
  /** From 0 to 1. */
  readonly share: Decimal
  readonly netAssetsAtEntry: bigint
}

export interface Investment extends Proposed<"investment"> {
  readonly stakes: Readonly<Record<BalanceColumn, Stake | undefined>>
  /** It was bought or sold during the period, in whole or in part. */
  readonly hasChangedHands: boolean
}

export type Proposal = Sales | Investment | Proposed<"interest"> | Proposed<"dividends">

export const entityOf = ({ books }: OwnStatements): LegalEntityId => books.entity.id

export const entryKey = (kind: EntryKind, own: LegalEntityId, other: LegalEntityId): string => `${kind} ${own} ${other}`

const byKey = (decisions: ReadonlyArray<Decision>): ReadonlyMap<string, Decision> =>
  new Map(decisions.map((one) => [entryKey(one.kind, one.legal_entity_id, one.counterparty_id), one]))

/** Choices carry over to the next period, and amounts of the period do not. A rejected entry is proposed with nothing in it. */
const carriedOver = (previous: Decision | undefined, keepsAmount: boolean): TypedFields => {
  if (previous === undefined) return {}
  if (previous.status === "rejected") return { amount: zeroMoney }
  const { closing_stock_profit, amount } = previous.typed
  return {
    ...Struct.omit(previous.typed, ["amount", "opening_stock_profit", "closing_stock_profit"]),
    ...(amount !== undefined && (amount === zeroMoney || keepsAmount) && { amount }),
    ...(closing_stock_profit !== undefined && { opening_stock_profit: closing_stock_profit })
  }
}

const typedOr = (typed: TypedFields["amount"], fallback: bigint): bigint =>
  typed === undefined ? fallback : toKopecks(typed)

/** An accepted entry can lose what it inherited, when the previous version is changed. */
const reopenedIf = (isIncomplete: boolean, status: EntryStatus): EntryStatus =>
  isIncomplete && status === "accepted" ? "proposed" : status

/** An entity's dealings with one counterparty, on the accounts of one purpose. */
export type DealingsOn = (
  holder: OwnStatements,
  counterparty: OwnStatements,
  purpose: Exclude<keyof EntryAccounts, "undivided">
) => ReadonlyArray<Dealing>

/** Tells which of the entries' lists an account is in. */
export const purposeFinder = (chart: Chart): ((code: string) => string | undefined) => {
  const { undivided, ...accounts } = entryAccounts[chart]
  const purposes = new Map<string, string | undefined>()
  return (code) => {
    if (!purposes.has(code)) {
      const listed = Object.entries(accounts).find(([, codes]) =>
        codes.some((account) => isWithin(chart, code, account))
      )
      purposes.set(code, (listed ?? Object.entries(undivided).find(([, account]) => account === code))?.[0])
    }
    return purposes.get(code)
  }
}

/** In the Kazakh chart of before 2019 these accounts hold borrowings. */
const NOT_IN_OLD_CHART = new Set<string | undefined>(["interest", "dividends"])

export const dealingFinder = (group: ReadonlyArray<OwnStatements>): DealingsOn => {
  const byCounterparty = (dealings: ReadonlyArray<Dealing>) => Map.groupBy(dealings, (one) => one.counterparty_id)
  const byPurpose = ({ books, setting }: OwnStatements) => {
    const purposeOf = purposeFinder(setting.chart)
    const purposes = Map.groupBy(books.dealings, ({ account_code }) => {
      const purpose = purposeOf(account_code)
      return books.isOldChart && NOT_IN_OLD_CHART.has(purpose) ? undefined : purpose
    })
    return new Map([...purposes].map(([purpose, dealings]) => [purpose, byCounterparty(dealings)]))
  }
  const held = new Map([...new Set([...group, ...group.map(inOwnCurrency)])].map((own) => [own, byPurpose(own)]))
  return (holder, counterparty, purpose) => held.get(holder)?.get(purpose)?.get(entityOf(counterparty)) ?? []
}

export const sumOf = (dealings: ReadonlyArray<Dealing>, field: "turnover_debit" | "turnover_credit"): bigint =>
  total(dealings.map(({ amounts }) => amounts[field]))

/** Revenue and the VAT inside it. Only the Russian chart shows them apart. */
const revenueWithVat = ({ books, setting: { chart } }: OwnStatements): readonly [revenue: bigint, vat: bigint] =>
  chart === "RU"
    ? [totalWithin(chart, books.rows, "90.01").turnover_credit, totalWithin(chart, books.rows, "90.03").turnover_debit]
    : [0n, 0n]

export interface ProposalInputs {
  readonly group: ReadonlyArray<OwnStatements>
  readonly dealingsOn: DealingsOn
  readonly decisions: ReadonlyArray<Decision>
  readonly previousDecisions: ReadonlyArray<Decision>
}

/** The entries that the detail gives, with what people have decided on them. */
export const propose = ({ group, dealingsOn, ...inputs }: ProposalInputs): Array<Proposal> => {
  const [decisions, previous] = [byKey(inputs.decisions), byKey(inputs.previousDecisions)]
  const revenues = new Map(group.map((own) => [own, revenueWithVat(own)]))

  const start = <Kind extends EntryKind>(
    kind: Kind,
    own: OwnStatements,
    other: OwnStatements,
    figures: ReadonlyArray<bigint>,
    keepsAmount = false
  ) => {
    const key = decisions.size + previous.size === 0 ? "" : entryKey(kind, entityOf(own), entityOf(other))
    const [decision, carried] = [decisions.get(key), carriedOver(previous.get(key), keepsAmount)]
    const basis = [...figures, carried.opening_stock_profit ?? zeroMoney].join(" ")
    const status = decision?.basis === basis ? decision.status : "proposed"
    return { kind, own, other, basis, status, carried, typed: { ...carried, ...decision?.typed } }
  }

  const sales = (seller: OwnStatements, buyer: OwnStatements): Sales | undefined => {
    const dealings = dealingsOn(seller, buyer, "sales")
    const turnover = sumOf(dealings, "turnover_debit")
    if (turnover === 0n && decisions.size + previous.size === 0) return undefined
    const [revenue = 0n, vat = 0n] = revenues.get(seller) ?? []
    const entry = start("sales", seller, buyer, [turnover, revenue, vat])
    const { typed } = entry
    const stockProfit = {
      opening: typedOr(typed.opening_stock_profit, 0n),
      closing: typedOr(typed.closing_stock_profit, 0n)
    }
    // An opening amount that a person has set to zero keeps the entry, or it could never be set back.
    const hasStock = stockProfit.opening !== 0n || typedOr(entry.carried.opening_stock_profit, 0n) !== 0n
    if (turnover === 0n && !hasStock) return undefined

    const hasRatio = revenue > 0n
    const byRatio = hasRatio ? timesRatio(turnover, revenue - vat, revenue) : turnover
    const proposedAmount =
      typed.vat_rate === undefined ? byRatio : timesRatio(turnover, 100n, new Decimal(typed.vat_rate).plus(100))
    const lacksRate = !hasRatio && turnover !== 0n && typed.vat_rate === undefined && typed.amount === undefined
    // Field by field: spreading is several times slower, and a large group has ten thousand of these.
    return {
      kind: "sales",
      own: seller,
      other: buyer,
      basis: entry.basis,
      status: reopenedIf(lacksRate, entry.status),
      typed,
      dealings,
      turnover,
      stockProfit,
      proposedAmount,
      amount: typedOr(typed.amount, proposedAmount),
      needs: lacksRate ? "vat_rate" : null,
      incomeLine: typed.income_line ?? (seller.sums.of("2110", "period") === 0n ? "2340" : "2110"),
      expenseLine: typed.expense_line ?? "2120"
    }
  }

  /** Interest and dividends are both read from what the payer has credited. */
  const accrued = <Kind extends "interest" | "dividends">(
    kind: Kind,
    own: OwnStatements,
    payer: OwnStatements
  ): Proposed<Kind> | undefined => {
    const dealings = dealingsOn(payer, own, kind)
    const proposedAmount = sumOf(dealings, "turnover_credit")
    if (proposedAmount === 0n) return undefined
    const entry = start(kind, own, payer, [proposedAmount])
    return { ...entry, dealings, proposedAmount, amount: typedOr(entry.typed.amount, proposedAmount), needs: null }
  }

  const investment = (owner: OwnStatements, company: OwnStatements): Investment | undefined => {
    const dealings = dealingsOn(owner, company, "investments")
    if (dealings.length === 0) return undefined
    const [ownerBooks, companyBooks] = [inOwnCurrency(owner), inOwnCurrency(company)]
    const sharesCurrency = owner.books.entity.currency === company.books.entity.currency
    const paidInto = ({ sums }: OwnStatements, column: BalanceColumn): bigint =>
      sums.of("1310", column) + sums.of("1350", column)
    const costOn = (all: ReadonlyArray<Dealing>, column: BalanceColumn): bigint =>
      total(all.map(({ amounts }) => netOf(amounts, column)))
    /** Rates move the translated amounts, so shares and changes are told from those in the books' own currencies. */
    const inBooks = (column: BalanceColumn) => ({
      cost: costOn(ownerBooks === owner ? dealings : dealingsOn(ownerBooks, company, "investments"), column),
      capital: companyBooks.sums.of("1310", column),
      paidIn: paidInto(companyBooks, column)
    })
    const translatedCost = (column: BalanceColumn): bigint =>
      owner.translation?.costs.get(entityOf(company))?.[column] ?? costOn(dealings, column)
    const [opening, closing] = [inBooks("opening"), inBooks("closing")]
    const held = [opening, closing].filter(({ cost }) => cost > 0n)
    const latest = held.at(-1)
    if (latest === undefined) return undefined

    const hasNewCost = opening.cost !== latest.cost
    const proposedAmount = translatedCost(latest === closing ? "closing" : "opening")
    const isTranslated = ownerBooks !== owner || companyBooks !== company
    const figures = [
      ...[opening, closing].flatMap(Object.values<bigint>),
      ...(isTranslated ? [proposedAmount, paidInto(company, "closing")] : [])
    ]
    const entry = start("investment", owner, company, figures, !hasNewCost)
    const { typed } = entry
    const stake = (column: BalanceColumn, fields: TypedFields): Stake | undefined => {
      const { cost: booked, capital } = column === "opening" ? opening : closing
      const historical = translatedCost(column)
      const cost = typedOr(fields.amount, historical)
      if (booked <= 0n || historical <= 0n || cost <= 0n) return undefined
      const paid = timesRatio(booked, cost, historical)
      const showsShare = sharesCurrency && paid < capital
      const ofCapital = showsShare ? new Decimal(String(paid)).dividedBy(String(capital)) : new Decimal(1)
      return {
        cost,
        revaluation: timesRatio(costOn(dealings, column) - historical, cost, historical),
        share: fields.share === undefined ? ofCapital : new Decimal(fields.share).dividedBy(100),
        netAssetsAtEntry: typedOr(fields.net_assets_at_entry, paidInto(company, column))
      }
    }
    // What is typed for a new cost does not describe the old one, which stays as the previous version had it.
    const before = previous.get(entryKey("investment", entityOf(owner), entityOf(company)))
    const ofOldCost = before?.status === "accepted" ? before.typed : Struct.omit(typed, ["amount"])
    const atOpening = hasNewCost && typed.amount !== zeroMoney ? ofOldCost : typed
    const stakes = { opening: stake("opening", atOpening), closing: stake("closing", typed) }
    const keepsShare = (stakes.opening?.share ?? new Decimal(0)).equals(stakes.closing?.share ?? 0)
    // A cost that moves while the company's capital does not was paid to another owner, or received from one.
    const isTraded = hasNewCost && opening.paidIn === closing.paidIn
    const amount = typedOr(typed.amount, proposedAmount)
    const hidesShare = !sharesCurrency || held.some(({ cost, capital }) => cost > capital)
    const lacksShare = typed.share === undefined && amount !== 0n && hidesShare
    return {
      ...entry,
      status: reopenedIf(lacksShare, entry.status),
      dealings,
      proposedAmount,
      amount,
      needs: lacksShare ? "share" : null,
      stakes,
      hasChangedHands: amount !== 0n && (isTraded || !keepsShare)
    }
  }

  const pairs = group.flatMap((own) => group.filter((other) => other !== own).map((other) => [own, other] as const))
  return [
    ...pairs.map(([own, other]) => sales(own, other)),
    ...pairs.map(([own, other]) => accrued("interest", own, other)),
    ...pairs.map(([own, other]) => accrued("dividends", own, other)),
    ...pairs.map(([own, other]) => investment(own, other))
  ].filter((proposal) => proposal !== undefined)
}
