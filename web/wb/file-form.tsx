import { Progress } from "@mantine/core"
import type { Effect, Schema } from "effect"
import { useState, type ReactNode } from "react"
import { upload } from "../api/upload.ts"
import { FileField } from "../forms/file-field.tsx"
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

interface FileToSend<A> {
  readonly field: (isSending: boolean, onChosen: () => void) => ReactNode
  readonly send: (
    fields: Record<string, string>,
    headers?: IfMatchHeaders
  ) => Effect.Effect<{ readonly body: A }, unknown>
}

/** The file field of a form, and the request that sends it. */
export const useFileField = <A,>({ path, accept, maxBytes, hint, answer }: Target<A>): FileToSend<A> => {
  const t = useTexts(wildberriesTexts)
  const [file, setFile] = useState<File>()
  const [percent, setPercent] = useState(0)
  return {
    send: (fields, headers) => upload(path, { ...fields, ...(file && { file }) }, answer, setPercent, { ...headers }),
    field: (isSending, onChosen) => (
      <>
        <FileField
          label={t("file")}
          description={hint}
          accept={accept}
          maxBytes={maxBytes}
          file={file}
          onChange={(chosen) => {
            setFile(chosen)
            onChosen()
          }}
        />
        {isSending && <Progress value={percent} size="xs" aria-label={t("uploading")} />}
      </>
    )
  }
}
