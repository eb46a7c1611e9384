import { Context, Effect, Schema } from "effect"
import { Problem } from "./problem.ts"

export const Revision = Schema.String.annotate({
  identifier: "Revision",
  description: 'Names the present state. Send it as If-Match: "…" to change only what you have seen.'
})

export interface Revised {
  readonly revision: string
}

/** The revision of what does not exist. A change that sends it may add, but not overwrite. */
export const NO_REVISION = "none"

export class ChangedMeanwhile extends Problem<ChangedMeanwhile>()(
  "ChangedMeanwhile",
  { code: "CHANGED_MEANWHILE", status: 412, title: "Changed meanwhile" },
  {
    current: Schema.optionalKey(Schema.Unknown).annotateKey({
      description: "What the request would have changed, as it is now and with its revision. Null if it is gone."
    })
  }
) {}

/** The present request's If-Match header. */
export const IfMatch = Context.Reference<string | undefined>("svod/IfMatch", { defaultValue: () => undefined })

/** Whether a change may go ahead. Quotes and the mark of a weak tag are not insisted on. */
export const isMatch = (ifMatch: string | undefined, revision: string): boolean => {
  if (ifMatch === undefined) return true
  if (ifMatch.trim() === "*") return revision !== NO_REVISION
  return ifMatch.split(",").some((tag) => tag.trim().replaceAll(/^(?:W\/)?"|"$/gu, "") === revision)
}

/** Refuses a change to something other than what its sender saw. Call it under the lock, right after access. */
export const requireUnchanged = Effect.fnUntraced(function* (current: Revised | undefined) {
  if (isMatch(yield* IfMatch, current?.revision ?? NO_REVISION)) return
  return yield* new ChangedMeanwhile({
    current: current ?? null,
    detail: "This has changed since you read it. Look at it as it is now, then send the change with its new revision."
  })
})
