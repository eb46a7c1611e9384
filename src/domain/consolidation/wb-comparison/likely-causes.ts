import { apiWording } from "../../language/wording.ts"
import { fromKopecks, total } from "../../money.ts"
import type { CountedReport, LikelyCause } from "./comparison.ts"
import { causesInWords } from "./in-words.ts"
import type { WbRule } from "./rule.ts"

/** A report that touches the period, in the figure that a rule names. */
export interface Weighed {
  readonly report: Omit<CountedReport, "amount">
  readonly whole: bigint
  /** The part that falls on the period's days. */
  readonly inside: bigint
  /** What the rule counts of it, if it counts this type of report. */
  readonly counted: bigint
  readonly edge: "start" | "end" | undefined
}

/** A way in which the books may part from the reports. */
interface Slip {
  readonly code: LikelyCause["code"]
  readonly reports: ReadonlyArray<Weighed>
  /** The difference that it makes: Wildberries less the books. */
  readonly gap: bigint
}

export const countedSum = (reports: ReadonlyArray<Weighed>): bigint => total(reports.map(({ counted }) => counted))

const isBuyout = ({ report }: Weighed): boolean => report.is_buyout

export const reportsUnder = (buyouts: WbRule["buyouts"], reports: ReadonlyArray<Weighed>): ReadonlyArray<Weighed> =>
  buyouts === "include" ? reports : reports.filter((one) => !isBuyout(one))

/** An accountant may post a week that straddles an edge whole, by its days, or in the other period. */
const edgeSlips = (reports: ReadonlyArray<Weighed>): ReadonlyArray<Slip> => {
  const ways = (edge: Weighed["edge"]): ReadonlyArray<Omit<Slip, "code">> => {
    const straddling = reports.filter((one) => one.edge === edge)
    const postings = [0n, total(straddling.map(({ inside }) => inside)), total(straddling.map(({ whole }) => whole))]
    return postings
      .map((posted) => countedSum(straddling) - posted)
      .map((gap) => ({ gap, reports: gap === 0n ? [] : straddling }))
  }
  const slips = ways("start").flatMap((start) =>
    ways("end").map((end): Slip => ({
      code: "PERIOD_EDGES",
      reports: [...start.reports, ...end.reports],
      gap: start.gap + end.gap
    }))
  )
  return slips.filter(({ gap }, index) => gap !== 0n && slips.findIndex((slip) => slip.gap === gap) === index)
}

const missedOrDoubled = (kind: "REPORT" | "WEEK", reports: ReadonlyArray<Weighed>): ReadonlyArray<Slip> => [
  { code: `${kind}_NOT_POSTED`, reports, gap: countedSum(reports) },
  { code: `${kind}_POSTED_TWICE`, reports, gap: -countedSum(reports) }
]

/** Each main report, and each week of several reports, with its buy-outs and without. */
const postingSlips = (reports: ReadonlyArray<Weighed>): ReadonlyArray<Slip> => {
  const counted = reports.filter((one) => one.counted !== 0n)
  const weeks = [...Map.groupBy(counted, ({ report }) => report.week).values()].flatMap((week) =>
    week.some(isBuyout) ? [reportsUnder("exclude", week), week] : [week]
  )
  return [
    ...reportsUnder("exclude", counted).flatMap((one) => missedOrDoubled("REPORT", [one])),
    ...weeks.filter((week) => week.length > 1).flatMap((week) => missedOrDoubled("WEEK", week))
  ]
}

/** The books treat these buy-out reports the other way than the rule does. */
const buyoutSlip = (buyouts: WbRule["buyouts"], reports: ReadonlyArray<Weighed>): Slip =>
  buyouts === "include"
    ? { code: "BUYOUTS_NOT_POSTED", reports, gap: countedSum(reports) }
    : { code: "BUYOUTS_POSTED", reports, gap: -countedSum(reports) }

const buyoutsAmong = (reports: ReadonlyArray<Weighed>): ReadonlyArray<Weighed> =>
  reports.filter((one) => isBuyout(one) && one.counted !== 0n)

const singleSlips = (buyouts: WbRule["buyouts"], reports: ReadonlyArray<Weighed>): ReadonlyArray<Slip> => {
  const all = buyoutsAmong(reports)
  const sets = all.length > 1 ? [all, ...all.map((one) => [one])] : [all]
  const doubled = reportsUnder(buyouts, all).map((one): Slip => ({
    code: "REPORT_POSTED_TWICE",
    reports: [one],
    gap: -one.counted
  }))
  return [
    ...edgeSlips(reportsUnder(buyouts, reports)),
    ...postingSlips(reports),
    ...doubled,
    ...sets.map((set) => buyoutSlip(buyouts, set))
  ]
}

const pairedSlips = (buyouts: WbRule["buyouts"], reports: ReadonlyArray<Weighed>): ReadonlyArray<[Slip, Slip]> => {
  const compared = reportsUnder(buyouts, reports)
  const withEdges = edgeSlips(compared).flatMap((edges) =>
    postingSlips(compared.filter((one) => !edges.reports.includes(one))).map((slip): [Slip, Slip] => [slip, edges])
  )
  const otherWay = buyoutSlip(buyouts, buyoutsAmong(reports))
  if (otherWay.gap === 0n) return withEdges
  const asPosted = reportsUnder(buyouts === "include" ? "exclude" : "include", reports)
  const withBuyouts = [...postingSlips(asPosted), ...edgeSlips(asPosted)].map((slip): [Slip, Slip] => [slip, otherWay])
  return [...withBuyouts, ...withEdges]
}

const causesOf = (slips: ReadonlyArray<Slip>, pair?: number): ReadonlyArray<LikelyCause> => {
  const causes = slips.map(({ code, reports }) => ({
    code,
    reports: reports.map(({ report, whole }) => ({ ...report, amount: fromKopecks(whole) })),
    ...(pair !== undefined && { pair })
  }))
  const message = causesInWords(apiWording(), causes).join(" ")
  return causes.map((cause) => ({ ...cause, message }))
}

/**
 * Everything that equals the difference to the kopeck, which is Wildberries less the books. Two causes together are
 * sought only where none does alone.
 */
export const likelyCauses = (
  difference: bigint,
  buyouts: WbRule["buyouts"],
  reports: ReadonlyArray<Weighed>
): ReadonlyArray<LikelyCause> => {
  if (difference === 0n) return []
  const alone = singleSlips(buyouts, reports).filter(({ gap }) => gap === difference)
  if (alone.length > 0) return alone.flatMap((slip) => causesOf([slip]))
  return pairedSlips(buyouts, reports)
    .filter(([first, second]) => first.gap + second.gap === difference)
    .flatMap((slips, index) => causesOf(slips, index + 1))
}
