import { Effect, Stream } from "effect"
import { Zip } from "effect/encoding"
import { saveAs } from "../../../src/demo/trial-balance/containers.ts"
import { zipEntries } from "../../../src/formats/spreadsheet/zip-archive.ts"

export const zipOf = async (parts: Record<string, string | Uint8Array>) => {
  const entries = Stream.fromIterable(Object.entries(parts).map(([path, content]) => Zip.file(path, content)))
  return Buffer.concat(await Effect.runPromise(Stream.runCollect(Stream.pipeThroughChannel(entries, Zip.encode()))))
}

/** An xlsx whose one sheet has this XML for its rows. */
export const xlsxWithRows = async (rows: string, dimension = "A1") => {
  const parts: Record<string, string | Uint8Array> = {}
  for (const { path, read } of await Effect.runPromise(zipEntries(saveAs([[]], "xlsx")))) {
    parts[path] = await Effect.runPromise(read())
  }
  const sheet = `<worksheet><dimension ref="${dimension}"/><sheetData>${rows}</sheetData></worksheet>`
  return zipOf({ ...parts, "xl/worksheets/sheet1.xml": sheet })
}

/** Makes the archive's directory state another unpacked size for its last entry. */
export const withStatedSize = (zip: Buffer, size: number) => {
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24)
  return zip
}
