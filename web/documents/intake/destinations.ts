// Which consolidation the dropped files of each period go to, and what its version needs in order to take them.
import { sameDates } from "../../../src/domain/calendar.ts"
import type { Consolidation } from "../../../src/domain/consolidation/consolidation.ts"
import { leadsTo } from "../../../src/domain/consolidation/next-period.ts"
import { isWorking, type Version } from "../../../src/domain/consolidation/version.ts"
import type { FileTitle } from "../../../src/domain/documents/title.ts"
import { periodOf, printedPeriod, type Period } from "../../../src/domain/ledger/period.ts"
import type { Owner } from "./owners.ts"

/** A file's one period. Without it, the file prints no whole months, or has reports for several periods. */
export type FilePeriod = Period | "none" | "several"

export const periodOfFile = (title: FileTitle | undefined): FilePeriod => {
  const [first, ...others] = title?.documents.flatMap((document) => periodOf(printedPeriod(document)) ?? []) ?? []
  if (first === undefined) return "none"
  return others.every((other) => sameDates(other, first)) ? first : "several"
}

export const periodKey = (period: FilePeriod): string =>
  typeof period === "string" ? period : `${period.date_from} ${period.date_to}`

/** The choice of no consolidation. Any other is a consolidation's id, or the `periodKey` of a new one. */
export const ANY_CONSOLIDATION = ""

/** The newest working version or, failing that, the one that a new version would start from. */
export const versionInUse = (versions: ReadonlyArray<Version>): Version | undefined => {
  const newestFirst = versions.toSorted((a, b) => b.number - a.number)
  return (
    newestFirst.find(({ status }) => isWorking(status)) ??
    newestFirst.find(({ status }) => status === "VERIFIED") ??
    newestFirst[0]
  )
}

export interface Existing {
  readonly consolidation: Consolidation
  readonly version: Version | undefined
}

const outsideOf = (version: Version | undefined, owners: ReadonlyArray<Owner>): ReadonlyArray<Owner> =>
  owners.filter(({ id }) => id === undefined || !version?.legal_entity_ids.includes(id))

/** Of the consolidations for this period: the open one, or else the one that has most of these companies, and is newest. */
export const likeliestConsolidation = (
  existing: ReadonlyArray<Existing>,
  period: Period,
  owners: ReadonlyArray<Owner>,
  open: Version | undefined
): Consolidation | undefined => {
  const distance = ({ consolidation, version }: Existing): number =>
    consolidation.id === open?.consolidation_id ? -1 : outsideOf(version, owners).length
  return existing
    .filter(({ consolidation }) => sameDates(consolidation, period))
    .toSorted(
      (a, b) => distance(a) - distance(b) || b.consolidation.created_at.localeCompare(a.consolidation.created_at)
    )[0]?.consolidation
}

/** A consolidation that is to be made. */
export interface Planned extends Period {
  readonly currency: string | null
}

/** It takes the currency of the period before with most of these companies, which it could not continue in another. */
export const plannedConsolidation = (
  existing: ReadonlyArray<Existing>,
  period: Period,
  owners: ReadonlyArray<Owner>
): Planned => {
  const outside = ({ version }: Existing): number => outsideOf(version, owners).length
  const [before] = existing
    .filter((one) => leadsTo(one.consolidation, period) && outside(one) < owners.length)
    .toSorted((a, b) => outside(a) - outside(b) || a.consolidation.created_at.localeCompare(b.consolidation.created_at))
  return { ...period, currency: before?.consolidation.currency ?? null }
}

export interface Destination {
  readonly consolidation: Consolidation | Planned
  readonly version: Version | undefined
  readonly startsVersion: boolean
  /** The companies that join the perimeter. */
  readonly joining: ReadonlyArray<Owner>
}

/** Whoever sees only a part of a perimeter can upload to it, and not change it. */
export const destinationFor = (
  consolidation: Consolidation | Planned,
  version: Version | undefined,
  owners: ReadonlyArray<Owner>
): Destination => {
  if (version?.sees_whole_perimeter === false) return { consolidation, version, startsVersion: false, joining: [] }
  const startsVersion = version === undefined || !isWorking(version.status)
  return { consolidation, version, startsVersion, joining: outsideOf(version, owners) }
}
