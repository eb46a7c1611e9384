import { foldedText } from "../spreadsheet/sheet.ts"
import { hasLegalForm } from "./company.ts"
import type { Item } from "./items.ts"

const OPENING_WORDS = /^(?:итого|всего)[ :]+(?:по )?(?:(?:суб)?счету |контрагенту |договору )?|:$/gu

/** «Итого Плюс ООО» is a company, and «Итого ООО Плюс» is the total of one. */
export const readsAsCompany = (label: string): boolean => {
  const [, second = "", third] = label.split(" ")
  return hasLegalForm(label) && (third === undefined || !hasLegalForm(second))
}

/** «Итого Плюс ООО» or «Итого Сервис», as against «Итого по складу» or «Итого оборотов». */
const readsAsName = (label: string): boolean =>
  hasLegalForm(label) ? readsAsCompany(label) : /^(?:Итого|ИТОГО) (?!ПО )["«\p{Lu}]/u.test(label)

/**
 * The ways to read a table in which some rows look like subtotals, the likeliest first. Each keeps the plain lines and
 * those of the others that it takes for names. A row that repeats an earlier row's label is the last to be taken so.
 */
export const readingsOfSubtotals = (rows: ReadonlyArray<Item>): ReadonlyArray<ReadonlyArray<Item>> => {
  const isLine = ({ entry }: Item): boolean => entry.role === "line"
  if (rows.every(isLine)) return [rows]
  const earlier = new Set<string>()
  const ownNames = new Set<Item>()
  for (const item of rows) {
    const label = foldedText(item.entry.label)
    if (isLine(item)) earlier.add(label).add(foldedText(item.entry.account?.code ?? label))
    else if (!earlier.has(label.replace(OPENING_WORDS, ""))) ownNames.add(item)
  }
  const readings = [
    rows.filter((item) => isLine(item) || (ownNames.has(item) && readsAsName(item.entry.label))),
    rows.filter(isLine),
    rows.filter((item) => isLine(item) || ownNames.has(item)),
    rows
  ]
  // Of any two, one holds the other, so those of one length are the same.
  return readings.filter(({ length }, at) => readings.findIndex((reading) => reading.length === length) === at)
}
