// What will be done with dropped files if the user agrees: the proposal from their titles, with the user's changes.
import { keepPreviousData } from "@tanstack/react-query"
import { Array as Arr, Effect } from "effect"
import { useMemo, useState } from "react"
import { sameDates } from "../../../src/domain/calendar.ts"
import type { Consolidation } from "../../../src/domain/consolidation/consolidation.ts"
import { leadsTo } from "../../../src/domain/consolidation/next-period.ts"
import { isWorking, type Version } from "../../../src/domain/consolidation/version.ts"
import type { LegalEntity } from "../../../src/domain/legal-entity.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import {
  ANY_CONSOLIDATION,
  destinationFor,
  likeliestConsolidation,
  periodKey,
  periodOfFile,
  plannedConsolidation,
  versionInUse,
  type Destination,
  type FilePeriod
} from "./destinations.ts"
import { ownerOfEntity, printedCompany, printedOwners, type Owner } from "./owners.ts"
import { useReadings, type Reading } from "./titles.ts"

/** The page on which files were dropped. */
export interface DropPlace {
  /** The entity that the page is narrowed to, if it is. */
  readonly likelyEntity?: LegalEntity | undefined
  readonly version?: Version | undefined
}

export interface PlannedFile {
  readonly file: File
  /** Undefined while it is being read. */
  readonly reading: Reading | undefined
  readonly isTaken: boolean
  readonly owner: Owner | undefined
  readonly period: FilePeriod
}

interface Files {
  readonly files: ReadonlyArray<PlannedFile>
  /** Those that can be chosen. */
  readonly owners: ReadonlyArray<Owner>
  readonly take: (file: File, isTaken: boolean) => void
  readonly chooseOwner: (file: File, key: string) => void
  readonly changeCompany: (owner: Owner) => void
}

export const ownersOf = (files: ReadonlyArray<PlannedFile>): ReadonlyArray<Owner> =>
  Arr.dedupeWith(
    files.flatMap(({ isTaken, owner }) => (isTaken && owner ? owner : [])),
    (a, b) => a.key === b.key
  )

const useChoices = <Key, Value>(): readonly [ReadonlyMap<Key, Value>, (key: Key, value: Value) => void] => {
  const [choices, setChoices] = useState<ReadonlyMap<Key, Value>>(new Map())
  return [choices, (key, value) => setChoices((made) => new Map(made).set(key, value))]
}

export const usePlannedFiles = (
  dropped: ReadonlyArray<File>,
  entities: ReadonlyArray<LegalEntity>,
  { likelyEntity, version }: DropPlace
): Files => {
  const { isAdmin } = useUser()
  const readings = useReadings(dropped)
  const [taken, take] = useChoices<File, boolean>()
  const [chosen, chooseOwner] = useChoices<File, string>()
  const [changed, change] = useChoices<string, Owner>()
  const printed = useMemo(
    () =>
      printedOwners(
        dropped.flatMap((file) => readings.get(file)?.title ?? []),
        entities
      ),
    [dropped, readings, entities]
  )

  const atHand = entities.filter(({ id }) => version?.legal_entity_ids.includes(id) ?? true)
  const named = [...printed.values()].filter(({ id }) => id !== undefined || isAdmin)
  const owners = Arr.dedupeWith([...atHand.map(ownerOfEntity), ...named], (a, b) => a.key === b.key).map(
    (owner) => changed.get(owner.key) ?? owner
  )
  const printedOn = (file: File) => printed.get(printedCompany(readings.get(file)?.title) ?? "")
  const ownerKey = (file: File): string | undefined => {
    const own = printedOn(file)
    // A choice also stands for the other files of that company, until they get their own.
    const choice = chosen.get(file) ?? (own && [...chosen].find(([other]) => printedOn(other)?.key === own.key)?.[1])
    const proposed = own?.id ?? likelyEntity?.id ?? (isAdmin && own && !own.isDoubtful ? own.key : undefined)
    const isBeyondChoice = owners.length === 1 && readings.has(file)
    return choice ?? proposed ?? (isBeyondChoice ? owners[0]?.key : undefined)
  }
  const files = dropped.map((file): PlannedFile => {
    const reading = readings.get(file)
    const key = ownerKey(file)
    const owner = owners.find((one) => one.key === key)
    return {
      file,
      reading,
      owner,
      isTaken: taken.get(file) ?? !reading?.isUnreadable,
      period: periodOfFile(reading?.title)
    }
  })
  return { files, owners, take, chooseOwner, changeCompany: (owner) => change(owner.key, owner) }
}

