import { Schema } from "effect"

/** Where things lie in a backup, which is a gzipped tar. The first two have the same names in the data folder. */
export const OBJECTS = "objects"
export const SECRET_KEY = "secret-key"
export const MANIFEST = "manifest.json"
export const TABLES = "tables"

const Identifier = Schema.String.check(Schema.isPattern(/^\w+$/u))

export const DatabaseCopy = Schema.Struct({
  tables: Schema.Array(Schema.Struct({ name: Identifier, rows: Schema.Int })),
  sequences: Schema.Array(Schema.Struct({ name: Identifier, value: Schema.String }))
})
export type DatabaseCopy = typeof DatabaseCopy.Type

export const Manifest = Schema.Struct({
  format: Schema.Literal(1),
  release: Schema.String,
  /** The migration steps that the rows were written under. */
  steps: Schema.Array(Schema.String),
  ...DatabaseCopy.fields,
  objects: Schema.Int
})
export type Manifest = typeof Manifest.Type
