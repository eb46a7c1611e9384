import { Effect } from "effect"
import { useEffect, useState } from "react"
import { MAX_FILE_BYTES } from "../../../src/domain/documents/file.ts"
import { FileTitle } from "../../../src/domain/documents/title.ts"
import type { Message } from "../../../src/domain/language/message.ts"
import { emptyFile, tooManyBytes } from "../../../src/domain/read-failure.ts"
import { upload } from "../../api/upload.ts"
import { problemOf, type Problem } from "../../problems/problem.ts"

export interface Reading {
  readonly title?: FileTitle
  readonly problem?: Problem
  /** The fault is the file's own, so an upload would fail too. */
  readonly isUnreadable: boolean
}

const unreadable = (code: string, explanation: Message | null): Reading => ({
  problem: { code, detail: "", ...(explanation && { explanation }) },
  isUnreadable: true
})

const read = (file: File): Effect.Effect<Reading> => {
  if (file.size === 0 || file.size > MAX_FILE_BYTES) {
    const { code, explanation } = file.size === 0 ? emptyFile() : tooManyBytes(MAX_FILE_BYTES)
    return Effect.succeed(unreadable(code, explanation))
  }
  return Effect.match(
    upload("/files/title", { file }, FileTitle, () => {}),
    {
      onFailure: (error) => ({ problem: problemOf(error), isUnreadable: false }),
      onSuccess: ({ body: title }) =>
        title.error_code === null
          ? { title, isUnreadable: false }
          : unreadable(title.error_code, title.error_explanation)
    }
  )
}

/** Has the service read each file, two at a time. It stores nothing, and leaving stops the rest. */
export const useReadings = (files: ReadonlyArray<File>): ReadonlyMap<File, Reading> => {
  const [readings, setReadings] = useState<ReadonlyMap<File, Reading>>(new Map())
  useEffect(() => {
    const note = (file: File): Effect.Effect<void> =>
      Effect.map(read(file), (reading) => setReadings((known) => new Map(known).set(file, reading)))
    const fiber = Effect.runFork(Effect.forEach(files, note, { concurrency: 2 }))
    return () => fiber.interruptUnsafe()
  }, [files])
  return readings
}
