import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"

const MB = 1024 * 1024

export const MAX_FILE_BYTES = 50 * MB
export const MAX_UNPACKED_BYTES = 500 * MB
export const MAX_ROWS = 200_000

export const tooManyBytes = (): ReadFailure => fileTooLarge(`The file is larger than ${MAX_FILE_BYTES / MB} MB.`)

export const unpacksTooLarge = (): ReadFailure =>
  fileTooLarge(`The file unpacks to more than ${MAX_UNPACKED_BYTES / MB} MB.`)

export const tooManyRows = (): ReadFailure =>
  fileTooLarge(`The file has more than ${MAX_ROWS.toLocaleString("en")} rows.`)
