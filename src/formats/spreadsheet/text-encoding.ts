import { analyse } from "chardet"

const ENCODINGS: ReadonlySet<string> = new Set(["UTF-8", "UTF-16LE", "UTF-16BE", "windows-1251"])
const SAMPLE_BYTES = 256 * 1024

/** The detector's best answer among the encodings in use here; a table of numbers has too few words for the rest. */
export const decodeText = (bytes: Uint8Array): string => {
  const encoding = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => ENCODINGS.has(name))
  return new TextDecoder(encoding?.name ?? "windows-1251").decode(bytes)
}
