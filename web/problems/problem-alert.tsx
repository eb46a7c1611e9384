import { Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Message } from "../../src/domain/language/message.ts"
import { sentences } from "../../src/domain/language/sentences.ts"
import { hasText } from "../../src/domain/language/text.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts, useWording } from "../language/texts.ts"
import { Notice } from "../ui/notice.tsx"
import { problemOf } from "./problem.ts"

export const useSentence = (): ((code: string) => string) => {
  const { say } = useWording()
  return (code) => say({ code, fields: {} })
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

interface ProblemTextProps {
  code: string
  detail?: string | null | undefined
  explanation?: Message | null | undefined
}

/** The explanation, or else the sentence for the error's code with the service's message folded under it. */
export const ProblemText = ({ code, detail, explanation }: ProblemTextProps): ReactNode => {
  const { say } = useWording()
  const sentence = useSentence()
  if (explanation && hasText(sentences, explanation.code)) return <Text size="sm">{say(explanation)}</Text>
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
  const { code, detail, explanation } = problemOf(error)
  return (
    <Notice tone="bad" action={action}>
      <ProblemText code={code} detail={detail} explanation={explanation} />
    </Notice>
  )
}
