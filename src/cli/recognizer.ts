import { Effect, Layer } from "effect"
import { Command } from "effect/cli"
import { CommandError } from "../domain/command-error.ts"
import { FileReader } from "../layers/file-reader/file-reader.ts"
import { messageBusLayer } from "../layers/message-bus/layer.ts"
import { objectStoreLayer } from "../layers/object-store/layer.ts"
import { Settings } from "../layers/settings/settings.ts"
import { recognizer } from "../streams/documents/recognizer.ts"
import { processLayer } from "./assembly.ts"
import { untilStopped } from "./until-stopped.ts"

const run = Effect.gen(function* () {
  if ((yield* Settings).natsUrl === undefined) {
    return yield* new CommandError({ message: "svod recognizer needs NATS_URL, the bus that Svod sends requests on." })
  }
  return yield* Effect.provide(
    untilStopped,
    Layer.provide(recognizer, [messageBusLayer, objectStoreLayer, FileReader.layer])
  )
})

export const recognizerCommand = Command.make("recognizer", {}, () =>
  Effect.provide(run, processLayer(process.env))
).pipe(Command.withDescription("Recognize files for a Svod that runs elsewhere, over NATS and S3 and with no database"))
