import { agree, type Movement, sumMovements } from "./figures.ts"
import type { Item } from "./items.ts"
import { nestByCodes, nestUnderSubtotals, subtotalsFollowChildren } from "./nest-by-codes.ts"
import { nestBySums } from "./nest-by-sums.ts"
import { addsUp, flatten, type Forest, nestByDepth } from "./node.ts"

const varies = (items: ReadonlyArray<Item>, depthOf: (item: Item) => number): boolean =>
  new Set(items.map(depthOf)).size > 1

const outlineLevel = ({ entry }: Item): number => entry.row.level
const indent = ({ entry }: Item): number => entry.indent

const faultsOf = (forest: Forest, total: Movement | undefined): number =>
  flatten(forest).filter((node) => !addsUp(node)).length +
  (total === undefined || agree(total, sumMovements(forest)) ? 0 : 1)

/** Stray spaces make parents of rows that are none, so hardly any of those add up. */
const mostParentsAddUp = (forest: Forest): boolean => {
  const parents = flatten(forest).filter(({ children }) => children.length > 0)
  return parents.filter(addsUp).length * 2 > parents.length
}

/**
 * The report's tree, by the first evidence under which every sum holds: outline levels, indents, codes, sums alone.
 * If none does, the file has a real error, and its own levels stand. `levels` is how many the header lists as details.
 */
const nest = (items: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Forest => {
  const holds = (forest: Forest): boolean => faultsOf(forest, total) === 0

  const outlined = varies(items, outlineLevel) ? nestByDepth(items, outlineLevel) : undefined
  if (outlined && (total === undefined || holds(outlined))) return outlined
  const indented = varies(items, indent) ? nestByDepth(items, indent) : undefined
  if (indented && holds(indented)) return indented
  const coded = nestByCodes(items, total, levels)
  if (holds(coded)) return coded
  const summed = total && nestBySums(items, total, levels + 1)
  if (summed && holds(summed)) return summed
  const trustsIndents = indented && (mostParentsAddUp(indented) || faultsOf(indented, total) <= faultsOf(coded, total))
  return outlined ?? (trustsIndents ? indented : coded)
}

const asLine = (item: Item): Item => ({ ...item, entry: { ...item.entry, role: "line" } })

/**
 * Two kinds of row are settled by the sums alone. «Итого Плюс ООО» reads as a subtotal, and may be a name. A row with
 * no label may be a detail left empty, or the quantity or currency amount of the row above it.
 */
export const buildTree = (all: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Forest => {
  if (subtotalsFollowChildren(all)) return nestUnderSubtotals(all.filter(({ entry }) => entry.role !== "heading"))
  const items = all.filter(({ entry }) => entry.role === "line")
  const withSubtotals = all.filter(({ entry }) => entry.role === "line" || entry.role === "subtotal")
  // Without the row of a name that has one contract, the sums would hold too, and the contract would take its place.
  if (total !== undefined && withSubtotals.length > items.length) {
    const outlined = nestByDepth(withSubtotals.map(asLine), outlineLevel)
    if (faultsOf(outlined, total) === 0) return outlined
  }
  const forest = nest(items, total, levels)
  if (total === undefined || faultsOf(forest, total) === 0) return forest
  const otherReadings = [withSubtotals, items.filter(({ entry }) => entry.label !== "")]
  return (
    otherReadings
      .filter(({ length }) => length !== items.length)
      .map((reading) => nest(reading.map(asLine), total, levels))
      .find((other) => faultsOf(other, total) === 0) ?? forest
  )
}
