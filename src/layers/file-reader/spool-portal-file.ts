import { readFile, writeFile } from "node:fs/promises"
import { gzipSync } from "node:zlib"
import { Effect, Stream } from "effect"
import type { PortalContent } from "../../domain/wb/portal/report-file.ts"
import { type PortalFailure, readPortalFile } from "../../formats/wb/portal/read.ts"
import type { KeepLines } from "../../formats/wb/portal/sheet.ts"

/** The child's side of `openPortalFile`: writes the batches of lines beside the file. */
export const spoolPortalFile = ({
  name,
  path
}: {
  readonly name: string
  readonly path: string
}): Stream.Stream<PortalContent, PortalFailure> => {
  let count = 0
  const keep: KeepLines = (lines) =>
    Effect.promise(async () => {
      const batch = `${path}.${count++}`
      await writeFile(batch, gzipSync(JSON.stringify(lines), { level: 1 }))
      return batch
    })
  return Stream.fromIterableEffect(
    Effect.flatMap(
      Effect.promise(() => readFile(path)),
      (bytes) => readPortalFile(bytes, name, keep)
    )
  )
}
