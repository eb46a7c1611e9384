import { Schema } from "effect"
import { explained, Problem } from "./problem.ts"
import { tooManyBytes } from "./read-failure.ts"

/** A file that has arrived in the object store. */
export interface Upload {
  readonly key: string
  readonly name: string
  readonly size: number
  readonly sha256: string
}

/** Stands for the file in the API's description of a multipart body. */
export const FilePart = Schema.String.annotate({ format: "binary" })

export class FileTooLarge extends Problem<FileTooLarge>()(
  "FileTooLarge",
  { code: "FILE_TOO_LARGE", status: 413, title: "File too large" },
  {}
) {}

export const uploadTooLarge = (maxBytes: number): FileTooLarge =>
  new FileTooLarge(explained(tooManyBytes(maxBytes).explanation))

export const MAX_NAME_LENGTH = 255

/**
 * Browsers escape quotes and line breaks in a name, and nothing else; some clients send the whole path. Control and
 * direction characters could disguise a name where it is shown.
 */
export const cleanFileName = (sent: string): string =>
  sent
    .replaceAll(/%(22|0D|0A)/gu, decodeURIComponent)
    .replace(/^.*[/\\]/su, "")
    .replaceAll(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .normalize()
    .trim() || "file"

export class StoredFileLost extends Problem<StoredFileLost>()(
  "StoredFileLost",
  { code: "STORED_FILE_LOST", status: 410, title: "The stored file is lost" },
  {}
) {}
