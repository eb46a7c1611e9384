import { Effect, Option, Stream } from "effect"
import { WbBadResponse, type WbError, WbNetworkError } from "../../domain/wb/imports/errors.ts"

export type Body = Stream.Stream<Uint8Array, WbError>

const MAX_ROW_BYTES = 1024 * 1024
const MAX_CUTS_TRIED = 16

// Inside a string a quote follows a backslash, so a quote after a word character and before a colon ends a key.
const longNumber = /(?<=\w"\s*):\s*(-?[\d.]{16,}(?:[eE][+-]?\d+)?)/gu

// Spelled out, this lets the search skip ahead, and so rules out most text at twice the speed.
const mayHaveLongNumber = new RegExp(`${"[\\d.]".repeat(16)}(?<=:\\s*-?[\\d.]{16})`, "u")

const utf8 = new TextDecoder()

/** Numbers with more digits than a double keeps become strings, where `JSON.parse` alone would round them silently. */
const parse = Option.liftThrowable((bytes: Uint8Array): unknown => {
  const text = utf8.decode(bytes)
  return JSON.parse(mayHaveLongNumber.test(text) ? text.replace(longNumber, ':"$1"') : text)
})

const notRows = (): WbError => new WbBadResponse({ reason: "the body is not a JSON array of rows" })

/** Parses all that there is. JSON that starts well and has no proper end was cut short, which is worth repeating. */
export const parseWhole = (bytes: Uint8Array): Effect.Effect<unknown, WbError> =>
  Effect.fromOption(parse(bytes), () => {
    const text = utf8.decode(bytes).trim()
    const isCut = /^(?:[[{]|$)/u.test(text) && !text.endsWith("}]")
    return isCut
      ? new WbNetworkError({ reason: "the body was cut short" })
      : new WbBadResponse({ reason: "the body is not JSON" })
  })

/**
 * The rows of a JSON array as they arrive. They come before a cut is noticed, so keep none until the end.
 *
 * What has arrived is closed with a bracket after its last "}," and parsed in one go. That parses only if the cut is
 * really between two rows, not in a string or a nested object; otherwise the cuts before it are tried, and then the
 * bytes wait for more. A streaming parser scans the text a second time, in JavaScript, and made this step three times
 * as slow.
 */
export const elements = (body: Body): Stream.Stream<unknown, WbError> =>
  Stream.suspend(() => {
    let held = Buffer.alloc(0)

    const wholeRows = (bytes: Uint8Array): Stream.Stream<unknown, WbError> => {
      held = Buffer.concat([held, bytes])
      let comma = held.length
      for (let tried = 0; tried < MAX_CUTS_TRIED; tried++) {
        comma = held.subarray(0, comma).lastIndexOf("},") + 1
        if (comma === 0) break
        held.write("]", comma)
        const rows = Option.getOrUndefined(parse(held.subarray(0, comma + 1)))
        held.write(Array.isArray(rows) ? "[" : ",", comma)
        if (Array.isArray(rows)) {
          held = held.subarray(comma)
          return Stream.fromArray<unknown>(rows)
        }
      }
      return held.length > MAX_ROW_BYTES ? Stream.fail(notRows()) : Stream.empty
    }

    const lastRows = Effect.gen(function* () {
      const rows = yield* parseWhole(held)
      if (!Array.isArray(rows)) return yield* notRows()
      return Stream.fromArray<unknown>(rows)
    })
    return Stream.concat(Stream.flatMap(body, wholeRows), Stream.unwrap(lastRows))
  })
