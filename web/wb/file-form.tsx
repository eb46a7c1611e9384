import { Input, Progress } from "@mantine/core"
import type { UseMutationResult } from "@tanstack/react-query"
import { Effect, type Schema } from "effect"
import { useState, type ReactNode } from "react"
import { useChange } from "../api/queries.ts"
import { upload } from "../api/upload.ts"
import { useTexts } from "../language/texts.ts"
import type { IfMatchHeaders } from "../revisions/revised-change.ts"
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

interface FileField<A> {
  readonly field: (isSending: boolean, onChosen: () => void) => ReactNode
  readonly send: (
    fields: Record<string, string>,
    headers?: IfMatchHeaders
  ) => Effect.Effect<{ readonly body: A }, unknown>
}

/** The file field of a form, and the request that sends it. */
export const useFileField = <A,>({ path, accept, maxBytes, hint, answer }: Target<A>): FileField<A> => {
  const t = useTexts(wildberriesTexts)
  const [file, setFile] = useState<File>()
  const [percent, setPercent] = useState(0)
  return {
    send: (fields, headers) =>
      file && file.size > maxBytes
        ? Effect.fail({ code: "FILE_TOO_LARGE", detail: hint })
        : upload(path, { ...fields, ...(file && { file }) }, answer, setPercent, { ...headers }),
    field: (isSending, onChosen) => (
      <Input.Wrapper label={t("file")} description={hint} required>
        <Input
          type="file"
          accept={accept}
          required
          data-autofocus
          onChange={({ target }) => {
            setFile(target.files?.[0])
            onChosen()
          }}
        />
        {isSending && <Progress value={percent} size="xs" mt={4} aria-label={t("uploading")} />}
      </Input.Wrapper>
    )
  }
}

/** The same with its change, for a file that overwrites nothing. */
export const useFileForm = <A,>(
  target: Target<A>,
  onDone: (answer: A) => unknown,
  onFileChosen?: () => void
): FileForm<A> => {
  const file = useFileField(target)
  const change = useChange(file.send, ({ body }) => onDone(body))
  const field = file.field(change.isPending, () => {
    change.reset()
    onFileChosen?.()
  })
  return { field, change }
}
