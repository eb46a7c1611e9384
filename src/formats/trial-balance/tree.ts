import { agree, isBlank, type Movement, sumMovements } from "../../domain/ledger/amounts.ts"
import { surelyContains } from "./code-nesting.ts"
import type { Item } from "./items.ts"
import { nestByCodes, nestUnderSubtotals, subtotalsFollowChildren } from "./nest-by-codes.ts"
import { nestBySums } from "./nest-by-sums.ts"
import { addsUp, flatten, type Forest, nestByDepth, type Node } from "./node.ts"
import { readingsOfSubtotals, readsAsCompany } from "./subtotal-names.ts"

export const varies = (items: ReadonlyArray<Item>, depthOf: (item: Item) => number): boolean =>
  new Set(items.map(depthOf)).size > 1

export const outlineLevel = ({ entry }: Item): number => entry.row.level
export const indent = ({ entry }: Item): number => entry.indent

export const faultsOf = (forest: Forest, total: Movement | undefined): number =>
  flatten(forest).filter((node) => !addsUp(node)).length +
  (total === undefined || agree(total, sumMovements(forest)) ? 0 : 1)

const parentsOf = (forest: Forest): Forest => flatten(forest).filter(({ children }) => children.length > 0)

/** Stray spaces make parents of rows that are none, so hardly any of those add up. */
const mostParentsAddUp = (forest: Forest): boolean => {
  const parents = parentsOf(forest)
  return parents.filter(addsUp).length * 2 > parents.length
}

const hasSubaccounts = ({ item, children }: Node): boolean => {
  const code = item.entry.account?.code
  return code !== undefined && children.some((child) => surelyContains(code, child.item.entry.account?.code ?? ""))
}

/** The rows that the file's own levels, or their codes, show to be parents, and whose sums bear it out. */
const provenParents = (
  outlined: Forest | undefined,
  indented: Forest | undefined,
  coded: Forest
): ReadonlySet<Item> => {
  const byIndents = parentsOf(indented ?? [])
  // One stray space before a row that equals the row above it proves nothing.
  const areIndentsLevels = byIndents.every(addsUp) && byIndents.flatMap(({ children }) => children).length > 1
  // Where some sums fail, a contract called `15` may have passed for an account and taken the rows below it.
  const accounts = parentsOf(coded).filter(({ item }) => item.entry.account)
  const byCodes = accounts.every(addsUp) ? accounts : accounts.filter(hasSubaccounts)
  const parents = [...parentsOf(outlined ?? []), ...(areIndentsLevels ? byIndents : []), ...byCodes]
  return new Set(parents.filter((node) => addsUp(node) && !isBlank(node.movement)).map(({ item }) => item))
}

/**
 * The report's tree, by the first evidence under which every sum holds: outline levels, indents, codes, sums alone.
 * If none does, the file has a real error, and its own levels are kept. `levels` is how many the header lists as details.
 */
const nest = (items: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Forest => {
  const sumsHold = (forest: Forest): boolean => faultsOf(forest, total) === 0

  const outlined = varies(items, outlineLevel) ? nestByDepth(items, outlineLevel) : undefined
  if (outlined && (total === undefined || sumsHold(outlined))) return outlined
  const indented = varies(items, indent) ? nestByDepth(items, indent) : undefined
  if (indented && outlined === undefined && sumsHold(indented)) return indented
  const coded = nestByCodes(items, total, levels)

  // A total that counts parents and children alike is met by taking the tree apart, and every amount would count twice.
  const proven = provenParents(outlined, indented, coded)
  const fits = (forest: Forest): boolean =>
    sumsHold(forest) && !flatten(forest).some(({ item, children }) => children.length === 0 && proven.has(item))
  if (indented && fits(indented)) return indented
  if (fits(coded)) return coded
  const summed = total && nestBySums(items, total, levels + 1)
  if (summed && fits(summed)) return summed
  const trustsIndents = indented && (mostParentsAddUp(indented) || faultsOf(indented, total) <= faultsOf(coded, total))
  return outlined ?? (trustsIndents ? indented : coded)
}

export const asLine = (item: Item): Item =>
  item.entry.role === "line" ? item : { ...item, entry: { ...item.entry, role: "line" } }

/** How far a tree is from the even one that 1C prints: the leaves that miss the header's last level of detail. */
const unevennessOf = (forest: Forest, levels: number): number => {
  const depthsBelow = (nodes: Forest, above: number): ReadonlyArray<number> =>
    nodes.flatMap(({ item, children }) => {
      const depth = item.entry.account && above === 0 ? 0 : above + 1
      return children.length === 0 ? [depth] : depthsBelow(children, depth)
    })
  const depths = depthsBelow(forest, 0).filter((depth) => depth > 0)
  return levels > 0 ? depths.filter((depth) => depth !== levels).length : Math.max(new Set(depths).size - 1, 0)
}

/**
 * Two kinds of row are settled by the sums. «Итого Плюс ООО» reads as a subtotal, and may be a name. A row with no
 * label may be a detail left empty, or the quantity or currency amount of the row above it.
 */
export const buildTree = (all: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Forest => {
  const rows = all.filter(({ entry }) => entry.role !== "heading")
  if (subtotalsFollowChildren(rows)) return nestUnderSubtotals(rows)
  const lines = rows.filter(({ entry }) => entry.role === "line")
  if (total !== undefined && rows.length > lines.length) {
    const outlined = nestByDepth(rows.map(asLine), outlineLevel)
    if (faultsOf(outlined, total) === 0) return outlined
  }

  // Without the row of a name that has one contract the sums hold too, but the contract would pass for the name.
  const forests: Array<Forest> = []
  for (const reading of readingsOfSubtotals(rows)) {
    const forest = nest(reading.map(asLine), total, levels)
    const isBeyondDoubt = (): boolean =>
      rows.length === lines.length ||
      reading.some(({ entry }) => entry.role !== "line" && readsAsCompany(entry.label)) ||
      unevennessOf(forest, levels) === 0
    if (faultsOf(forest, total) === 0 && isBeyondDoubt()) return forest
    forests.push(forest)
  }
  const [likeliest = []] = forests
  const [best] = forests
    .filter((forest) => faultsOf(forest, total) === 0)
    .toSorted((a, b) => unevennessOf(a, levels) - unevennessOf(b, levels))
  if (best !== undefined || total === undefined) return best ?? likeliest

  const labelled = lines.filter(({ entry }) => entry.label !== "")
  const withoutUnlabelled = labelled.length < lines.length ? nest(labelled, total, levels) : undefined
  return withoutUnlabelled && faultsOf(withoutUnlabelled, total) === 0 ? withoutUnlabelled : likeliest
}
