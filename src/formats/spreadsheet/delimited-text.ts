import { parse } from "csv-parse/sync"
import { Effect } from "effect"
import { damagedFile, type ReadFailure } from "../../domain/read-failure.ts"
import { MAX_ROWS } from "./limits.ts"
import { type Row, type Sheet, textCell, wholeFile } from "./sheet.ts"

/** A comma comes last: it is also the decimal mark, and stands in names. */
const DELIMITERS = ["\t", ";", "|", ","]
const SAMPLE_LENGTH = 64 * 1024

const delimiterOf = (text: string): string => {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"\r\n]*"/gu, "")
    .split(/[\r\n]+/u)
  const counts = DELIMITERS.map((delimiter) => lines.filter((line) => line.trim().includes(delimiter)).length)
  return DELIMITERS[counts.findIndex((count) => count * 2 >= Math.max(...counts))] ?? ","
}

/** Excel keeps `01` as text only in the form `="01"`. */
const unwrap = (field: string): string => (field.startsWith('="') && field.endsWith('"') ? field.slice(2, -1) : field)

/** Stops one row past the limit. */
export const readDelimitedText = (text: string): Effect.Effect<Sheet, ReadFailure> =>
  Effect.try({
    try: () => {
      const [hint = "", stated] = /^sep=(.)\r?\n/iu.exec(text) ?? []
      const rows: Array<Row> = []
      parse(text.slice(hint.length), {
        delimiter: stated ?? delimiterOf(text),
        record_delimiter: ["\r\n", "\n", "\r"],
        // 1C quotes nothing, so a name such as "Ромашка" ООО starts with a quote that is only text.
        relax_quotes: true,
        relax_column_count: true,
        skip_empty_lines: true,
        to: MAX_ROWS + 1,
        skip_records_with_empty_values: true,
        on_record: (fields: Array<string>, { lines }) => {
          const cells = fields.map((field) => textCell(unwrap(field)))
          if (cells.some((cell) => cell !== undefined)) rows.push({ number: lines, level: 0, cells })
          return null
        }
      })
      return wholeFile(rows)
    },
    catch: damagedFile
  })
