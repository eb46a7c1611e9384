import { foldedText, rowText } from "../spreadsheet/sheet.ts"
import { isOffBalanceCode } from "./account-label.ts"
import { type AmountColumns, hasNumbers, hasNoAmounts } from "./amount-columns.ts"
import { hasLegalForm } from "./company.ts"
import type { Entry } from "./entries.ts"
import type { Header } from "./header.ts"
import { readsAsCompany } from "./subtotal-names.ts"

export interface Sections {
  readonly main: ReadonlyArray<Entry>
  readonly total: Entry | undefined
  /** Off-balance accounts. */
  readonly afterTotal: ReadonlyArray<Entry>
}

const FOOTER_WORDS =
  /бухгалтер|главбух|руководител|директор|ответственн|исполнител|составил|проверил|подпис|должность|м\. ?п\.|___|^(?:отбор|фильтр|страница|стр\.|дата|сформирован|напечатан|примечани|выводимые|ед(?:иница|\.) ?изм)|(?<!\p{L})(?:signature|accountant|page)(?!\p{L})/u

/** No signature has words in most of the six columns. */
const isSignatureOrNote = ({ row, label }: Entry, amounts: AmountColumns): boolean =>
  (label.endsWith(":") || (FOOTER_WORDS.test(foldedText(rowText(row))) && !hasLegalForm(label))) &&
  Object.values(amounts).filter((column) => row.cells[column] !== undefined).length < 5

/**
 * A signature or a note may have words in the amount columns, but no numbers and no account's code. Where no total has
 * closed the table, a row with words there is a line until a signature is met: its amounts may be «н/д».
 */
const withoutFooter = (entries: ReadonlyArray<Entry>, { amounts }: Header, isClosed: boolean): ReadonlyArray<Entry> => {
  const isPartOfTable = ({ row, account }: Entry): boolean =>
    hasNumbers(row, amounts) || row.level > 0 || (account !== undefined && !hasNoAmounts(row, amounts))
  const end = entries.findLastIndex(isPartOfTable) + 1
  if (isClosed) return entries.slice(0, end)

  const signature = entries.findIndex((entry, at) => at >= end && isSignatureOrNote(entry, amounts))
  const isLine = ({ row, label }: Entry): boolean => label !== "" && !hasNoAmounts(row, amounts)
  const last = entries.slice(0, signature < 0 ? undefined : signature).findLastIndex(isLine)
  return entries.slice(0, Math.max(end, last + 1))
}

const isInBalance = ({ account }: Entry): boolean => account !== undefined && !isOffBalanceCode(account.code)

/**
 * 1C 7.7 prints no word on the total of all accounts. Such a row is known by its position: only accounts are above it,
 * and only off-balance ones below, which may have a total of their own.
 */
export const withUnnamedTotal = (entries: ReadonlyArray<Entry>, { amounts }: Header): ReadonlyArray<Entry> => {
  const isUnnamedSum = ({ label, row }: Entry): boolean => label === "" && row.level === 0 && hasNumbers(row, amounts)
  const at = entries.findIndex(isUnnamedSum)
  const [above, below] = [entries.slice(0, Math.max(at, 0)), entries.slice(at + 1)]
  const isCode = ({ account, label }: Entry): boolean => account !== undefined || /^\d$/u.test(label)
  const isBelowAccounts = above.some(isInBalance) && above.every((entry) => isCode(entry) || entry.role === "heading")
  const isAboveOffBalance = below[0]?.role === "heading" && /^(?:за|вне)балансов/iu.test(below[0].label)
  const next = below.find(({ row }) => hasNumbers(row, amounts))
  const isLast =
    (next === undefined || isCode(next)) &&
    !below.some((entry) => isInBalance(entry) || entry.role === "total" || entry.role === "subtotal")
  if (!isBelowAccounts || !(isAboveOffBalance || isLast)) return entries
  return entries.map((entry) => (isUnnamedSum(entry) ? { ...entry, role: "total" } : entry))
}

const isAlsoAName = (label: string): boolean => /^(?:баланс|total)$/iu.test(label)

/** The first «Итого» that only off-balance accounts follow, since they may have one of their own; or else the last. */
const totalIndex = (entries: ReadonlyArray<Entry>): number => {
  const lastInBalance = entries.findLastIndex(isInBalance)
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
  const rest = withoutFooter(entries.slice(at + 1), header, total !== undefined)
  if (total === undefined) {
    const [only, another] = rest.filter(({ role }) => role === "subtotal")
    const isTotal = only !== undefined && another === undefined && only === rest.at(-1) && !readsAsCompany(only.label)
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
