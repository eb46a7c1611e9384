import { Input, Progress } from "@mantine/core"
import { Effect, type Schema } from "effect"
import { useState, type ReactNode } from "react"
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
