import { Effect, Schema } from "effect"
import { noConnection, refusalIn, type Problem } from "../problems/problem.ts"
import { keyFor } from "./idempotency.ts"

/** Sends a form with a file. It goes past the derived client because `fetch` cannot report an upload's progress. */
export const upload = <A>(
  path: string,
  fields: Record<string, string | File>,
  answer: Schema.Codec<A, unknown>,
  onProgress: (percent: number) => void,
  headers: Record<string, string> = {},
  method: "POST" | "PUT" = "POST"
): Effect.Effect<{ readonly status: number; readonly body: A }, Problem | Schema.SchemaError> =>
  Effect.flatMap(keyFor(path), (key) =>
    Effect.callback<XMLHttpRequest, Problem>((resume) => {
      const form = new FormData()
      for (const [name, value] of Object.entries(fields)) form.set(name, value)
      const request = new XMLHttpRequest()
      request.open(method, `/api/v1${path}`)
      request.setRequestHeader("idempotency-key", key)
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
      request.responseType = "json"
      request.upload.addEventListener("progress", ({ loaded, total }) => onProgress((100 * loaded) / total))
      request.addEventListener("load", () =>
        resume(request.status < 300 ? Effect.succeed(request) : Effect.fail(refusalIn(request)))
      )
      request.addEventListener("error", () => resume(Effect.fail(noConnection)))
      request.send(form)
      return Effect.sync(() => request.abort())
    })
  ).pipe(
    Effect.flatMap((request) =>
      Effect.map(Schema.decodeUnknownEffect(answer)(request.response), (body) => ({ status: request.status, body }))
    )
  )
