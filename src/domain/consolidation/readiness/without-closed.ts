import type { Warning } from "./finding.ts"
import type { BoardCell, Readiness } from "./readiness.ts"

/** The sentences that `wasLeftOut` adds. Frozen messages keep them as they were worded then. */
const LEFT_OUT_ADVICE = / The one from .* was left out\. Put it back\.$/su

/** The figures still lack what the warning says, but there is no document to put back. */
const withoutClosedAdvice = (warning: Warning, closed: ReadonlySet<string>): Warning => {
  if (!("left_out_document_id" in warning)) return warning
  const { left_out_document_id, ...rest } = warning
  if (!closed.has(left_out_document_id)) return warning
  return { ...rest, message: warning.message.replace(LEFT_OUT_ADVICE, "") }
}

/**
 * A verified version's readiness less the files and documents that were deleted since. These are never its own: they
 * had failed, were left out or waiting for confirmation, or belonged to the period before.
 */
export const withoutClosed = (readiness: Readiness, closed: ReadonlySet<string>): Readiness => {
  const isOpen = (id: string | null): boolean => id === null || !closed.has(id)
  const isOpenCell = ({ document_id, file_id }: BoardCell): boolean => isOpen(document_id) && isOpen(file_id)
  return {
    ...readiness,
    board: readiness.board.map((row) => ({
      ...row,
      other_company_documents: row.other_company_documents.filter((cell) => isOpenCell(cell)),
      accounts: row.accounts.filter((cell) => isOpenCell(cell)),
      unread_files: row.unread_files.filter(({ file_id }) => isOpen(file_id))
    })),
    warnings: readiness.warnings
      .filter(({ document_ids }) => document_ids.every((id) => isOpen(id)))
      .map((warning) => withoutClosedAdvice(warning, closed)),
    waived: readiness.waived.filter(({ blocker }) => blocker.document_ids.every((id) => isOpen(id)))
  }
}
