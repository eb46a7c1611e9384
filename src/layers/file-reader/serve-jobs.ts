import { extname } from "node:path"
import { Worker } from "node:worker_threads"
import * as NodeWorkerRunner from "@effect/platform-node/NodeWorkerRunner"
import { Cause, Effect, Layer, Stream } from "effect"
import { type Rpc, RpcGroup, RpcServer } from "effect/rpc"
import { type JobRpc, type ReadTask, rpcOf } from "./jobs.ts"

interface Handler {
  readonly rpc: JobRpc<unknown, unknown, unknown>
  readonly layer: Layer.Layer<Rpc.Handler<string>>
}

export const handle = <Input, Output, Failure>(
  job: ReadTask<Input, Output, Failure>,
  run: (input: Input) => Stream.Stream<NoInfer<Output>, NoInfer<Failure>>
): Handler => {
  const outputs = (input: Input): Stream.Stream<Output, Failure> =>
    Stream.suspend(() => run(input)).pipe(
      // One output a message, so that the service never takes in much at once.
      Stream.rechunk(1),
      // As text, because an error loses its stack on the way.
      Stream.catchCause((cause) => (Cause.hasDies(cause) ? Stream.die(Cause.pretty(cause)) : Stream.failCause(cause)))
    )
  const rpc = rpcOf(job)
  return { rpc, layer: RpcGroup.make(rpc).toLayerHandler(job.name, outputs) }
}

/** Answers the parent's requests until it goes away. */
export const serveJobs = (handlers: ReadonlyArray<Handler>): void => {
  new Worker(new URL(`watchdog${extname(import.meta.filename)}`, import.meta.url), {
    argv: process.argv.slice(2)
  }).unref()
  // Ctrl-C reaches the whole process group. Dying of it first would look to the parent like a fault of the file.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {})
  process.on("disconnect", () => process.exit())

  RpcServer.layer(RpcGroup.make(...handlers.map(({ rpc }) => rpc))).pipe(
    Layer.provide([RpcServer.layerProtocolWorkerRunner, ...handlers.map(({ layer }) => layer)]),
    Layer.provide(NodeWorkerRunner.layer),
    Layer.launch,
    Effect.runFork
  )
}
