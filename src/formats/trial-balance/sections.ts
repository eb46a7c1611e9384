import { isOffBalanceCode } from "./account-label.ts"
import { hasFigures, hasNoAmounts } from "./amount-columns.ts"
import type { Entry } from "./entries.ts"
import type { Header } from "./header.ts"

export interface Sections {
  readonly main: ReadonlyArray<Entry>
  readonly total: Entry | undefined
  /** Off-balance accounts. */
  readonly afterTotal: ReadonlyArray<Entry>
}

/** A signature or a note may have words in the amount columns, but no figures and no account's code. */
const withoutFooter = (entries: ReadonlyArray<Entry>, { amounts }: Header): ReadonlyArray<Entry> => {
  const isPartOfTable = ({ row, account }: Entry): boolean =>
    hasFigures(row, amounts) || row.level > 0 || (account !== undefined && !hasNoAmounts(row, amounts))
  return entries.slice(0, entries.findLastIndex(isPartOfTable) + 1)
}

const isAlsoAName = (label: string): boolean => /^(?:баланс|total)$/iu.test(label)

/** The first «Итого» that only off-balance accounts follow, since they may have one of their own; or else the last. */
const totalIndex = (entries: ReadonlyArray<Entry>): number => {
  const lastInBalance = entries.findLastIndex(({ account }) => account !== undefined && !isOffBalanceCode(account.code))
  const hasOffBalance = entries.some(({ account }, at) => at > lastInBalance && /\d/u.test(account?.code ?? ""))
  const first = hasOffBalance ? entries.findIndex(({ role }, at) => role === "total" && at > lastInBalance) : -1
  if (first >= 0) return first
  let last = entries.findLastIndex(({ role }) => role === "total")
  // A sum that someone added below the report's own total.
  while (entries[last - 1]?.role === "total" && !isAlsoAName(entries[last - 1]?.label ?? "")) last--
  return last
}

/** Above the total, «Баланс» is somebody's name. */
const aboveTotal = (entry: Entry): Entry =>
  entry.role === "total" && isAlsoAName(entry.label) ? { ...entry, role: "line" } : entry

export const splitSections = (entries: ReadonlyArray<Entry>, header: Header): Sections => {
  const at = totalIndex(entries)
  const total = entries[at]
  const rest = withoutFooter(entries.slice(at + 1), header)
  if (total === undefined) {
    const [only, another] = rest.filter(({ role }) => role === "subtotal")
    const isTotal = only !== undefined && another === undefined && only === rest.at(-1)
    return { main: isTotal ? rest.slice(0, -1) : rest, total: isTotal ? only : undefined, afterTotal: [] }
  }
  if (at === 0) return { main: rest, total, afterTotal: [] }
  const firstAccount = rest.findIndex(({ account }) => account !== undefined)
  const offBalance = firstAccount < 0 ? [] : rest.slice(firstAccount)
  const end = offBalance.findIndex(({ role }) => role === "total")
  return {
    main: entries.slice(0, at).map(aboveTotal),
    total,
    afterTotal: end < 0 ? offBalance : offBalance.slice(0, end)
  }
}
