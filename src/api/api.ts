import { HttpApi, OpenApi } from "effect/http-api"
import { sessionsApi } from "./access/sessions.ts"
import { usersApi } from "./access/users.ts"
import { attentionApi } from "./attention.ts"
import { auditApi } from "./audit.ts"
import { adjustmentsApi } from "./consolidation/adjustments.ts"
import { consolidationsApi } from "./consolidation/consolidations.ts"
import { groupFiguresApi } from "./consolidation/figures.ts"
import { ratesApi } from "./consolidation/rates.ts"
import { groupRulesApi } from "./consolidation/rules.ts"
import { accountRulesApi, groupEntriesApi, statementsApi } from "./consolidation/statements.ts"
import { versionsApi } from "./consolidation/versions.ts"
import { waiversApi } from "./consolidation/waivers.ts"
import { Authentication } from "./conventions.ts"
import { documentsApi } from "./documents/documents.ts"
import { filesApi } from "./documents/files.ts"
import { reviewApi } from "./documents/review.ts"
import { withIdempotencyKeys } from "./idempotency.ts"
import { legalEntitiesApi } from "./legal-entities.ts"
import { backupsApi, operationsApi } from "./operations.ts"
import { wbAccountsApi } from "./wb/accounts.ts"
import { costsApi } from "./wb/costs.ts"
import { emptyWeeksApi } from "./wb/empty-weeks.ts"
import { expensesApi } from "./wb/expenses.ts"
import { finesApi } from "./wb/fines.ts"
import { wbImportsApi } from "./wb/imports.ts"
import { reportFilesApi } from "./wb/portal-files.ts"
import { profitApi } from "./wb/profit.ts"
import { taxSettingsApi } from "./wb/tax-settings.ts"
import { usedAdvancesApi } from "./wb/used-advances.ts"

const refuseUnknownFields = { onExcessProperty: "error", errors: "all" } as const

export class Api extends HttpApi.make("svod")
  .add(usersApi)
  .add(legalEntitiesApi)
  .add(profitApi)
  .add(taxSettingsApi)
  .add(consolidationsApi)
  .add(versionsApi)
  .add(reviewApi)
  .add(groupFiguresApi)
  .add(statementsApi)
  .add(groupEntriesApi)
  .add(ratesApi)
  .add(adjustmentsApi)
  .add(waiversApi)
  .add(groupRulesApi)
  .add(accountRulesApi)
  .add(wbAccountsApi)
  .add(wbImportsApi)
  .add(filesApi)
  .add(documentsApi)
  .add(costsApi)
  .add(expensesApi)
  .add(reportFilesApi)
  .add(emptyWeeksApi)
  .add(usedAdvancesApi)
  .add(finesApi)
  .add(attentionApi)
  .add(auditApi)
  .add(backupsApi)
  // These two reach only the groups above them.
  .middleware(Authentication)
  .prefix("/api/v1")
  .add(sessionsApi)
  .add(operationsApi)
  .annotate(HttpApi.PayloadParseOptions, refuseUnknownFields)
  .annotate(HttpApi.QueryParseOptions, refuseUnknownFields)
  .annotateMerge(
    OpenApi.annotations({
      title: "Svod",
      version: "1",
      transform: withIdempotencyKeys,
      description:
        "Trial balances from 1C and sales reports from Wildberries, kept exact and checked against each other."
    })
  ) {}
