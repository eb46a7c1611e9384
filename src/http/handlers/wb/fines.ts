import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { MarkedFines } from "../../../domain/wb/fines.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { findAccount } from "../../../services/wb/accounts/read.ts"
import { markFinesSeen } from "../../../services/wb/fines.ts"

export const finesHandlers = HttpApiBuilder.group(Api, "fines", (handlers) =>
  handlers.handle("markSeen", ({ params, payload }) =>
    once(markFinesSeen(params.id, payload), MarkedFines, () => findAccount(params.id))
  )
)
