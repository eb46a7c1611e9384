import { Array as Arr, Struct } from "effect"
import { type DateRange, type Day, sundayOf, weekOf, weeksOf } from "../../calendar.ts"
import type { LegalEntityId } from "../../ids.ts"
import { datesOfPeriod } from "../../ledger/period.ts"
import { fromKopecks, toKopecks, total } from "../../money.ts"
import type { ComparedReport, WbShop, WbSide } from "../../wb/for-books.ts"
import type { Books, DetailLine, Group } from "../books.ts"
import type { ComparisonRow, MissingData, WbComparison } from "./comparison.ts"
import { ledgerSide } from "./ledger-side.ts"
import { likelyCauses, type Weighed } from "./likely-causes.ts"
import type { WbRule } from "./rule.ts"

export interface WbData extends WbSide {
  readonly rules: ReadonlyMap<LegalEntityId, ReadonlyArray<WbRule>>
  /** The lines of `ACCOUNT` documents that may name a rule's counterparty. */
  readonly details: ReadonlyArray<DetailLine>
}

const weigh = ({ from, to }: DateRange, rule: WbRule, report: ComparedReport): Weighed => {
  const whole = toKopecks(report.whole[rule.field])
  const inside = toKopecks((report.inside ?? report.whole)[rule.field])
  const endsInside = from <= report.date_to && report.date_to <= to
  return {
    report: Struct.omit(report, ["currency", "whole", "inside"]),
    whole,
    inside,
    counted: rule.count_by === "day" ? inside : endsInside ? whole : 0n,
    edge: report.date_from < from ? "start" : report.date_to > to ? "end" : undefined
  }
}

const ADVICE = {
  WB_WEEKS_NEEDED: (which: string) => `Import or upload the Wildberries reports of ${which}.`,
  WB_WEEKS_EMPTY: (which: string) =>
    `Wildberries gave no report of ${which}. Import them again, upload the portal's files, or confirm that nothing was sold.`,
  WB_WEEKS_UNFINISHED: (which: string) => `There are no reports of ${which} yet. Import them once those weeks end.`
}

/** The Summary's gaps and its days with no report yet, less the last week where the rule leaves that to the next period. */
const missingFrom = (group: Group, rule: WbRule, shop: WbShop, data: WbData): ReadonlyArray<MissingData> => {
  const about = { account_codes: [], wb_account_id: shop.id }
  const foreign = data.reports.find(
    ({ account_id, currency }) => account_id === shop.id && currency !== null && currency !== group.currency
  )
  if (foreign !== undefined) {
    const message = `The reports of ${shop.name} are in ${foreign.currency} and the books in ${group.currency}, so they cannot be compared.`
    return [{ ...about, code: "WB_CURRENCY_DIFFERS", message, weeks: [] }]
  }
  const { to } = datesOfPeriod(group.period)
  const lacking = (code: keyof typeof ADVICE, mondays: ReadonlyArray<Day>): ReadonlyArray<MissingData> => {
    const weeks = mondays.filter((monday) => rule.count_by === "day" || sundayOf(monday) <= to)
    const message = ADVICE[code](`${shop.name} for the weeks that start on ${weeks.join(", ")}`)
    return weeks.length === 0 ? [] : [{ ...about, code, message, weeks }]
  }
  const from = data.coverage.unreported_from
  const gaps = data.coverage.gaps.filter((gap) => gap.account_id === shop.id)
  const gapWeeks = (empty: boolean): ReadonlyArray<Day> =>
    Arr.dedupe(gaps.filter((gap) => (gap.reason === "empty") === empty).map((gap) => weekOf(gap.date_from)))
  return [
    ...lacking("WB_WEEKS_NEEDED", gapWeeks(false)),
    ...lacking("WB_WEEKS_EMPTY", gapWeeks(true)),
    ...lacking("WB_WEEKS_UNFINISHED", from === null ? [] : weeksOf({ from, to }))
  ]
}

const statusOf = ({ comparison }: WbRule, difference: bigint): ComparisonRow["status"] => {
  if (comparison === "inform") return "informational"
  if (difference === 0n) return "matched"
  return comparison === "at_least" && difference < 0n ? "not_proven" : "mismatched"
}

const compare = (group: Group, books: Books, rule: WbRule, data: WbData): ComparisonRow => {
  const ledger = ledgerSide(group, books, rule, data.details)
  const gaps = data.shops.flatMap((shop) => missingFrom(group, rule, shop, data))
  const reports = data.reports.map((report) => weigh(datesOfPeriod(group.period), rule, report))
  const counted = (buyouts: boolean): bigint =>
    total(reports.map((one) => (one.report.is_buyout === buyouts ? one.counted : 0n)))
  const missing = [...gaps, ...ledger.missing]
  const difference = missing.length === 0 ? counted(false) - ledger.amount : undefined
  return {
    legal_entity_id: books.entity.id,
    rule,
    status: difference === undefined ? "no_data" : statusOf(rule, difference),
    wb: gaps.length === 0 ? fromKopecks(counted(false)) : null,
    books: ledger.missing.length === 0 ? fromKopecks(ledger.amount) : null,
    difference: difference === undefined ? null : fromKopecks(difference),
    buyouts: gaps.length === 0 ? fromKopecks(counted(true)) : null,
    likely_causes: difference === undefined ? [] : likelyCauses(difference, reports),
    missing,
    unconfirmed_weeks: data.coverage.unconfirmed_weeks.flatMap(({ account_id, date_from }) =>
      data.shops.some(({ id }) => id === account_id) ? date_from : []
    ),
    reports: reports.flatMap((one) => (one.counted === 0n ? [] : { ...one.report, amount: fromKopecks(one.counted) })),
    lines: ledger.lines
  }
}

export const compareWithBooks = (group: Group, data: WbData): WbComparison => {
  const sellers = group.books.flatMap((books) => {
    const shops = data.shops.filter(({ legal_entity_id }) => legal_entity_id === books.entity.id)
    if (shops.length === 0) return []
    const reports = data.reports.filter(({ account_id }) => shops.some(({ id }) => id === account_id))
    const details = data.details.filter(({ document_id }) => books.accounts.some(({ id }) => id === document_id))
    return [{ books, rules: data.rules.get(books.entity.id) ?? [], own: { ...data, shops, reports, details } }]
  })
  return {
    rows: sellers.flatMap(({ books, rules, own }) => rules.map((rule) => compare(group, books, rule, own))),
    entities_without_rules: sellers.filter(({ rules }) => rules.length === 0).map(({ books }) => books.entity.id)
  }
}
