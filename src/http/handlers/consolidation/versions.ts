import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Version } from "../../../domain/consolidation/version.ts"
import { startNextPeriod } from "../../../services/consolidation/next-period.ts"
import { createVersion, deleteVersion, updateVersion } from "../../../services/consolidation/versions/change.ts"
import { leaveDocumentOut, putDocumentBack } from "../../../services/consolidation/versions/documents.ts"
import { releaseEditLock } from "../../../services/consolidation/versions/edit-lock.ts"
import { findWholeVersion, getVersion, listVersions } from "../../../services/consolidation/versions/read.ts"
import { once } from "../../../services/operations/idempotency/once.ts"

export const versionsHandlers = HttpApiBuilder.group(Api, "versions", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listVersions(params.id, query),
    create: ({ params, payload }) => once(createVersion(params.id, payload), Version, ({ id }) => findWholeVersion(id)),
    startNextPeriod: ({ params, payload }) =>
      once(startNextPeriod(params.id, payload), Version, ({ id }) => findWholeVersion(id)),
    get: ({ params }) => getVersion(params.id),
    update: ({ params, payload }) => updateVersion(params.id, payload),
    remove: ({ params }) => deleteVersion(params.id),
    releaseLock: ({ params }) => releaseEditLock(params.id),
    unbind: ({ params }) => leaveDocumentOut(params.id, params.document_id),
    bind: ({ params }) => putDocumentBack(params.id, params.document_id)
  })
)
