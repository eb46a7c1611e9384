import { Effect, FileSystem, Stream } from "effect"
import type { PortalLine, PortalWorkbook } from "../../domain/wb/portal/report-file.ts"
import { FileReader } from "./file-reader.ts"
import { portalFileJob } from "./jobs.ts"
import { readSpooled } from "./spooled-lines.ts"

/**
 * Reads a portal file in the child. What to do with its lines depends on the whole file, so they wait in a temporary
 * folder, which lasts as long as the scope. This process never holds more than a piece of the file or a batch of lines.
 */
export const openPortalFile = Effect.fn("FileReader.openPortalFile")(function* <E, R>(
  name: string,
  content: Stream.Stream<Uint8Array, E, R>
) {
  const fs = yield* FileSystem.FileSystem
  const reader = yield* FileReader
  const folder = yield* Effect.orDie(fs.makeTempDirectoryScoped({ prefix: "svod-report-" }))
  const path = `${folder}/upload`
  yield* Effect.scoped(
    Effect.flatMap(Effect.orDie(fs.open(path, { flag: "w" })), (file) =>
      Stream.runForEach(content, (bytes) => Effect.orDie(file.writeAll(bytes)))
    )
  )
  return yield* Stream.runCollect(reader.stream(portalFileJob, { name, path }))
})

export const linesOf = (workbooks: ReadonlyArray<PortalWorkbook>): Stream.Stream<ReadonlyArray<PortalLine>> =>
  Stream.fromArray(workbooks.flatMap(({ batches }) => batches)).pipe(
    Stream.mapEffect((path) => Effect.promise(() => readSpooled(path)))
  )
