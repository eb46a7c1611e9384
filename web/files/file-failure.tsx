import { Button, Group, Stack, Text } from "@mantine/core"
import { IconRefresh } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { StoredFile } from "../../src/domain/documents/file.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert, ProblemText } from "../problems/problem-alert.tsx"
import { useUser } from "../session/session.ts"
import { fileTexts } from "./texts.ts"

/** Why a file failed, how many attempts it has had, and the way to another. */
export const FileFailure = ({ file: { id, current_job: job } }: { file: StoredFile }): ReactNode => {
  const t = useTexts(fileTexts)
  const { canEdit } = useUser()
  const retry = useChange(() => api.review.retryFile({ params: { id } }))
  return (
    <Stack gap={6}>
      <ProblemText code={job.error_code ?? ""} detail={job.error_message} />
      <Group gap="xs">
        {canEdit && job.attempt < job.max_attempts && (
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
      <ProblemAlert error={retry.error} />
    </Stack>
  )
}
