import { Effect } from "effect"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { MAX_ROWS, MAX_UNPACKED_BYTES, tooManyRows, unpacksTooLarge } from "./limits.ts"
import type { Sheet } from "./sheet.ts"
import { openParts } from "./sheetjs.ts"
import { archive, officeDocument, passwordProtected } from "./unsupported.ts"
import { zipEntries } from "./zip-archive.ts"

const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/iu
const EMPTY_CELL = /<c r="[^<>]*(?:\/>|><\/c>)/gu
const EMPTY_ROW = /<row r="[^<>]*(?:\/>|>\s*<\/row>)/gu
const MERGES = /<mergeCell [^<>]*>/gu
/** Not the bare `#NULL!` that stands for one of 1C's blank cells. */
const ERROR_TYPE = / t="e"(?=[^<>]*>(?:<f|<v>(?!#NULL!)))/gu
const UNCALCULATED_FORMULA = /<c (r="\w+")[^<>]*><f[^<>]*>([^<>]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/gu

/**
 * Drops what holds no value, which is most of a 1C sheet and all of one with a million formatted rows. A formula that
 * was never calculated becomes its own text, because the library would give it the value 0. So does an
 * error, because the library drops those that it does not know (`#SPILL!`).
 */
const valuesOnly = (xml: string): string =>
  xml
    .replace(EMPTY_CELL, "")
    .replace(EMPTY_ROW, "")
    .replace(MERGES, "")
    .replace(UNCALCULATED_FORMULA, (cell, address: string, formula: string) =>
      cell.includes('t="str"') ? cell : `<c ${address} t="str"><v>=${formula}</v></c>`
    )
    .replace(ERROR_TYPE, ' t="str"')

const countRows = (xml: string): number => {
  let count = 0
  for (let at = xml.indexOf("</row>"); at >= 0; at = xml.indexOf("</row>", at + 1)) count++
  return count
}

const ODS_REPEATED_ROW =
  /<table:table-row [^<>]*rows-repeated="(\d+)"[^<>]*>(?:<[^<>]*\/>)*<table:table-cell [^<>]*value-type/gu

const countRepeatedRows = (xml: string): number =>
  xml.matchAll(ODS_REPEATED_ROW).reduce((count, [, times]) => count + Number(times), 0)

/** xlsx, xlsb and ods. They are unpacked here, because the library checks neither sizes nor checksums. */
export const readZippedWorkbook = Effect.fnUntraced(function* (
  bytes: Uint8Array
): Effect.fn.Return<ReadonlyArray<Sheet>, ReadFailure> {
  const entries = yield* zipEntries(bytes)
  if (entries.reduce((size, entry) => size + entry.size, 0) > MAX_UNPACKED_BYTES) return yield* unpacksTooLarge()
  if (entries.some((entry) => entry.isEncrypted)) return yield* passwordProtected()
  if (entries.some(({ path }) => /^(?:word|ppt)\//u.test(path))) return yield* officeDocument()
  if (!entries.some(({ path }) => /^(?:xl\/|mimetype$|content\.xml$)/iu.test(path))) return yield* archive()

  const parts = new Map<string, Buffer>()
  let rows = 0
  for (const { path, read } of entries) {
    let content = yield* read()
    if (WORKSHEET.test(path)) {
      const xml = valuesOnly(content.toString("latin1"))
      rows += countRows(xml)
      content = Buffer.from(xml, "latin1")
    }
    if (path === "content.xml") rows += countRepeatedRows(content.toString("latin1"))
    if (rows > MAX_ROWS) return yield* tooManyRows()
    if (path === "META-INF/manifest.xml" && content.includes("encryption-data")) return yield* passwordProtected()
    parts.set(path, content)
  }
  return yield* openParts(parts)
})
