import { Button, Table } from "@mantine/core"
import type { ReactNode } from "react"
import { ImportFileMissing, type Import, isRetryable, isUnfinished } from "../../../src/domain/wb/imports/import.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ChangeRefusal } from "../../revisions/change-refusal.tsx"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { ActionsCell, RowAction, rowButton } from "../../ui/row-actions.tsx"
import { useImportSubject } from "../subjects.ts"
import { Aside, ImportState } from "./import-state.tsx"
import { ReportFileDialog } from "./report-file-dialog.tsx"
import { importTexts } from "./texts.ts"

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

const isCancelled = (job: Import): boolean =>
  !isUnfinished(job.work) && [job, ...job.work.parts].some(({ status }) => status === "cancelled")

export const ImportRow = ({ job }: { job: Import }): ReactNode => {
  const t = useTexts(importTexts)
  const { days, list, number, time } = useFormats()
  const { canEdit } = useUser()
  const { work } = job
  const params = { id: job.id }
  const basis = { subject: useImportSubject(), seen: job }
  const cancel = useRevisedChange({ ...basis, isSaved: isCancelled }, (headers) =>
    api.wbImports.cancel({ headers, params })
  )
  const retry = useRevisedChange(basis, (headers) => api.wbImports.retry({ headers, params }))
  // The same bytes with the same answers would only fail again.
  const hasFailedFile = job.source === "file" && job.status === "failed"
  const needsNewUpload = hasFailedFile || retry.error instanceof ImportFileMissing
  return (
    <Table.Tr>
      <Table.Td fw={500}>
        {job.file_name ?? list([t(job.kind), ...work.parts.map(({ kind }) => t(kind).toLowerCase())])}
        <Aside>{job.date_from && job.date_to && days(job.date_from, job.date_to)}</Aside>
      </Table.Td>
      <Table.Td>
        <ImportState job={job} />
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
            work.status !== "succeeded" && (
              <>
                <OwnPlaceButton change={retry} isOffered={[job, ...work.parts].some(isRetryable)}>
                  {t("resume")}
                </OwnPlaceButton>
                <OwnPlaceButton change={cancel} isOffered={isUnfinished(work)}>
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
