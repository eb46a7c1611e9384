import { useIsFetching, type UseQueryResult } from "@tanstack/react-query"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import type { Summary, SummaryQuery } from "../../../src/domain/wb/profit/summary.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"

export const useSummary = (query: SummaryQuery): UseQueryResult<Summary> =>
  useRead(["wb-summary", query], api.profit.summary({ query }))

export const useIsReadingSummary = (): boolean => useIsFetching({ queryKey: ["wb-summary"] }) > 0

/** Zeros that come from having no report must not be shown as figures. */
export const hasData = ({ lines, profit }: Figures): boolean => lines > 0 || profit !== null

/** The best that can be said of the profit, under a name that says what it is. */
export const profitName = ({
  articles_without_cost
}: Pick<Figures, "articles_without_cost">): "profit" | "profit_with_known_costs" =>
  articles_without_cost > 0 ? "profit_with_known_costs" : "profit"
