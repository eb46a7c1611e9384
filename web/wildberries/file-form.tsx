import { Input, Progress } from "@mantine/core"
import type { UseMutationResult } from "@tanstack/react-query"
import { Effect, type Schema } from "effect"
import { useState, type ReactNode } from "react"
import { useChange } from "../api/queries.ts"
import { upload } from "../api/upload.ts"
import { useTexts } from "../language/texts.ts"
import { wildberriesTexts } from "./texts.ts"

interface Target<A> {
  readonly path: string
  readonly accept: string
  readonly maxBytes: number
  readonly hint: string
  readonly answer: Schema.Codec<A, unknown>
}

interface FileForm<A> {
  readonly field: ReactNode
  /** Sends the chosen file, with any other fields of the form. */
  readonly change: UseMutationResult<{ readonly body: A }, Error, Record<string, string>>
}

/** The file field of a form, and the request that sends it. */
export const useFileForm = <A,>(
  { path, accept, maxBytes, hint, answer }: Target<A>,
  onDone: (answer: A) => unknown,
  onFileChosen?: () => void
): FileForm<A> => {
  const t = useTexts(wildberriesTexts)
  const [file, setFile] = useState<File>()
  const [percent, setPercent] = useState(0)
  const change = useChange(
    Effect.fnUntraced(function* (fields: Record<string, string>) {
      if (file && file.size > maxBytes) return yield* Effect.fail({ code: "FILE_TOO_LARGE", detail: hint })
      return yield* upload(path, { ...fields, ...(file && { file }) }, answer, setPercent)
    }),
    ({ body }) => onDone(body)
  )
  const field = (
    <Input.Wrapper label={t("file")} description={hint} required>
      <Input
        type="file"
        accept={accept}
        required
        data-autofocus
        onChange={({ target }) => {
          setFile(target.files?.[0])
          change.reset()
          onFileChosen?.()
        }}
      />
      {change.isPending && <Progress value={percent} size="xs" mt={4} aria-label={t("uploading")} />}
    </Input.Wrapper>
  )
  return { field, change }
}
