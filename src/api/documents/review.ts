import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import {
  Confirmation,
  DocumentNotEditable,
  HeaderIncomplete,
  PeriodMismatch,
  PlaceTaken,
  VersionNotEditable
} from "../../domain/documents/confirmation.ts"
import { Document } from "../../domain/documents/document.ts"
import { StoredFile } from "../../domain/documents/file.ts"
import {
  DuplicateAccount,
  HeaderChanges,
  IncompletePeriod,
  InvalidAccountCode,
  InvalidPeriodDates,
  InvalidPeriodQuarter,
  InvalidPeriodYear
} from "../../domain/documents/header-edit.ts"
import { BatchRetry, FileNotRetryable, MaxAttemptsReached } from "../../domain/documents/retry.ts"
import { BatchConfirmation, WaitingDocuments } from "../../domain/documents/waiting.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { DocumentId, FileId, VersionId } from "../../domain/ids.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: DocumentId }
const documentErrors = [NotFound, Forbidden, DocumentNotEditable] as const
const headerErrors = [
  InvalidPeriodYear,
  InvalidPeriodQuarter,
  IncompletePeriod,
  InvalidPeriodDates,
  InvalidAccountCode
] as const

// The generator calls every body required, also where an empty one is taken.
const withOptionalBody = (operation: Record<string, object>): Record<string, object> => ({
  ...operation,
  requestBody: { ...operation["requestBody"], required: false }
})

/** What an accountant does with the outcome of recognition. */
export const reviewApi = HttpApiGroup.make("review")
  .add(
    HttpApiEndpoint.post("retryFile", "/files/:id/retry", {
      params: { id: FileId },
      success: StoredFile.pipe(HttpApiSchema.status(202)),
      headers: ifMatchHeader,
      error: [
        ...parameterErrors,
        NotFound,
        Forbidden,
        FileNotRetryable,
        MaxAttemptsReached,
        VersionNotEditable,
        ChangedMeanwhile
      ]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Recognize a failed file again"),
    HttpApiEndpoint.post("retryFiles", "/consolidations/versions/:id/files/retry", {
      params: { id: VersionId },
      success: BatchRetry.pipe(HttpApiSchema.status(202)),
      error: [...parameterErrors, NotFound, Forbidden, VersionNotEditable]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Recognize a version's failed files again"),
    HttpApiEndpoint.patch("editHeader", "/documents/:id/osv-header", {
      params,
      payload: [HeaderChanges, HttpApiSchema.NoContent],
      success: Document,
      headers: ifMatchHeader,
      error: [...bodyErrors, ...documentErrors, ...headerErrors, VersionNotEditable, DuplicateAccount, ChangedMeanwhile]
    })
      .annotate(OpenApi.Summary, "Correct a document's period or account")
      .annotate(OpenApi.Transform, withOptionalBody),
    HttpApiEndpoint.post("confirm", "/documents/:id/confirm", {
      params,
      payload: [Confirmation, HttpApiSchema.NoContent],
      success: Document,
      headers: ifMatchHeader,
      error: [...bodyErrors, ...documentErrors, HeaderIncomplete, PeriodMismatch, PlaceTaken, ChangedMeanwhile]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Confirm a document, which binds it to the working versions that it fits")
      .annotate(OpenApi.Transform, withOptionalBody),
    HttpApiEndpoint.get("waiting", "/consolidations/versions/:id/waiting-documents", {
      params: { id: VersionId },
      success: WaitingDocuments,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List a version's unconfirmed documents, each with the reason why it needs a person"),
    HttpApiEndpoint.post("confirmWaiting", "/consolidations/versions/:id/waiting-documents/confirm", {
      params: { id: VersionId },
      success: BatchConfirmation,
      error: [...parameterErrors, NotFound, Forbidden, VersionNotEditable]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Confirm all of a version's documents that have no finding; nothing is replaced"),
    HttpApiEndpoint.delete("deleteDocument", "/documents/:id", {
      params,
      success: Document,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...documentErrors, VersionNotEditable, ChangedMeanwhile]
    }).annotate(
      OpenApi.Summary,
      "Delete a document, and its file with the last one; only administrators can read them then"
    ),
    HttpApiEndpoint.delete("deleteFile", "/files/:id", {
      params: { id: FileId },
      success: StoredFile,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, VersionNotEditable, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Delete a file with its documents; only administrators can read them then")
  )
  .annotate(OpenApi.Title, "Review")
