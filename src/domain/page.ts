import { Schema } from "effect"

export const DEFAULT_PAGE_SIZE = 100

export const pageQuery = {
  limit: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 1000 }))),
  cursor: Schema.optionalKey(
    Schema.String.check(Schema.isPattern(/^\d{1,18}$/u, { expected: "the next_cursor of an earlier page" }))
  )
}
export type PageQuery = Schema.Struct.Type<typeof pageQuery>

export interface Page<Item> {
  readonly items: ReadonlyArray<Item>
  readonly next_cursor: string | null
}

export const Page = <Item extends Schema.Top>(
  item: Item
): Schema.Struct<{ items: Schema.$Array<Item>; next_cursor: Schema.NullOr<Schema.String> }> =>
  Schema.Struct({ items: Schema.Array(item), next_cursor: Schema.NullOr(Schema.String) })

/** One page of a list that is worked out whole. Its cursor counts the items before it. */
export const pageOfList = <Item>(
  all: ReadonlyArray<Item>,
  { limit = DEFAULT_PAGE_SIZE, cursor }: PageQuery
): Page<Item> => {
  const start = Number(cursor ?? 0)
  const end = start + limit
  return { items: all.slice(start, end), next_cursor: end < all.length ? String(end) : null }
}
