import { fromKopecks, total } from "../../money.ts"
import type { CountedReport, LikelyCause } from "./comparison.ts"

/** A report that touches the period, in the figure that a rule names. */
export interface Weighed {
  readonly report: Omit<CountedReport, "amount">
  readonly whole: bigint
  /** The part that falls on the period's days. */
  readonly inside: bigint
  /** What the rule counts of it. */
  readonly counted: bigint
  readonly edge: "start" | "end" | undefined
}

const countedSum = (reports: ReadonlyArray<Weighed>): bigint => total(reports.map(({ counted }) => counted))

const dates = (reports: ReadonlyArray<Weighed>): string =>
  [...new Set(reports.map(({ report }) => `${report.date_from} to ${report.date_to}`))].join(" and ")

const MESSAGES: Record<LikelyCause["code"], (dates: string) => string> = {
  REPORT_NOT_POSTED: (days) => `The difference equals the report for ${days}, which may not have been posted.`,
  REPORT_POSTED_TWICE: (days) => `The surplus equals the report for ${days}, which may have been posted twice.`,
  WEEK_NOT_POSTED: (days) => `The difference equals the reports for ${days} together, which may not have been posted.`,
  WEEK_POSTED_TWICE: (days) => `The surplus equals the reports for ${days} together, which may have been posted twice.`,
  PERIOD_EDGES: (days) => `The difference comes from the period's edge: ${days} may be posted under other dates.`,
  BUYOUTS_POSTED: () => "The surplus equals the buy-out reports, which may be posted to the same account."
}

const cause = (code: LikelyCause["code"], reports: ReadonlyArray<Weighed>): LikelyCause => ({
  code,
  message: MESSAGES[code](dates(reports)),
  reports: reports.map(({ report, whole }) => ({ ...report, amount: fromKopecks(whole) }))
})

/** An accountant may post a week that straddles an edge whole, by its days, or in the other period. */
const edgeCauses = (difference: bigint, reports: ReadonlyArray<Weighed>): ReadonlyArray<LikelyCause> => {
  const ways = (edge: Weighed["edge"]): ReadonlyArray<{ gap: bigint; reports: ReadonlyArray<Weighed> }> => {
    const straddling = reports.filter((one) => one.edge === edge)
    const postings = [0n, total(straddling.map(({ inside }) => inside)), total(straddling.map(({ whole }) => whole))]
    return postings
      .map((posted) => countedSum(straddling) - posted)
      .map((gap) => ({ gap, reports: gap === 0n ? [] : straddling }))
  }
  const [found] = ways("start").flatMap((start) =>
    ways("end").flatMap((end) => (start.gap + end.gap === difference ? [[...start.reports, ...end.reports]] : []))
  )
  return found === undefined ? [] : [cause("PERIOD_EDGES", found)]
}

/** Everything that equals the difference to the kopeck. `difference` is Wildberries less the books. */
export const likelyCauses = (difference: bigint, reports: ReadonlyArray<Weighed>): ReadonlyArray<LikelyCause> => {
  if (difference === 0n) return []
  const counted = reports.filter((one) => one.counted !== 0n)
  const main = counted.filter(({ report }) => !report.is_buyout)
  const buyouts = counted.filter(({ report }) => report.is_buyout)
  const explains = (kind: "REPORT" | "WEEK", set: ReadonlyArray<Weighed>): ReadonlyArray<LikelyCause> => {
    if (countedSum(set) === difference) return [cause(`${kind}_NOT_POSTED`, set)]
    return countedSum(set) === -difference ? [cause(`${kind}_POSTED_TWICE`, set)] : []
  }
  const weeks = [...Map.groupBy(counted, ({ report }) => report.week).values()].flatMap((week) => {
    const withoutBuyouts = week.filter(({ report }) => !report.is_buyout)
    return withoutBuyouts.length === week.length ? [week] : [withoutBuyouts, week]
  })
  const postedBuyouts = [buyouts, ...buyouts.map((one) => [one])].find((set) => countedSum(set) === -difference)
  const straddling = reports.filter(({ report, edge }) => edge !== undefined && !report.is_buyout)
  return [
    ...edgeCauses(difference, straddling),
    ...main.flatMap((one) => explains("REPORT", [one])),
    ...weeks.filter((week) => week.length > 1).flatMap((week) => explains("WEEK", week)),
    ...(postedBuyouts === undefined ? [] : [cause("BUYOUTS_POSTED", postedBuyouts)])
  ]
}
