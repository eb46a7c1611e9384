import { agree, type Movement, sumMovements } from "../../domain/ledger/amounts.ts"
import type { Item } from "./items.ts"

export interface Node {
  readonly item: Item
  readonly movement: Movement
  readonly children: Array<Node>
  /** Set on the top rows of a tree that the file does not settle. */
  readonly isGuessed?: boolean
}

export type Forest = ReadonlyArray<Node>

/** Deeper than any report, and shallow enough for recursion. */
export const MAX_DEPTH = 32

export const nodeOf = (item: Item, children: Array<Node> = []): Node => ({ item, movement: item.movement, children })

/** Each item goes under the nearest one above it with a smaller depth. */
export const nestByDepth = (
  items: ReadonlyArray<Item>,
  depthOf: (item: Item, index: number) => number
): Array<Node> => {
  const roots: Array<Node> = []
  const open: Array<{ readonly node: Node; readonly depth: number }> = []
  items.forEach((item, index) => {
    const node = nodeOf(item)
    const depth = depthOf(item, index)
    while ((open.at(-1)?.depth ?? -Infinity) >= depth || open.length >= MAX_DEPTH) open.pop()
    const siblings = open.at(-1)?.node.children ?? roots
    siblings.push(node)
    open.push({ node, depth })
  })
  return roots
}

export const asGuess = (roots: Forest): Array<Node> => roots.map((root) => ({ ...root, isGuessed: true }))

export const addsUp = ({ movement, children }: Node): boolean =>
  children.length === 0 || agree(movement, sumMovements(children))

/** Parents before their children. */
export const flatten = (forest: Forest, into: Array<Node> = []): Array<Node> => {
  for (const node of forest) {
    into.push(node)
    flatten(node.children, into)
  }
  return into
}
