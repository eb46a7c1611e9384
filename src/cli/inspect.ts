import { open } from "node:fs/promises"
import { Console, Effect } from "effect"
import { Argument, Command, Flag } from "effect/cli"
import { CommandError, commandError } from "../domain/command-error.ts"
import { fileTooLarge, type ReadFailure } from "../domain/read-failure.ts"
import { FileReader } from "../layers/file-reader/file-reader.ts"
import { describeDocuments } from "./describe-documents.ts"

/** That of a portal report, the largest kind of file. */
const MAX_MB = 200

const readInput = Effect.fnUntraced(function* (path: string): Effect.fn.Return<Uint8Array, CommandError | ReadFailure> {
  const bytes = yield* Effect.tryPromise({
    try: async () => {
      await using file = await open(path)
      return (await file.stat()).size > MAX_MB * 1024 * 1024 ? undefined : await file.readFile()
    },
    catch: commandError(`Cannot read ${path}`)
  })
  return bytes ?? (yield* fileTooLarge(`The file is larger than ${MAX_MB} MB.`))
})

export const inspect = Command.make(
  "inspect",
  {
    file: Argument.String("file"),
    json: Flag.Boolean("json").pipe(Flag.withDescription("Print everything as JSON"), Flag.withDefault(false))
  },
  Effect.fnUntraced(
    function* ({ file, json }) {
      const reader = yield* FileReader
      const documents = yield* reader.readTrialBalances(yield* readInput(file))
      yield* Console.log(json ? JSON.stringify({ documents }, undefined, 2) : describeDocuments(documents))
    },
    Effect.catchTag("ReadFailure", ({ code, message }) => new CommandError({ message: `${code}: ${message}` })),
    Effect.provide(FileReader.layer)
  )
).pipe(Command.withDescription("Read a file with no server, and print what it holds"))
