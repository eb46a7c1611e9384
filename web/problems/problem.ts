import { Schema } from "effect"
import { HttpClientError } from "effect/http"
import { RefusedField } from "../../src/domain/errors.ts"
import { message, type Message } from "../../src/domain/language/message.ts"
import { Refusal } from "../../src/domain/problem.ts"
import { validationError } from "../../src/domain/validation.ts"

const Problem = Schema.Struct({ ...Refusal.fields, errors: Schema.optionalKey(Schema.Array(RefusedField)) })
export type Problem = typeof Problem.Type

export const noConnection: Problem = { code: "NO_CONNECTION", detail: "" }

/** For an answer that came past the derived client. */
export const refusalIn = ({ status, response }: { status: number; response: unknown }): Problem => {
  if (Schema.is(Problem)(response)) return response
  // A proxy in front of Svod answers with pages of its own.
  const detail = `HTTP ${status}`
  return status === 413
    ? { code: "PAYLOAD_TOO_LARGE", detail, explanation: message("PROXY_REFUSES_SIZE") }
    : { code: "SERVICE_UNAVAILABLE", detail }
}

const withCode = (error: unknown): Problem => {
  if (Schema.is(Problem)(error)) return error
  // The client checks a request against the API's definition before it sends it.
  if (Schema.isSchemaError(error)) return validationError(error.issue)
  if (!HttpClientError.isHttpClientError(error)) return { code: "UNEXPECTED", detail: String(error) }
  if (error.response === undefined) return noConnection
  const { status } = error.response
  const isFromProxy = status > 500 || status === 413
  return isFromProxy ? refusalIn({ status, response: null }) : { code: "UNEXPECTED", detail: error.message }
}

/** Gives any failure a code, and what to tell the user: its own explanation, or else the sentence of its code. */
export const problemOf = (error: unknown): Problem & { readonly explanation: Message } => {
  const { code, detail, explanation = { code, fields: {} }, errors } = withCode(error)
  return { code, detail, explanation, ...(errors && { errors }) }
}
