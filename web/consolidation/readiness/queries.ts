import type { UseQueryResult } from "@tanstack/react-query"
import type { VersionReadiness } from "../../../src/domain/consolidation/figures.ts"
import type { Readiness } from "../../../src/domain/consolidation/readiness/readiness.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { POLL_MS } from "../../documents/files/queries.ts"
import { useVersion } from "../open-version.ts"

export const hasFile = (board: Readiness["board"], status: "processing" | "error"): boolean =>
  board.some(({ unread_files }) => unread_files.some((file) => file.status === status))

export const useReadiness = (): UseQueryResult<VersionReadiness> => {
  const { params } = useVersion()
  return useRead(["readiness", params.id], api.groupFigures.readiness({ params }), {
    refetchInterval: ({ state }) => hasFile(state.data?.board ?? [], "processing") && 2 * POLL_MS
  })
}
