import {
  agree,
  isBlank,
  minusMovement,
  type Movement,
  movementParts,
  noMovement,
  plusMovement,
  sumMovements
} from "../../domain/ledger/amounts.ts"
import type { Item } from "./items.ts"
import { asGuess, MAX_DEPTH, nestByDepth, type Node, nodeOf } from "./node.ts"

const STEPS_PER_ROW = 30
const STEPS_PER_ROW_FOR_RIVAL = 5
const STEPS_AT_LEAST = 5000

/** A parent whose children are being read, and what they have yet to add up to. */
interface Open {
  readonly remaining: Movement
  readonly depth: number
  readonly above: Open | undefined
}

/** The depths, from 1, at which a leaf may be. */
interface Shape {
  readonly shallowest: number
  readonly deepest: number
}

interface Search {
  /** The first tree that adds up. */
  readonly tree: Array<Node> | undefined
  /** Whether a second one does. 1C prints no blank leaves, so a tree that has one is no rival. */
  readonly hasRival: boolean
  /** False if the search ran out of steps. */
  readonly isComplete: boolean
}

interface Choice {
  readonly index: number
  readonly open: Open | undefined
  readonly hasBlankLeaf: boolean
  /** The row at `index` has been tried as a parent. */
  readonly asLeaf?: boolean
}

/**
 * Reads the rows from the top down. A parent closes as soon as its children add up. Further children may cancel each
 * other, so each closing is a choice that can be taken back, as is taking a row for a parent where it may be a leaf.
 */
const search = (items: ReadonlyArray<Item>, { shallowest, deepest }: Shape, total?: Movement): Search => {
  const reversals = (side: "debit" | "credit"): bigint =>
    items.reduce((sum, { movement }) => (movement[side] < 0n ? sum + movement[side] : sum), 0n)
  const floor = { debit: reversals("debit"), credit: reversals("credit") }
  const top = total && { remaining: total, depth: 0, above: undefined }
  const depths: Array<number> = []
  const choices: Array<Choice> = [{ index: 0, open: top, hasBlankLeaf: false }]
  let steps = STEPS_AT_LEAST + STEPS_PER_ROW * items.length
  let tree: Array<Node> | undefined

  for (let choice = choices.pop(); choice !== undefined; choice = choices.pop()) {
    if (steps <= 0) return { tree, hasRival: false, isComplete: false }
    let { index, open, hasBlankLeaf, asLeaf = false } = choice
    for (let item = items[index]; item !== undefined; item = items[++index], steps--, asLeaf = false) {
      const depth = (open?.depth ?? 0) + 1
      const isParent = depth < deepest && !asLeaf
      if (isParent && depth >= shallowest) choices.push({ index, open, hasBlankLeaf, asLeaf: true })
      open &&= { ...open, remaining: minusMovement(open.remaining, item.movement) }
      if (open && (open.remaining.debit < floor.debit || open.remaining.credit < floor.credit)) break
      depths[index] = depth
      if (isParent) {
        open = { remaining: item.movement, depth, above: open }
        continue
      }
      hasBlankLeaf ||= isBlank(item.movement)
      for (; open && open.depth > 0 && isBlank(open.remaining); open = open.above)
        choices.push({ index: index + 1, open, hasBlankLeaf })
    }
    const isClosed = open === undefined || (open.depth === 0 && isBlank(open.remaining))
    if (index < items.length || !isClosed) continue
    if (tree !== undefined && !hasBlankLeaf) return { tree, hasRival: true, isComplete: true }
    if (tree === undefined) steps = Math.min(steps, STEPS_AT_LEAST + STEPS_PER_ROW_FOR_RIVAL * items.length)
    tree ??= nestByDepth(items, (_, at) => depths[at] ?? 0)
  }
  return { tree, hasRival: false, isComplete: true }
}

/** Every branch has the same height, as 1C prints it. */
const evenShape = (height: number): Shape => ({ shallowest: height, deepest: height })

const keyOf = ({ opening, debit, credit, closing }: Movement): string => `${opening} ${debit} ${credit} ${closing}`

/** For uneven trees, from the bottom up: a row takes the fewest rows below it that add up to it. */
const nestGreedily = (items: ReadonlyArray<Item>, maxHeight: number): Array<Node> => {
  const stack: Array<{ readonly node: Node; readonly height: number; readonly sumBelow: Movement }> = []
  const positions = new Map<string, Array<number>>()
  let sum = noMovement
  for (const item of items.toReversed()) {
    const from = positions.get(keyOf(minusMovement(sum, item.movement)))?.at(-1) ?? stack.length
    const fits = stack.findLastIndex(({ height }, at) => at < from || height >= maxHeight) < from
    const taken = fits ? stack.splice(from).reverse() : []
    for (const { sumBelow } of taken) positions.get(keyOf(sumBelow))?.pop()
    const sumBelow = taken.at(-1)?.sumBelow ?? sum
    const key = keyOf(sumBelow)
    const withSameSum = positions.get(key) ?? []
    withSameSum.push(stack.length)
    positions.set(key, withSameSum)
    const height = taken.reduce((most, child) => Math.max(most, child.height), 0) + 1
    const children = taken.map(({ node }) => node)
    stack.push({ node: nodeOf(item, children), height, sumBelow })
    sum = plusMovement(sumBelow, item.movement)
  }
  return stack.map(({ node }) => node).reverse()
}

/** In an even tree each level adds up to the total, so all the rows together are the total times the height. */
export const heightOf = (items: ReadonlyArray<Item>, total: Movement): number | undefined => {
  const all = sumMovements(items)
  const part = movementParts.find((name) => total[name] !== 0n)
  if (part === undefined) return undefined
  const height = all[part] / total[part]
  const fits = height > 0n && height < MAX_DEPTH && movementParts.every((name) => all[name] === total[name] * height)
  return fits ? Number(height) : undefined
}

const guessedIf = (isGuess: boolean, roots: Array<Node>): Array<Node> => (isGuess ? asGuess(roots) : roots)

/**
 * Rebuilds a tree from which rows sum to which. `levels` is how many the header lists, or 0. The tree is a guess unless
 * it is the only even one or, where no even one adds up, the only one of any shape.
 */
export const nestBySums = (items: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Array<Node> => {
  if (items.length === 0) return []
  const reachesTotal = (roots: ReadonlyArray<Node>): boolean => total === undefined || agree(sumMovements(roots), total)
  const listedHeight = Math.max(levels, 1)
  const height = (total && heightOf(items, total)) ?? listedHeight
  const even = search(items, evenShape(height))
  if (even.tree && reachesTotal(even.tree)) {
    // A total that adds parents and children alike makes a flat list of a tree.
    const mayBeTaller = height === 1 && levels > 1 && search(items, evenShape(levels)).tree !== undefined
    return guessedIf(even.hasRival || mayBeTaller, even.tree)
  }
  if (total !== undefined) {
    const tallest = nestGreedily(items, MAX_DEPTH / 2)
    if (reachesTotal(tallest)) {
      const { hasRival, isComplete } = search(items, { shallowest: 1, deepest: MAX_DEPTH / 2 }, total)
      return guessedIf(hasRival || !isComplete, tallest)
    }
    const { tree } = search(items, { shallowest: 1, deepest: listedHeight }, total)
    if (tree) return asGuess(tree)
  }
  return even.tree ?? guessedIf(levels > 1, nestGreedily(items, listedHeight))
}
