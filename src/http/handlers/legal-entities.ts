import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { requireAdmin } from "../../domain/access/actor.ts"
import { LegalEntity } from "../../domain/legal-entity.ts"
import { createLegalEntity, deleteLegalEntity, updateLegalEntity } from "../../services/legal-entities/change.ts"
import { getLegalEntity, listLegalEntities } from "../../services/legal-entities/read.ts"
import { once } from "../../services/operations/idempotency/once.ts"

export const legalEntitiesHandlers = HttpApiBuilder.group(Api, "legalEntities", (handlers) =>
  handlers.handleAll({
    list: ({ query }) => listLegalEntities(query),
    create: ({ payload }) => once(createLegalEntity(payload), LegalEntity, () => requireAdmin),
    get: ({ params }) => getLegalEntity(params.id),
    update: ({ params, payload }) => updateLegalEntity(params.id, payload),
    remove: ({ params }) => deleteLegalEntity(params.id)
  })
)
