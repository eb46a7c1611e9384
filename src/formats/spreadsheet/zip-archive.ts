import { pipeline } from "node:stream"
import { buffer } from "node:stream/consumers"
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib"
import { Effect, Stream } from "effect"
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl"
import { damagedFile, type ReadFailure } from "../../domain/read-failure.ts"

export interface ZipEntry {
  readonly path: string
  /** Unpacked, as the archive's directory states it. Reading fails as soon as the content proves longer. */
  readonly size: number
  readonly isEncrypted: boolean
  /** The content, checked against its checksum; or only its start, at least `atLeast` bytes of it. */
  readonly read: (atLeast?: number) => Effect.Effect<Buffer, ReadFailure>
  /** The content in pieces. A wrong checksum shows only at the end. */
  readonly stream: Stream.Stream<Uint8Array, ReadFailure>
}

const STORED = 0
const DEFLATED = 8

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 0x09

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)

/** A piece is unpacked on the thread pool while the one before it is read. Small ones would spend the time on the way. */
const PIECE_BYTES = 256 * 1024

const unpacked = async (zip: ZipFile, entry: Entry): Promise<AsyncIterable<Buffer>> => {
  if (entry.compressionMethod !== DEFLATED || entry.isEncrypted()) return zip.openReadStreamPromise(entry)
  const packed = await zip.openReadStreamPromise(entry, { decodeFileData: false })
  // A failure of either stream comes out of the last one.
  return pipeline(packed, createInflateRaw({ chunkSize: PIECE_BYTES }), () => {})
}

async function* contentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let [checksum, size] = [0, 0]
  for await (const chunk of await unpacked(zip, entry)) {
    if ((size += chunk.length) > entry.uncompressedSize) throw new Error(`${entry.fileName} is longer than stated`)
    checksum = crc32(chunk, checksum)
    yield chunk
  }
  if (size !== entry.uncompressedSize || checksum !== entry.crc32)
    throw new Error(`wrong checksum of ${entry.fileName}`)
}

/** In one call, with no trips to the thread pool. */
const readWhole = async (zip: ZipFile, entry: Entry): Promise<Buffer> => {
  const packed = await buffer(await zip.openReadStreamPromise(entry, { decodeFileData: false }))
  const content =
    entry.compressionMethod === STORED
      ? packed
      : inflateRawSync(packed, { maxOutputLength: entry.uncompressedSize + 1, chunkSize: 256 * 1024 })
  if (content.length !== entry.uncompressedSize || crc32(content) !== entry.crc32) {
    throw new Error(`wrong checksum of ${entry.fileName}`)
  }
  return content
}

const readStart = async (zip: ZipFile, entry: Entry, atLeast: number): Promise<Buffer> => {
  const chunks: Array<Buffer> = []
  let length = 0
  for await (const chunk of contentOf(zip, entry)) {
    chunks.push(chunk)
    length += chunk.length
    if (length >= atLeast) break
  }
  return Buffer.concat(chunks)
}

/** Reads the archive's directory and unpacks nothing. */
export const zipEntries = (bytes: Uint8Array): Effect.Effect<ReadonlyArray<ZipEntry>, ReadFailure> =>
  Effect.tryPromise({
    try: async () => {
      const zip = await fromBufferPromise(asBuffer(bytes))
      return Array.fromAsync(zip.eachEntry(), (entry) => ({
        path: entry.fileName,
        size: entry.uncompressedSize,
        isEncrypted: entry.isEncrypted(),
        stream: Stream.suspend(() => Stream.fromAsyncIterable(contentOf(zip, entry), damagedFile)),
        read: (atLeast?: number) =>
          Effect.tryPromise({
            try: () => (atLeast === undefined ? readWhole(zip, entry) : readStart(zip, entry, atLeast)),
            catch: damagedFile
          })
      }))
    },
    catch: damagedFile
  })
