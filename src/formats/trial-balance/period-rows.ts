import { addDays } from "../../domain/calendar.ts"
import { type Kopecks, movementOf, sumKopecks } from "../../domain/ledger/amounts.ts"
import { foldedText } from "../spreadsheet/sheet.ts"
import { ACCOUNT, type Header, PERIOD } from "./header.ts"
import type { Item } from "./items.ts"
import { heightOf } from "./nest-by-sums.ts"
import type { Forest, Node } from "./node.ts"
import { readBarePeriod } from "./period-text.ts"
import { MONTH } from "./period-words.ts"
import { buildTree } from "./tree.ts"

const MONTH_OR_QUARTER = new RegExp(
  String.raw`^(?:${MONTH}\.?|[1-4iv]{1,3} (?:квартал|кв\.?|полугодие)) ?\d{2,4}(?: ?г\.?| года)?$`,
  "iu"
)
const DAY = /^(?:\d\d\.\d\d\.\d{2,4}(?: 0?0:00:00)?|\d{4}-\d\d-\d\d)$/u
const MAX_LEVELS_ABOVE = 3

/** Whether one row opens where the other closed, on the next day: they are parts of one thing, and not two things. */
const carriesOn = (earlier: Item | undefined, later: Item): boolean => {
  if (earlier === undefined || later.movement.opening === 0n) return false
  if (earlier.movement.closing !== later.movement.opening) return false
  const [first, second] = [earlier, later].map(({ entry }) => readBarePeriod(foldedText(entry.label)))
  return first !== undefined && addDays(first.to, 1) === second?.from
}

/** A contract may be called «Январь 2025», so a bare month is a period only if the header or the balances say so. */
const periodRowsOf = (items: ReadonlyArray<Item>, isListed: boolean): ReadonlySet<Item> => {
  const worded = items.filter(({ entry }) => entry.role === "period")
  if (worded.length > 0) return new Set(worded)
  const months = items.filter(({ entry }) => MONTH_OR_QUARTER.test(entry.label))
  if (months.length === 0 && isListed) return new Set(items.filter(({ entry }) => DAY.test(entry.label)))
  return new Set(isListed || months.some((month, at) => carriesOn(months[at - 1], month)) ? months : [])
}

/** Rows that were idle in a month may be left out of it, and then only its turnovers add up. */
const withoutBalances = (item: Item): Item => ({ ...item, movement: { ...item.movement, opening: 0n, closing: 0n } })

const hasTurnover = ({ movement }: Item): boolean => movement.debit !== 0n || movement.credit !== 0n

/** How many levels of rows add up to a period's turnover, if they do. */
const heightUnder = (period: Item, rows: ReadonlyArray<Item>): number | undefined =>
  heightOf(rows.map(withoutBalances), withoutBalances(period).movement)

const treeUnder = (period: Item, rows: ReadonlyArray<Item>, levels: number): Forest =>
  rows.every(hasTurnover)
    ? buildTree(rows.map(withoutBalances), withoutBalances(period).movement, levels)
    : buildTree(rows, period.movement, levels)

/** The rows under a period, out of those that stand between it and the next one. */
type RowsUnder = (period: Item, following: ReadonlyArray<Item>) => ReadonlyArray<Item>

const upTo = (rows: ReadonlyArray<Item>, isEnd: (item: Item) => boolean): ReadonlyArray<Item> => {
  const end = rows.findIndex(isEnd)
  return end < 0 ? rows : rows.slice(0, end)
}

const byDepth =
  (depthOf: (item: Item) => number): RowsUnder =>
  (period, following) =>
    upTo(following, (item) => depthOf(item) <= depthOf(period))

/** With no levels, the last few rows before the next period may be its parents. */
const bySums =
  (levelsBelow: number | undefined): RowsUnder =>
  (period, following) => {
    const areAccountsBelow = following[0]?.entry.account !== undefined
    const rows = areAccountsBelow
      ? following
      : upTo(following, ({ entry }) => entry.account?.code.includes(".") === true)
    const candidates = Array.from({ length: MAX_LEVELS_ABOVE + 1 }, (_, parents) =>
      rows.slice(0, Math.max(rows.length - parents, 0))
    )
    const heights = candidates.map((candidate) => heightUnder(period, candidate))
    const listed = levelsBelow === undefined || areAccountsBelow ? -1 : heights.indexOf(levelsBelow)
    return candidates[listed < 0 ? heights.findIndex((height) => height !== undefined) : listed] ?? rows
  }

