import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { FileDestination, fileQuery, StoredFile } from "../../domain/documents/file.ts"
import { RecognitionJob } from "../../domain/documents/job.ts"
import { FileTitle } from "../../domain/documents/title.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { FileId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { FilePart, FileTooLarge, StoredFileLost } from "../../domain/upload.ts"
import { bodyErrors, parameterErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: FileId }
const error = [...parameterErrors, NotFound] as const

export const filesApi = HttpApiGroup.make("files")
  .add(
    HttpApiEndpoint.post("upload", "/files", {
      payload: Schema.Struct({ file: FilePart, ...FileDestination.fields }).pipe(HttpApiSchema.asMultipartStream()),
      success: [StoredFile.pipe(HttpApiSchema.status(202)), StoredFile],
      error: [...bodyErrors, FileTooLarge, NotFound, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Upload a trial balance of at most 50 MB")
      .annotate(
        OpenApi.Description,
        "202: the file is stored and will be recognized. 200: these bytes are already here, and this is their file."
      ),
    HttpApiEndpoint.post("title", "/files/title", {
      payload: Schema.Struct({ file: FilePart }).pipe(HttpApiSchema.asMultipartStream()),
      success: FileTitle,
      error: [...bodyErrors, FileTooLarge, Forbidden]
    }).annotate(OpenApi.Summary, "Read a file's company, period and accounts, and store nothing"),
    HttpApiEndpoint.get("list", "/files", {
      query: fileQuery,
      success: Page(StoredFile),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List files, newest first"),
    HttpApiEndpoint.get("get", "/files/:id", { params, success: StoredFile, error }).annotate(
      OpenApi.Summary,
      "Read a file's state"
    ),
    HttpApiEndpoint.get("jobs", "/files/:id/jobs", {
      params,
      query: pageQuery,
      success: Page(RecognitionJob),
      error
    }).annotate(OpenApi.Summary, "List the attempts to recognize a file, oldest first"),
    HttpApiEndpoint.get("content", "/files/:id/content", {
      params,
      success: HttpApiSchema.StreamUint8Array(),
      error: [...error, StoredFileLost]
    }).annotate(OpenApi.Summary, "Download the bytes as they were uploaded")
  )
  .annotate(OpenApi.Title, "Files")
