import type { UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { BackupStatus } from "../../src/domain/backup.ts"
import { api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { problemOf } from "../problems/problem.ts"

// Nothing that a user does changes these, so they are not read again after each action.
const everyMinute = { refetchInterval: 60_000, staleTime: "static" } as const

export const useBackups = (): UseQueryResult<BackupStatus> => useRead(["backups"], api.backups.status(), everyMinute)

// Any other outage shows on the screen that meets it.
const isDiskFull = Effect.match(api.operations.ready(), {
  onSuccess: () => false,
  onFailure: (error) => problemOf(error).explanation.code === "DISK_FULL"
})

export const useIsDiskFull = (): boolean => useRead(["disk"], isDiskFull, everyMinute).data === true
