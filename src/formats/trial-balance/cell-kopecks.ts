// A cell goes to kopecks without a `Decimal`: one for each cell would cost more than opening the file.

/** Decimal text times 10^`scale`, in kopecks. Halves round away from zero. */
export const roundedKopecks = (decimal: string, scale: number): bigint => {
  const point = decimal.indexOf(".")
  const whole = point < 0 ? decimal : decimal.slice(0, point)
  const keptDigits = 2 + scale
  const fraction = decimal.slice(whole.length + 1).padEnd(keptDigits + 1, "0")
  const truncated = BigInt(whole + fraction.slice(0, keptDigits))
  if (fraction.charAt(keptDigits) < "5") return truncated
  return decimal.startsWith("-") ? truncated - 1n : truncated + 1n
}

/**
 * The shortcut for a number that is a whole count of kopecks. Any other number gives `undefined`, and must be rounded
 * from its digits. The limit is 15 digits, up to which no two decimals share a double.
 */
export const wholeKopecks = (number: number): bigint | undefined => {
  const kopecks = Math.round(number * 100)
  return Math.abs(kopecks) < 1e15 && kopecks / 100 === number ? BigInt(kopecks) : undefined
}
