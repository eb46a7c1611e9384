import { Schema, SchemaIssue } from "effect"
import { refusedFields, type RefusedField, type ValidationError } from "./errors.ts"
import { Message, message } from "./language/message.ts"

const MAX_ERRORS_LISTED = 20

/** What Effect records of its own checks. */
const BuiltInCheck = Schema.Struct({
  id: Schema.String,
  payload: Schema.NullOr(Schema.Record(Schema.String, Schema.Finite))
})

const explainBuiltIn = ({ id, payload }: typeof BuiltInCheck.Type): Message => {
  const { minimum = 0, maximum = 0, maxLength = 0 } = payload ?? {}
  switch (id) {
    case "effect/schema/isInt":
      return message("NUMBER_NOT_WHOLE")
    case "effect/schema/isBetween":
      return message("NUMBER_OUT_OF_RANGE", { minimum, maximum })
    case "effect/schema/isMinLength":
      return message("LIST_EMPTY")
    case "effect/schema/isMaxLength":
      return message("LIST_TOO_LONG", { maximum: maxLength })
    case "effect/schema/isUnique":
      return message("LIST_REPEATS")
    default:
      return message("VALUE_NOT_ACCEPTED")
  }
}

/** A check says what it wants twice: to a programmer in `expected`, and to a user in `explanation`. */
const explain = (issue: SchemaIssue.Issue): Message => {
  if (issue._tag === "MissingKey") return message("VALUE_REQUIRED")
  if (issue._tag === "UnexpectedKey") return message("FIELD_NOT_EXPECTED")
  if (issue._tag !== "Filter") return message("VALUE_NOT_ACCEPTED")
  const { explanation, representation } = issue.filter.annotations ?? {}
  if (Schema.is(Message)(explanation)) return explanation
  return Schema.is(BuiltInCheck)(representation) ? explainBuiltIn(representation) : message("VALUE_NOT_ACCEPTED")
}

interface Fault {
  readonly path: ReadonlyArray<PropertyKey>
  readonly issue: SchemaIssue.Issue
}

const faultsIn = ({ path, issue }: Fault): Array<Fault> => {
  if (issue._tag === "Pointer") return faultsIn({ path: [...path, ...issue.path], issue: issue.issue })
  if (issue._tag === "Encoding") return faultsIn({ path, issue: issue.issue })
  const parts = issue._tag === "Composite" || issue._tag === "AnyOf" ? issue.issues : []
  return parts.length === 0 ? [{ path, issue }] : parts.flatMap((part) => faultsIn({ path, issue: part }))
}

const expectation = SchemaIssue.makeFormatterDefault()

const refusedField = ({ path, issue }: Fault): RefusedField => ({
  path: path.map(String).join(".") || "body",
  message: expectation(issue),
  ...explain(issue)
})

/** Names each wrong field by its path, such as `items.0.unit_cost`. */
export const validationError = (issue: SchemaIssue.Issue): ValidationError =>
  refusedFields(faultsIn({ path: [], issue }).slice(0, MAX_ERRORS_LISTED).map(refusedField))
