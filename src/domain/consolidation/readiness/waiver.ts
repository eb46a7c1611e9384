import { Effect, Result, Schema } from "effect"
import { Timestamp } from "../../calendar.ts"
import { DocumentId, LegalEntityId, Uuid, VersionId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { explained, Problem } from "../../problem.ts"
import { NO_REVISION, Revision } from "../../revision.ts"
import { filledText } from "../../text.ts"
import { WaivableCode, waivedByDocument, WaiverSubject, type Blocker } from "./finding.ts"

export const WaiverId = Uuid.pipe(Schema.brand("WaiverId"))
export type WaiverId = typeof WaiverId.Type

export const NewWaiver = Schema.Struct({ ...WaiverSubject.fields, reason: filledText(2000) }).check(
  Schema.makeFilter(
    ({ document_id, legal_entity_ids }) => document_id !== undefined || legal_entity_ids !== undefined,
    {
      expected: "a document_id or legal_entity_ids, as in the blocker's waive_with"
    }
  )
)
export type NewWaiver = typeof NewWaiver.Type

export const Waiver = Schema.Struct({
  id: WaiverId,
  version_id: VersionId,
  code: WaivableCode,
  document_id: Schema.NullOr(DocumentId),
  legal_entity_ids: Schema.Array(LegalEntityId)
    .annotate({ description: "Empty in a waiver for a document." })
    .pipe(Schema.withDecodingDefaultKey(Effect.succeed([]))),
  account_codes: Schema.Array(Schema.String)
    .annotate({ description: "Those that the blocker named. It blocks again once it names another." })
    .pipe(Schema.withDecodingDefaultKey(Effect.succeed([]))),
  reason: NewWaiver.fields.reason,
  created_by_name: Schema.String,
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "Waiver" })
export type Waiver = typeof Waiver.Type

/** A waiver in readiness. Its revision is always sent, but the API does not list it as required. */
export const WaiverInFigures = Schema.Struct({
  ...Waiver.fields,
  revision: Revision.pipe(Schema.withDecodingDefaultKey(Effect.succeed(NO_REVISION)))
})

export class NothingToWaive extends Problem<NothingToWaive>()(
  "NothingToWaive",
  { code: "NOTHING_TO_WAIVE", status: 409, title: "Nothing to waive" },
  {}
) {}

const isWaivable = Schema.is(WaivableCode)

/** A pair is one subject whichever of the two is the creditor today. */
const subjectOf = ({ code, document_ids: [document_id], legal_entity_ids }: Blocker): WaiverSubject | undefined => {
  if (!isWaivable(code)) return undefined
  const isForDocument = document_id !== undefined && waivedByDocument.some((one) => one === code)
  return isForDocument ? { code, document_id } : { code, legal_entity_ids: legal_entity_ids.toSorted() }
}

const keyOf = ({ code, document_id, legal_entity_ids = [] }: WaiverSubject | Waiver): string =>
  [code, document_id ?? legal_entity_ids].join()

const accountsOf = (blocker: Blocker): ReadonlyArray<string> =>
  "account_codes" in blocker ? blocker.account_codes : []

/** A reason that was given for some accounts says nothing of one that a later file brings. */
const covers = (waiver: Waiver, blocker: Blocker): boolean =>
  accountsOf(blocker).every((code) => waiver.account_codes.includes(code))

interface Waived {
  readonly blocker: Blocker
  readonly waiver: Waiver
}

interface Sorted {
  readonly blockers: ReadonlyArray<Blocker>
  readonly waived: ReadonlyArray<Waived>
}

/** Parts the blockers that stand from those that are waived, and says of each how to waive it. */
export const applyWaivers = (waivers: ReadonlyArray<Waiver>, found: ReadonlyArray<Blocker>): Sorted => {
  const byKey = new Map(waivers.map((waiver) => [keyOf(waiver), waiver]))
  const all = found.map((blocker) => {
    const waive_with = subjectOf(blocker)
    if (waive_with === undefined) return { blocker, waiver: undefined }
    const waiver = byKey.get(keyOf(waive_with))
    return { blocker: { ...blocker, waive_with }, waiver: waiver && covers(waiver, blocker) ? waiver : undefined }
  })
  return {
    blockers: all.flatMap(({ blocker, waiver }) => (waiver === undefined ? blocker : [])),
    waived: all.flatMap(({ blocker, waiver }) => (waiver === undefined ? [] : { blocker, waiver }))
  }
}

const refers = ({ code, document_id, legal_entity_ids }: WaiverSubject, blocker: Blocker): boolean =>
  blocker.code === code &&
  (document_id === undefined || blocker.document_ids.includes(document_id)) &&
  (legal_entity_ids === undefined || legal_entity_ids.toSorted().join() === blocker.legal_entity_ids.toSorted().join())

/** What a request waives. It may name any document of a blocker, or its entities, while that leaves no doubt. */
export const subjectToWaive = (
  asked: WaiverSubject,
  { blockers, waived }: Sorted
): Result.Result<WaiverSubject & Pick<Waiver, "account_codes">, NothingToWaive> => {
  const meant = blockers.filter((blocker) => refers(asked, blocker))
  const subjects = meant.flatMap((blocker) => subjectOf(blocker) ?? [])
  const refuse = (detail: string): Result.Result<never, NothingToWaive> => Result.fail(new NothingToWaive({ detail }))
  if (new Set(subjects.map(keyOf)).size > 1) {
    return refuse(`That fits several blockers ${asked.code}. Send the waive_with of one of them.`)
  }
  if (subjects[0] !== undefined) return Result.succeed({ ...subjects[0], account_codes: meant.flatMap(accountsOf) })
  return waived.some(({ blocker }) => refers(asked, blocker))
    ? Result.fail(new NothingToWaive(explained(message("ALREADY_WAIVED"))))
    : refuse(
        `The version has no such blocker ${asked.code}. Read its readiness again, and send the blocker's waive_with.`
      )
}
