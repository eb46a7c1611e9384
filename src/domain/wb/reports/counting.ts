import { Order } from "effect"
import { isCovered } from "../../calendar.ts"
import { MAIN_REPORT } from "./report.ts"
import {
  type Candidate,
  isIssuedAfter,
  likelyType,
  sameDaysAndCurrency,
  sameNumber,
  sameTotals,
  type StoredListing,
  type StoredReport
} from "./stored-report.ts"

/** Whether two reports hold the same money, so that only one of them may count. */
export type Rivalry = "certain" | "possible" | "none"

/** A file that shows nothing of its type, against a report from the API. */
const untypedFileAgainstApi = (file: Candidate, api: Candidate): Rivalry => {
  if (file.source !== "file" || api.source !== "api" || file.report_type !== null || file.has_storage) return "none"
  if (api.is_open) return "possible"
  if (sameTotals(file, api)) return "certain"
  // With no number it can be any part of the main report. With one, it would have the main report's storage.
  const canBeMain = file.report_id === null || !api.has_storage
  return api.report_type === MAIN_REPORT && canBeMain ? "possible" : "none"
}

/** `week` is all of their week's reports, from which an unknown type is worked out. */
export const rivalry = (a: Candidate, b: Candidate, week: ReadonlyArray<Candidate>): Rivalry => {
  if (sameNumber(a, b)) return "certain"
  if (!sameDaysAndCurrency(a, b)) return "none"
  const [typeOfA, typeOfB] = [likelyType(a, week), likelyType(b, week)]
  const isKnown = typeOfA !== null && typeOfB !== null
  if (isKnown && typeOfA === typeOfB) return "certain"
  if (a.is_daily === b.is_daily) return a.source === "file" ? untypedFileAgainstApi(a, b) : untypedFileAgainstApi(b, a)
  if (isKnown) return "none"
  return (a.is_daily ? typeOfB : typeOfA) === MAIN_REPORT ? "certain" : "possible"
}

interface Entry extends StoredReport {
  readonly isListed: boolean
  /** Wildberries lists another report in its place. */
  readonly isWithdrawn: boolean
}

const withListings = (reports: ReadonlyArray<StoredReport>, listings: ReadonlyArray<StoredListing>): Array<Entry> =>
  reports.map((report) => {
    // The list of daily reports is not kept, but only a listed one has been compared with it.
    if (report.is_daily) return { ...report, isListed: report.reconciliation !== "unavailable", isWithdrawn: false }
    const isListed = listings.some((listing) => sameNumber(listing, report))
    // The API's list is always today's. The portal's file can be older than the report.
    const succeedsIt = (listing: StoredListing): boolean =>
      sameDaysAndCurrency(listing, report) &&
      listing.report_type === likelyType(report, reports) &&
      (isIssuedAfter(listing, report) || (listing.source === "api" && listing.listed_at > report.arrived_at))
    return { ...report, isListed, isWithdrawn: report.report_id !== null && !isListed && listings.some(succeedsIt) }
  })

const last = (isWeak: (entry: Entry) => boolean): Order.Order<Entry> => Order.mapInput(Order.Boolean, isWeak)

const strongestFirst: Order.Order<Entry> = Order.combineAll([
  last(({ is_daily }) => is_daily),
  last(({ is_open }) => is_open),
  last(({ isWithdrawn }) => isWithdrawn),
  last(({ reconciliation }) => reconciliation === "mismatched"),
  Order.mapInput(Order.Number, ({ arrived_at }: Entry) => -arrived_at),
  Order.mapInput(Order.BigInt, ({ report_id }: Entry) => -BigInt(report_id ?? 0))
])

const bothMayCount = (a: Entry, b: Entry): boolean => {
  if (sameNumber(a, b) || a.is_daily !== b.is_daily || a.isWithdrawn !== b.isWithdrawn) return false
  const isAddedTo = (later: Entry, earlier: Entry): boolean => later.is_added && later.arrived_at >= earlier.arrived_at
  return (a.isListed && b.isListed) || isAddedTo(a, b) || isAddedTo(b, a)
}

/**
 * `set_aside` is kept, and counts again if what stands in its place goes. `ambiguous` is the same, but its days are a
 * gap. `replaced` is of no more use.
 */
export type Fate = "counted" | "set_aside" | "ambiguous" | "replaced"

const isSound = ({ is_open, reconciliation, has_unread_amounts }: StoredReport): boolean =>
  !is_open && (reconciliation === "matched" || (reconciliation === "unavailable" && !has_unread_amounts))

const fateOfLoser = (loser: Entry, winners: ReadonlyArray<Entry>, week: ReadonlyArray<Entry>): Fate => {
  const isCertain = winners.every((winner) => rivalry(loser, winner, week) === "certain")
  const isOutdated = (winner: Entry): boolean =>
    loser.is_daily !== winner.is_daily || loser.isWithdrawn || winner.arrived_at > loser.arrived_at
  const isGone = isCertain && isCovered(loser, winners) && winners.every((one) => isSound(one) && isOutdated(one))
  const isUnderWeekly = loser.is_daily && winners.every((winner) => !winner.is_daily)
  // A reissue that keeps some line ids takes those lines, and leaves the old report open with no run to close it.
  const isReissued = winners.every((winner) => winner.source === "api" && winner.is_daily === loser.is_daily)
  if (isGone && (!loser.is_open || isUnderWeekly || isReissued)) return "replaced"
  const hasClaim = isSound(loser) && !loser.is_daily && !loser.isWithdrawn
  const isInDoubt = !winners.every(isOutdated) || (loser.source === "api" && !isCertain)
  return hasClaim && isInDoubt ? "ambiguous" : "set_aside"
}

/** Chooses which of a week's reports count, so that no money does twice. Gives the fate of each by its id. */
export const countReports = (
  reports: ReadonlyArray<StoredReport>,
  listings: ReadonlyArray<StoredListing>
): ReadonlyMap<string, Fate> => {
  const week = withListings(reports, listings).toSorted(strongestFirst)
  const rivalsOf = (report: Entry, others: ReadonlyArray<Entry>): Array<Entry> =>
    others.filter((other) => !bothMayCount(report, other) && rivalry(report, other, week) !== "none")

  let counted: Array<Entry> = []
  for (const report of week) {
    const rivals = rivalsOf(report, counted)
    // A report of the whole week stands until each of its days has a successor.
    const isWider =
      isSound(report) &&
      !isCovered(report, rivals) &&
      rivals.every((rival) => isCovered(rival, [report]) && !sameNumber(rival, report))
    if (rivals.length === 0 || isWider) counted = [...counted.filter((other) => !rivals.includes(other)), report]
  }
  return new Map(
    week.map((report) => {
      if (counted.includes(report)) return [report.id, "counted"]
      const winners = rivalsOf(report, counted)
      return [report.id, winners.length === 0 ? "ambiguous" : fateOfLoser(report, winners, week)]
    })
  )
}
