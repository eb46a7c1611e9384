import { Context, Duration, Effect, Layer, Option, Pool, Schema, type Scope, Stream } from "effect"
import type { RecognizedDocument, RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"
import { type ReadTask, trialBalancesJob } from "./jobs.ts"
import type { Request } from "./messages.ts"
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
        const start: Request = {
          _tag: "Start",
          job: job.name,
          input: yield* Effect.orDie(Schema.encodeEffect(job.input)(input))
        }
        return Stream.paginate(start, (request: Request) =>
          Effect.gen(function* () {
            const reply = yield* Effect.timeoutOrElse(child.ask(request), {
              duration: job.timeLimit,
              orElse: () => tooSlow
            })
            if (reply._tag === "Defect") return yield* Effect.die(new Error(reply.description))
            isFinished = reply._tag !== "Output"
            if (reply._tag === "Failed") return yield* Effect.fail(Schema.decodeUnknownSync(job.failure)(reply.failure))
            if (reply._tag === "Done") return [[], Option.none()] as const
            return [
              [Schema.decodeUnknownSync(job.output)(reply.value)],
              Option.some<Request>({ _tag: "Next" })
            ] as const
          })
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
    /** The job's outputs. The child works on the next one only when it is asked for. */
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
