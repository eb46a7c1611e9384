import { Array as Arr, Effect, Predicate, Result, Schema, SchemaIssue, Stream } from "effect"
import { JsonArray } from "effect/encoding"
import { SchemaJITCompiler } from "effect/schema"
import { WbBadResponse, type WbError, WbNetworkError } from "../../domain/wb/errors.ts"
import { quoteLongNumbers } from "./long-numbers.ts"

export type Body = Stream.Stream<string, WbError>

const MAX_ROW_CHARACTERS = 1024 * 1024
const MAX_DOCUMENT_CHARACTERS = 64 * 1024 * 1024

const cutShort = (): WbError => new WbNetworkError({ reason: "the body was cut short" })

const formatIssue = SchemaIssue.makeFormatterStandardSchemaV1()

const badValue = (where: string, { issue }: Schema.SchemaError): WbBadResponse => {
  const { message = "is not valid", path = [] } = formatIssue(issue).issues[0] ?? {}
  const field = path.map((key) => String(typeof key === "object" ? key.key : key)).join(".")
  return new WbBadResponse({ reason: `${where}${field && `, field ${field}`}: ${message.slice(0, 200)}` })
}

/** The elements of a JSON array as they arrive. They come before a cut is noticed, so keep none until the end. */
export const elements = (body: Body): Stream.Stream<unknown, WbError> =>
  quoteLongNumbers(body).pipe(
    Stream.pipeThroughChannel(JsonArray.decodeString<WbError>({ maxElementSize: MAX_ROW_CHARACTERS })),
    Stream.mapError((error) => {
      if (!JsonArray.isJsonArrayError(error)) return error
      if (error.message.includes("Unexpected end of input")) return cutShort()
      return new WbBadResponse({ reason: `the body is not a JSON array of rows (${error.message})` })
    })
  )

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
        return Result.mapError(decodeRow(value), (error) => badValue(`row ${number}`, error))
      }
      return Stream.mapArrayEffect(rows, (values) => Effect.fromResult(Result.all(Arr.map(values, next))))
    })
}

const wholeText = (body: Body, limit: number): Effect.Effect<string, WbError> =>
  Stream.runFoldEffect(
    body,
    () => "",
    (text, piece) =>
      text.length + piece.length > limit
        ? Effect.fail(new WbBadResponse({ reason: `the body is over ${limit} characters long` }))
        : Effect.succeed(text + piece)
  )

/** Reads a small answer whole. */
export const document = <A>(schema: Schema.Decoder<A>): ((body: Body) => Effect.Effect<A, WbError>) =>
  Effect.fnUntraced(function* (body: Body) {
    const text = yield* wholeText(quoteLongNumbers(body), MAX_DOCUMENT_CHARACTERS)
    const json = yield* Effect.try({
      try: (): unknown => JSON.parse(text),
      catch: () => (/^\s*(?:[[{]|$)/u.test(text) ? cutShort() : new WbBadResponse({ reason: "the body is not JSON" }))
    })
    return yield* Effect.mapError(Schema.decodeUnknownEffect(schema)(json), (error) => badValue("the body", error))
  })

const decodeProblem = Schema.decodeUnknownEffect(Schema.fromJsonString(Schema.Struct({ detail: Schema.String })))

/** Wildberries' own words for a refusal, if it sent any: the status alone decides what happens. */
export const explanation = (body: Body): Effect.Effect<string> =>
  wholeText(body, 16_384).pipe(
    Effect.flatMap((text) =>
      Effect.orElseSucceed(decodeProblem(text), () => ({ detail: text.includes("<") ? "" : text }))
    ),
    Effect.match({ onSuccess: ({ detail }) => detail.replace(/[\s\p{Cc}]+/gu, " ").trim(), onFailure: () => "" })
  )
