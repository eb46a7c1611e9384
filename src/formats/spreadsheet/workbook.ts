import { Effect } from "effect"
import { message } from "../../domain/language/message.ts"
import { emptyFile, type ReadFailure, saveFrom1C, tooManyBytes, unreadableFile } from "../../domain/read-failure.ts"
import { readDelimitedText } from "./delimited-text.ts"
import { readHtmlTables } from "./html-tables.ts"
import { MAX_FILE_BYTES, MAX_ROWS, tooManyRows } from "./limits.ts"
import { cellText, type Sheet } from "./sheet.ts"
import { openXls, openXml } from "./sheetjs.ts"
import { decodeText } from "./text-encoding.ts"
import { unsupportedSignature } from "./unsupported.ts"
import { asBuffer, isZip } from "./zip-archive.ts"
import { readZippedWorkbook } from "./zipped-workbook.ts"

/** A compound file, or the bare records of the oldest versions. */
const isXls = (bytes: Buffer): boolean => /^(?:d0cf11e0|090[0248]..00)/u.test(bytes.toString("hex", 0, 4))

const readText = (text: string): Effect.Effect<ReadonlyArray<Sheet>, ReadFailure> => {
  const start = text.slice(0, 4096).trimStart()
  if (start.split(/[^\P{Cc}\s]/u).length > 1 + start.length / 50) {
    return Effect.fail(unreadableFile(message("FILE_IS_NO_TABLE", saveFrom1C)))
  }
  if (start.startsWith("<?xml") && /<(?:\w+:)?Workbook|<office:document/u.test(start)) return openXml(text.trimStart())
  const isHtml = start.startsWith("<") && /<(?:!doctype|html|head|body|meta|style|table)\b/iu.test(start)
  return Effect.map(isHtml ? readHtmlTables(text) : readDelimitedText(text), (sheet) => [sheet])
}

/**
 * The sheets of an xlsx, xls, ods, HTML or delimited text file, told apart by content. The work is synchronous and can
 * take a gigabyte: the service does it through `FileReader`, in another process.
 */
export const readWorkbook = Effect.fnUntraced(function* (
  content: Uint8Array
): Effect.fn.Return<ReadonlyArray<Sheet>, ReadFailure> {
  const bytes = asBuffer(content)
  if (bytes.length === 0) return yield* emptyFile()
  if (bytes.length > MAX_FILE_BYTES) return yield* tooManyBytes(MAX_FILE_BYTES)
  const unsupported = unsupportedSignature(bytes)
  if (unsupported) return yield* unsupported

  const sheets = yield* isZip(bytes)
    ? readZippedWorkbook(bytes)
    : isXls(bytes)
      ? openXls(bytes)
      : readText(decodeText(bytes))
  if (sheets.reduce((count, { rows }) => count + rows.length, 0) > MAX_ROWS) return yield* tooManyRows()
  return sheets.map((sheet) => ({ ...sheet, name: cellText(sheet.name) }))
})
