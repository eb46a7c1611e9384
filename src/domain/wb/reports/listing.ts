import { overlap, weekOf } from "../../calendar.ts"
import { type Listing, reconcile } from "./reconciliation.ts"
import { isIssuedAfter, sameDaysAndCurrency, sameNumber, type StoredReport } from "./stored-report.ts"

const takeOnePlace = (a: Listing, b: Listing): boolean => a.report_type === b.report_type && sameDaysAndCurrency(a, b)

/**
 * What a new list changes in the one that is stored. A report leaves it only for its successor, or when the API has
 * stopped naming one whose lines never came: a list that merely lacks a report proves nothing.
 */
export const mergeListings = (
  stored: ReadonlyArray<Listing>,
  incoming: ReadonlyArray<Listing>,
  reports: ReadonlyArray<Pick<StoredReport, "report_id">>
): { readonly save: ReadonlyArray<Listing>; readonly drop: ReadonlyArray<Listing> } => {
  const named = new Set(incoming.map(({ report_id }) => report_id))
  const absent = stored.filter(({ report_id }) => !named.has(report_id))
  // The portal's file may have been downloaded before a reissue that Svod already knows of.
  const isOutdated = (listing: Listing): boolean =>
    listing.source === "file" && absent.some((other) => takeOnePlace(other, listing) && isIssuedAfter(other, listing))
  const save = incoming.filter((listing) => !isOutdated(listing))

  const hasSuccessor = (old: Listing): boolean => save.some((listing) => takeOnePlace(listing, old))
  const isTakenBack = (old: Listing): boolean =>
    old.source === "api" &&
    save.some(({ source, date_from }) => source === "api" && weekOf(date_from) === weekOf(old.date_from)) &&
    !reports.some((report) => sameNumber(report, old))
  return { save, drop: absent.filter((old) => hasSuccessor(old) || isTakenBack(old)) }
}

/** A file with no number is known in the list by its totals. */
export const listingFor = (file: StoredReport, listings: ReadonlyArray<Listing>): Listing | undefined =>
  file.is_daily
    ? undefined
    : listings.find(
        (listing) =>
          (overlap(listing, file) || file.dated_by === "guess") && reconcile(file, listing).reconciliation === "matched"
      )
