import { Struct } from "effect"
import type { VersionId } from "../../ids.ts"
import { Decimal, fromKopecks } from "../../money.ts"
import { EntryKind, type GroupEntry } from "./group-entry.ts"
import { shownCode } from "./lines.ts"
import type { Posting } from "./postings.ts"
import { type DealingsOn, entityOf, type Proposal, type Sales, sumOf } from "./proposals.ts"

const UUID_PARTS = /^(.{8})(.{4})(.{4})(.{4})(.{12})$/u

const numberOf = (uuid: string): bigint => BigInt(`0x${uuid.replaceAll("-", "")}`)

/** An entry is never stored before someone decides on it, so its id is mixed from what it is about. */
export const entryId = (versionId: VersionId, { kind, own, other }: Proposal): string => {
  const mixed =
    numberOf(versionId) +
    3n * numberOf(entityOf(own)) +
    7n * numberOf(entityOf(other)) +
    BigInt(EntryKind.literals.indexOf(kind) + 1)
  return BigInt.asUintN(128, mixed).toString(16).padStart(32, "0").replace(UUID_PARTS, "$1-$2-$3-$4-$5")
}

/** A typed share keeps all its digits, since the next period takes it from here. */
const percent = (share: Decimal, typed: string | undefined): string => {
  const rounded = typed === undefined ? share.times(100).toDecimalPlaces(4) : new Decimal(typed)
  return rounded.toFixed(Math.max(2, rounded.decimalPlaces()))
}

const NOT_OF_ITS_KIND = {
  vat_rate: null,
  income_line: null,
  expense_line: null,
  opening_stock_profit: null,
  closing_stock_profit: null,
  share: null,
  net_assets_at_entry: null,
  hints: null
}

const fieldsOfSales = (sales: Sales, dealingsOn: DealingsOn): Partial<GroupEntry> => {
  const { own, other, typed, stockProfit } = sales
  const purchases = dealingsOn(other, own, "purchases")
  const [revenue, grossProfit] = [own.sums.of("2110", "period"), own.sums.of("2100", "period")]
  return {
    vat_rate: typed.vat_rate ?? null,
    income_line: sales.incomeLine,
    expense_line: sales.expenseLine,
    opening_stock_profit: fromKopecks(stockProfit.opening),
    closing_stock_profit: fromKopecks(stockProfit.closing),
    hints: {
      seller_turnover: fromKopecks(sales.turnover),
      buyer_turnover: purchases.length === 0 ? null : fromKopecks(sumOf(purchases, "turnover_credit")),
      buyer_stock: fromKopecks(other.sums.of("1210", "closing")),
      seller_margin: revenue > 0n ? new Decimal(String(grossProfit * 100n)).dividedBy(String(revenue)).toFixed(2) : null
    }
  }
}

const fieldsOf = (proposal: Proposal, dealingsOn: DealingsOn): Partial<GroupEntry> => {
  if (proposal.kind === "sales") return fieldsOfSales(proposal, dealingsOn)
  const stake = proposal.kind === "investment" ? (proposal.stakes.closing ?? proposal.stakes.opening) : undefined
  return stake === undefined
    ? {}
    : { share: percent(stake.share, proposal.typed.share), net_assets_at_entry: fromKopecks(stake.netAssetsAtEntry) }
}

export const describeEntry = (
  versionId: VersionId,
  proposal: Proposal,
  postings: ReadonlyArray<Posting>,
  dealingsOn: DealingsOn
): GroupEntry => {
  const { own, other, kind } = proposal
  const purchases = kind === "sales" ? dealingsOn(other, own, "purchases") : []
  const byLine = Map.groupBy(postings, ({ line, column }) => `${line} ${column}`)
  return {
    id: entryId(versionId, proposal),
    ...Struct.pick(proposal, ["kind", "status", "needs", "basis"]),
    legal_entity_id: entityOf(own),
    counterparty_id: entityOf(other),
    amount: fromKopecks(proposal.amount),
    proposed_amount: fromKopecks(proposal.proposedAmount),
    typed: Object.keys(proposal.typed).sort(),
    ...NOT_OF_ITS_KIND,
    ...fieldsOf(proposal, dealingsOn),
    lines: [...byLine.values()].flatMap((same) =>
      same.slice(0, 1).map(({ line, column }) => ({
        line: shownCode(line),
        column,
        amount: fromKopecks(same.reduce((sum, { amount }) => sum + amount, 0n))
      }))
    ),
    source_lines: [...proposal.dealings, ...purchases].flatMap(({ lines }) => lines)
  }
}
