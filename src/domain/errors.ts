import { Schema } from "effect"
import { message, MessageFields, type Message } from "./language/message.ts"
import type { Code } from "./language/sentences.ts"
import { inEnglish } from "./language/wording.ts"
import { whyMissing } from "./missing.ts"
import { explained, Problem } from "./problem.ts"

export class Unauthorized extends Problem<Unauthorized>()(
  "Unauthorized",
  { code: "UNAUTHORIZED", status: 401, title: "Not signed in" },
  {}
) {}

export class Forbidden extends Problem<Forbidden>()(
  "Forbidden",
  { code: "FORBIDDEN", status: 403, title: "Not allowed" },
  {}
) {}

export class NotFound extends Problem<NotFound>()(
  "NotFound",
  { code: "NOT_FOUND", status: 404, title: "Not found" },
  {}
) {}

/** One answer for what does not exist and what the caller may not see. */
export const notFound = (thing: keyof typeof whyMissing, id: string): NotFound =>
  new NotFound({
    detail: `There is no ${thing} ${id}. Check the id, or ask an administrator for access.`,
    explanation: whyMissing[thing]
  })

export class PayloadTooLarge extends Problem<PayloadTooLarge>()(
  "PayloadTooLarge",
  { code: "PAYLOAD_TOO_LARGE", status: 413, title: "Request too large" },
  {}
) {}

export class UnsupportedMediaType extends Problem<UnsupportedMediaType>()(
  "UnsupportedMediaType",
  { code: "UNSUPPORTED_MEDIA_TYPE", status: 415, title: "Unsupported content type" },
  {}
) {}

export const RefusedField = Schema.Struct({
  path: Schema.String,
  message: Schema.String,
  code: Schema.String,
  fields: MessageFields
})
export type RefusedField = typeof RefusedField.Type

export class ValidationError extends Problem<ValidationError>()(
  "ValidationError",
  { code: "VALIDATION_ERROR", status: 422, title: "Invalid request" },
  { errors: Schema.Array(RefusedField) }
) {}

export const refusedFields = (errors: ReadonlyArray<RefusedField>): ValidationError =>
  new ValidationError({ errors, detail: errors.map((error) => `${error.path}: ${error.message}`).join("; ") })

/** `forPrograms` is for a refusal that must name other fields, or say how to send the request. */
export const invalidField = (path: string, why: Message, forPrograms: string = inEnglish(why)): ValidationError =>
  refusedFields([{ path, message: forPrograms, ...why }])

export class InternalError extends Problem<InternalError>()(
  "InternalError",
  { code: "INTERNAL_ERROR", status: 500, title: "Internal error" },
  {}
) {}

export const Dependency = Schema.Literals(["database", "object_store", "message_bus", "disk", "file_reader"])
export type Dependency = typeof Dependency.Type

export class ServiceUnavailable extends Problem<ServiceUnavailable>()(
  "ServiceUnavailable",
  { code: "SERVICE_UNAVAILABLE", status: 503, title: "Service unavailable" },
  { dependency: Dependency }
) {}

const outages = {
  database: "DATABASE_DOWN",
  object_store: "OBJECT_STORE_DOWN",
  message_bus: "MESSAGE_BUS_DOWN",
  disk: "DISK_FULL",
  file_reader: "READER_CRASHED"
} as const satisfies Record<Dependency, Code>

export const outageOf = (dependency: Dependency): Message => message(outages[dependency])

export const unavailable = (dependency: Dependency): ServiceUnavailable =>
  new ServiceUnavailable({ dependency, ...explained(outageOf(dependency)) })
