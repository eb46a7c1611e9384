import { Schema } from "effect"
import { HttpClientError } from "effect/http"
import { RefusedField } from "../../src/domain/errors.ts"
import { Message } from "../../src/domain/language/message.ts"
import { validationError } from "../../src/domain/validation.ts"

/** The part of an API error that every one of them has. */
const Refusal = Schema.Struct({
  code: Schema.String,
  detail: Schema.String,
  explanation: Schema.optionalKey(Message),
  errors: Schema.optionalKey(Schema.Array(RefusedField))
})
export type Problem = typeof Refusal.Type

export const noConnection: Problem = { code: "NO_CONNECTION", detail: "" }

const Outage = Schema.Struct({ ...Refusal.fields, dependency: Schema.String })

/** These have sentences of their own: waiting a minute is not what mends them. */
const OUTAGE_CODES: Partial<Record<string, string>> = { disk: "DISK_FULL", file_reader: "READER_CRASHED" }

/** For an answer that came past the derived client. */
export const refusalIn = ({ status, response }: { status: number; response: unknown }): Problem => {
  if (Schema.is(Refusal)(response)) return response
  // A proxy in front of Svod answers with pages of its own.
  return { code: status === 413 ? "PAYLOAD_TOO_LARGE" : "SERVICE_UNAVAILABLE", detail: `HTTP ${status}` }
}

/** Gives any failure a code, and so a sentence. */
export const problemOf = (error: unknown): Problem => {
  if (Schema.is(Outage)(error)) return { code: OUTAGE_CODES[error.dependency] ?? error.code, detail: error.detail }
  if (Schema.is(Refusal)(error)) return error
  // The client checks a request against the API's definition before it sends it.
  if (Schema.isSchemaError(error)) return validationError(error.issue)
  if (!HttpClientError.isHttpClientError(error)) return { code: "UNEXPECTED", detail: String(error) }
  if (error.response === undefined) return noConnection
  return { code: error.response.status > 500 ? "SERVICE_UNAVAILABLE" : "UNEXPECTED", detail: error.message }
}
