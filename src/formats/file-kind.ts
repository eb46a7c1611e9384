import { Effect } from "effect"
import type { ReadFailure } from "../domain/read-failure.ts"
import { foldedText } from "./spreadsheet/sheet.ts"
import { decodeText } from "./spreadsheet/text-encoding.ts"
import { isZip, zipEntries } from "./spreadsheet/zip-archive.ts"

export type FileKind = "portal_report" | "trial_balance" | "unknown"

const SAMPLE_BYTES = 128 * 1024
const MAX_INNER_WORKBOOK_BYTES = 200 * 1024 * 1024
const TEXT_PART = /^(?:xl\/sharedstrings\.xml|xl\/worksheets\/sheet1?\.xml|content\.xml)$/iu

const PORTAL_REPORT = /обоснование для оплаты|к перечислению за товар/u
const TRIAL_BALANCE =
  /оборотн(?:о ?. ?сальдов)?ая ведомость|сальдо (?:на начало|начальное)|(?:входящее|начальное) сальдо/u

const zippedSamples = Effect.fnUntraced(function* (
  bytes: Uint8Array,
  lookInside: boolean
): Effect.fn.Return<ReadonlyArray<string>, ReadFailure> {
  const entries = (yield* zipEntries(bytes)).filter((entry) => !entry.isEncrypted)
  const inner = entries.find(
    ({ path, size }) => /(?:^|\/)[^./][^/]*\.xlsx$/iu.test(path) && size <= MAX_INNER_WORKBOOK_BYTES
  )
  if (lookInside && inner !== undefined && !inner.path.startsWith("xl/"))
    return yield* zippedSamples(yield* inner.read(), false)
  const parts = entries.filter(({ path }) => TEXT_PART.test(path)).slice(0, 3)
  return yield* Effect.forEach(parts, ({ read }) => Effect.map(read(SAMPLE_BYTES), (start) => start.toString()))
})

/** An xls keeps its text as UTF-16, at even and odd offsets alike. */
const plainSamples = (bytes: Uint8Array): ReadonlyArray<string> => {
  const start = bytes.subarray(0, SAMPLE_BYTES)
  // Not `Buffer.toString`: given an odd number of bytes as UTF-16, Node 24 can corrupt its heap.
  const utf16 = new TextDecoder("utf-16le")
  return [decodeText(start), utf16.decode(start), utf16.decode(start.subarray(1))]
}

/**
 * What a file seems to be, from the captions at its start, so that one sent to the wrong place can say so. It opens no
 * workbook and is quick at any size. A damaged file is `unknown`: its reader reports the damage.
 */
export const sniffFileKind = (bytes: Uint8Array): Effect.Effect<FileKind> =>
  (isZip(bytes) ? zippedSamples(bytes, true) : Effect.sync(() => plainSamples(bytes))).pipe(
    Effect.map((samples): FileKind => {
      const text = foldedText(samples.join(" "))
      if (TRIAL_BALANCE.test(text)) return "trial_balance"
      return PORTAL_REPORT.test(text) ? "portal_report" : "unknown"
    }),
    Effect.orElseSucceed((): FileKind => "unknown")
  )
