import { Anchor, Button, Group, Text } from "@mantine/core"
import type { UseMutationResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import type { ComparisonRow } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { useVersion } from "../open-version.ts"
import { comparisonTexts } from "./texts.ts"

const useAnswer = (id: LegalEntityId): UseMutationResult<unknown, Error, boolean | null> =>
  useChange((is_only_channel: boolean | null) =>
    api.groupRules.answerOnChannels({ headers: {}, params: { id }, payload: { is_only_channel } })
  )

/** The answer is kept with the entity, so it is asked for once and not in every period. */
export const ChannelQuestion = ({ id }: { id: LegalEntityId }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const answer = useAnswer(id)
  if (!useVersion().canChange) return null
  return (
    <>
      <Group gap="xs" my={6}>
        <Text size="sm" fw={550}>
          {t("onlyChannel")}
        </Text>
        {[true, false].map((isOnly) => (
          <Button
            key={String(isOnly)}
            variant="default"
            size="xs"
            disabled={answer.isPending}
            onClick={() => answer.mutate(isOnly)}
          >
            {t(isOnly ? "isOnlyChannel" : "hasOtherChannels")}
          </Button>
        ))}
      </Group>
      <ProblemAlert error={answer.error} />
    </>
  )
}

/** The question while a row needs it, and afterwards the answer. */
export const Channels = ({ id, rows }: { id: LegalEntityId; rows: ReadonlyArray<ComparisonRow> }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const { canChange } = useVersion()
  const answer = useAnswer(id)
  const isOnly = rows[0]?.is_only_channel ?? null
  if (isOnly === null) return rows.some(({ status }) => status === "not_proven") && <ChannelQuestion id={id} />
  return (
    <>
      <Text size="sm" c="dimmed">
        {t(isOnly ? "answeredOnly" : "answeredOthers")}{" "}
        {canChange && (
          <Anchor component="button" size="sm" onClick={() => answer.mutate(null)}>
            {t("changeAnswer")}
          </Anchor>
        )}
      </Text>
      <ProblemAlert error={answer.error} />
    </>
  )
}
