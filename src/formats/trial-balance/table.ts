import { Result } from "effect"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { isOffBalanceCode } from "./account-label.ts"
import { dropForeignCodes, restoreNumericCodes } from "./accounts.ts"
import { type Entry, readEntries } from "./entries.ts"
import { agree, NO_MOVEMENT, sumMovements } from "./figures.ts"
import { type Item, readItems } from "./items.ts"
import type { Forest, Node } from "./node.ts"
import type { Report } from "./reports.ts"
import { splitSections } from "./sections.ts"
import type { Title } from "./title.ts"
import { buildTree } from "./tree.ts"

export interface Table {
  readonly inBalance: Forest
  readonly offBalance: Forest
  readonly total: Item | undefined
  /** Rows whose codes had lost their zeros. */
  readonly restoredCodes: ReadonlyArray<Entry>
}

/** 1C 7.7 prints no word on its total row. It is the total if it adds up the rest, or comes after accounts alone. */
const unnamedTotal = (items: ReadonlyArray<Item>, levels: number): Item | undefined => {
  const last = items.at(-1)
  if (last === undefined || last.entry.label !== "" || last.entry.row.level > 0 || agree(last.movement, NO_MOVEMENT))
    return undefined
  const rest = items.slice(0, -1)
  const isTotal =
    rest.every(({ entry }) => entry.account) ||
    agree(last.movement, sumMovements(buildTree(rest, last.movement, levels)))
  return isTotal ? last : undefined
}

const hasOffBalanceCode = ({ item }: Node): boolean => isOffBalanceCode(item.entry.account?.code ?? "0")

export const readTable = (report: Report, title: Title, levels: number): Result.Result<Table, ReadFailure> =>
  Result.gen(function* () {
    const entries = readEntries(report)
    const restored = yield* restoreNumericCodes(report, entries, title.account)
    dropForeignCodes(entries, title.account)
    const sections = splitSections(entries, report.header)

    const items = yield* readItems(
      report,
      [...sections.main, ...sections.afterTotal, ...(sections.total ? [sections.total] : [])],
      title.scale
    )
    const main = items.slice(0, sections.main.length)
    const total = sections.total ? items.at(-1) : unnamedTotal(main, levels)
    const roots = buildTree(
      main.filter((item) => item !== total),
      total?.movement,
      levels
    )
    const afterTotal = buildTree(items.slice(main.length, main.length + sections.afterTotal.length), undefined, levels)

    // Off-balance accounts above the total, or with none printed, are known by their codes, unless the total has them.
    const isAllInBalance =
      title.isByAccount || roots.every(hasOffBalanceCode) || (total && agree(total.movement, sumMovements(roots)))
    const isOffBalance = (root: Node): boolean => !isAllInBalance && hasOffBalanceCode(root)
    return {
      inBalance: roots.filter((root) => !isOffBalance(root)),
      offBalance: [...roots.filter(isOffBalance), ...afterTotal],
      total,
      restoredCodes: restored.filter(({ account }) => account !== undefined)
    }
  })
