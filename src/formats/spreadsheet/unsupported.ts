import { message } from "../../domain/language/message.ts"
import { type ReadFailure, saveFrom1C, unsupportedFormat } from "../../domain/read-failure.ts"

export const passwordProtected = (): ReadFailure => unsupportedFormat(message("FILE_HAS_PASSWORD", saveFrom1C))

export const archive = (): ReadFailure => unsupportedFormat(message("FILE_IS_ARCHIVE", saveFrom1C))

export const officeDocument = (): ReadFailure => unsupportedFormat(message("FILE_IS_DOCUMENT", saveFrom1C))

const SIGNATURES: ReadonlyArray<readonly [RegExp, () => ReadFailure]> = [
  [/^MOXCEL/u, () => unsupportedFormat(message("FILE_IS_MXL", saveFrom1C))],
  [/^\s*%PDF-/u, () => unsupportedFormat(message("FILE_IS_PDF", saveFrom1C))],
  [/^\{\\rtf/u, officeDocument],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp)/su,
    () => unsupportedFormat(message("FILE_IS_IMAGE", saveFrom1C))
  ],
  [/^(?:Rar!|7z\xbc\xaf|.\x8b[\b])/su, archive]
]

/** The spreadsheet library would take most of these for delimited text. */
export const unsupportedSignature = (bytes: Buffer): ReadFailure | undefined => {
  const start = bytes.toString("latin1", 0, 16)
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1]()
}
