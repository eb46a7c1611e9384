import { type Cell, foldedText } from "../spreadsheet/sheet.ts"

const BOOKS = String.raw`бу|(?:в валюте )?регл(?:\. ?учета)?|(?:в )?(?:руб(?:лях|ли)?|тенге)|(?:данные )?бух(?:\.|галтерск\p{L}+)?(?: ?учета?)?`
const EXPLAINED = String.raw`бу \((?!.*(?:вал|кол|разниц|(?<!\p{L})ну(?!\p{L}))).*|бу(?: -|:) (?:${BOOKS})`
/** The whole text must match: «БУ-НУ», «Сумма НУ» and «Валютная сумма» all have a word of it. */
const MONEY = new RegExp(String.raw`^(?:сумма|сум|amount|(?:сумма,? \(?)?(?:${BOOKS})\.?\)?|${EXPLAINED})[.:]?$`, "u")
const CURRENCY = String.raw`вал\.|вал\. ?сумма|валютная сумма|(?:сумма )?в валюте`
const CURRENCY_AMOUNT = new RegExp(String.raw`^(?:${CURRENCY})(?:,? \(?\p{L}{3}\)?)?:?$`, "iu")
const QUANTITY = /^(?:кол\.|кол-во|количество)(?:, ?[\p{L}. ]{1,8}| \([^)]{1,12}\))?:?$/iu
const OTHER_BOOKS = /^(?:сумма,? \(?)?(?:ну|пр|вр|уу|упр|контр|контроль|кол|вал)(?:[.:)]*$| \()|^бу ?\p{Pd} ?\(?ну/u

/** 1C 7.7 and 8.2 have no column of measures, and print the measure in place of a name. */
export const isMeasureLabel = (label: string): boolean => QUANTITY.test(label) || CURRENCY_AMOUNT.test(label)

/** What a cell of the «Показатели» column says that its row holds. Only `money` counts. */
export const measureOf = (cell: Cell): "money" | "other" | undefined => {
  if (typeof cell !== "string") return undefined
  const text = foldedText(cell)
  if (MONEY.test(text)) return "money"
  return isMeasureLabel(text) || OTHER_BOOKS.test(text) ? "other" : undefined
}

/** Whether a folded caption, such as «Оборот Дт (вал.)», puts its column outside the books. */
export const captionsOtherMeasure = (caption: string): boolean =>
  /(?<!\p{L})(?:ну|пр|вр|уу|вал|валютн\p{L}+|в валюте(?! учета| регл)|кол|количество)(?!\p{L})/u.test(caption) &&
  !/(?:сумма|бу)(?:,| и| ?\/) ?(?:кол|вал|ну)|(?:кол\S*|вал\.?)(?:,| и| ?\/) ?сумма/u.test(caption)

const CURRENCY_NAME = String.raw`(?:usd|eur|cny|rub|rur|kzt|byn|gbp|chf|jpy|try|aed|руб(?:\.|ль|ли)?|евро|юань|тенге|доллар(?: сша)?|у\.е\.)`
const NAMED_CURRENCY = new RegExp(String.raw`^валюта:? (?:${CURRENCY_NAME}|\d{3}|<?\.\.\.>?)$`, "iu")
const BARE_CURRENCY = new RegExp(`^${CURRENCY_NAME}$`, "iu")

/**
 * Under each item 1C 7.7 prints its roubles again, one row for each currency, and under that row the currency amounts.
 * Those tell «Валюта Дирхам» from a counterparty called «Валюта Плюс».
 */
export const isCurrencyShare = (label: string, nextLabel: string): boolean =>
  NAMED_CURRENCY.test(label) ||
  (CURRENCY_AMOUNT.test(nextLabel) && (/^валюта(?::? |$)/iu.test(label) || BARE_CURRENCY.test(label)))
