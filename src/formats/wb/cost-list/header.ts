import { Result } from "effect"
import { type Cell, cellAddress, foldedText, type Row } from "../../spreadsheet/sheet.ts"

const WB = "(?:wb|вб|wildberries|вайлдберриз)"

/** For each role, its captions from the surest to the loosest. The first pattern that fits any column decides. */
const captions = {
  nmId: [
    new RegExp(
      `^(?:nm ?id|код номенклатуры|(?:арт|артикул|код|номенклатура|article|sku|id) ${WB}|${WB} (?:артикул|article|sku|id))$`,
      "u"
    )
  ],
  vendorCode: [
    /^(?:арт(?:икул)? (?:продавца|поставщика)|(?:ваш|наш|мой) артикул|(?:vendor|seller|supplier)(?: ?s)? ?(?:code|article|sku))$/u
  ],
  article: [/^(?:арт|артикул(?: товара)?|article(?: (?:number|id|code))?)$/u, /^(?:sku|код товара|номенклатура)$/u],
  cost: [
    /^(?:себестоимость|cost|unit ?cost|cost price)(?: (?:за |per )?(?:1 )?(?:ед|единиц[уы]|шт|штуку|unit|item))?(?: (?:р|руб|rub|byn|kzt|тг))?$/u,
    /^(?!.*(?:общ|итог|сумм|парти|total|дата|date))(?:.*себест|закуп|цена закуп|стоимость закуп|(?:unit )?cost|cogs|purchase (?:price|cost))/u,
    /^стоимость(?: (?:за )?(?:ед|единиц[уы]|шт))?(?: руб)?$/u
  ],
  validFrom: [
    /^(?:действует с|действует от|действительна с|с даты|дата с|дата начала.*|начало действия|дата действия|valid ?from|effective.*|start date|date from|from|с)$/u,
    /^(?:дата|date|период)(?: (?!.*(?:оконч|конц|end|until))(?!(?:по|до|to)$).*)?$/u
  ]
}

export type Role = keyof typeof captions
export type Columns = Readonly<Record<Role, number | undefined>>

const captionOf = (cell: Cell): string =>
  foldedText(cell)
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()

/** Undefined for a row that does not head an article and a cost. A failure is a sentence. */
export const readHeader = (row: Row): Result.Result<Columns, string> | undefined => {
  const texts = Array.from(row.cells, captionOf)
  let doubled: string | undefined
  const find = (role: Role): number | undefined => {
    const [first, second] =
      captions[role]
        .map((pattern) => texts.flatMap((text, column) => (pattern.test(text) ? [column] : [])))
        .find((columns) => columns.length > 0) ?? []
    if (first !== undefined && second !== undefined) {
      doubled = `Cells ${cellAddress(row, first)} and ${cellAddress(row, second)} head columns of the same meaning. Remove or rename the one that should not be used.`
    }
    return first
  }
  const columns = {
    nmId: find("nmId"),
    vendorCode: find("vendorCode"),
    article: find("article"),
    cost: find("cost"),
    validFrom: find("validFrom")
  }
  if (columns.cost === undefined || (columns.nmId ?? columns.vendorCode ?? columns.article) === undefined)
    return undefined
  return doubled === undefined ? Result.succeed(columns) : Result.fail(doubled)
}
