import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { Day } from "../../domain/calendar.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { WbAccountId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { ConfirmedWeeks, EmptyWeek } from "../../domain/wb/reports/report.ts"
import { bodyErrors, ifMatchHeader, parameterErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: WbAccountId }

export const emptyWeeksApi = HttpApiGroup.make("emptyWeeks")
  .add(
    HttpApiEndpoint.get("list", "/wb/accounts/:id/empty-weeks", {
      params,
      query: pageQuery,
      success: Page(EmptyWeek),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List the weeks in which a user has confirmed that nothing was sold"),
    HttpApiEndpoint.post("confirm", "/wb/accounts/:id/empty-weeks", {
      params,
      payload: Schema.Struct({ date_from: Day, date_to: Day }),
      success: ConfirmedWeeks,
      error: [...bodyErrors, NotFound, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Confirm that nothing was sold in the range's weeks that lack a report")
      .annotate(OpenApi.Description, "A week's confirmation ends by itself when a report of it comes or goes."),
    HttpApiEndpoint.delete("withdraw", "/wb/accounts/:id/empty-weeks/:week", {
      params: { ...params, week: Day },
      headers: ifMatchHeader,
      query: { date_to: Schema.optionalKey(Day) },
      error: [...parameterErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Take back a week's confirmation, and with date_to those of the weeks up to it")
  )
  .annotate(OpenApi.Title, "Weeks without sales")
