import type { UseQueryResult } from "@tanstack/react-query"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"

export const useWbAccounts = (enabled = true): UseQueryResult<ReadonlyArray<WbAccount>> =>
  useRead(
    ["wb-accounts"],
    allPages((query) => api.wbAccounts.list({ query })),
    { enabled }
  )
