/** Products and formats, which Russian too writes in Latin letters. */
const NAMES = [
  "Svod Wildberries WB Excel 1C API ID ABC",
  "xlsx xls ods csv html txt zip PDF MXL",
  // The manual says what Svod runs on, and the audit log which program a change came from.
  "Node.js nodejs.org node PostgreSQL Docker Linux macOS Windows Chrome HTTPS Ctrl MIT"
].flatMap((names) => names.split(" "))

const ALLOWED = [
  // A link to another language is named in that language.
  /^English$/gu,
  new RegExp(`\\b(?:${NAMES.join("|")})\\b`, "giu"),
  /\b(?:RUB|BYN|KZT|USD|EUR)\b/gu,
  // A class of the ABC analysis, or a cell of a sheet.
  /\b(?:[ABC]|[A-Z]{1,2}\d+)\b/gu
]

const EMAIL = /[\w.+-]+@[\w.-]+/gu
/** A checksum, or an id of a seller or an order. */
const HEXADECIMAL = /\b[\da-f][\da-f-]{15,}\b/gu
const SETTING = /\bSVOD_[A-Z_]+\b/gu
const COMMAND = /Authorization: Bearer/gu

const BARE_CODE = /\b[A-Z]+(?:_[A-Z]+)+\b/gu
const UNFILLED = /\{\{.*?\}\}|\$t\(|\bundefined\b|\bNaN\b|\[object /gu

export interface Shown {
  readonly text: string
  /** It is set as code: a command, a path or a key, to be copied and not read. */
  readonly isVerbatim?: boolean
}

/** What a reader of Russian should not have met in this text. */
export const foreignIn = ({ text, isVerbatim }: Shown): Array<string> => {
  const prose = [EMAIL, HEXADECIMAL, SETTING, COMMAND].reduce((rest, data) => rest.replaceAll(data, " "), text)
  const slips = [UNFILLED, BARE_CODE].flatMap((pattern) => prose.match(pattern) ?? [])
  if (slips.length > 0 || isVerbatim) return slips
  return ALLOWED.reduce((rest, allowed) => rest.replaceAll(allowed, " "), prose).match(/[a-z]+/giu) ?? []
}
