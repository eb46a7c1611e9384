// A revision is a digest of the state, never a stored counter, so no write can forget to advance it.
import { hash } from "node:crypto"
import { identity, Schema, SchemaGetter } from "effect"
import type { Revised } from "../../domain/revision.ts"

export const revisionOf = (state: unknown): string => hash("sha256", JSON.stringify(state)).slice(0, 16)

export const withRevision = <Value extends object>(value: Value, state: unknown = value): Value & Revised => ({
  ...value,
  revision: revisionOf(state)
})

const mapped = <A>(change: (value: A) => A) => ({
  decode: SchemaGetter.transform(change),
  encode: SchemaGetter.passthrough<A>()
})

const Columns = Schema.Record(Schema.String, Schema.Unknown)

/**
 * Decodes a row and gives it its revision. All its fields count, unless `state` leaves out those that differ between
 * readers or move with nobody's change.
 */
export const revisedRow = <A extends Revised>(
  shown: Schema.Decoder<A>,
  state: (value: A) => unknown = identity
): Schema.Decoder<A> =>
  Columns.pipe(
    Schema.decode(mapped((columns) => ({ ...columns, revision: "" }))),
    Schema.decodeTo(shown),
    Schema.decode(mapped((value) => withRevision(value, state(value))))
  )
