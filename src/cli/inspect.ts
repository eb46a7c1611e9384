import { open } from "node:fs/promises"
import { basename } from "node:path"
import { Console, Effect } from "effect"
import { Argument, Command, Flag } from "effect/cli"
import { CommandError, commandError } from "../domain/command-error.ts"
import type { Message } from "../domain/language/message.ts"
import { explainedFailure, type ReadFailure, tooManyBytes } from "../domain/read-failure.ts"
import { MAX_REPORT_FILE_BYTES } from "../domain/wb/portal/report-file.ts"
import { sniffFileKind } from "../formats/file-kind.ts"
import { FileReader } from "../layers/file-reader/file-reader.ts"
import { describeDocuments } from "./describe-documents.ts"
import { describeReport, inspectReport } from "./inspect-report.ts"

/** Up to the limit of a portal report, the largest kind of file. */
const readInput = Effect.fnUntraced(function* (path: string): Effect.fn.Return<Uint8Array, CommandError | ReadFailure> {
  const bytes = yield* Effect.tryPromise({
    try: async () => {
      await using file = await open(path)
      return (await file.stat()).size > MAX_REPORT_FILE_BYTES ? undefined : await file.readFile()
    },
    catch: commandError(`Cannot read ${path}`)
  })
  return bytes ?? (yield* tooManyBytes(MAX_REPORT_FILE_BYTES))
})

const readAnyKind = Effect.fnUntraced(function* (name: string, bytes: Uint8Array) {
  const reader = yield* FileReader
  const asReport = inspectReport(name, bytes)
  const asTrialBalance = Effect.map(reader.readTrialBalances(bytes), (documents) => ({ documents }))
  const kind = yield* sniffFileKind(bytes)
  if (kind === "portal_report") return yield* asReport
  if (kind === "trial_balance") return yield* asTrialBalance
  // The start of a file does not show a report that stands on a later sheet, or deeper in an archive.
  return yield* Effect.catchTag(asTrialBalance, "ReadFailure", (failure) =>
    Effect.catchTag(asReport, ["NotAWbReport", "ReadFailure"], () => failure)
  )
})

interface Refusal {
  readonly code: string
  readonly detail: string
  readonly explanation?: Message
}

/** A script gets the cause under the names that a failed job has. */
const refuse = Effect.fnUntraced(function* ({ code, detail, explanation }: Refusal, json: boolean) {
  const failure = { error_code: code, error_message: detail, error_explanation: explanation ?? null }
  if (json) yield* Console.log(JSON.stringify(failure, undefined, 2))
  return yield* new CommandError({ message: `${code}: ${detail}` })
})

export const inspect = Command.make(
  "inspect",
  {
    file: Argument.String("file"),
    json: Flag.Boolean("json").pipe(Flag.withDescription("Print everything as JSON"), Flag.withDefault(false))
  },
  Effect.fnUntraced(
    function* ({ file, json }) {
      const found = yield* readAnyKind(basename(file), yield* readInput(file))
      if (json) return yield* Console.log(JSON.stringify(found, undefined, 2))
      yield* Console.log("documents" in found ? describeDocuments(found.documents) : describeReport(found))
    },
    (inspecting, { json }) =>
      inspecting.pipe(
        Effect.catchTag("ReadFailure", (failure) => refuse({ code: failure.code, ...explainedFailure(failure) }, json)),
        Effect.catchTag(["NotAWbReport", "InvalidReportFile", "SeveralWeeks", "ServiceUnavailable"], (problem) =>
          refuse(problem, json)
        )
      ),
    Effect.provide(FileReader.layer)
  )
).pipe(Command.withDescription("Read a file with no server, and print what it holds"))
