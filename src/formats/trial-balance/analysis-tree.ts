// The tree of «Анализ субконто», whose accounts may stand at any level and be printed many times over.
import { isBlank, minusMovement, type Movement } from "../../domain/ledger/amounts.ts"
import { isBelow } from "../../domain/ledger/chart.ts"
import { mayContain } from "./code-nesting.ts"
import { isOptionalDimension } from "./dimensions.ts"
import { ACCOUNT } from "./header.ts"
import type { Item } from "./items.ts"
import { asGuess, type Forest, nestByDepth } from "./node.ts"
import { asLine, buildTree, faultsOf, indent, outlineLevel, varies } from "./tree.ts"

const STEPS_PER_ROW = 30
const STEPS_PER_ROW_FOR_RIVAL = 5
const STEPS_AT_LEAST = 5000

/** A parent whose children are being read, and what they have yet to add up to. */
interface Open {
  readonly remaining: Movement
  readonly depth: number
  /** Its position among the report's levels. */
  readonly level: number
  readonly account: string | undefined
  readonly above: Open | undefined
}

/** A reading of the rows before `index`. `depth` is that of the last of them. */
interface Reading {
  readonly index: number
  readonly depth: number
  readonly open: Open | undefined
  readonly hasBlankLeaf: boolean
}

const codeOf = (item: Item | undefined): string | undefined => item?.entry.account?.code

/**
 * For a file with no levels. Reads the rows from the top down, each as the next level below its parent, and closes a
 * parent once its children add up. Further children may cancel each other, so a closing can be taken back.
 */
const nestByLevels = (
  items: ReadonlyArray<Item>,
  levels: ReadonlyArray<string>,
  skips: boolean
): Forest | undefined => {
  const accountLevel = levels.findIndex((level) => ACCOUNT.test(level))
  const levelsFrom = (level: number): ReadonlyArray<number> =>
    skips && isOptionalDimension(levels[level] ?? "") ? [level, ...levelsFrom(level + 1)] : [level]
  const levelsOf = (item: Item, parent: Open | undefined): ReadonlyArray<number> => {
    const code = codeOf(item)
    if (parent?.account !== undefined && code !== undefined && mayContain(parent.account, code)) return [accountLevel]
    return levelsFrom((parent?.level ?? -1) + 1).filter(
      (level) => level < levels.length && (level !== accountLevel || code !== undefined)
    )
  }

  /** The ways to read one more row, the likeliest first. */
  function* readingsOf(item: Item, { index, open, hasBlankLeaf }: Reading): Generator<Reading> {
    const parent = open && { ...open, remaining: minusMovement(open.remaining, item.movement) }
    const next = { index: index + 1, depth: (open?.depth ?? 0) + 1, hasBlankLeaf }
    for (const level of levelsOf(item, open)) {
      const account = level === accountLevel ? codeOf(item) : undefined
      // The Kazakh chart nests by dots too.
      const hasSubaccount = account !== undefined && isBelow("KZ", codeOf(items[index + 1]) ?? "", account)
      const mayHaveSubaccount = account !== undefined && mayContain(account, codeOf(items[index + 1]) ?? "")
      if (level < levels.length - 1 || mayHaveSubaccount) {
        yield { ...next, open: { remaining: item.movement, depth: next.depth, level, account, above: parent } }
      }
      // An account that is not kept by counterparty has nothing below it.
      const mayBeLeaf = levelsFrom(level + 1).includes(levels.length) || (skips && account !== undefined)
      if (hasSubaccount || !mayBeLeaf) continue
      const stillOpen: Array<Open | undefined> = [parent]
      for (let one = parent; one !== undefined && isBlank(one.remaining); one = one.above) stillOpen.unshift(one.above)
      for (const one of stillOpen) yield { ...next, open: one, hasBlankLeaf: hasBlankLeaf || isBlank(item.movement) }
    }
  }

  const depths: Array<number> = []
  const readings: Array<Reading> = [{ index: 0, depth: 0, open: undefined, hasBlankLeaf: false }]
  let steps = STEPS_AT_LEAST + STEPS_PER_ROW * items.length
  let tree: Forest | undefined
  for (let reading = readings.pop(); reading !== undefined && steps > 0; reading = readings.pop(), steps--) {
    depths[reading.index] = reading.depth
    const item = items[reading.index]
    if (item !== undefined) readings.push(...[...readingsOf(item, reading)].reverse())
    else if (reading.open === undefined) {
      // 1C prints no blank leaves, so a tree that has one is no rival.
      if (tree !== undefined && !reading.hasBlankLeaf) return asGuess(tree)
      if (tree === undefined) steps = Math.min(steps, STEPS_AT_LEAST + STEPS_PER_ROW_FOR_RIVAL * items.length)
      tree ??= nestByDepth(items, (_, at) => depths[at + 1] ?? 0)
    }
  }
  return tree
}

/** «Итого Плюс ООО» reads as a subtotal and may be a name, so each kind of evidence is tried with such rows and without. */
function* treesOf(rows: ReadonlyArray<Item>, levels: ReadonlyArray<string>): Generator<Forest | undefined> {
  const lines = rows.filter(({ entry }) => entry.role === "line")
  const readings = lines.length < rows.length ? [rows.map(asLine), lines] : [rows]
  for (const depthOf of [outlineLevel, indent]) {
    for (const items of readings) if (varies(items, depthOf)) yield nestByDepth(items, depthOf)
  }
  if (varies(rows, outlineLevel)) return
  for (const skips of [false, true]) for (const items of readings) yield nestByLevels(items, levels, skips)
}

/** By the first evidence under which every sum holds. If none does, the file has an error, and its own levels are kept. */
export const buildAnalysisTree = (
  all: ReadonlyArray<Item>,
  total: Movement | undefined,
  levels: ReadonlyArray<string>
): Forest => {
  const rows = all.filter(({ entry }) => entry.role !== "heading")
  for (const tree of treesOf(rows, levels)) if (tree !== undefined && faultsOf(tree, total) === 0) return tree
  const depthOf = [outlineLevel, indent].find((depth) => varies(rows, depth))
  return depthOf ? nestByDepth(rows.map(asLine), depthOf) : asGuess(buildTree(rows, total, levels.length - 1))
}
