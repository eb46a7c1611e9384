import { Console, Effect, Layer } from "effect"
import { Command } from "effect/cli"
import { HttpServer } from "effect/http"
import { oneTimeLink } from "../domain/access/sign-in.ts"
import { issueSetupToken } from "../services/access/first-run.ts"
import { httpLayer, infrastructureLayer, processLayer, streamLayers } from "./assembly.ts"
import { untilStopped } from "./until-stopped.ts"

export const serviceLayer = Layer.mergeAll(Layer.empty, ...Object.values(streamLayers)).pipe(
  Layer.provideMerge(httpLayer),
  Layer.provideMerge(infrastructureLayer)
)

/** An address that a browser on this machine can open, also when the server listens on every interface. */
export const localUrl = HttpServer.addressFormattedWith((url) =>
  Effect.succeed(url.replace(/\/\/(0\.0\.0\.0|\[::\]):/u, "//localhost:"))
)

const announce = Effect.gen(function* () {
  const url = yield* localUrl
  const token = yield* issueSetupToken
  yield* Effect.logInfo(`Svod is listening on ${url}`)
  // Not through the log, which never carries a secret.
  if (token !== undefined) yield* Console.log(`Create the administrator at ${oneTimeLink(url, "setup", token)}`)
})

export const serve = Command.make("serve", {}, () =>
  Effect.andThen(announce, untilStopped).pipe(
    Effect.provide(Layer.provideMerge(serviceLayer, processLayer(process.env)))
  )
).pipe(Command.withDescription("Migrate, then serve the API and the console and run the background work"))
