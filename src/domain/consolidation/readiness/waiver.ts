import { Effect, Schema } from "effect"
import { Timestamp } from "../../calendar.ts"
import { DocumentId, Uuid, VersionId } from "../../ids.ts"
import { Problem } from "../../problem.ts"
import { NO_REVISION, Revision } from "../../revision.ts"
import { filledText } from "../../text.ts"
import { WaivableCode, type Blocker } from "./finding.ts"

export const WaiverId = Uuid.pipe(Schema.brand("WaiverId"))
export type WaiverId = typeof WaiverId.Type

export const NewWaiver = Schema.Struct({ code: WaivableCode, document_id: DocumentId, reason: filledText(2000) })
export type NewWaiver = typeof NewWaiver.Type

export const Waiver = Schema.Struct({
  id: WaiverId,
  version_id: VersionId,
  ...NewWaiver.fields,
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

export const waives = ({ code, document_id }: NewWaiver, blocker: Blocker): boolean =>
  blocker.code === code && blocker.document_ids.includes(document_id)

export class NothingToWaive extends Problem<NothingToWaive>()(
  "NothingToWaive",
  { code: "NOTHING_TO_WAIVE", status: 409, title: "Nothing to waive" },
  {}
) {}
