import type { UseQueryResult } from "@tanstack/react-query"
import type { User } from "../../../src/domain/access/user.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"

/** For administrators only. */
export const useUsers = (): UseQueryResult<Array<User>> =>
  useRead(
    ["users"],
    allPages((query) => api.users.list({ query }))
  )
