import { Record, Schema } from "effect"
import type { Statement } from "effect/sql"
import {
  dayOfLine,
  derivedFields,
  type Line,
  type LineField,
  lineFields,
  projectedFields
} from "../../domain/wb/line.ts"
import { dayIfMoment } from "../../domain/wb/wire.ts"
import type { Database } from "../../layers/database/database.ts"

type Cell = string | number | boolean | null

export interface Column<Source = Line> {
  readonly name: string
  readonly type: string
  readonly of: (line: Source) => Cell
}

/** The fields that are not stored as they came. */
const storedAs: Partial<Record<LineField, Column["of"]>> = {
  bonusTypeName: (line) => line.bonusTypeName ?? "",
  rrDate: dayOfLine,
  saleDt: ({ saleDt }) => (saleDt === null ? null : (dayIfMoment(saleDt) ?? "-infinity"))
}

export const lineColumns: ReadonlyArray<Column> = [
  ...projectedFields.map((field) => ({
    name: lineFields[field].column,
    type: lineFields[field].type,
    of: storedAs[field] ?? ((line: Line) => line[field] ?? null)
  })),
  ...Record.values(derivedFields).map(({ column, type, of }) => ({ name: column, type, of }))
]

export const columnList = (prefix = ""): string => lineColumns.map(({ name }) => prefix + name).join(", ")

/** Line ids as the text of a PostgreSQL array that is not empty. One string weighs far less than 100,000 of them. */
export const IdArray = Schema.String.pipe(Schema.brand("IdArray"))
export type IdArray = typeof IdArray.Type

const idArrayOf = (elements: ReadonlyArray<string | null>): IdArray => IdArray.make(`{${elements.join(",")}}`)

export const joinIdArrays = (arrays: ReadonlyArray<IdArray>): IdArray =>
  idArrayOf(arrays.map((array) => array.slice(1, -1)))

/** The cells as the elements of an array's text. */
const elements = (cells: ReadonlyArray<Cell>, type: string): string => {
  if (cells.includes(null)) return cells.map((cell) => (cell === null ? "NULL" : elements([cell], type))).join(",")
  if (type !== "text") return cells.join(",")
  const escaped = /["\\]/u.test(cells.join("")) ? cells.map((cell) => String(cell).replace(/["\\]/gu, "\\$&")) : cells
  return `"${escaped.join('","')}"`
}

/** One column of a batch. Half of the columns usually have one value throughout, which is then sent once. */
class BatchColumn<Source> {
  readonly column: Column<Source>
  #only: Cell = null
  #bytes = Buffer.alloc(0)
  #length = 0

  constructor(column: Column<Source>) {
    this.column = column
  }

  add(lines: ReadonlyArray<Source>, linesBefore: number): void {
    const cells = lines.map(this.column.of)
    if (linesBefore === 0) {
      this.#only = cells[0] ?? null
      this.#length = 0
    }
    if (this.#length > 0) this.#write(",", cells)
    else if (cells.some((cell) => cell !== this.#only))
      this.#write("", [...Array<Cell>(linesBefore).fill(this.#only), ...cells])
  }

  #write(separator: string, cells: ReadonlyArray<Cell>): void {
    const text = separator + elements(cells, this.column.type)
    const atMost = this.#length + text.length * 3
    if (atMost > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], atMost * 2)
    this.#length += this.#bytes.write(text, this.#length)
  }

  select(sql: Database["Service"]): Statement.Fragment {
    const type = sql.literal(this.column.type)
    const values =
      this.#length === 0
        ? sql`${this.#only}::${type}`
        : sql`unnest(('{' || convert_from(${this.#bytes.subarray(0, this.#length)}, 'UTF8') || '}')::${type}[])`
    return sql`${values} AS ${sql(this.column.name)}`
  }
}

/**
 * Lines on their way to PostgreSQL. They wait as bytes, in buffers that can be used again: as objects or strings
 * they would outlive the young heap, and a page would leave twice its size there as garbage.
 */
export class LineBatch<Source extends Line = Line> {
  readonly #columns: ReadonlyArray<BatchColumn<Source>>
  readonly ids = new Set<string | null>()
  size = 0

  constructor(moreColumns: ReadonlyArray<Column<Source>> = []) {
    this.#columns = [...lineColumns, ...moreColumns].map((column) => new BatchColumn<Source>(column))
  }

  add(lines: ReadonlyArray<Source>): this {
    if (lines.length === 0) return this
    for (const line of lines) this.ids.add(line.rrdId)
    for (const column of this.#columns) column.add(lines, this.size)
    this.size += lines.length
    return this
  }

  clear(): this {
    this.size = 0
    this.ids.clear()
    return this
  }

  idArray(): IdArray {
    return idArrayOf([...this.ids])
  }

  /** The lines as a table, numbered in `ordinal`. In a select list arrays are read side by side; in FROM each is copied. */
  table(sql: Database["Service"]): Statement.Fragment {
    const columns = sql.csv(this.#columns.map((column) => column.select(sql)))
    return sql`(SELECT generate_series(1, ${this.size}::int) AS ordinal, ${columns}) incoming`
  }
}
