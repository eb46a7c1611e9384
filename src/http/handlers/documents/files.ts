import { Effect, Schema, Semaphore } from "effect"
import { HttpServerResponse } from "effect/http"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { requireEditor } from "../../../domain/access/actor.ts"
import { FileDestination, MAX_FILE_BYTES, StoredFile } from "../../../domain/documents/file.ts"
import type { Upload } from "../../../domain/upload.ts"
import { openFileContent } from "../../../services/documents/files/content.ts"
import { findFile, getFile, listFiles, listJobs } from "../../../services/documents/files/read.ts"
import { readFileTitle } from "../../../services/documents/files/title.ts"
import { registerUpload } from "../../../services/documents/files/upload.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { repairCopies } from "../../../services/operations/objects/integrity.ts"
import { uploadedFileResponse } from "../../download.ts"
import { receiveBytes, withUpload } from "../../receive-upload.ts"

const Registered = Schema.Struct({ file: StoredFile, isNew: Schema.Boolean })

const registerOnce = (upload: Upload, destination: FileDestination) =>
  once(registerUpload(upload, destination), Registered, ({ file }) => findFile(file.id)).pipe(
    Effect.tap(repairCopies(upload))
  )

/** These files are held in memory, so only a few are taken in at once. */
const titleSlots = Semaphore.makeUnsafe(4)

export const filesHandlers = HttpApiBuilder.group(Api, "files", (handlers) =>
  handlers.handleAll({
    upload: ({ payload }) =>
      requireEditor.pipe(
        Effect.andThen(withUpload(payload, { maxBytes: MAX_FILE_BYTES, fields: FileDestination }, registerOnce)),
        Effect.map(({ file, isNew }) => HttpServerResponse.jsonUnsafe(file, { status: isNew ? 202 : 200 }))
      ),
    title: ({ payload }) =>
      Effect.andThen(
        requireEditor,
        titleSlots.withPermit(Effect.flatMap(receiveBytes(payload, MAX_FILE_BYTES), readFileTitle))
      ),
    list: ({ query }) => listFiles(query),
    get: ({ params }) => getFile(params.id),
    jobs: ({ params, query }) => listJobs(params.id, query),
    content: ({ params }) => Effect.map(openFileContent(params.id), uploadedFileResponse)
  })
)
