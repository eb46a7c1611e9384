import { agree, isBlank, type Movement, movementParts, sumMovements } from "../../domain/ledger/amounts.ts"
import { isSubtotalOf, mayContain, surelyContains } from "./code-nesting.ts"
import type { Item } from "./items.ts"
import { nestBySums } from "./nest-by-sums.ts"
import { type Forest, type Node, nodeOf } from "./node.ts"

const codeOf = (item: Item | undefined): string | undefined => item?.entry.account?.code

/** Takes from the end of `stack` while `belongs`, in the order of taking. */
const takeWhile = (stack: Array<Node>, belongs: (node: Node) => boolean): Array<Node> =>
  stack.splice(stack.findLastIndex((node) => !belongs(node)) + 1).reverse()

/** One mistyped cell should be reported, and not take the tree apart. */
const mostlyAgree = (a: Movement, b: Movement): boolean =>
  agree(a, b) || movementParts.filter((part) => a[part] !== 0n && a[part] === b[part]).length >= 2

/** For a file with no levels: accounts nest by their codes, and the details under each account by their sums. */
export const nestByCodes = (items: ReadonlyArray<Item>, total: Movement | undefined, levels: number): Forest => {
  const stack: Array<Node> = []
  let details: Array<Item> = []
  for (const item of items.toReversed()) {
    const code = codeOf(item)
    if (code === undefined) {
      details.push(item)
      continue
    }
    // Words with no amounts, and nothing else under an account, are a note or a page's heading.
    const areDetailsBlank = details.every(({ movement }) => isBlank(movement))
    if (areDetailsBlank && !isBlank(item.movement)) details = []
    const below = takeWhile(stack, (node) => mayContain(code, codeOf(node.item) ?? ""))
    const isParent =
      below.some((node) => surelyContains(code, codeOf(node.item) ?? "")) ||
      (details.length === 0 && mostlyAgree(item.movement, sumMovements(below)))
    if (!isParent) for (const node of below.toReversed()) stack.push(node)
    stack.push(nodeOf(item, [...nestBySums(details.reverse(), item.movement, levels), ...(isParent ? below : [])]))
    details = []
  }
  return [...nestBySums(details.reverse(), stack.length === 0 ? total : undefined, levels), ...stack.reverse()]
}

/** Whether the table has the bank layout, which prints each subtotal below its accounts. */
export const subtotalsFollowChildren = (items: ReadonlyArray<Item>): boolean => {
  const codes = items.map(codeOf).filter((code) => code !== undefined)
  const afterChild = codes.filter((code, at) => isSubtotalOf(code, codes[at - 1]))
  const beforeChild = codes.filter((code, at) => isSubtotalOf(code, codes[at + 1]))
  return afterChild.length > beforeChild.length
}

/** An account takes the accounts above it that its code starts; «По классу» takes all since the last such row. */
export const nestUnderSubtotals = (items: ReadonlyArray<Item>): Forest => {
  const stack: Array<Node> = []
  const isSubtotal = (node: Node): boolean => node.item.entry.role !== "line"
  for (const item of items) {
    const children = takeWhile(stack, (node) =>
      item.entry.role === "line" ? isSubtotalOf(codeOf(item), codeOf(node.item)) : !isSubtotal(node)
    )
    // A subtotal of subtotals would count them twice.
    if (item.entry.role === "line" || children.length > 0) stack.push(nodeOf(item, children.reverse()))
  }
  return stack
}
