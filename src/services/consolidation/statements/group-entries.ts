import { Effect, Result, Struct } from "effect"
import { changedFields, type Change } from "../../../domain/audit/event.ts"
import { fieldsOfKind, type GroupEntry } from "../../../domain/consolidation/statements/group-entry.ts"
import {
  checkDecided,
  decide,
  partiesKey,
  partiesOf,
  type EntriesToAccept,
  type EntryChanges,
  type RevisedEntry
} from "../../../domain/consolidation/statements/review.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { closeOf, type VersionInputs } from "../../../domain/consolidation/work-out.ts"
import { notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { zeroMoney } from "../../../domain/money.ts"
import { pageOfList, type PageQuery } from "../../../domain/page.ts"
import { ChangedMeanwhile, requireUnchanged } from "../../../domain/revision.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChanges } from "../../audit/record.ts"
import { figuresRevision, readWorkingInputs } from "../figures/inputs.ts"
import { openFigures } from "../figures/open.ts"
import { lockVersion, takeEditLock } from "../versions/edit-lock.ts"
import { versionEvent } from "../versions/event.ts"
import { findWholeVersion } from "../versions/read.ts"
import { storeDecisions } from "./decisions.ts"

const settings = (entry: GroupEntry): object => Struct.pick(entry, ["status", ...fieldsOfKind[entry.kind]])

/** An entry's lines also move with the decisions on other entries, so they are no part of its revision. */
const revised = (entry: GroupEntry): RevisedEntry => withRevision(entry, [settings(entry), entry.typed, entry.basis])

const entryFinder = (entries: ReadonlyArray<GroupEntry>) => {
  const byId = new Map(entries.map((entry) => [entry.id, entry]))
  return (id: string) => Effect.fromResult(Result.fromNullishOr(byId.get(id), () => notFound("group entry", id)))
}

export const listGroupEntries = Effect.fn("GroupEntries.list")(function* (id: VersionId, query: PageQuery) {
  const { heading, results } = yield* openFigures(yield* findWholeVersion(id))
  const { items, next_cursor } = pageOfList(yield* results.group_entries, query)
  return { items: items.map(revised), next_cursor, figures_revision: heading.figures_revision }
}, snapshot)

export const getGroupEntry = Effect.fn("GroupEntries.get")(function* (id: VersionId, entryId: string) {
  const { results } = yield* openFigures(yield* findWholeVersion(id))
  return revised(yield* entryFinder(yield* results.group_entries)(entryId))
}, snapshot)

/** An entry with no turnover leaves the list when its opening profit in stock is set to zero. */
const emptied = (entry: GroupEntry): GroupEntry => ({ ...entry, opening_stock_profit: zeroMoney, lines: [] })

const entryEvent = (version: Version, before: GroupEntry, after: GroupEntry): ReadonlyArray<Change> => {
  const audited = (entry: GroupEntry): object => ({ ...settings(entry), typed: entry.typed })
  const changed = changedFields(audited(before), audited(after))
  if (changed === undefined) return []
  const parties = partiesOf(before)
  return [
    {
      ...versionEvent("GROUP_ENTRY_UPDATE", version),
      before_value: { ...parties, ...changed.before_value },
      after_value: { ...parties, amount: after.amount, ...changed.after_value }
    }
  ]
}

/** Makes the same changes to each of the entries, and gives the version's entries as they then are. */
const review = Effect.fnUntraced(function* (
  version: Version,
  inputs: VersionInputs,
  entries: ReadonlyArray<GroupEntry>,
  changes: EntryChanges
) {
  const stored = new Map(inputs.decisions.map((decision) => [partiesKey(decision), decision]))
  const decisions = yield* Effect.fromResult(
    Result.all(entries.map((entry) => decide(entry, stored.get(partiesKey(entry))?.typed ?? {}, changes)))
  )
  for (const decision of decisions) stored.set(partiesKey(decision), decision)

  const close = closeOf({ ...inputs, decisions: [...stored.values()] })
  const outcome = { entities: close.statements.entities, entries: close.entries(), facts: close.facts() }
  const now = new Map(outcome.entries.map((entry) => [entry.id, entry]))
  const events: Array<Change> = []
  for (const before of entries) {
    const after = now.get(before.id) ?? emptied(before)
    // With the status that was asked for: an incomplete entry always shows as proposed.
    yield* Effect.fromResult(checkDecided({ ...after, status: changes.status ?? before.status }, outcome))
    events.push(...entryEvent(version, before, after))
  }
  yield* storeDecisions(version, decisions)
  yield* recordChanges(events)
  return now
})

export const updateGroupEntry = Effect.fn("GroupEntries.update")(function* (
  id: VersionId,
  entryId: string,
  changes: EntryChanges
) {
  const version = yield* lockVersion(id)
  const inputs = yield* readWorkingInputs(version)
  const before = yield* entryFinder(closeOf(inputs).entries())(entryId)
  yield* requireUnchanged(revised(before))
  yield* takeEditLock(version)
  const entries = yield* review(version, inputs, [before], changes).pipe(
    // Clearing the field that an accepted entry needs sends it back for review.
    Effect.catchTag("EntryIncomplete", (refusal) =>
      changes.status === undefined
        ? review(version, inputs, [before], { ...changes, status: "proposed" })
        : Effect.fail(refusal)
    )
  )
  return revised(entries.get(entryId) ?? emptied(before))
}, transaction)

export const acceptGroupEntries = Effect.fn("GroupEntries.accept")(function* (
  id: VersionId,
  { ids, figures_revision }: EntriesToAccept
) {
  const version = yield* lockVersion(id)
  const inputs = yield* readWorkingInputs(version)
  if (figures_revision !== undefined && figures_revision !== figuresRevision(inputs)) {
    return yield* new ChangedMeanwhile({
      detail: "The figures have changed since you read these entries. Read them again, then accept.",
      explanation: message("FIGURES_CHANGED")
    })
  }
  const entries = yield* Effect.forEach(ids, entryFinder(closeOf(inputs).entries()))
  yield* takeEditLock(version)
  yield* review(version, inputs, entries, { status: "accepted" })
  return { accepted: ids }
}, transaction)
