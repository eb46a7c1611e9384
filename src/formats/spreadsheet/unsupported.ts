import { ReadFailure, unsupportedFormat } from "../../domain/read-failure.ts"

const HOW_TO_SAVE = "In 1C, open the report, choose «Сохранить как» and the type «Лист Excel 2007 (xlsx)»."

/** For a file that does not come from 1C. */
export const withAdvice = ({ code, message }: ReadFailure, advice: string): ReadFailure =>
  new ReadFailure({ code, message: message.replace(HOW_TO_SAVE, advice) })

export const notASpreadsheet = (what: string): ReadFailure =>
  unsupportedFormat(`The file is ${what}, which Svod cannot read. ${HOW_TO_SAVE}`)

export const passwordProtected = (): ReadFailure =>
  unsupportedFormat(`The file is protected by a password. Save it without one. ${HOW_TO_SAVE}`)

export const archive = (): ReadFailure =>
  unsupportedFormat(`The file is an archive, not a workbook. Unpack it and send the workbook itself. ${HOW_TO_SAVE}`)

const SIGNATURES: ReadonlyArray<readonly [RegExp, () => ReadFailure]> = [
  [/^MOXCEL/u, () => notASpreadsheet("1C's own table document (MXL)")],
  [/^\s*%PDF-/u, () => notASpreadsheet("a PDF")],
  [/^\{\\rtf/u, () => notASpreadsheet("a text document")],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp)/su,
    () => notASpreadsheet("an image")
  ],
  [/^(?:Rar!|7z\xbc\xaf|.\x8b[\b])/su, archive]
]

/** The spreadsheet library would take most of these for delimited text. */
export const unsupportedSignature = (bytes: Buffer): ReadFailure | undefined => {
  const start = bytes.toString("latin1", 0, 16)
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1]()
}
