// How a batch of a portal file's lines waits on disk: as packed JSON, with the fields told by their order.
import { readFile, writeFile } from "node:fs/promises"
import { promisify } from "node:util"
import { gunzipSync, gzip } from "node:zlib"
import { blankPortalLine, type PortalLine, portalLineFields } from "../../domain/wb/portal/report-file.ts"

const PIECE_BYTES = 1024 * 1024

export const writeSpooled = async (path: string, lines: ReadonlyArray<PortalLine>): Promise<void> => {
  const rows = lines.map((line) => [portalLineFields.map((field) => line[field]), line.unknownAmounts])
  await writeFile(path, await promisify(gzip)(JSON.stringify(rows), { level: 1, chunkSize: PIECE_BYTES }))
}

type SpooledRow = [values: ReadonlyArray<unknown>, unknownAmounts: object | null]

/* oxlint-disable typescript/no-unsafe-type-assertion -- This program wrote the file, and gzip checks its bytes. */
export const readSpooled = async (path: string): Promise<ReadonlyArray<PortalLine>> => {
  const json = gunzipSync(await readFile(path), { chunkSize: PIECE_BYTES }).toString()
  return (JSON.parse(json) as Array<SpooledRow>).map(([values, unknownAmounts]) => {
    const line = blankPortalLine()
    portalLineFields.forEach((field, index) => (line[field] = values[index]))
    if (unknownAmounts !== null) line["unknownAmounts"] = unknownAmounts
    return line as PortalLine
  })
}
