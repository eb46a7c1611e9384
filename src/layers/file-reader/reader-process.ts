import { fork } from "node:child_process"
import { extname } from "node:path"
import { NodeWorker } from "@effect/platform-node"
import { Data, Deferred, Duration, Effect, Exit, type Scope } from "effect"
import { RpcClient } from "effect/rpc"
import { Worker } from "effect/workers"
import { message } from "../../domain/language/message.ts"
import { fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"

export class ReaderCrash extends Data.TaggedError("ReaderCrash")<{
  /** The signal or the exit code. */
  readonly status: string | number | null
  readonly output: string
}> {}

export interface ReaderProcess {
  readonly isAlive: () => boolean
  /** Fails with the reason when the process runs out of memory or crashes. */
  readonly ended: Effect.Effect<never, ReadFailure | ReaderCrash>
  readonly protocol: RpcClient.Protocol["Service"]
}

const ENTRY_POINT = new URL(`child${extname(import.meta.filename)}`, import.meta.url)
const KEPT_OUTPUT = 16_000

/** V8 and the watchdog both say so when the limit is passed. A kill by the kernel means that the machine is short. */
const causeOfEnd = (status: ReaderCrash["status"], output: string, memoryMb: number): ReadFailure | ReaderCrash =>
  output.includes("heap out of memory")
    ? fileTooLarge(message("FILE_OVER_MEMORY", { limit: memoryMb }))
    : new ReaderCrash({ status, output })

/** Starts a child that is killed when the scope closes. It gets none of the service's settings or secrets. */
export const startReaderProcess = Effect.fnUntraced(function* (
  memoryMb: number
): Effect.fn.Return<ReaderProcess, never, Scope.Scope> {
  const ended = yield* Deferred.make<never, ReadFailure | ReaderCrash>()
  const child = yield* Effect.acquireRelease(
    Effect.sync(() => {
      const started = fork(ENTRY_POINT, [String(process.pid), String(memoryMb * 1024 * 1024)], {
        // Parsing makes many short-lived objects, and room for them saves most of the collector's work.
        // Left to itself, the old heap would grow to four times what it holds.
        execArgv: [`--max-old-space-size=${memoryMb}`, "--min-semi-space-size=32", "--heap-growing-percent=50"],
        env: { TZ: "UTC" },
        serialization: "advanced",
        stdio: ["ignore", "ignore", "pipe", "ipc"]
      })
      let output = ""
      started.stderr?.on("data", (chunk) => (output = (output + String(chunk)).slice(-KEPT_OUTPUT)))
      // A message that cannot be sent is an error too, but then the process has ended, and "close" says why.
      started.on("error", (error) => started.pid === undefined && Deferred.doneUnsafe(ended, Exit.die(error)))
      started.on("close", (code, signal) =>
        Deferred.doneUnsafe(ended, Exit.fail(causeOfEnd(signal ?? code, output, memoryMb)))
      )
      return started
    }),
    (started) =>
      Effect.andThen(
        Effect.sync(() => started.kill("SIGKILL")),
        Effect.exit(Deferred.await(ended))
      )
  )

  const protocol = yield* RpcClient.makeProtocolWorker({ size: 1 }).pipe(
    Effect.provide(NodeWorker.layer(() => child)),
    Effect.provideService(Worker.CloseTimeout, Duration.zero),
    Effect.orDie
  )
  return { isAlive: () => child.connected, ended: Deferred.await(ended), protocol }
})
