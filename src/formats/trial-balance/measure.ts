import { type Cell, foldedText } from "../spreadsheet/sheet.ts"

const MONEY = /^(?:бу|сумма|сум|руб|сумма,? \(?(?:бу|регл|(?:в )?руб(?:лях)?)\.?\)?)[.:]?$|^бу \(/u
const QUANTITY_OR_CURRENCY =
  /^(?:кол\.|кол-во|количество|вал\.|вал\. ?сумма|валютная сумма|(?:сумма )?в валюте(?: \p{L}{3})?):?$/iu
const TAX = /^(?:ну|пр|вр|контр\.?|контроль|кол|вал)$|^(?:ну|пр|вр) \(/u

/** What a cell of the «Показатели» column says that its row holds. Only `money` counts. */
export const measureOf = (cell: Cell): "money" | "other" | undefined => {
  if (typeof cell !== "string") return undefined
  const text = foldedText(cell)
  if (MONEY.test(text)) return "money"
  return QUANTITY_OR_CURRENCY.test(text) || TAX.test(text) ? "other" : undefined
}

/** 1C 7.7 and 8.2 have no such column, and print the measure in place of a name. */
export const isMeasureLabel = (label: string): boolean => QUANTITY_OR_CURRENCY.test(label)
