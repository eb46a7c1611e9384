import { withoutLeftOutAdvice } from "./advice.ts"
import type { Blocker, Warning } from "./finding.ts"
import type { BoardCell, Readiness } from "./readiness.ts"

/** The figures still lack what the finding says, but there is no document to put back. */
const withoutClosedAdvice = <Finding extends Blocker | Warning>(
  finding: Finding,
  closed: ReadonlySet<string>
): Finding => {
  if (!("left_out_document_id" in finding) || !closed.has(finding.left_out_document_id)) return finding
  const cleared = { ...finding, message: withoutLeftOutAdvice(finding.message) }
  Reflect.deleteProperty(cleared, "left_out_document_id")
  return cleared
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
    waived: readiness.waived
      .filter(({ blocker }) => blocker.document_ids.every((id) => isOpen(id)))
      .map(({ blocker, waiver }) => ({ blocker: withoutClosedAdvice(blocker, closed), waiver }))
  }
}
