import { agree, minus, type Movement, MOVEMENT_PARTS, NO_MOVEMENT, plus, sumMovements } from "./figures.ts"
import type { Item } from "./items.ts"
import { MAX_DEPTH, nestByDepth, type Node, nodeOf } from "./node.ts"

const STEPS_PER_ROW = 30

/** A parent whose children are being read, and what they have yet to add up to. */
interface Open {
  readonly remaining: Movement
  readonly depth: number
  readonly above: Open | undefined
}

/**
 * The tree in which every branch has `height` levels, as 1C prints it, if there is one. A parent closes as soon as its
 * children add up. Further children may cancel each other, so each closing is a choice that can be taken back.
 */
const nestEvenly = (items: ReadonlyArray<Item>, height: number): Array<Node> | undefined => {
  const reversals = (side: "debit" | "credit"): bigint =>
    items.reduce((sum, { movement }) => (movement[side] < 0n ? sum + movement[side] : sum), 0n)
  const floor = { debit: reversals("debit"), credit: reversals("credit") }
  const depths: Array<number> = []
  const choices: Array<{ readonly index: number; readonly open: Open | undefined }> = [{ index: 0, open: undefined }]
  let steps = STEPS_PER_ROW * items.length

  for (let choice = choices.pop(); choice !== undefined && steps > 0; choice = choices.pop()) {
    let { index, open } = choice
    for (let item = items[index]; item !== undefined; item = items[++index], steps--) {
      open &&= { ...open, remaining: minus(open.remaining, item.movement) }
      if (open && (open.remaining.debit < floor.debit || open.remaining.credit < floor.credit)) break
      const depth = (open?.depth ?? 0) + 1
      depths[index] = depth
      if (depth < height) open = { remaining: item.movement, depth, above: open }
      else
        for (; open && agree(open.remaining, NO_MOVEMENT); open = open.above) choices.push({ index: index + 1, open })
    }
    if (index === items.length && open === undefined) return nestByDepth(items, (_, at) => depths[at] ?? 0)
  }
  return undefined
}

const keyOf = ({ opening, debit, credit, closing }: Movement): string => `${opening} ${debit} ${credit} ${closing}`

/** For uneven trees, from the bottom up: a row takes the fewest rows below it that add up to it. */
const nestGreedily = (items: ReadonlyArray<Item>, maxHeight: number): Array<Node> => {
  const stack: Array<{ readonly node: Node; readonly height: number; readonly sumBelow: Movement }> = []
  const positions = new Map<string, Array<number>>()
  let sum = NO_MOVEMENT
  for (const item of items.toReversed()) {
    const from = positions.get(keyOf(minus(sum, item.movement)))?.at(-1) ?? stack.length
    const fits = stack.findLastIndex(({ height }, at) => at < from || height >= maxHeight) < from
    const taken = fits ? stack.splice(from).reverse() : []
    for (const { sumBelow } of taken) positions.get(keyOf(sumBelow))?.pop()
    const sumBelow = taken.at(-1)?.sumBelow ?? sum
    const key = keyOf(sumBelow)
    positions
      .set(key, positions.get(key) ?? [])
      .get(key)
      ?.push(stack.length)
    const height = taken.reduce((most, child) => Math.max(most, child.height), 0) + 1
    stack.push({
      node: nodeOf(
        item,
        taken.map(({ node }) => node)
      ),
      height,
      sumBelow
    })
    sum = plus(sumBelow, item.movement)
  }
  return stack.map(({ node }) => node).reverse()
}

/** In an even tree each level adds up to the total, so all the rows together are the total times the height. */
const heightOf = (items: ReadonlyArray<Item>, total: Movement): number | undefined => {
  const all = sumMovements(items)
  const part = MOVEMENT_PARTS.find((name) => total[name] !== 0n)
  if (part === undefined) return undefined
  const height = all[part] / total[part]
  const fits = height > 0n && height < MAX_DEPTH && MOVEMENT_PARTS.every((name) => all[name] === total[name] * height)
  return fits ? Number(height) : undefined
}

/** Rebuilds a tree from which rows sum to which. `levels` is how many the header lists, or 0. */
export const nestBySums = (items: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Array<Node> => {
  if (items.length === 0) return []
  const reachesTotal = (roots: ReadonlyArray<Node>): boolean => total === undefined || agree(sumMovements(roots), total)
  const even = nestEvenly(items, (total && heightOf(items, total)) ?? Math.max(levels, 1))
  if (even && reachesTotal(even)) return even
  const uneven = total && nestGreedily(items, MAX_DEPTH / 2)
  return uneven && reachesTotal(uneven) ? uneven : (even ?? nestGreedily(items, Math.max(levels, 1)))
}
