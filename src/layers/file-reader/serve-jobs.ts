import { extname } from "node:path"
import { Worker } from "node:worker_threads"
import { Cause, Effect, Schema, Stream } from "effect"
import type { ReadTask } from "./jobs.ts"
import { type Reply, Request } from "./messages.ts"

interface Handler {
  readonly job: string
  readonly replies: (input: unknown) => Stream.Stream<Reply>
}

export const handle = <Input, Output, Failure>(
  job: ReadTask<Input, Output, Failure>,
  run: (input: Input) => Stream.Stream<NoInfer<Output>, NoInfer<Failure>>
): Handler => {
  const encodeOutput = Schema.encodeSync(job.output)
  return {
    job: job.name,
    replies: (input) =>
      Stream.suspend(() => run(Schema.decodeUnknownSync(job.input)(input))).pipe(
        Stream.rechunk(1),
        Stream.map((output): Reply => ({ _tag: "Output", value: encodeOutput(output) })),
        Stream.catch((failure) =>
          Stream.succeed<Reply>({ _tag: "Failed", failure: Schema.encodeSync(job.failure)(failure) })
        ),
        Stream.catchCause((cause) => Stream.succeed<Reply>({ _tag: "Defect", description: Cause.pretty(cause) }))
      )
  }
}

/** Answers the parent's requests until it goes away. */
export const serveJobs = (handlers: ReadonlyArray<Handler>): void => {
  new Worker(new URL(`watchdog${extname(import.meta.filename)}`, import.meta.url), {
    argv: process.argv.slice(2)
  }).unref()
  // Ctrl-C reaches the whole process group. Dying of it first would look to the parent like a fault of the file.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {})
  process.on("disconnect", () => process.exit())

  let replies: AsyncIterator<Reply, unknown> | undefined
  process.on("message", (message) => {
    const request = Schema.decodeUnknownSync(Request)(message)
    if (request._tag === "Start") {
      const handler = handlers.find(({ job }) => job === request.job)
      const stream = handler?.replies(request.input) ?? Stream.fromEffect(Effect.die(`No job is named ${request.job}.`))
      replies = Stream.toAsyncIterable(stream)[Symbol.asyncIterator]()
    }
    void replies?.next().then((next) => process.send?.(next.done ? ({ _tag: "Done" } satisfies Reply) : next.value))
  })
}
