import { fork } from "node:child_process"
import { extname } from "node:path"
import { NodeWorker } from "@effect/platform-node"
import { Deferred, Duration, Effect, Exit, type Scope } from "effect"
import { RpcClient } from "effect/rpc"
import { Worker } from "effect/workers"
import { damagedFile, fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"

export interface ReaderProcess {
  readonly isAlive: () => boolean
  /** Fails with the reason when the process runs out of memory or crashes. */
  readonly ended: Effect.Effect<never, ReadFailure>
  readonly protocol: RpcClient.Protocol["Service"]
}

const ENTRY_POINT = new URL(`child${extname(import.meta.filename)}`, import.meta.url)
const KEPT_OUTPUT = 16_000

const causeOfEnd = (
  status: string | number | null,
  output: string,
  memoryMb: number
): Exit.Exit<never, ReadFailure> => {
  // Out of memory, the child is killed by its watchdog or the kernel, or V8 stops it with these words.
  if (status === "SIGKILL" || output.includes("out of memory")) {
    return Exit.fail(fileTooLarge(`Reading the file takes more than ${memoryMb} MB of memory.`))
  }
  return status === "SIGABRT" || status === "SIGSEGV"
    ? Exit.fail(damagedFile("it made the reader crash"))
    : Exit.die(new Error(`The file reader's process ended with ${status}.\n${output}`))
}

/** Starts a child that is killed when the scope closes. It gets none of the service's settings or secrets. */
export const startReaderProcess = Effect.fnUntraced(function* (
  memoryMb: number
): Effect.fn.Return<ReaderProcess, never, Scope.Scope> {
  const ended = yield* Deferred.make<never, ReadFailure>()
  const child = yield* Effect.acquireRelease(
    Effect.sync(() => {
      const started = fork(ENTRY_POINT, [String(process.pid), String(memoryMb * 1024 * 1024)], {
        // Parsing makes many short-lived objects, and room for them saves most of the collector's work.
        execArgv: [`--max-old-space-size=${memoryMb}`, "--min-semi-space-size=32"],
        env: { TZ: "UTC" },
        serialization: "advanced",
        stdio: ["ignore", "ignore", "pipe", "ipc"]
      })
      let output = ""
      started.stderr?.on("data", (chunk) => (output = (output + String(chunk)).slice(-KEPT_OUTPUT)))
      // A message that cannot be sent is an error too, but then the process has ended, and "close" says why.
      started.on("error", (error) => started.pid === undefined && Deferred.doneUnsafe(ended, Exit.die(error)))
      started.on("close", (code, signal) => Deferred.doneUnsafe(ended, causeOfEnd(signal ?? code, output, memoryMb)))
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
