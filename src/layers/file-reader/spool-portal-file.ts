import { readFile } from "node:fs/promises"
import { Effect, Fiber, Stream } from "effect"
import type { PortalContent } from "../../domain/wb/portal/report-file.ts"
import { type PortalFailure, readPortalFile } from "../../formats/wb/portal/read.ts"
import type { KeepLines } from "../../formats/wb/portal/sheet.ts"
import { writeSpooled } from "./spooled-lines.ts"

/** The child's side of `openPortalFile`: writes the batches of lines beside the file. */
export const spoolPortalFile = ({
  name,
  path
}: {
  readonly name: string
  readonly path: string
}): Stream.Stream<PortalContent, PortalFailure> => {
  let count = 0
  let writing: Fiber.Fiber<void> | undefined
  const written = Effect.suspend(() => (writing === undefined ? Effect.void : Fiber.join(writing)))
  // A batch is packed and written on other threads while the next one is read.
  const keep: KeepLines = Effect.fnUntraced(function* (lines) {
    const batch = `${path}.${count++}`
    yield* written
    writing = yield* Effect.forkDetach(
      Effect.promise(() => writeSpooled(batch, lines)),
      { startImmediately: true }
    )
    return batch
  })
  return Stream.fromIterableEffect(
    Effect.promise(() => readFile(path)).pipe(
      Effect.flatMap((bytes) => readPortalFile(bytes, name, keep)),
      Effect.ensuring(written)
    )
  )
}
