import { Context, Effect, identity, Schema } from "effect"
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

/**
 * The revision of something that holds other things, such as a version with its adjustments, has a second part for
 * them after a dot. Only deleting it compares that part, so other changes are not refused for a colleague's work inside.
 */
export const withContents = (own: string, contents: string): string => `${own}.${contents}`

export const withoutContents = (revision: string): string => revision.replace(/\..*/su, "")

/** Whether a change may go ahead. Quotes and the mark of a weak tag are not insisted on. */
export const isMatch = (ifMatch: string | undefined, revision: string, compared = withoutContents): boolean => {
  if (ifMatch === undefined) return true
  if (ifMatch.trim() === "*") return revision !== NO_REVISION
  const tags = ifMatch.split(",").map((tag) => tag.trim().replaceAll(/^(?:W\/)?"|"$/gu, ""))
  return tags.some((tag) => compared(tag) === compared(revision))
}

const requireMatch = (compared: (revision: string) => string) =>
  Effect.fnUntraced(function* (current: Revised | undefined) {
    if (isMatch(yield* IfMatch, current?.revision ?? NO_REVISION, compared)) return
    return yield* new ChangedMeanwhile({
      current: current ?? null,
      detail: "This has changed since you read it. Look at it as it is now, then send the change with its new revision."
    })
  })

/** Refuses a change to something other than what its sender saw. Call it under the lock, right after access. */
export const requireUnchanged = requireMatch(withoutContents)

/** The same for a delete that takes the contents along. */
export const requireUnchangedWithContents = requireMatch(identity)
