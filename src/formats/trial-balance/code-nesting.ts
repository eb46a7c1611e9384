import { isWithin } from "../../domain/ledger/chart.ts"

// A file does not say which chart it follows, and may follow one that Svod does not consolidate, such as a bank's.
// So only dots are certain. The other tests are guesses, which the file's levels or sums must bear out.

/** Every chart nests by dots, and the Russian one by nothing else. */
export const surelyContains = (parent: string, child: string): boolean => isWithin("RU", child, parent)

/** Charts that mark a parent by zeros: `1200` over `1274` in Kazakhstan, `101.00` over `101.34` in the public sector. */
const stemOf = (code: string): string | undefined =>
  /^(\d\d)00$|^(\d{3})0$|^(\d+\.)00$|^(\d+\.\d)0$/u.exec(code)?.slice(1).join("")

/** Whether the codes allow `child` to be below `parent`. `10.10` passes for a parent of `10.11`: only sums can tell. */
export const mayContain = (parent: string, child: string): boolean => {
  if (parent === child) return false
  if (surelyContains(parent, child)) return true
  const stem = stemOf(parent)
  return stem !== undefined && child.length >= parent.length && child.startsWith(stem)
}

/** For the bank layout, where the group `10` is the subtotal of `1010`, with no dot between. */
export const isSubtotalOf = (parent: string | undefined, child: string | undefined): boolean => {
  if (parent === undefined || child === undefined || parent === child) return false
  return surelyContains(parent, child) || (/^\d+$/u.test(child) && child.startsWith(parent))
}

/**
 * For a row that is already nested under `parent`: whether its number is an account's and not a detail's name. A Kazakh
 * account may share only its first digit with its parent.
 */
export const isInNumberedGroup = (parent: string, child: string): boolean => {
  const sharedDigits = parent.length === 4 ? parent.charAt(0) : parent
  return child !== parent && /^\d{3,4}$/u.test(child) && child.startsWith(sharedDigits)
}
