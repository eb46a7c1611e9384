import { Array as Arr, Struct } from "effect"
import { type DateRange, type Day, sundayOf, weekOf, weeksOf } from "../../calendar.ts"
import type { LegalEntityId } from "../../ids.ts"
import type { Unworded } from "../../language/unworded.ts"
import { apiWording } from "../../language/wording.ts"
import { datesOfPeriod } from "../../ledger/period.ts"
import { fromKopecks, toKopecks } from "../../money.ts"
import type { ComparedReport, WbShop, WbSide } from "../../wb/for-books.ts"
import type { Books, DetailLine, Group, Perimeter } from "../books.ts"
import { verdictByCounterparty, type CounterpartyVerdict } from "./by-counterparty.ts"
import type { ComparisonRow, LikelyCause, MissingData, WbComparison } from "./comparison.ts"
import { missingInWords } from "./in-words.ts"
import { ledgerSide } from "./ledger-side.ts"
import { countedSum, likelyCauses, reportsUnder, type Weighed } from "./likely-causes.ts"
import { counterpartyRuleFor, type WbRule, type WbRules } from "./rule.ts"

type EntityRules = Pick<WbRules, "rules" | "is_only_channel">

export interface WbData extends WbSide {
  readonly rules: ReadonlyMap<LegalEntityId, EntityRules>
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

/** A seller may have several accounts, so the API's message begins with the one that it concerns. */
const withMessage = (group: Group, missing: Unworded<MissingData>, shopName?: string): MissingData => {
  const sentence = missingInWords(apiWording(), missing, datesOfPeriod(group.period))
  return { ...missing, message: shopName === undefined ? sentence : `${shopName}: ${sentence}` }
}

/** The Summary's gaps and its days with no report yet, less the last week where the rule leaves that to the next period. */
const missingFrom = (group: Group, rule: WbRule, shop: WbShop, data: WbData): ReadonlyArray<MissingData> => {
  const about = { account_codes: [], wb_account_id: shop.id }
  const foreign = data.reports.find(
    ({ account_id, currency }) => account_id === shop.id && currency !== null && currency !== group.currency
  )
  if (foreign !== undefined) {
    return [
      withMessage(group, { ...about, code: "WB_CURRENCY_DIFFERS", weeks: [] }, `${shop.name} (${foreign.currency})`)
    ]
  }
  const { to } = datesOfPeriod(group.period)
  const lacking = (code: MissingData["code"], mondays: ReadonlyArray<Day>): ReadonlyArray<MissingData> => {
    const weeks = mondays.filter((monday) => rule.count_by === "day" || sundayOf(monday) <= to)
    return weeks.length === 0 ? [] : [withMessage(group, { ...about, code, weeks }, shop.name)]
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

interface Seller extends EntityRules {
  readonly books: Books
  /** Only its own shops, reports and lines. */
  readonly own: WbData
}

type Verdict = Pick<ComparisonRow, "status" | "by_counterparty" | "likely_causes">

const NO_VERDICT: Verdict = { status: "no_data", by_counterparty: null, likely_causes: [] }

const statusOf = (comparison: WbRule["comparison"], difference: bigint): ComparisonRow["status"] => {
  if (comparison === "inform") return "informational"
  if (difference === 0n) return "matched"
  return comparison === "at_least" && difference < 0n ? "not_proven" : "mismatched"
}

/** A shortfall on the account stands whatever the detail shows, and a match gives way only to a named cause. */
const overrules = ({ difference, causes }: CounterpartyVerdict, ofAccount: bigint): boolean =>
  ofAccount < 0n || (difference !== 0n && causes.length > 0)

const verdictOf = (
  group: Group,
  { books, rules, is_only_channel, own }: Seller,
  rule: WbRule,
  reports: ReadonlyArray<Weighed>,
  inBooks: bigint
): Verdict => {
  const wb = countedSum(reportsUnder(rule.buyouts, reports))
  const explain = (difference: bigint): ReadonlyArray<LikelyCause> => likelyCauses(difference, rule.buyouts, reports)
  const comparison = rule.comparison === "at_least" && is_only_channel === true ? "exact" : rule.comparison
  const finder = counterpartyRuleFor(group.chart, { ...rule, comparison }, rules)
  const found = finder && verdictByCounterparty(wb, finder.side, ledgerSide(group, books, finder, own.details), explain)
  if (found === undefined || !overrules(found, wb - inBooks)) {
    return { status: statusOf(comparison, wb - inBooks), by_counterparty: null, likely_causes: explain(wb - inBooks) }
  }
  return {
    status: statusOf("exact", found.difference),
    by_counterparty: { books: fromKopecks(found.books), difference: fromKopecks(found.difference), lines: found.lines },
    likely_causes: found.causes
  }
}

const compare = (group: Group, seller: Seller, rule: WbRule): ComparisonRow => {
  const { books, own: data } = seller
  const ledger = ledgerSide(group, books, rule, data.details)
  const gaps = data.shops.flatMap((shop) => missingFrom(group, rule, shop, data))
  const reports = data.reports.map((report) => weigh(datesOfPeriod(group.period), rule, report))
  const wb = countedSum(reportsUnder(rule.buyouts, reports))
  const missing = [...gaps, ...ledger.missing.map((one) => withMessage(group, one))]
  return {
    legal_entity_id: books.entity.id,
    rule,
    ...(missing.length === 0 ? verdictOf(group, seller, rule, reports, ledger.amount) : NO_VERDICT),
    wb: gaps.length === 0 ? fromKopecks(wb) : null,
    books: ledger.missing.length === 0 ? fromKopecks(ledger.amount) : null,
    difference: missing.length === 0 ? fromKopecks(wb - ledger.amount) : null,
    buyouts: gaps.length === 0 ? fromKopecks(countedSum(reports.filter(({ report }) => report.is_buyout))) : null,
    is_only_channel: seller.is_only_channel,
    missing,
    unconfirmed_weeks: data.coverage.unconfirmed_weeks.flatMap(({ account_id, date_from }) =>
      data.shops.some(({ id }) => id === account_id) ? date_from : []
    ),
    reports: reports.flatMap((one) => (one.counted === 0n ? [] : { ...one.report, amount: fromKopecks(one.counted) })),
    lines: ledger.lines
  }
}

const NO_RULES: EntityRules = { rules: [], is_only_channel: null }

export const compareWithBooks = (perimeter: Perimeter, data: WbData): WbComparison => {
  const sellers = perimeter.books.flatMap((books): ReadonlyArray<Seller> => {
    const shops = data.shops.filter(({ legal_entity_id }) => legal_entity_id === books.entity.id)
    if (shops.length === 0) return []
    const reports = data.reports.filter(({ account_id }) => shops.some(({ id }) => id === account_id))
    const details = data.details.filter(({ document_id }) => books.accounts.some(({ id }) => id === document_id))
    return [{ books, ...(data.rules.get(books.entity.id) ?? NO_RULES), own: { ...data, shops, reports, details } }]
  })
  return {
    rows: sellers.flatMap((seller) =>
      seller.rules.map((rule) => compare(perimeter.seenBy(seller.books.entity.id), seller, rule))
    ),
    entities_without_rules: sellers.filter(({ rules }) => rules.length === 0).map(({ books }) => books.entity.id)
  }
}
