import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { WbAccountId } from "../../domain/ids.ts"
import { FinesChanged, FinesToMark, MarkedFines } from "../../domain/wb/fines.ts"
import { bodyErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

export const finesApi = HttpApiGroup.make("fines")
  .add(
    HttpApiEndpoint.post("markSeen", "/wb/accounts/:id/seen-fines", {
      params: { id: WbAccountId },
      payload: FinesToMark,
      success: MarkedFines,
      error: [...bodyErrors, NotFound, Forbidden, FinesChanged]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Mark the account's new fines as seen, for all its users")
  )
  .annotate(OpenApi.Title, "Fines")
