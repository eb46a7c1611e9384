import type { Statement } from "effect/sql"
import { deductionKind, isCompensation, type Line, lineFields, projectedFields } from "../../domain/wb/report-line.ts"
import type { Database } from "../../layers/database/database.ts"

interface Column {
  readonly name: string
  readonly type: string
  readonly of: (line: Line) => string | number | boolean | null
}

export const lineColumns: ReadonlyArray<Column> = [
  ...projectedFields.map((field) => ({
    name: lineFields[field].column,
    type: lineFields[field].type,
    of: field === "bonusTypeName" ? (line: Line) => line.bonusTypeName ?? "" : (line: Line) => line[field]
  })),
  { name: "deduction_kind", type: "text", of: deductionKind },
  { name: "is_compensation", type: "boolean", of: isCompensation }
]

export const columnList = (prefix = ""): string => lineColumns.map(({ name }) => prefix + name).join(", ")

const needsEscape = /["\\]/u

const element = (value: ReturnType<Column["of"]>, type: string): string | number | boolean => {
  if (value === null) return "NULL"
  if (type !== "text" || typeof value !== "string") return value
  return `"${needsEscape.test(value) ? value.replace(/["\\]/gu, "\\$&") : value}"`
}

/** One column of a batch, as the UTF-8 text between the braces of an array. */
class ColumnText {
  readonly column: Column
  #bytes = Buffer.alloc(0)
  #length = 0

  constructor(column: Column) {
    this.column = column
  }

  add(lines: ReadonlyArray<Line>): void {
    const { of, type } = this.column
    const text = (this.#length === 0 ? "" : ",") + lines.map((line) => element(of(line), type)).join(",")
    const atMost = this.#length + text.length * 3
    if (atMost > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], atMost * 2)
    this.#length += this.#bytes.write(text, this.#length)
  }

  clear(): void {
    this.#length = 0
  }

  unnested(sql: Database["Service"]): Statement.Fragment {
    const text = sql`convert_from(${this.#bytes.subarray(0, this.#length)}, 'UTF8')`
    return sql`unnest(('{' || ${text} || '}')::${sql.literal(this.column.type)}[]) AS ${sql(this.column.name)}`
  }
}

/**
 * Lines on their way to PostgreSQL. They wait as bytes, in buffers that can be used again: as objects or strings
 * they would outlive the young heap, and a page would leave twice its size there as garbage.
 */
export class LineBatch {
  readonly #columns = lineColumns.map((column) => new ColumnText(column))
  readonly ids = new Set<string | null>()
  size = 0

  add(lines: ReadonlyArray<Line>): this {
    if (lines.length === 0) return this
    this.size += lines.length
    for (const line of lines) this.ids.add(line.rrdId)
    for (const column of this.#columns) column.add(lines)
    return this
  }

  clear(): this {
    this.size = 0
    this.ids.clear()
    for (const column of this.#columns) column.clear()
    return this
  }

  idArray(): string {
    return `{${[...this.ids].join(",")}}`
  }

  /** A select list. There the arrays are read side by side; in FROM each would first be copied into a table. */
  unnested(sql: Database["Service"]): Statement.Fragment {
    return sql.csv(this.#columns.map((column) => column.unnested(sql)))
  }
}
