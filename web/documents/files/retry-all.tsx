import { Anchor, Button, Stack, Text, Title } from "@mantine/core"
import { IconRefresh } from "@tabler/icons-react"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { isWorking, type Version } from "../../../src/domain/consolidation/version.ts"
import type { FileQuery, StoredFile } from "../../../src/domain/documents/file.ts"
import { hasAttemptsLeft } from "../../../src/domain/documents/job.ts"
import type { FileId } from "../../../src/domain/ids.ts"
import type { Message } from "../../../src/domain/language/message.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert, ProblemText } from "../../problems/problem-alert.tsx"
import { ifMatch } from "../../revisions/revised-change.ts"
import { Dialog } from "../../ui/dialog.tsx"
import { useFile } from "./queries.ts"
import { fileTexts } from "./texts.ts"

interface Skipped {
  readonly file_id: FileId
  readonly code: string
  readonly explanation?: Message | undefined
}

interface Outcome {
  readonly accepted: ReadonlyArray<StoredFile>
  readonly skipped: ReadonlyArray<Skipped>
}

const SkippedFile = ({ file_id, code, explanation }: Skipped): ReactNode => {
  const t = useTexts(fileTexts)
  return (
    <div>
      <Anchor component={Link} to={`/files/${file_id}`} size="sm" fw={500}>
        {useFile(file_id).data?.name ?? t("file")}
      </Anchor>
      <ProblemText code={code} explanation={explanation} />
    </div>
  )
}

interface ButtonProps {
  isOffered: boolean
  request: Effect.Effect<Outcome, unknown>
}

const RetryAllButton = ({ isOffered, request }: ButtonProps): ReactNode => {
  const t = useTexts(fileTexts)
  const { canEdit } = useUser()
  const { data, error, isPending, mutate, reset } = useChange(() => request)
  return (
    <>
      {isOffered && canEdit && (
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

export const RetryAll = ({ version, hasFailures }: { version: Version; hasFailures: boolean }): ReactNode => (
  <RetryAllButton
    isOffered={hasFailures && isWorking(version.status)}
    request={api.review.retryFiles({ params: { id: version.id } })}
  />
)

/** These files may belong to any consolidation or to none, so no version's batch covers them. */
const retryOneByOne = Effect.fnUntraced(function* (filters: FileQuery) {
  const failed = yield* allPages((page) => api.files.list({ query: { ...page, ...filters, status: "ERROR" } }))
  const accepted: Array<StoredFile> = []
  const skipped: Array<Skipped> = []
  for (const file of failed) {
    const { id, current_job: job } = file
    const skip = ({ code, explanation }: Omit<Skipped, "file_id">): Effect.Effect<unknown> =>
      Effect.sync(() => skipped.push({ file_id: id, code, explanation }))
    yield* hasAttemptsLeft(job)
      ? api.review.retryFile({ headers: ifMatch(file), params: { id } }).pipe(
          Effect.map((retried) => accepted.push(retried)),
          Effect.catchTag(
            ["FileNotRetryable", "MaxAttemptsReached", "VersionNotEditable", "ChangedMeanwhile", "NotFound"],
            skip
          )
        )
      : skip({ code: "MAX_ATTEMPTS_REACHED" })
  }
  return { accepted, skipped }
})

export const RetryAllListed = ({ filters, hasFailures }: { filters: FileQuery; hasFailures: boolean }): ReactNode => (
  <RetryAllButton isOffered={hasFailures} request={retryOneByOne(filters)} />
)
