import { Effect, Schema, Stream } from "effect"
import { HttpServerRequest, Multipart } from "effect/http"
import { invalidField, PayloadTooLarge, type ValidationError } from "../domain/errors.ts"
import { withRequestContent } from "../domain/idempotency.ts"
import { message } from "../domain/language/message.ts"
import { cleanFileName, type FileTooLarge, MAX_NAME_LENGTH, type Upload, uploadTooLarge } from "../domain/upload.ts"
import { validationError } from "../domain/validation.ts"
import { storeUnclaimed } from "../services/operations/objects/unclaimed.ts"

/** Room for the fields and the framing around the file. */
const FORM_BYTES = 1024 * 1024

const formRefusal = ({ reason }: Multipart.MultipartError): PayloadTooLarge | ValidationError =>
  reason._tag === "Parse" || reason._tag === "InternalError"
    ? invalidField(
        "body",
        message("REQUEST_CUT_OFF"),
        "The form is cut off or is not multipart/form-data. Send it again."
      )
    : new PayloadTooLarge({
        detail: "The form has too many or too long fields. Send only those that the route takes.",
        explanation: message("FORM_TOO_LARGE")
      })

type Content = Stream.Stream<Uint8Array, FileTooLarge | PayloadTooLarge | ValidationError>

/** Puts a file's bytes somewhere. */
type Keep<Kept, E, R> = (content: Content) => Effect.Effect<Kept & { readonly size: number }, E, R>

const receiveFile = Effect.fnUntraced(function* <Kept, E, R>(
  part: Multipart.File,
  maxBytes: number,
  keep: Keep<Kept, E, R>
) {
  const name = cleanFileName(part.name)
  if (name.length > MAX_NAME_LENGTH) {
    return yield* invalidField("file", message("FILE_NAME_TOO_LONG", { maximum: MAX_NAME_LENGTH }))
  }
  let received = 0
  const content = part.content.pipe(
    Stream.mapError(formRefusal),
    Stream.tap((bytes) => ((received += bytes.length) > maxBytes ? uploadTooLarge(maxBytes) : Effect.void))
  )
  const stored = yield* keep(content)
  if (stored.size === 0) return yield* invalidField("file", message("FILE_EMPTY"))
  return { ...stored, name }
})

interface Form<Fields> {
  readonly maxBytes: number
  /** The fields beside `file`, which may come before or after it. */
  readonly fields: Schema.Decoder<Fields>
}

type Parts = Stream.Stream<Multipart.Part, Multipart.MultipartError>

const receiveForm = Effect.fnUntraced(function* <Fields, Kept, E, R>(
  parts: Parts,
  { maxBytes, fields }: Form<Fields>,
  keep: Keep<Kept, E, R>
) {
  const { headers } = yield* HttpServerRequest.HttpServerRequest
  const maxTotalSize = maxBytes + FORM_BYTES
  if (Number(headers["content-length"]) > maxTotalSize) return yield* uploadTooLarge(maxBytes)

  const form: { file?: Kept & { readonly name: string; readonly size: number }; readonly values: Map<string, string> } =
    { values: new Map() }
  const receive = Effect.fnUntraced(function* (part: Multipart.Part) {
    if (form.values.has(part.key) || (part.key === "file" && form.file !== undefined)) {
      return yield* invalidField(
        part.key,
        message("FIELD_NOT_EXPECTED"),
        "Expected once. Send one file with each request."
      )
    }
    if (part._tag === "Field") form.values.set(part.key, part.value)
    else if (part.key === "file") form.file = yield* receiveFile(part, maxBytes, keep)
    else
      return yield* invalidField(
        part.key,
        message("FIELD_NOT_EXPECTED"),
        'Unexpected file. Send it in the field "file".'
      )
  })
  yield* parts.pipe(
    Stream.provideContext(Multipart.limitsServices({ maxTotalSize, maxParts: 20, maxFieldSize: 4096 })),
    Stream.mapError(formRefusal),
    Stream.runForEach(receive)
  )

  if (form.file === undefined)
    return yield* invalidField("file", message("FILE_REQUIRED"), "Expected a file. With curl, write -F file=@NAME.")
  const values = yield* Schema.decodeUnknownEffect(fields)(Object.fromEntries(form.values), {
    onExcessProperty: "error",
    errors: "all"
  }).pipe(Effect.mapError(({ issue }) => validationError(issue)))
  return { file: form.file, values }
})

/** Streams a form's `file` to the object store and runs the use case. The object is kept only if that claims it. */
export const withUpload = Effect.fnUntraced(function* <Fields, A, E, R>(
  parts: Parts,
  form: Form<Fields>,
  useCase: (file: Upload, fields: Fields) => Effect.Effect<A, E, R>
) {
  const { file, values } = yield* receiveForm(parts, form, (content) => storeUnclaimed(content))
  return yield* useCase(file, values).pipe(withRequestContent({ name: file.name, sha256: file.sha256, values }))
}, Effect.scoped)

const keepInMemory = (content: Content) =>
  Effect.map(Stream.runCollect(content), (chunks) => {
    const bytes = Buffer.concat(chunks)
    return { bytes, size: bytes.length }
  })

/** A sender that stalls must not hold the memory for ever. */
const MINUTES_TO_ARRIVE = 5

/** The bytes of a form's `file`, which are written nowhere. The form has no other field. */
export const receiveBytes = Effect.fnUntraced(function* (parts: Parts, maxBytes: number) {
  const { file } = yield* receiveForm(parts, { maxBytes, fields: Schema.Struct({}) }, keepInMemory).pipe(
    Effect.timeoutOrElse({
      duration: `${MINUTES_TO_ARRIVE} minutes`,
      orElse: () => invalidField("file", message("FILE_ARRIVED_LATE", { minutes: MINUTES_TO_ARRIVE }))
    })
  )
  return file.bytes
})
