import type { UseQueryResult } from "@tanstack/react-query"
import type { Account } from "../../src/domain/wb/account.ts"
import { allPages, api } from "./client.ts"
import { useRead } from "./queries.ts"

export const useWbAccounts = (enabled = true): UseQueryResult<ReadonlyArray<Account>> =>
  useRead(
    ["wb-accounts"],
    allPages((query) => api.wbAccounts.list({ query })),
    { enabled }
  )
