import type { UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { RevisedEntry } from "../../../src/domain/consolidation/statements/review.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

export interface Entries {
  readonly items: ReadonlyArray<RevisedEntry>
  /** That of the first page, so it is never newer than any entry. */
  readonly figures_revision: string | undefined
}

export const useGroupEntries = (): UseQueryResult<Entries> => {
  const { params } = useVersion()
  const read = Effect.gen(function* () {
    const revisions: Array<string> = []
    const items = yield* allPages((query) =>
      Effect.tap(api.groupEntries.list({ params, query }), (page) =>
        Effect.sync(() => revisions.push(page.figures_revision))
      )
    )
    return { items, figures_revision: revisions[0] }
  })
  return useRead(["group-entries", params.id], read)
}
