import { Result } from "effect"
import { agree, sumMovements } from "../../domain/ledger/amounts.ts"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { isOffBalanceCode } from "./account-label.ts"
import { dropForeignCodes, refuseCodesTurnedDates, restoreNumericCodes } from "./accounts.ts"
import { type Entry, readEntries } from "./entries.ts"
import { type Item, readItems } from "./items.ts"
import type { Forest, Node } from "./node.ts"
import { joinPeriods } from "./period-rows.ts"
import type { Printout } from "./printouts.ts"
import { splitSections, withUnnamedTotal } from "./sections.ts"
import type { Title } from "./title.ts"
import { buildTree } from "./tree.ts"

export interface Table {
  readonly inBalance: Forest
  readonly offBalance: Forest
  readonly total: Item | undefined
  /** Rows whose codes had lost their zeros. */
  readonly restoredCodes: ReadonlyArray<Entry>
}

const hasOffBalanceCode = ({ entry }: Item): boolean => isOffBalanceCode(entry.account?.code ?? "0")

export interface Parts {
  readonly main: ReadonlyArray<Item>
  readonly total: Item | undefined
  readonly afterTotal: ReadonlyArray<Item>
}

/** Below details, a last row with no label may be one of them. It is the total if it adds up the rest. */
const splitAtUnnamedTotal = (items: ReadonlyArray<Item>, levels: number): Parts => {
  const at = items.findLastIndex((item) => !hasOffBalanceCode(item) && item.entry.role !== "heading")
  const [main, total] = [items.slice(0, at), items[at]]
  const isTotal =
    total?.entry.label === "" &&
    total.entry.row.level === 0 &&
    (main.every(({ entry }) => entry.account) ||
      agree(total.movement, sumMovements(buildTree(main, total.movement, levels))))
  return isTotal ? { main, total, afterTotal: items.slice(at + 1) } : { main: items, total: undefined, afterTotal: [] }
}

export const readParts = (
  report: Printout,
  entries: ReadonlyArray<Entry>,
  scale: number,
  levels: number
): Result.Result<Parts, ReadFailure> => {
  const { main, total, afterTotal } = splitSections(entries, report.header)
  const joined = (items: ReadonlyArray<Item>): ReadonlyArray<Item> => joinPeriods(items, report.header, levels)
  return Result.map(readItems(report, total ? [...main, total, ...afterTotal] : main, scale), (items) =>
    total
      ? {
          main: joined(items.slice(0, main.length)),
          total: items[main.length],
          afterTotal: joined(items.slice(main.length + 1))
        }
      : splitAtUnnamedTotal(joined(items), levels)
  )
}

export const readTable = (report: Printout, title: Title, levels: number): Result.Result<Table, ReadFailure> =>
  Result.gen(function* () {
    const entries = withUnnamedTotal(readEntries(report), report.header)
    yield* refuseCodesTurnedDates(report, entries, title.account)
    const restored = restoreNumericCodes(report, entries)
    dropForeignCodes(entries, title.account)
    const { main, total, afterTotal } = yield* readParts(report, entries, title.scale, levels)
    const roots = buildTree(main, total?.movement, levels)

    // Off-balance accounts above the total, or with none printed, are known by their codes, unless the total has them.
    const isAllInBalance =
      title.isByAccount ||
      roots.every(({ item }) => hasOffBalanceCode(item)) ||
      (total && agree(total.movement, sumMovements(roots)))
    const isOffBalance = (root: Node): boolean => !isAllInBalance && hasOffBalanceCode(root.item)
    return {
      inBalance: roots.filter((root) => !isOffBalance(root)),
      offBalance: [...roots.filter(isOffBalance), ...buildTree(afterTotal, undefined, levels)],
      total,
      restoredCodes: restored.filter(({ account }) => account !== undefined)
    }
  })
