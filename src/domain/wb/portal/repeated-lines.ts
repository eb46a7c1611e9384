import { overlap } from "../../calendar.ts"
import { type Candidate, sameTotals, type StoredReport } from "../reports/stored-report.ts"
import { fingerprintOf } from "./file-reports.ts"
import type { PortalWorkbook } from "./report-file.ts"

type Workbooks = ReadonlyArray<PortalWorkbook>

/** Those of a report's workbooks whose lines a stored file has. */
export const workbooksHeldBy = (stored: StoredReport, workbooks: Workbooks): Workbooks =>
  stored.fingerprint === fingerprintOf(workbooks)
    ? workbooks
    : workbooks.filter((workbook) => stored.workbook_fingerprints.includes(fingerprintOf([workbook])))

export const isItsCopyFromApi = (stored: StoredReport, upload: Candidate): boolean =>
  stored.source === "api" && !stored.is_open && overlap(stored, upload) && sameTotals(stored, upload)
