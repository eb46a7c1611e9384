import { message } from "../../domain/language/message.ts"
import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"

const MB = 1024 * 1024

export const MAX_FILE_BYTES = 50 * MB
export const MAX_UNPACKED_BYTES = 500 * MB
export const MAX_ROWS = 200_000

export const unpacksTooLarge = (): ReadFailure =>
  fileTooLarge(message("FILE_UNPACKS_TOO_LARGE", { limit: MAX_UNPACKED_BYTES / MB }))

export const tooManyRows = (): ReadFailure => fileTooLarge(message("FILE_OVER_ROWS", { limit: MAX_ROWS }))
