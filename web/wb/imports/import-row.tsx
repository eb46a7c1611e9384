import { Button, Stack, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { ImportFileMissing, type Import, type ImportStatus } from "../../../src/domain/wb/imports/import.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { ChangeRefusal } from "../../revisions/change-refusal.tsx"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { ActionsCell, RowAction, rowButton } from "../../ui/row-actions.tsx"
import { Status } from "../../ui/status.tsx"
import type { Tone } from "../../ui/tone.ts"
import { DayList } from "../day-list.tsx"
import { useImportSubject } from "../subjects.ts"
import { outcomeTexts } from "../texts.ts"
import { isUnfinished } from "./polling.ts"
import { ReportFileDialog } from "./report-file-dialog.tsx"
import { importTexts } from "./texts.ts"

const tones: Record<ImportStatus, Tone> = {
  queued: "busy",
  running: "busy",
  waiting: "warning",
  succeeded: "good",
  failed: "bad",
  cancelled: "neutral"
}

const Aside = ({ children, lang }: { children: ReactNode; lang?: "en" }): ReactNode => (
  <Text size="xs" c="dimmed" lang={lang} style={{ whiteSpace: "pre-line" }}>
    {children}
  </Text>
)

const State = ({ job }: { job: Import }): ReactNode => {
  const t = useTexts(importTexts)
  const outcomeName = useTexts(outcomeTexts)
  const { days, time } = useFormats()
  const { status, waiting_for, attempt, max_attempts: max, next_attempt_at, error_code, error_message, note } = job
  const hasGaps = faultyGaps(job.gaps).length > 0
  return (
    <Stack gap={4} align="flex-start">
      <Status tone={hasGaps ? "warning" : tones[status]}>{t(hasGaps ? "withGaps" : status)}</Status>
      {waiting_for && (
        <Text size="sm">{t(waiting_for, { attempt, max, time: next_attempt_at ? time(next_attempt_at) : "—" })}</Text>
      )}
      {waiting_for === "retry" && <Aside lang="en">{error_message}</Aside>}
      {status === "failed" && <ProblemText code={error_code ?? ""} detail={error_message} />}
      {job.outcomes.map(({ code, report_id, date_from, date_to }, index) => (
        <Aside key={index}>
          {report_id !== null && `№${report_id}, `}
          {days(date_from, date_to)}: {outcomeName(code)}
        </Aside>
      ))}
      {job.gaps.length > 0 && (
        <Text component="div" size="xs">
          <DayList weeks={job.gaps.map((gap) => ({ ...gap, account_id: null }))} />
        </Text>
      )}
      {note && job.gaps.length === 0 && job.outcomes.length === 0 && <Aside lang="en">{note}</Aside>}
    </Stack>
  )
}

interface OwnPlaceButtonProps {
  change: { readonly isPending: boolean; readonly mutate: () => void }
  isOffered: boolean
  children: string
}

/** Keeps its place while it is not offered, so that Retry never appears where Cancel was just pressed. */
const OwnPlaceButton = ({ change, isOffered, children }: OwnPlaceButtonProps): ReactNode => (
  <Button
    {...rowButton}
    style={{ visibility: isOffered ? "visible" : "hidden" }}
    loading={change.isPending}
    onClick={() => change.mutate()}
  >
    {children}
  </Button>
)

export const ImportRow = ({ job }: { job: Import }): ReactNode => {
  const t = useTexts(importTexts)
  const { days, number, time } = useFormats()
  const { canEdit } = useUser()
  const params = { id: job.id }
  const basis = { subject: useImportSubject(), seen: job }
  const cancel = useRevisedChange({ ...basis, isSaved: ({ status }) => status === "cancelled" }, (headers) =>
    api.wbImports.cancel({ headers, params })
  )
  const retry = useRevisedChange(basis, (headers) => api.wbImports.retry({ headers, params }))
  // The same bytes with the same answers would only fail again.
  const hasFailedFile = job.source === "file" && job.status === "failed"
  const needsNewUpload = hasFailedFile || retry.error instanceof ImportFileMissing
  return (
    <Table.Tr>
      <Table.Td fw={500}>
        {job.file_name ?? t(job.kind)}
        <Aside>{job.date_from && job.date_to && days(job.date_from, job.date_to)}</Aside>
      </Table.Td>
      <Table.Td>
        <State job={job} />
        <ChangeRefusal change={cancel.submittedAt > retry.submittedAt ? cancel : retry} />
      </Table.Td>
      <Table.Td data-label={t("progress")}>
        <div>
          {t("lines", { count: job.lines, lines: number(job.lines) })}
          {job.source === "api" && <Aside>{t("pages", { count: job.pages })}</Aside>}
        </div>
      </Table.Td>
      <Table.Td data-label={t("requested")}>
        <div>
          {time(job.created_at)}
          {job.origin === "nightly" && <Aside>{t("nightly")}</Aside>}
        </div>
      </Table.Td>
      {canEdit && (
        <ActionsCell>
          {needsNewUpload ? (
            <RowAction dialog={(close) => <ReportFileDialog failed={job} onClose={close} />}>
              {t("uploadAgain")}
            </RowAction>
          ) : (
            job.status !== "succeeded" && (
              <>
                <OwnPlaceButton change={retry} isOffered={!isUnfinished(job)}>
                  {t("resume")}
                </OwnPlaceButton>
                <OwnPlaceButton change={cancel} isOffered={isUnfinished(job)}>
                  {t("stop")}
                </OwnPlaceButton>
              </>
            )
          )}
        </ActionsCell>
      )}
    </Table.Tr>
  )
}
