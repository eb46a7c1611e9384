import type { UseQueryResult } from "@tanstack/react-query"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import { FIRST_REPORT_DAY } from "../../../src/domain/wb/imports/calls.ts"
import type { ArticlePage } from "../../../src/domain/wb/profit/articles.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"

/** The best-selling of the articles that the account has ever sold without a cost. */
export const useLackingCosts = (account_id: WbAccountId): UseQueryResult<ArticlePage> => {
  // Only a portal file can be older than the API's first day, and then the user has come from its dates.
  const { from } = useScope().period
  const date_from = from < FIRST_REPORT_DAY ? from : FIRST_REPORT_DAY
  const query = { account_id, date_from, date_to: today(), without_cost: true, limit: 25 }
  return useRead(["wb-lacking-costs", query], api.profit.articles({ query }))
}
