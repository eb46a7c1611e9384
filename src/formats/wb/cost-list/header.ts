import { message } from "../../../domain/language/message.ts"
import type { ChosenColumns, SheetPreview } from "../../../domain/wb/costs/costs.ts"
import { cellText, columnLetters, type Sheet } from "../../spreadsheet/sheet.ts"
import { articleCaptions, type Captions, type Columns, findTables, isTotal, type Table } from "../typed-table.ts"

export type Role = "nmId" | "vendorCode" | "article" | "barcode" | "cost" | "validFrom"

const captions: Captions<Role> = [
  ...articleCaptions,
  [
    "barcode",
    /^(?:бар ?код|штрих ?код|шк|bar ?code|ean(?: ?13)?)[ыs]?(?: (?:товара|размера|wb|вб))?$/u,
    /^последний баркод$/u
  ],
  [
    "cost",
    /^(?:себестоимость|себест?|себ ть|с с|cost|unit ?cost|cost price)(?: (?:за |per )?(?:1 )?(?:ед|единиц[уы]|шт|штуку|unit|item))?(?: (?:р|руб|rub|byn|kzt|тг))?$/u,
    /^(?!.*(?:общ|итог|сумм|парти|total|дата|date))(?:.*себес|закуп|цена закуп|стоимость закуп|(?:unit )?cost|cogs|purchase (?:price|cost))/u,
    /^стоимость(?: (?:за )?(?:ед|единиц[уы]|шт))?(?: руб)?$/u
  ],
  [
    "validFrom",
    /^(?:действует с|действует от|действительна с|с даты|дата с|дата начала.*|начало действия|дата действия|valid ?from|effective.*|start date|date from|from|с)$/u,
    /^(?:дата|date|период)(?: (?!.*(?:оконч|конц|end|until))(?!(?:по|до|to)$).*)?$/u
  ]
]

const isEnough = (columns: Columns<Role>): boolean =>
  columns.has("cost") && (["nmId", "vendorCode", "article", "barcode"] as const).some((role) => columns.has(role))

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0) - 1

const chosenTable = (sheets: ReadonlyArray<Sheet>, chosen: ChosenColumns): Array<Table<Role>> => {
  const letters = [
    ["nmId", chosen.nm_id_column],
    ["vendorCode", chosen.vendor_code_column],
    ["barcode", chosen.barcode_column],
    ["cost", chosen.cost_column],
    ["validFrom", chosen.valid_from_column]
  ] as const
  const columns = new Map(letters.flatMap(([role, column]) => (column ? [[role, columnNumber(column)] as const] : [])))
  const sheet = sheets[Number(chosen.sheet ?? 1) - 1]
  if (sheet === undefined || !isEnough(columns)) return []
  const firstRow = Number(chosen.first_row ?? 2)
  return [
    {
      columns,
      doubled: new Set(columns.values()).size < columns.size ? message("COSTS_COLUMN_CHOSEN_TWICE") : undefined,
      header: sheet.rows.findLast(({ number }) => number < firstRow),
      rows: sheet.rows.filter((row) => row.number >= firstRow && !isTotal(row)),
      sheet: sheets.length === 1 ? {} : { sheet: sheet.name }
    }
  ]
}

/** The columns that the user chose, or else those of each sheet that heads an article and a cost. */
export const costTables = (sheets: ReadonlyArray<Sheet>, chosen: ChosenColumns): Array<Table<Role>> =>
  Object.keys(chosen).length > 0 ? chosenTable(sheets, chosen) : findTables(sheets, captions, isEnough)

const PREVIEW = { sheets: 10, rows: 8, columns: 52, characters: 40 }

const previewOfSheet = ({ name, rows }: Sheet, index: number): SheetPreview => {
  const top = rows.slice(0, PREVIEW.rows).map(({ number, cells }) => ({
    number,
    cells: Array.from(cells.slice(0, PREVIEW.columns), (cell) => cellText(cell).slice(0, PREVIEW.characters))
  }))
  const length = Math.max(0, ...top.map(({ cells }) => cells.length))
  return { number: index + 1, name, columns: Array.from({ length }, (_, column) => columnLetters(column)), rows: top }
}

/** The sheets that have room for an article and a cost. */
export const previewOf = (sheets: ReadonlyArray<Sheet>): Array<SheetPreview> =>
  sheets
    .map(previewOfSheet)
    .filter(({ columns }) => columns.length > 1)
    .slice(0, PREVIEW.sheets)
