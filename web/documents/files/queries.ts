import type { UseQueryResult } from "@tanstack/react-query"
import type { Document } from "../../../src/domain/documents/document.ts"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import type { FileId } from "../../../src/domain/ids.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"

export const POLL_MS = 1000

export const isBeingRead = ({ status }: StoredFile): boolean => status === "UPLOADED" || status === "PROCESSING"

export const useFile = (id: FileId): UseQueryResult<StoredFile> =>
  useRead(["file", id], api.files.get({ params: { id } }), {
    refetchInterval: ({ state }) => state.data !== undefined && isBeingRead(state.data) && POLL_MS
  })

/** All but the deleted ones. */
export const useFileDocuments = (
  { id, status }: StoredFile,
  options?: { readonly enabled: boolean }
): UseQueryResult<Array<Document>> =>
  useRead(
    ["file-documents", id, status],
    allPages((query) => api.documents.list({ query: { ...query, file_id: id } })),
    options
  )
