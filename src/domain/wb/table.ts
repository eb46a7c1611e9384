/* oxlint-disable typescript/no-unsafe-type-assertion -- TypeScript cannot follow keys through a filter or a loop. */
import { Record, type Schema } from "effect"

// Queries on the two tables, `lineFields` and `figureTable`. Unlike `Record.filter` and `Record.map`, they keep each
// row's name and type.

type Table = Readonly<Record<string, object>>

type Rows<T, Shape> = { readonly [Name in keyof T as T[Name] extends Shape ? Name : never]: T[Name] }

export const rowsWith = <T extends Table, const Key extends string>(
  table: T,
  key: Key
): Rows<T, Record<Key, unknown>> => Record.filter(table, (row) => key in row) as Rows<T, Record<Key, unknown>>

export const rowsWhere = <T extends Table, const Key extends string, const Value>(
  table: T,
  key: Key,
  value: Value
): Rows<T, Record<Key, Value>> =>
  Record.filter(table, (row) => Reflect.get(row, key) === value) as Rows<T, Record<Key, Value>>

type Schemas<T extends Readonly<Record<string, { readonly schema: Schema.Top }>>> = {
  readonly [Name in keyof T]: T[Name]["schema"]
}

export const schemasOf = <T extends Readonly<Record<string, { readonly schema: Schema.Top }>>>(table: T): Schemas<T> =>
  Record.map(table, ({ schema }) => schema) as Schemas<T>

export const recordOf = <Name extends string, Value>(
  names: ReadonlyArray<Name>,
  valueOf: (name: Name) => Value
): Record<Name, Value> => Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>
