import type { Amounts } from "../../src/domain/ledger/amounts.ts"

/** A line of a trial balance. In a list of them, a parent comes before its children. */
export interface TreeRow {
  readonly key: string
  readonly parent: string | null
  readonly code: string
  readonly name: string
  readonly amounts: Amounts
}

export interface ShownRow extends TreeRow {
  readonly depth: number
}

const simplified = (text: string): string => text.toLowerCase().replaceAll("ё", "е")

/** The rows that match, with everything under them and the way to them. */
export const searchRows = (rows: ReadonlyArray<TreeRow>, search: string): ReadonlyArray<TreeRow> => {
  const wanted = simplified(search.trim())
  if (wanted === "") return rows
  const kept = new Set<string | null>()
  for (const { key, parent, code, name } of rows) {
    if (kept.has(parent) || simplified(`${code} ${name}`).includes(wanted)) kept.add(key)
  }
  for (const { key, parent } of rows.toReversed()) if (kept.has(key)) kept.add(parent)
  return rows.filter(({ key }) => kept.has(key))
}

export const unfoldedRows = (rows: ReadonlyArray<TreeRow>, folded: ReadonlySet<string>): Array<ShownRow> => {
  const childDepths = new Map<string | null, number>([[null, 0]])
  return rows.flatMap((row) => {
    const depth = childDepths.get(row.parent)
    if (depth === undefined) return []
    if (!folded.has(row.key)) childDepths.set(row.key, depth + 1)
    return [{ ...row, depth }]
  })
}
