import type { UseQueryResult } from "@tanstack/react-query"
import type { AccountRules } from "../../../src/domain/consolidation/statements/own-rules.ts"
import { compareCodes } from "../../../src/domain/ledger/chart.ts"
import type { Chart } from "../../../src/domain/legal-entity.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { entityTexts } from "../../legal-entities/texts.ts"
import { useVersion } from "../open-version.ts"
import { useReadiness } from "../readiness/queries.ts"
import { useTrialBalances } from "../trial-balance/queries.ts"

/** The perimeter's charts of accounts, once the entities are read. */
export const useCharts = (): ReadonlyArray<Chart> => {
  const { legal_entity_ids } = useVersion().version
  const entities = (useLegalEntities().data ?? []).filter(({ id }) => legal_entity_ids.includes(id))
  return [...new Set(entities.map(({ chart }) => chart))]
}

export const useChartOfEntity = (): ((id: string | null | undefined) => Chart | undefined) => {
  const entities = useLegalEntities().data
  return (id) => entities?.find((entity) => entity.id === id)?.chart
}

export const useChartName = (): ((chart: Chart) => string) => useTexts(entityTexts)

export const useAccountRules = (chart: Chart | undefined): UseQueryResult<AccountRules> =>
  useRead(["account-rules", chart], api.accountRules.get({ params: { chart: chart ?? "RU" } }), {
    enabled: chart !== undefined
  })

export interface UnmappedAccounts {
  readonly chart: Chart | undefined
  readonly accounts: ReadonlyArray<string>
}

/** By chart. Waiving the blocker gives an account no line, so the waived ones count too. */
export const useUnmappedAccounts = (): ReadonlyArray<UnmappedAccounts> => {
  const { blockers = [], waived = [] } = useReadiness().data ?? {}
  const chartOf = useChartOfEntity()
  const unmapped = [...blockers, ...waived.map(({ blocker }) => blocker)].filter(
    (blocker) => blocker.code === "ACCOUNT_UNMAPPED"
  )
  return [...Map.groupBy(unmapped, ({ legal_entity_ids }) => chartOf(legal_entity_ids[0]))].map(([chart, own]) => ({
    chart,
    accounts: [...new Set(own.flatMap(({ account_codes }) => account_codes))].toSorted(compareCodes)
  }))
}

/** An account's code, with the name that the version's reports print for it. */
export const useAccountName = (): ((code: string, chart: Chart | undefined) => string) => {
  const parts = useTrialBalances().data?.parts ?? []
  return (code, chart) => {
    const rows = parts.flatMap((part) => (part.chart === chart ? part.rows : []))
    return `${code} ${rows.find(({ account_code }) => account_code === code)?.name ?? ""}`.trim()
  }
}
