import { Result } from "effect"
import { type Message, message } from "../../domain/language/message.ts"
import { Decimal } from "../../domain/money.ts"
import { heldIn } from "./cell-fault.ts"
import { type Cell, cellText } from "./sheet.ts"

export type DecimalMark = "." | ","

const CURRENCY = /^[₽₸]|(?:[₽₸]|р\.?|руб\.?|тг\.?|тенге|rub|byn|kzt)$/iu
const DASHES = /[\u2010-\u2015\u2212]/gu
const SIGNED = /^(?:\((.+)\)|-(.+)|(.+)-)$/u
/** Thousands are set apart by one and the same mark, three digits at a time. */
const WITH_POINT = /^(\d*|[1-9]\d{0,2}([ ,'’])\d{3}(?:\2\d{3})*)(?:\.(\d+))?$/u
const WITH_COMMA = /^(\d*|[1-9]\d{0,2}([ .'’])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/u
/** Float noise, or a number with all its digits. `1,26E+15` has lost the rest of them. */
const EXACT_EXPONENT = /^\d(?:(?:[.,]\d+)?e-\d{1,2}|[.,]\d{13,}e\+?\d{1,3})$/iu

const readWith = (pattern: RegExp, digits: string): string | undefined => {
  const match = digits === "" ? null : pattern.exec(digits)
  if (match === null) return undefined
  const whole = match[1]?.replace(/\D/gu, "") || "0"
  return match[3] === undefined ? whole : `${whole}.${match[3]}`
}

const splitSign = (cell: string): readonly [sign: string, digits: string] => {
  const text = cellText(cell).replace(DASHES, "-").replace(/^'/u, "").replace(CURRENCY, "").trim()
  const signed = SIGNED.exec(text)
  const digits = signed === null ? text.replace(/^\+/u, "") : (signed[1] ?? signed[2] ?? signed[3] ?? "")
  return [signed === null ? "" : "-", digits.replace(CURRENCY, "").trim()]
}

/** The mark that a table's amounts use, if those that can be read only one way agree on it. */
export const decimalMarkOf = (cells: Iterable<Cell>): DecimalMark | undefined => {
  const marks = new Set<DecimalMark>()
  for (const cell of cells) {
    if (typeof cell !== "string") continue
    const [, digits] = splitSign(cell)
    const fitsPoint = WITH_POINT.test(digits)
    if (fitsPoint !== WITH_COMMA.test(digits)) marks.add(fitsPoint ? "." : ",")
  }
  return marks.size === 1 ? [...marks][0] : undefined
}

/**
 * A cell's amount as plain decimal text (`-1234.5`), unrounded. A blank or a dash is `0`. `mark` settles `1,234`. The
 * failure continues a sentence that starts with the cell's name.
 */
export const parseAmount = (cell: Cell, mark?: DecimalMark): Result.Result<string, Message> => {
  if (cell === undefined) return Result.succeed("0")
  if (typeof cell === "number" && Number.isFinite(cell)) {
    const text = String(cell)
    return Result.succeed(text.includes("e") ? new Decimal(text).toFixed() : text)
  }
  if (typeof cell !== "string") return Result.fail(message("CELL_NOT_AMOUNT", heldIn(cell)))

  const [sign, digits] = splitSign(cell)
  if (/^-+$/u.test(digits)) return Result.succeed("0")
  if (EXACT_EXPONENT.test(digits)) return Result.succeed(sign + new Decimal(digits.replace(",", ".")).toFixed())
  const readings = { ".": readWith(WITH_POINT, digits), ",": readWith(WITH_COMMA, digits) }
  const amount = (mark && readings[mark]) ?? readings["."] ?? readings[","]
  if (amount === undefined) return Result.fail(message("CELL_NOT_AMOUNT", heldIn(cell)))
  const other = readings[","] ?? amount
  if (mark === undefined && amount !== other) {
    return Result.fail(
      message("CELL_AMBIGUOUS_AMOUNT", { ...heldIn(cell), first: sign + amount, second: sign + other })
    )
  }
  return Result.succeed(sign + amount)
}
