import { fork } from "node:child_process"
import { extname } from "node:path"
import { Deferred, Effect, Exit, Schema, type Scope } from "effect"
import { damagedFile, fileTooLarge, type ReadFailure } from "../../domain/read-failure.ts"
import { Reply, type Request } from "./messages.ts"

export interface ReaderProcess {
  readonly isAlive: () => boolean
  /** Fails if the process runs out of memory or crashes before it replies. */
  readonly ask: (request: Request) => Effect.Effect<Reply, ReadFailure>
}

const ENTRY_POINT = new URL(`child${extname(import.meta.filename)}`, import.meta.url)
const KEPT_OUTPUT = 16_000

const causeOfEnd = (
  status: string | number | null,
  output: string,
  memoryMb: number
): Exit.Exit<never, ReadFailure> => {
  // The watchdog and the kernel kill; V8 says why it stops.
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
      started.on("error", (error) => Deferred.doneUnsafe(ended, Exit.die(error)))
      started.on("close", (code, signal) => Deferred.doneUnsafe(ended, causeOfEnd(signal ?? code, output, memoryMb)))
      return started
    }),
    (started) =>
      Effect.andThen(
        Effect.sync(() => started.kill("SIGKILL")),
        Effect.exit(Deferred.await(ended))
      )
  )

  const replyTo = (request: Request): Effect.Effect<unknown> =>
    Effect.callback((resume) => {
      child.once("message", (reply) => resume(Effect.succeed(reply)))
      // A message fails to go only if the process has ended, which `ended` reports with its cause.
      child.send(request, () => {})
    })
  return {
    isAlive: () => child.connected,
    ask: (request) =>
      Effect.map(Effect.raceFirst(replyTo(request), Deferred.await(ended)), Schema.decodeUnknownSync(Reply))
  }
})
