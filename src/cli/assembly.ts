import { NodeFileSystem, NodeHttpServer } from "@effect/platform-node"
import { Effect, Layer, Predicate } from "effect"
import { HttpRouter, HttpServer, type HttpServerError } from "effect/http"
import { CommandError, commandError } from "../domain/command-error.ts"
import { DrainingServer } from "../http/draining-server.ts"
import { everyRequest } from "../http/every-request.ts"
import { routes } from "../http/routes.ts"
import { DatabaseAddress } from "../layers/database/address.ts"
import { Database } from "../layers/database/database.ts"
import { diskLayer } from "../layers/disk.ts"
import { FileReader } from "../layers/file-reader/file-reader.ts"
import { messageBusLayer } from "../layers/message-bus/layer.ts"
import { objectStoreLayer } from "../layers/object-store/layer.ts"
import { passwordsLayer } from "../layers/passwords.ts"
import { Secrets } from "../layers/secrets.ts"
import { Settings, type Environment } from "../layers/settings/settings.ts"
import { telemetryLayer } from "../layers/telemetry.ts"
import { Wakeups } from "../layers/wakeups.ts"
import { LastBackupFailure, migrateAfterBackup } from "../services/operations/backup/automatic.ts"
import { refuseLostSecretKey } from "../services/operations/secret-key.ts"
import { nightlyBackup } from "../streams/backups.ts"
import { cleanUp } from "../streams/clean-up.ts"
import { deadlineSweeper } from "../streams/documents/deadline-sweeper.ts"
import { outboxPublisher } from "../streams/documents/outbox-publisher.ts"
import { builtinRecognizer } from "../streams/documents/recognizer.ts"
import { replyConsumer } from "../streams/documents/reply-consumer.ts"
import { nightlySync } from "../streams/wb/nightly.ts"
import { importRunner } from "../streams/wb/runner.ts"

/** Settings, logs and traces: what every command starts from. */
export const processLayer = (env: Environment): Layer.Layer<Settings, CommandError> =>
  Layer.provideMerge(telemetryLayer(env), Settings.layer(env))

/** The outside world, as the use cases and the streams see it. */
export const infrastructureLayer = Layer.mergeAll(
  passwordsLayer,
  objectStoreLayer,
  messageBusLayer,
  FileReader.layer,
  Wakeups.layer,
  LastBackupFailure.layer
).pipe(
  Layer.provideMerge(Layer.effectDiscard(migrateAfterBackup)),
  Layer.provideMerge(Layer.provide(Secrets.layer, Layer.effectDiscard(refuseLostSecretKey))),
  Layer.provideMerge(Database.layer),
  Layer.provideMerge(Layer.mergeAll(DatabaseAddress.layer, diskLayer, NodeFileSystem.layer))
)

const listenError = (address: string, { cause }: HttpServerError.ServeError): CommandError =>
  Predicate.hasProperty(cause, "code") && cause.code === "EADDRINUSE"
    ? new CommandError({ message: `${address} is already in use. Stop what is using it, or set SVOD_PORT.` })
    : commandError(`Cannot listen on ${address} (SVOD_HOST, SVOD_PORT)`)(cause)

export const httpLayer = Layer.unwrap(
  Effect.gen(function* () {
    const { host, port, trustedProxies } = yield* Settings
    const listening = NodeHttpServer.make(() => new DrainingServer(), { host, port }).pipe(
      Effect.mapError((error) => listenError(`${host}:${port}`, error))
    )
    const server = Layer.merge(Layer.effect(HttpServer.HttpServer, listening), NodeHttpServer.layerHttpServices)
    return HttpRouter.serve(Layer.merge(routes, everyRequest(trustedProxies)), {
      disableLogger: true,
      disableListenLog: true
    }).pipe(Layer.provideMerge(server))
  })
)

/** The background fibers, by name so that a test can leave one out. */
export const streamLayers = {
  importRunner,
  nightlySync,
  recognizer: builtinRecognizer,
  replyConsumer,
  outboxPublisher,
  deadlineSweeper,
  cleanUp,
  nightlyBackup
}
