import { isMeasureLabel } from "./measure.ts"
import { MONTH } from "./period-words.ts"

/**
 * What a row is, going by its label. A `repeat` shows amounts again in another way, such as an expanded balance, and
 * adds to nothing. A `period` is one month's or quarter's part of the row above it.
 */
export type Role = "line" | "total" | "subtotal" | "heading" | "repeat" | "period"

const ROLES: ReadonlyArray<readonly [Role, RegExp]> = [
  ["repeat", /^(?:(?:итого|всего|сальдо)\P{L}+(?:сальдо )?)?\(?разв[её]рнут(?:ое|о|ый)(?: сальдо)?\P{L}*$/iu],
  ["period", new RegExp(String.raw`^обороты? за (?:(?:\p{L}+ )?\d|${MONTH})`, "iu")],
  ["total", /^(?:итого?|и т о г о|всего|баланс|общий итог|total)(?: \(?св[её]рнутое\)?)? ?:?$/iu],
  ["total", /^(?:итого|всего) по (?:балансовым счетам|балансу|ведомости|отч[её]ту|организации|банку) ?:?$/iu],
  ["subtotal", /^итого[ :]|^всего по |^по (?:классу|разделу|группе)/iu],
  ["heading", /^(?:класс|раздел) [\divx]|^(?:за|вне)?балансовые(?: счета)?:?$/iu]
]

export const roleOf = (label: string): Role =>
  isMeasureLabel(label) ? "repeat" : (ROLES.find(([, words]) => words.test(label))?.[0] ?? "line")
