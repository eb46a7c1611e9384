import { Effect, Schedule, Schema } from "effect"
import { CommandError, commandError } from "../../domain/command-error.ts"

export type Send = <A>(
  request: `${"GET" | "POST" | "PUT" | "PATCH"} /${string}`,
  answer: Schema.Codec<A, unknown>,
  body?: object
) => Effect.Effect<A, CommandError>

/** Calls the public API as any other program would. A body is sent as JSON unless it is a form. */
export const clientOf =
  (baseUrl: string, token: string): Send =>
  (request, answer, body) =>
    Effect.tryPromise({
      try: async (signal) => {
        const [method = "", path = ""] = request.split(" ")
        const isJson = body !== undefined && !(body instanceof FormData)
        const response = await fetch(baseUrl + path, {
          method,
          signal,
          headers: { authorization: `Bearer ${token}`, ...(isJson && { "content-type": "application/json" }) },
          body: isJson ? JSON.stringify(body) : (body ?? null)
        })
        if (!response.ok) throw new Error(await response.text())
        return Schema.decodeUnknownSync(answer)(await response.json())
      },
      catch: commandError(`The demo could not be loaded, at ${request}`)
    })

/** Reads an object again and again until its background work has ended. */
export const waitFor = <A>(
  read: Effect.Effect<A, CommandError>,
  hasEnded: (value: A) => boolean
): Effect.Effect<A, CommandError> =>
  read.pipe(
    Effect.repeat({ schedule: Schedule.spaced("200 millis"), until: hasEnded }),
    Effect.timeoutOrElse({
      duration: "5 minutes",
      orElse: () => Effect.fail(new CommandError({ message: "The demo's data did not load within five minutes." }))
    })
  )
