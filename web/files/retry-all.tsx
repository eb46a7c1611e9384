import { Anchor, Button, Stack, Text, Title } from "@mantine/core"
import { IconRefresh } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { isWorking, type Version } from "../../src/domain/consolidation/version.ts"
import type { BatchRetry } from "../../src/domain/documents/retry.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert, ProblemText } from "../problems/problem-alert.tsx"
import { useUser } from "../session/session.ts"
import { Dialog } from "../ui/dialog.tsx"
import { useFile } from "./queries.ts"
import { fileTexts } from "./texts.ts"

const SkippedFile = ({ file_id, code }: (typeof BatchRetry.Type)["skipped"][number]): ReactNode => {
  const t = useTexts(fileTexts)
  return (
    <div>
      <Anchor component={Link} to={`/files/${file_id}`} size="sm" fw={500}>
        {useFile(file_id).data?.name ?? t("file")}
      </Anchor>
      <ProblemText code={code} />
    </div>
  )
}

export const RetryAll = ({
  version: { id, status },
  hasFailures
}: {
  version: Version
  hasFailures: boolean
}): ReactNode => {
  const t = useTexts(fileTexts)
  const { canEdit } = useUser()
  const { data, error, isPending, mutate, reset } = useChange(() => api.review.retryFiles({ params: { id } }))
  return (
    <>
      {hasFailures && canEdit && isWorking(status) && (
        <Button
          variant="default"
          size="xs"
          leftSection={<IconRefresh size={14} aria-hidden />}
          loading={isPending}
          onClick={() => mutate()}
        >
          {t("retryAll")}
        </Button>
      )}
      {(data ?? error) && (
        <Dialog title={t("retryAll")} onClose={reset}>
          <ProblemAlert error={error} />
          {data && (
            <Stack gap="xs">
              <Text size="sm">
                {t(data.accepted.length > 0 ? "retried" : "noneRetried", { count: data.accepted.length })}
              </Text>
              {data.skipped.length > 0 && <Title order={3}>{t("skipped")}</Title>}
              {data.skipped.map((skipped) => (
                <SkippedFile key={skipped.file_id} {...skipped} />
              ))}
            </Stack>
          )}
        </Dialog>
      )}
    </>
  )
}
