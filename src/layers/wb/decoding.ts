import { Array as Arr, Effect, Predicate, Result, Schema, SchemaIssue, Stream } from "effect"
import { SchemaJITCompiler } from "effect/schema"
import { WbBadResponse, type WbError } from "../../domain/wb/imports/errors.ts"
import { type Body, parseWhole } from "./json.ts"

const MAX_DOCUMENT_BYTES = 64 * 1024 * 1024

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

const badValue = ({ issue }: Schema.SchemaError, row?: number): WbBadResponse => {
  const { message = "is not valid", path = [] } = formatIssue(issue).issues[0] ?? {}
  const field = path.map((key) => String(typeof key === "object" ? key.key : key)).join(".")
  const where = row === undefined ? "the body" : `row ${row}`
  const reason = `${where}${field && `, field ${field}`}: ${message.slice(0, 200)}`
  return new WbBadResponse(row === undefined || field === "" ? { reason } : { reason, at: { row, field } })
}

/**
 * Decodes a page's rows, numbered from 1 in errors. Decoding copies a row field by field, which costs five times
 * as much as checking it, so a row that needs nothing but its `ids` turned into text is passed on as it is.
 */
export const decodeRows = <A>(
  row: Schema.Decoder<A>,
  ids: ReadonlyArray<string> = []
): (<E>(rows: Stream.Stream<unknown, E>) => Stream.Stream<A, E | WbBadResponse>) => {
  const decoded = Schema.toType(row)
  SchemaJITCompiler.enable(row.ast)
  SchemaJITCompiler.enable(decoded.ast)
  const isDecoded = Schema.is(decoded)
  const decode = Schema.decodeUnknownResult(row)

  const decodeRow = (value: unknown): Result.Result<A, Schema.SchemaError> => {
    if (Predicate.isObject(value)) {
      for (const id of ids) if (typeof value[id] === "number") value[id] = String(value[id])
    }
    return isDecoded(value) ? Result.succeed(value) : decode(value)
  }

  return (rows) =>
    Stream.suspend(() => {
      let number = 0
      const next = (value: unknown) => {
        number++
        return Result.mapError(decodeRow(value), (error) => badValue(error, number))
      }
      return Stream.mapArrayEffect(rows, (values) => Effect.fromResult(Result.all(Arr.map(values, next))))
    })
}

const wholeBody = (body: Body, limit: number): Effect.Effect<Buffer, WbError> =>
  Stream.limitBytes(body, limit, () =>
    Stream.fail(new WbBadResponse({ reason: `the body is over ${limit} bytes long` }))
  ).pipe(
    Stream.runCollect,
    Effect.map((pieces) => Buffer.concat(pieces))
  )

/** Reads a small answer whole. */
export const document = <A>(schema: Schema.Decoder<A>): ((body: Body) => Effect.Effect<A, WbError>) =>
  Effect.fnUntraced(function* (body: Body) {
    const json = yield* parseWhole(yield* wholeBody(body, MAX_DOCUMENT_BYTES))
    return yield* Effect.mapError(Schema.decodeUnknownEffect(schema)(json), (error) => badValue(error))
  })

const decodeProblem = Schema.decodeUnknownEffect(Schema.fromJsonString(Schema.Struct({ detail: Schema.String })))

/** Wildberries' own words for a refusal, if it sent any: the status alone decides what happens. */
export const explanation = (body: Body): Effect.Effect<string> =>
  wholeBody(body, 16_384).pipe(
    Effect.map(String),
    Effect.flatMap((text) =>
      Effect.orElseSucceed(decodeProblem(text), () => ({ detail: text.includes("<") ? "" : text }))
    ),
    Effect.match({ onSuccess: ({ detail }) => detail.replace(/[\s\p{Cc}]+/gu, " ").trim(), onFailure: () => "" })
  )
