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

/**
 * The report's tree, by the first evidence under which every sum holds: outline levels, indents, codes, sums alone.
 * If none does, the file has a real error. Then outline levels stand; indents, which may be stray spaces, must do no
 * worse than codes. `levels` is how many levels of detail the header lists.
 */
export const buildTree = (all: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Forest => {
  if (subtotalsFollowChildren(all)) return nestUnderSubtotals(all.filter(({ entry }) => entry.role !== "heading"))
  const items = all.filter(({ entry }) => entry.role === "line")
  const holds = (forest: Forest | undefined): forest is Forest => forest !== undefined && faultsOf(forest, total) === 0

  const outlined = varies(items, outlineLevel) ? nestByDepth(items, outlineLevel) : undefined
  if (outlined !== undefined && (total === undefined || faultsOf(outlined, total) === 0)) return outlined
  const indented = varies(items, indent) ? nestByDepth(items, indent) : undefined
  if (indented !== undefined && faultsOf(indented, total) === 0) return indented
  const coded = nestByCodes(items, total, levels)
  const faults = faultsOf(coded, total)
  if (faults === 0) return coded
  const summed = total && nestBySums(items, total, levels + 1)
  if (holds(summed)) return summed
  return outlined ?? (indented !== undefined && faultsOf(indented, total) <= faults + 1 ? indented : coded)
}
