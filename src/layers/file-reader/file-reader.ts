import { Context, Duration, Effect, Layer, Pool, type Scope, Stream } from "effect"
import { RpcClient, RpcGroup } from "effect/rpc"
import { type ServiceUnavailable, unavailable } from "../../domain/errors.ts"
import { message } from "../../domain/language/message.ts"
import type { RecognizedDocument, RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"
import { type ReadTask, rpcOf, trialBalancesJob } from "./jobs.ts"
import { ReaderCrash, type ReaderProcess, startReaderProcess } from "./reader-process.ts"

/** A fault of the file, or a crash of the process, which is Svod's own. */
export type ReaderError = ReadFailure | ServiceUnavailable

export interface ReaderLimits {
  /** Beside the one for large files. */
  readonly processes: number
  /** For each process. */
  readonly memoryMb: number
}

const poolOf = Effect.fnUntraced(function* (max: number, memoryMb: number, timeToLive: Duration.Input) {
  const pool = yield* Pool.makeWithTTL({ acquire: startReaderProcess(memoryMb), min: 0, max, timeToLive })
  const discard = (child: ReaderProcess) => Pool.invalidate(pool, child)
  const liveProcess: Effect.Effect<ReaderProcess, never, Scope.Scope> = Effect.flatMap(Pool.get(pool), (child) =>
    child.isAlive() ? Effect.succeed(child) : Effect.andThen(discard(child), liveProcess)
  )
  return { liveProcess, discard }
})

const reportCrash = (job: string, { status, output }: ReaderCrash): Effect.Effect<never, ServiceUnavailable> =>
  Effect.andThen(
    Effect.logError(`The file reader's process ended with ${status} during the job ${job}.\n${output}`.trim()),
    unavailable("file_reader")
  )

const make = Effect.fnUntraced(function* ({ processes, memoryMb }: ReaderLimits) {
  const usual = yield* poolOf(processes, memoryMb, "5 minutes")
  // Large files take turns in one process, since a process keeps most of the memory that it has once used.
  const large = yield* poolOf(1, memoryMb, "30 seconds")

  const stream = <Input, Output, Failure>(
    job: ReadTask<Input, Output, Failure>,
    input: Input
  ): Stream.Stream<Output, Failure | ReaderError> =>
    Stream.unwrap(
      Effect.gen(function* () {
        const { liveProcess, discard } = job.isLarge?.(input) ? large : usual
        const child = yield* liveProcess
        let isFinished = false
        // A child that was left in the middle of a job may be stuck in it.
        yield* Effect.addFinalizer(() => (isFinished ? Effect.void : discard(child)))

        const tooSlow = fileTooLarge(
          message("FILE_OVER_TIME", { seconds: Duration.toSeconds(Duration.fromInputUnsafe(job.timeLimit)) })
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
          Stream.catchIf(
            (error) => error instanceof ReaderCrash,
            (crash) => Stream.fromEffect(reportCrash(job.name, crash))
          ),
          Stream.timeoutOrElse({ duration: job.timeLimit, orElse: () => Stream.fromEffect(tooSlow) })
        )
      })
    )

  const readTrialBalances = Effect.fn("FileReader.readTrialBalances")(function* (
    bytes: Uint8Array
  ): Effect.fn.Return<ReadonlyArray<RecognizedDocument>, ReaderError> {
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
    ) => Stream.Stream<Output, Failure | ReaderError>
    readonly readTrialBalances: (bytes: Uint8Array) => Effect.Effect<ReadonlyArray<RecognizedDocument>, ReaderError>
  }
>()("svod/layers/FileReader") {
  static readonly layerWith = (limits: ReaderLimits): Layer.Layer<FileReader> => Layer.effect(FileReader, make(limits))
  static readonly layer = FileReader.layerWith({ processes: 3, memoryMb: 2048 })
}

/** Laying out a workbook takes seconds that cannot be interrupted, so the child does it for every large export. */
export const layOutWorkbook = <Input>(
  job: ReadTask<Input, Uint8Array, ReadFailure>,
  input: Input
): Effect.Effect<Uint8Array, ServiceUnavailable, FileReader> =>
  FileReader.use((reader) => Stream.mkUint8Array(reader.stream(job, input))).pipe(
    Effect.catchTag("ReadFailure", Effect.die)
  )
