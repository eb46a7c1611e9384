import { Record } from "effect"
import { HttpApiMiddleware, type OpenApi } from "effect/http-api"
import { ValidationError } from "../domain/errors.ts"
import { IdempotencyKeyReused, KEY_HOURS, KEY_PATTERN } from "../domain/idempotency.ts"

/** For every POST under /api/v1 that changes something. Its handler must run the use case through `once`. */
export class Idempotency extends HttpApiMiddleware.Service<Idempotency>()("svod/Idempotency", {
  error: [IdempotencyKeyReused, ValidationError]
}) {}

const keyHeader: OpenApi.OpenAPISpecParameter = {
  name: "Idempotency-Key",
  in: "header",
  required: false,
  schema: { type: "string", pattern: KEY_PATTERN.source },
  description: `A random value, such as a UUID. For ${KEY_HOURS} hours, a repeat of a request that succeeded with this key changes nothing and gets the first answer.`
}

/** It only reads, by POST because it takes a file. */
const READING_PATH = "/api/v1/files/title"

type Document = Partial<Pick<OpenApi.OpenAPISpec, "paths">>

/** A middleware cannot declare a header, so this adds it to the OpenAPI document. */
export const withIdempotencyKeys = (document: Document): Document => ({
  ...document,
  paths: Record.map(document.paths ?? {}, (operations, path) => {
    const { post } = operations
    if (post === undefined || !path.startsWith("/api/v1/") || path === READING_PATH) return operations
    return { ...operations, post: { ...post, parameters: [...post.parameters, keyHeader] } }
  })
})
