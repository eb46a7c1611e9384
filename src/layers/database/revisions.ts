// A revision is a digest of the state, never a stored counter, so no write can forget to advance it.
import { hash } from "node:crypto"
import { identity, Schema, SchemaGetter } from "effect"
import { withContents, type Revised } from "../../domain/revision.ts"

export const revisionOf = (state: unknown): string => hash("sha256", JSON.stringify(state)).slice(0, 16)

export const withRevision = <Value extends object>(value: Value, state: unknown = value): Value & Revised => ({
  ...value,
  revision: revisionOf(state)
})

/** SQL for a `contents_digest` column, which changes with any row that one of the queries gives. */
export const contentsDigest = (...queries: ReadonlyArray<string>): string => {
  const sums = queries.map((query) => `(SELECT sum(hashtextextended(content::text, 0)) FROM (${query}) content)`)
  return `left(md5(ARRAY[${sums.join(", ")}]::text), 16) AS contents_digest`
}

const mapped = <A>(change: (value: A) => A) => ({
  decode: SchemaGetter.transform(change),
  encode: SchemaGetter.passthrough<A>()
})

const Columns = Schema.Record(Schema.String, Schema.Unknown)

/**
 * Decodes a row and gives it its revision. All its fields count, unless `state` leaves out those that differ between
 * readers or move with nobody's change. A `contents_digest` column becomes the revision's second part.
 */
export const revisedRow = <A extends Revised>(
  shown: Schema.Decoder<A>,
  state: (value: A) => unknown = identity
): Schema.Decoder<A> =>
  Columns.pipe(
    Schema.decode(mapped((columns) => ({ ...columns, revision: columns["contents_digest"] ?? "" }))),
    Schema.decodeTo(shown),
    Schema.decode(
      mapped((value) => {
        const { revision: contents } = value
        const own = revisionOf(state({ ...value, revision: "" }))
        return { ...value, revision: contents === "" ? own : withContents(own, contents) }
      })
    )
  )