interface Part {
  readonly period: Item
  readonly following: Array<Item>
}

/** How to find the rows under each period, or `undefined` where periods are the last level. */
const findRowsUnder = (
  items: ReadonlyArray<Item>,
  parts: ReadonlyArray<Part>,
  levelsBelow: number | undefined
): RowsUnder | undefined => {
  const depthOf = [({ entry }: Item): number => entry.row.level, ({ entry }: Item): number => entry.indent].find(
    (depth) => new Set(items.map(depth)).size > 1
  )
  if (depthOf !== undefined) return byDepth(depthOf)
  const active = parts.filter(({ period }) => hasTurnover(period))
  if (active.some(({ following }) => following.length === 0)) return undefined
  const rowsUnder = bySums(levelsBelow)
  const addsUp = ({ period, following }: Part): boolean =>
    heightUnder(period, rowsUnder(period, following)) !== undefined
  return active.filter(addsUp).length * 2 > active.length ? rowsUnder : undefined
}

/** The first part's opening balance, the turnover of all, and the last part's closing balance. */
const overAllParts = (first: Kopecks, later: ReadonlyArray<Kopecks>): Kopecks => {
  const { turnover_debit, turnover_credit } = sumKopecks([first, ...later])
  const { closing_debit, closing_credit } = later.at(-1) ?? first
  return { ...first, turnover_debit, turnover_credit, closing_debit, closing_credit }
}

/** One row for each that the periods repeat, parents first. Namesakes within one period stay apart. */
const joinForests = (forests: ReadonlyArray<Forest>): ReadonlyArray<Item> => {
  const parts = new Map<string, { readonly first: Node; readonly later: Array<Node> }>()
  for (const forest of forests) {
    const seen = new Map<string, number>()
    for (const node of forest) {
      const { label } = node.item.entry
      seen.set(label, (seen.get(label) ?? 0) + 1)
      const key = `${seen.get(label)} ${label}`
      const part = parts.get(key)
      if (part === undefined) parts.set(key, { first: node, later: [] })
      else part.later.push(node)
    }
  }
  return [...parts.values()].flatMap(({ first, later }) => {
    const kopecks = overAllParts(
      first.item.kopecks,
      later.map(({ item }) => item.kopecks)
    )
    return [
      { entry: first.item.entry, kopecks, movement: movementOf(kopecks) },
      ...joinForests([first, ...later].map(({ children }) => children))
    ]
  })
}

/**
 * The table without its rows of months, quarters or days. Where these stand above other rows, each counterparty is
 * printed once for each month, and its balances must not be added up: its rows are joined into one for the whole period.
 */
export const joinPeriods = (
  items: ReadonlyArray<Item>,
  { dimensions }: Header,
  levels: number
): ReadonlyArray<Item> => {
  const listedAt = dimensions.findIndex((caption) => PERIOD.test(caption))
  const periods = periodRowsOf(items, listedAt >= 0)
  if (periods.size === 0) return items
  const listedBelow = dimensions.slice(listedAt + 1).filter((caption) => !ACCOUNT.test(caption)).length
  const levelsBelow = listedAt >= 0 && listedBelow > 0 ? listedBelow : undefined

  const joined: Array<Item> = []
  const parts: Array<Part> = []
  for (const item of items) {
    if (periods.has(item)) parts.push({ period: item, following: [] })
    else if (parts.length === 0) joined.push(item)
    else parts.at(-1)?.following.push(item)
  }
  const rowsUnder = findRowsUnder(items, parts, levelsBelow)

  let series: Array<Forest> = []
  parts.forEach(({ period, following }, at) => {
    const rows = rowsUnder?.(period, following) ?? []
    const height = levelsBelow ?? heightUnder(period, rows) ?? levels
    if (rows.length > 0) series.push(treeUnder(period, rows, height))
    if (rows.length === following.length && at < parts.length - 1) return
    for (const item of [...joinForests(series), ...following.slice(rows.length)]) joined.push(item)
    series = []
  })
  return joined
}
