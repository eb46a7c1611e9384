import { Context, Duration, Effect, Layer, Pool, type Scope, Stream } from "effect"
import { RpcClient, RpcGroup } from "effect/rpc"
import type { RecognizedDocument, RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"
import { type ReadTask, rpcOf, trialBalancesJob } from "./jobs.ts"
import { type ReaderProcess, startReaderProcess } from "./reader-process.ts"

export interface ReaderLimits {
  readonly processes: number
  /** For each process. */
  readonly memoryMb: number
}

const make = Effect.fnUntraced(function* ({ processes, memoryMb }: ReaderLimits) {
  const pool = yield* Pool.makeWithTTL({
    acquire: startReaderProcess(memoryMb),
    min: 0,
    max: processes,
    timeToLive: "5 minutes"
  })

  const liveProcess: Effect.Effect<ReaderProcess, never, Scope.Scope> = Effect.flatMap(Pool.get(pool), (child) =>
    child.isAlive() ? Effect.succeed(child) : Effect.andThen(Pool.invalidate(pool, child), liveProcess)
  )

  const stream = <Input, Output, Failure>(
    job: ReadTask<Input, Output, Failure>,
    input: Input
  ): Stream.Stream<Output, Failure | ReadFailure> =>
    Stream.unwrap(
      Effect.gen(function* () {
        const child = yield* liveProcess
        let isFinished = false
        // A child that was left in the middle of a job may be stuck in it.
        yield* Effect.addFinalizer(() => (isFinished ? Effect.void : Pool.invalidate(pool, child)))

        const tooSlow = fileTooLarge(
          `Reading the file takes longer than ${Duration.format(Duration.fromInputUnsafe(job.timeLimit))}.`
        )
        const client = yield* RpcClient.make(RpcGroup.make(rpcOf(job)), { flatten: true, disableTracing: true }).pipe(
          Effect.provideService(RpcClient.Protocol, child.protocol)
        )
        const finish = Effect.sync(() => (isFinished = true))
        return client(job.name, input).pipe(
          Stream.catchTag("RpcClientError", () => Stream.fromEffect(child.ended)),
          Stream.tapError(() => finish),
          Stream.onEnd(finish),
          Stream.interruptWhen(child.ended),
          Stream.timeoutOrElse({ duration: job.timeLimit, orElse: () => Stream.fromEffect(tooSlow) })
        )
      })
    )

  const readTrialBalances = Effect.fn("FileReader.readTrialBalances")(function* (
    bytes: Uint8Array
  ): Effect.fn.Return<ReadonlyArray<RecognizedDocument>, ReadFailure> {
    const documents: Array<RecognizedDocument & { readonly lines: Array<RecognizedLine> }> = []
    for (const part of yield* Stream.runCollect(stream(trialBalancesJob, bytes))) {
      if ("document" in part) documents.push({ ...part.document, lines: [] })
      else documents.at(-1)?.lines.push(...part.lines)
    }
    return documents
  })

  return { stream, readTrialBalances }
})

/**
 * Reads users' files in child processes, because the parsers are synchronous and a bad file can make them take any
 * time and memory. A child starts on first use, stays warm between files, and is killed when it passes a limit.
 */
export class FileReader extends Context.Service<
  FileReader,
  {
    readonly stream: <Input, Output, Failure>(
      job: ReadTask<Input, Output, Failure>,
      input: Input
    ) => Stream.Stream<Output, Failure | ReadFailure>
    readonly readTrialBalances: (bytes: Uint8Array) => Effect.Effect<ReadonlyArray<RecognizedDocument>, ReadFailure>
  }
>()("svod/layers/FileReader") {
  static readonly layerWith = (limits: ReaderLimits): Layer.Layer<FileReader> => Layer.effect(FileReader, make(limits))
  static readonly layer = FileReader.layerWith({ processes: 3, memoryMb: 2048 })
}
