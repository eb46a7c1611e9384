import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { Uuid, WbAccountId } from "../../domain/ids.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { FilePart, FileTooLarge, StoredFileLost } from "../../domain/upload.ts"
import { Import } from "../../domain/wb/imports/import.ts"
import {
  ColumnChoice,
  InvalidReportFile,
  NotAWbReport,
  ReportDiffers,
  ReportInOtherAccount,
  SeveralWeeks,
  ReportFileOptions,
  ReportNotRemovable,
  WeekHasReport,
  WeekUnknown
} from "../../domain/wb/portal/report-file.ts"
import { Report } from "../../domain/wb/reports/report.ts"
import { bodyErrors, ifMatchHeader, parameterErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

export const reportFilesApi = HttpApiGroup.make("reportFiles")
  .add(
    HttpApiEndpoint.post("upload", "/wb/accounts/:id/report-files", {
      params: { id: WbAccountId },
      headers: ifMatchHeader,
      payload: Schema.Struct({ file: FilePart, ...ReportFileOptions.fields }).pipe(HttpApiSchema.asMultipartStream()),
      success: Import.pipe(HttpApiSchema.status(202)),
      error: [
        ...bodyErrors,
        FileTooLarge,
        NotFound,
        Forbidden,
        NotAWbReport,
        InvalidReportFile,
        WeekUnknown,
        WeekHasReport,
        SeveralWeeks,
        ReportDiffers,
        ReportInOtherAccount,
        ChangedMeanwhile
      ]
    })
      .middleware(Idempotency)
      .annotate(
        OpenApi.Summary,
        "Import reports, or the list of weekly reports, from the seller portal: xlsx or zip, at most 200 MB"
      )
      .annotate(
        OpenApi.Description,
        "date_from with date_to gives the report's own days; either alone names its week. A file of up to 2 MB is checked before the answer. A larger one's fault fails the import, with the same code."
      ),
    HttpApiEndpoint.get("content", "/wb/accounts/:id/report-files/:file/content", {
      params: { id: WbAccountId, file: Uuid },
      success: HttpApiSchema.StreamUint8Array(),
      error: [...parameterErrors, NotFound, StoredFileLost]
    }).annotate(OpenApi.Summary, "Download one of a report's files, as it was uploaded"),
    HttpApiEndpoint.delete("remove", "/wb/accounts/:id/reports/:report", {
      params: { id: WbAccountId, report: Uuid },
      headers: ifMatchHeader,
      query: {
        whole_list: Schema.optionalKey(
          Schema.Literal("true").annotate({
            description: "For a listed report with no lines: forget all uploaded lists"
          })
        )
      },
      error: [...parameterErrors, NotFound, Forbidden, ReportNotRemovable, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove a report that came from a file"),
    HttpApiEndpoint.put("chooseColumn", "/wb/accounts/:id/reports/:report/columns", {
      params: { id: WbAccountId, report: Uuid },
      headers: ifMatchHeader,
      payload: ColumnChoice,
      success: Report,
      error: [...bodyErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Say what an unknown column is, for all of the account's files")
  )
  .annotate(OpenApi.Title, "Portal files")
