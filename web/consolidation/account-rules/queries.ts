import type { UseQueryResult } from "@tanstack/react-query"
import type { AccountRules } from "../../../src/domain/consolidation/statements/own-rules.ts"
import { compareCodes } from "../../../src/domain/ledger/chart.ts"
import type { Chart } from "../../../src/domain/legal-entity.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"
import { useReadiness } from "../readiness/queries.ts"
import { useTrialBalance } from "../trial-balance/queries.ts"

/** The perimeter's one chart of accounts, once the entities are read. */
export const useChart = (): Chart | undefined => {
  const { legal_entity_ids } = useVersion().version
  return useLegalEntities().data?.find(({ id }) => legal_entity_ids.includes(id))?.chart
}

export const useAccountRules = (): UseQueryResult<AccountRules> => {
  const chart = useChart()
  return useRead(["account-rules", chart], api.accountRules.get({ params: { chart: chart ?? "RU" } }), {
    enabled: chart !== undefined
  })
}

/** Waiving the blocker gives an account no line, so the waived ones count too. */
export const useUnmappedAccounts = (): ReadonlyArray<string> => {
  const { blockers = [], waived = [] } = useReadiness().data ?? {}
  const codes = [...blockers, ...waived.map(({ blocker }) => blocker)].flatMap((blocker) =>
    blocker.code === "ACCOUNT_UNMAPPED" ? blocker.account_codes : []
  )
  return [...new Set(codes)].toSorted(compareCodes)
}

/** An account's code, with the name that the version's reports print for it. */
export const useAccountName = (): ((code: string) => string) => {
  const rows = useTrialBalance().data?.rows ?? []
  return (code) => `${code} ${rows.find(({ account_code }) => account_code === code)?.name ?? ""}`.trim()
}
