import { Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { commonTexts } from "../language/common-texts.ts"
import { hasText, useTexts } from "../language/texts.ts"
import { Notice } from "../ui/notice.tsx"
import { problemOf } from "./problem.ts"
import { sentences } from "./sentences.ts"

export const useSentence = (): ((code: string) => string) => {
  const t = useTexts(sentences)
  return (code) => t(hasText(sentences, code) ? code : "UNEXPECTED")
}

/** The service's own words, which name the cell, field or request but come in English only. */
export const Detail = ({ children }: { children: string }): ReactNode => {
  const t = useTexts(commonTexts)
  return (
    <details>
      <summary>{t("details")}</summary>
      <Text size="xs" lang="en" mt={4}>
        {children}
      </Text>
    </details>
  )
}

/** The sentence for an error code, with the service's message folded under it. */
export const ProblemText = ({ code, detail }: { code: string; detail?: string | null }): ReactNode => {
  const sentence = useSentence()
  return (
    <Stack gap={2}>
      <Text size="sm">{sentence(code)}</Text>
      {detail && <Detail>{detail}</Detail>}
    </Stack>
  )
}

/** Shows nothing while there is no error. */
export const ProblemAlert = ({ error, action }: { error: unknown; action?: ReactNode }): ReactNode => {
  if (error === null || error === undefined) return null
  const { code, detail } = problemOf(error)
  return (
    <Notice tone="bad" action={action}>
      <ProblemText code={code} detail={detail} />
    </Notice>
  )
}
