import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../domain/errors.ts"
import { Uuid, WbAccountId } from "../domain/ids.ts"
import {
  InvalidReportFile,
  NotAWbReport,
  ReportFileOptions,
  ReportNotRemovable,
  WeekHasReport,
  WeekUnknown
} from "../domain/profit/report-file.ts"
import { ChangedMeanwhile } from "../domain/revision.ts"
import { FilePart, FileTooLarge } from "../domain/upload.ts"
import { Import } from "../domain/wb/import.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "./conventions.ts"
import { Idempotency } from "./idempotency.ts"

export const reportFilesApi = HttpApiGroup.make("reportFiles")
  .add(
    HttpApiEndpoint.post("upload", "/wb/accounts/:id/report-files", {
      params: { id: WbAccountId },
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
        WeekHasReport
      ]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Import a report from the seller portal: xlsx or zip, at most 200 MB")
      .annotate(
        OpenApi.Description,
        "A file of up to 2 MB is checked before the answer. A larger one's fault fails the import, with the same code."
      ),
    HttpApiEndpoint.delete("remove", "/wb/accounts/:id/reports/:report", {
      params: { id: WbAccountId, report: Uuid },
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ReportNotRemovable, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove a report that came from a file")
  )
  .annotate(OpenApi.Title, "Portal files")
