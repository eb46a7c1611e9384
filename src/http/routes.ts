import { Layer } from "effect"
import { HttpApiBuilder, HttpApiScalar } from "effect/http-api"
import { Api } from "../api/api.ts"
import { authenticationLayer } from "./authentication.ts"
import { consoleRoutes } from "./console.ts"
import { adjustmentsHandlers } from "./handlers/adjustments.ts"
import { auditHandlers } from "./handlers/audit.ts"
import { consolidationsHandlers } from "./handlers/consolidations.ts"
import { costsHandlers } from "./handlers/costs.ts"
import { documentsHandlers } from "./handlers/documents.ts"
import { emptyWeeksHandlers } from "./handlers/empty-weeks.ts"
import { filesHandlers } from "./handlers/files.ts"
import { groupFiguresHandlers } from "./handlers/group-figures.ts"
import { groupRulesHandlers } from "./handlers/group-rules.ts"
import { legalEntitiesHandlers } from "./handlers/legal-entities.ts"
import { operationsHandlers } from "./handlers/operations.ts"
import { profitHandlers } from "./handlers/profit.ts"
import { reportFilesHandlers } from "./handlers/report-files.ts"
import { reviewHandlers } from "./handlers/review.ts"
import { sessionsHandlers } from "./handlers/sessions.ts"
import { taxSettingsHandlers } from "./handlers/tax-settings.ts"
import { usersHandlers } from "./handlers/users.ts"
import { versionsHandlers } from "./handlers/versions.ts"
import { waiversHandlers } from "./handlers/waivers.ts"
import { wbAccountsHandlers } from "./handlers/wb-accounts.ts"
import { wbImportsHandlers } from "./handlers/wb-imports.ts"
import { idempotencyLayer } from "./idempotency.ts"

const handlers = Layer.mergeAll(
  adjustmentsHandlers,
  auditHandlers,
  consolidationsHandlers,
  documentsHandlers,
  filesHandlers,
  groupFiguresHandlers,
  groupRulesHandlers,
  legalEntitiesHandlers,
  operationsHandlers,
  profitHandlers,
  taxSettingsHandlers,
  reviewHandlers,
  costsHandlers,
  reportFilesHandlers,
  emptyWeeksHandlers,
  sessionsHandlers,
  usersHandlers,
  versionsHandlers,
  waiversHandlers,
  wbAccountsHandlers,
  wbImportsHandlers
)

// Left on, these would call outside hosts.
const offline = { withDefaultFonts: false, agent: { disabled: true }, telemetry: false }

export const routes = Layer.mergeAll(
  HttpApiBuilder.layer(Api, { openapiPath: "/openapi.json" }).pipe(
    Layer.provide(handlers),
    Layer.provide([authenticationLayer, idempotencyLayer])
  ),
  HttpApiScalar.layer(Api, { path: "/docs", scalar: offline }),
  consoleRoutes
)