/** The files of one period. */
export interface Batch {
  readonly period: FilePeriod
  readonly files: ReadonlyArray<PlannedFile>
  readonly choice: string
  readonly destination: Destination | undefined
}

interface Batches {
  readonly batches: ReadonlyArray<Batch>
  readonly isLoading: boolean
  readonly error: Error | null
  readonly choose: (period: FilePeriod, choice: string) => void
}

export const useBatches = (
  files: ReadonlyArray<PlannedFile>,
  consolidations: ReadonlyArray<Consolidation>,
  { version: open }: DropPlace
): Batches => {
  const [chosen, choose] = useChoices<string, string>()
  const taken = files.filter(({ isTaken, reading }) => isTaken && reading !== undefined)
  const groups = Object.values(Arr.groupBy(taken, ({ period }) => periodKey(period))).map((own) => ({
    period: own[0].period,
    files: own
  }))
  const periods = groups.flatMap(({ period }) => (typeof period === "string" ? [] : period))

  const wanted = consolidations.filter(
    (one) =>
      periods.some((period) => sameDates(one, period) || leadsTo(one, period)) ||
      [open?.consolidation_id, ...chosen.values()].includes(one.id)
  )
  const existing = useRead(
    ["versions-in-use", wanted.map(({ id }) => id)],
    Effect.forEach(wanted, (consolidation) =>
      Effect.map(
        allPages((query) => api.versions.list({ params: { id: consolidation.id }, query })),
        (versions) => ({
          consolidation,
          version: versions.find(({ id, status }) => id === open?.id && isWorking(status)) ?? versionInUse(versions)
        })
      )
    ),
    { placeholderData: keepPreviousData }
  )
  const known = existing.data ?? []

  const choiceFor = (period: FilePeriod): string => {
    const choice = chosen.get(periodKey(period))
    const isOffered = (made: string): boolean =>
      made === ANY_CONSOLIDATION || wanted.some(({ id }) => id === made) || periods.map(periodKey).includes(made)
    if (choice !== undefined && isOffered(choice)) return choice
    if (period === "several") return ANY_CONSOLIDATION
    if (period === "none") {
      const [only, another] = periods
      return open?.consolidation_id ?? (only && !another ? choiceFor(only) : ANY_CONSOLIDATION)
    }
    const owners = ownersOf(taken.filter((file) => periodKey(file.period) === periodKey(period)))
    return likeliestConsolidation(known, period, owners, open)?.id ?? periodKey(period)
  }
  const placed = groups.map((group) => ({ ...group, choice: choiceFor(group.period) }))
  const destinationOf = (choice: string): Destination | undefined => {
    const owners = ownersOf(placed.filter((group) => group.choice === choice).flatMap((group) => group.files))
    const found = known.find(({ consolidation }) => consolidation.id === choice)
    const period = periods.find((one) => periodKey(one) === choice)
    const consolidation = found?.consolidation ?? (period && plannedConsolidation(known, period, owners))
    return consolidation && destinationFor(consolidation, found?.version, owners)
  }
  return {
    batches: placed.map((group) => ({ ...group, destination: destinationOf(group.choice) })),
    isLoading: existing.isPending || existing.isPlaceholderData,
    error: existing.error,
    choose: (period, choice) => choose(periodKey(period), choice)
  }
}
