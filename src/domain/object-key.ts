import { Schema } from "effect"

/** Means the same to S3 and to a folder, and cannot climb out of the folder. */
export const ObjectKey = Schema.String.check(
  Schema.isPattern(/^[\w-][\w.-]{0,199}(\/[\w-][\w.-]{0,199}){0,7}$/u, {
    expected: "a key of Latin letters, digits, _, - and dots, with slashes between its parts"
  })
).annotate({ identifier: "ObjectKey" })
