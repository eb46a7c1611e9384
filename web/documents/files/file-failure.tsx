import { Button, Group, Stack, Text } from "@mantine/core"
import { IconRefresh } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { hasAttemptsLeft } from "../../../src/domain/documents/job.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { ChangeRefusal } from "../../revisions/change-refusal.tsx"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { useFileSubject } from "../subjects.tsx"
import { fileTexts } from "./texts.ts"

/** Why a file failed, how many attempts it has had, and the way to another. */
export const FileFailure = ({ file }: { file: StoredFile }): ReactNode => {
  const { id, current_job: job } = file
  const t = useTexts(fileTexts)
  const { canEdit } = useUser()
  const retry = useRevisedChange({ subject: useFileSubject(), seen: file }, (headers) =>
    api.review.retryFile({ headers, params: { id } })
  )
  return (
    <Stack gap={6}>
      <ProblemText code={job.error_code ?? ""} detail={job.error_message} explanation={job.error_explanation} />
      {!hasAttemptsLeft(job) && <ProblemText code="MAX_ATTEMPTS_REACHED" />}
      <Group gap="xs">
        {canEdit && hasAttemptsLeft(job) && (
          <Button
            variant="default"
            size="xs"
            leftSection={<IconRefresh size={14} aria-hidden />}
            loading={retry.isPending}
            onClick={() => retry.mutate()}
          >
            {t("retry")}
          </Button>
        )}
        <Text size="xs" c="dimmed">
          {t("attemptOf", { attempt: job.attempt, max: job.max_attempts })}
        </Text>
      </Group>
      <ChangeRefusal change={retry} />
    </Stack>
  )
}
