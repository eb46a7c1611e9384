import type { UseQueryResult } from "@tanstack/react-query"
import type { DocumentLine } from "../../src/domain/documents/document.ts"
import type { DocumentId } from "../../src/domain/ids.ts"
import { allPages, api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"

/** Lines never change, so no change elsewhere fetches them again. */
export const useLines = (id: DocumentId): UseQueryResult<Array<DocumentLine>> =>
  useRead(
    ["lines", id],
    allPages((query) => api.documents.lines({ params: { id }, query })),
    { staleTime: "static" }
  )

export const isAt = (line: DocumentLine, sheet: string | null, row: number | null): boolean =>
  line.row === row && (!sheet || line.sheet === sheet)
