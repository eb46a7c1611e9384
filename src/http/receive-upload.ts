import { Effect, Schema, Stream } from "effect"
import { HttpServerRequest, Multipart } from "effect/http"
import { invalidField, PayloadTooLarge, type ValidationError } from "../domain/errors.ts"
import { withRequestContent } from "../domain/idempotency.ts"
import { cleanFileName, FileTooLarge, MAX_NAME_LENGTH, type Upload } from "../domain/upload.ts"
import { storeUnclaimed } from "../services/operations/objects/unclaimed.ts"
import { validationError } from "./problems.ts"

/** Room for the fields and the framing around the file. */
const FORM_BYTES = 1024 * 1024

const tooLarge = (maxBytes: number): FileTooLarge =>
  new FileTooLarge({
    detail: `The file is larger than ${maxBytes / 2 ** 20} MB. Split it, or save it with less detail.`
  })

const formRefusal = ({ reason }: Multipart.MultipartError): PayloadTooLarge | ValidationError =>
  reason._tag === "Parse" || reason._tag === "InternalError"
    ? invalidField("body", "The form is cut off or is not multipart/form-data. Send it again.")
    : new PayloadTooLarge({ detail: "The form has too many or too long fields. Send only those that the route takes." })

const storeFile = Effect.fnUntraced(function* (part: Multipart.File, maxBytes: number) {
  const name = cleanFileName(part.name)
  if (name.length > MAX_NAME_LENGTH) {
    return yield* invalidField("file", `The name is longer than ${MAX_NAME_LENGTH} characters. Rename the file.`)
  }
  let received = 0
  const content = part.content.pipe(
    Stream.mapError(formRefusal),
    Stream.tap((bytes) => ((received += bytes.length) > maxBytes ? tooLarge(maxBytes) : Effect.void))
  )
  const stored = yield* storeUnclaimed(content)
  if (stored.size === 0) return yield* invalidField("file", "The file is empty. Save it again.")
  return { ...stored, name }
})

interface Form<Fields> {
  readonly maxBytes: number
  /** The fields beside `file`, which may come before or after it. */
  readonly fields: Schema.Decoder<Fields>
}

/** Streams a form's `file` to the object store and runs the use case. The object is kept only if that claims it. */
export const withUpload = Effect.fnUntraced(function* <Fields, A, E, R>(
  parts: Stream.Stream<Multipart.Part, Multipart.MultipartError>,
  { maxBytes, fields }: Form<Fields>,
  useCase: (file: Upload, fields: Fields) => Effect.Effect<A, E, R>
) {
  const { headers } = yield* HttpServerRequest.HttpServerRequest
  const maxTotalSize = maxBytes + FORM_BYTES
  if (Number(headers["content-length"]) > maxTotalSize) return yield* tooLarge(maxBytes)

  const form: { file?: Upload; readonly values: Map<string, string> } = { values: new Map() }
  const receive = Effect.fnUntraced(function* (part: Multipart.Part) {
    if (form.values.has(part.key) || (part.key === "file" && form.file !== undefined)) {
      return yield* invalidField(part.key, "Expected once. Send one file with each request.")
    }
    if (part._tag === "Field") form.values.set(part.key, part.value)
    else if (part.key === "file") form.file = yield* storeFile(part, maxBytes)
    else return yield* invalidField(part.key, 'Unexpected file. Send it in the field "file".')
  })
  yield* parts.pipe(
    Stream.provideContext(Multipart.limitsServices({ maxTotalSize, maxParts: 20, maxFieldSize: 4096 })),
    Stream.mapError(formRefusal),
    Stream.runForEach(receive)
  )

  if (form.file === undefined) return yield* invalidField("file", "Expected a file. With curl, write -F file=@NAME.")
  const values = yield* Schema.decodeUnknownEffect(fields)(Object.fromEntries(form.values), {
    onExcessProperty: "error",
    errors: "all"
  }).pipe(Effect.mapError(({ issue }) => validationError(issue)))
  const { name, sha256 } = form.file
  return yield* useCase(form.file, values).pipe(withRequestContent({ name, sha256, values }))
}, Effect.scoped)
