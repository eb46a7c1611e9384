import { Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Message } from "../../src/domain/language/message.ts"
import { canBeSaid } from "../../src/domain/language/placeholders.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts, useWording } from "../language/texts.ts"
import { Notice } from "../ui/notice.tsx"
import { problemOf } from "./problem.ts"

const eachOnce = (sentences: ReadonlyArray<string>): string => [...new Set(sentences)].join(" ")

/** A failure in one line of plain text, for a notification. */
export const useProblemSentence = (): ((error: unknown) => string) => {
  const { say } = useWording()
  return (error) => {
    const { code, explanation, errors = [] } = problemOf(error)
    if (errors.length > 0) return eachOnce(errors.map(say))
    return say(canBeSaid(explanation) ? explanation : { code, fields: {} })
  }
}

/** Words that have no code, and so come in English only. */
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
  /** Why each value was refused, where no field says it. */
  errors?: ReadonlyArray<Message> | undefined
}

/**
 * The explanation. Without one, the sentence of the code has the English text folded under it: that of an exception,
 * of another recognizer, or of a failure that release 0.1 stored.
 */
export const ProblemText = ({ code, detail, explanation, errors = [] }: ProblemTextProps): ReactNode => {
  const { say } = useWording()
  if (errors.length > 0) return <Text size="sm">{eachOnce(errors.map(say))}</Text>
  const isExplained = explanation && canBeSaid(explanation) && code !== "UNEXPECTED"
  if (isExplained) return <Text size="sm">{say(explanation)}</Text>
  return (
    <Stack gap={2}>
      <Text size="sm">{say({ code, fields: {} })}</Text>
      {detail && <Detail>{detail}</Detail>}
    </Stack>
  )
}

/** Shows nothing while there is no error. */
export const ProblemAlert = ({ error, action }: { error: unknown; action?: ReactNode }): ReactNode => {
  if (error === null || error === undefined) return null
  const { code, detail, explanation, errors } = problemOf(error)
  return (
    <Notice tone="bad" action={action}>
      <ProblemText code={code} detail={detail} explanation={explanation} errors={errors} />
    </Notice>
  )
}
