import type { UseQueryResult } from "@tanstack/react-query"
import type { StoredFile } from "../../src/domain/documents/file.ts"
import type { FileId } from "../../src/domain/ids.ts"
import { api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"

export const POLL_MS = 1000

export const isBeingRead = ({ status }: StoredFile): boolean => status === "UPLOADED" || status === "PROCESSING"

export const useFile = (id: FileId): UseQueryResult<StoredFile> =>
  useRead(["file", id], api.files.get({ params: { id } }), {
    refetchInterval: ({ state }) => state.data !== undefined && isBeingRead(state.data) && POLL_MS
  })
