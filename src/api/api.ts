import { HttpApi, OpenApi } from "effect/http-api"
import { adjustmentsApi } from "./adjustments.ts"
import { auditApi } from "./audit.ts"
import { consolidationsApi } from "./consolidations.ts"
import { Authentication } from "./conventions.ts"
import { costsApi } from "./costs.ts"
import { documentsApi } from "./documents.ts"
import { emptyWeeksApi } from "./empty-weeks.ts"
import { filesApi } from "./files.ts"
import { groupFiguresApi } from "./group-figures.ts"
import { groupRulesApi } from "./group-rules.ts"
import { withIdempotencyKeys } from "./idempotency.ts"
import { legalEntitiesApi } from "./legal-entities.ts"
import { operationsApi } from "./operations.ts"
import { profitApi } from "./profit.ts"
import { reportFilesApi } from "./report-files.ts"
import { reviewApi } from "./review.ts"
import { sessionsApi } from "./sessions.ts"
import { taxSettingsApi } from "./tax-settings.ts"
import { usersApi } from "./users.ts"
import { versionsApi } from "./versions.ts"
import { waiversApi } from "./waivers.ts"
import { wbAccountsApi } from "./wb-accounts.ts"
import { wbImportsApi } from "./wb-imports.ts"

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
  .add(adjustmentsApi)
  .add(waiversApi)
  .add(groupRulesApi)
  .add(wbAccountsApi)
  .add(wbImportsApi)
  .add(filesApi)
  .add(documentsApi)
  .add(costsApi)
  .add(reportFilesApi)
  .add(emptyWeeksApi)
  .add(auditApi)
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
