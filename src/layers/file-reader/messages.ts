import { Schema } from "effect"

/** Each request gets one reply, so the child is never more than one output ahead of the service. */
export const Request = Schema.TaggedUnion({
  Start: { job: Schema.String, input: Schema.Unknown },
  Next: {}
})
export type Request = typeof Request.Type

export const Reply = Schema.TaggedUnion({
  Output: { value: Schema.Unknown },
  Done: {},
  Failed: { failure: Schema.Unknown },
  Defect: { description: Schema.String }
})
export type Reply = typeof Reply.Type
