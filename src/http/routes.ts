import { Layer } from "effect"
import { HttpApiBuilder, HttpApiScalar } from "effect/http-api"
import { Api } from "../api/api.ts"
import { authenticationLayer } from "./authentication.ts"
import { consoleRoutes } from "./console.ts"
import { sessionsHandlers } from "./handlers/access/sessions.ts"
import { usersHandlers } from "./handlers/access/users.ts"
import { attentionHandlers } from "./handlers/attention.ts"
import { auditHandlers } from "./handlers/audit.ts"
import { adjustmentsHandlers } from "./handlers/consolidation/adjustments.ts"
import { consolidationsHandlers } from "./handlers/consolidation/consolidations.ts"
import { groupFiguresHandlers } from "./handlers/consolidation/figures.ts"
import { ratesHandlers } from "./handlers/consolidation/rates.ts"
import { groupRulesHandlers } from "./handlers/consolidation/rules.ts"
import { accountRulesHandlers, groupEntriesHandlers, statementsHandlers } from "./handlers/consolidation/statements.ts"
import { versionsHandlers } from "./handlers/consolidation/versions.ts"
import { waiversHandlers } from "./handlers/consolidation/waivers.ts"
import { documentsHandlers } from "./handlers/documents/documents.ts"
import { filesHandlers } from "./handlers/documents/files.ts"
import { reviewHandlers } from "./handlers/documents/review.ts"
import { legalEntitiesHandlers } from "./handlers/legal-entities.ts"
import { backupsHandlers, operationsHandlers } from "./handlers/operations.ts"
import { wbAccountsHandlers } from "./handlers/wb/accounts.ts"
import { costsHandlers } from "./handlers/wb/costs.ts"
import { emptyWeeksHandlers } from "./handlers/wb/empty-weeks.ts"
import { expensesHandlers } from "./handlers/wb/expenses.ts"
import { finesHandlers } from "./handlers/wb/fines.ts"
import { wbImportsHandlers } from "./handlers/wb/imports.ts"
import { reportFilesHandlers } from "./handlers/wb/portal-files.ts"
import { profitHandlers } from "./handlers/wb/profit.ts"
import { taxSettingsHandlers } from "./handlers/wb/tax-settings.ts"
import { usedAdvancesHandlers } from "./handlers/wb/used-advances.ts"
import { idempotencyLayer } from "./idempotency.ts"

const handlers = Layer.mergeAll(
  accountRulesHandlers,
  adjustmentsHandlers,
  attentionHandlers,
  auditHandlers,
  backupsHandlers,
  consolidationsHandlers,
  documentsHandlers,
  filesHandlers,
  finesHandlers,
  groupEntriesHandlers,
  groupFiguresHandlers,
  groupRulesHandlers,
  legalEntitiesHandlers,
  operationsHandlers,
  profitHandlers,
  taxSettingsHandlers,
  reviewHandlers,
  costsHandlers,
  expensesHandlers,
  reportFilesHandlers,
  emptyWeeksHandlers,
  usedAdvancesHandlers,
  ratesHandlers,
  sessionsHandlers,
  statementsHandlers,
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
