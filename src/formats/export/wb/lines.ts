import { Record } from "effect"
import type { Caption } from "../../../domain/language/language.ts"
import { figureTable } from "../../../domain/wb/figures.ts"
import { figuresOfLine, type LineChoice, type ShownLine } from "../../../domain/wb/profit/lines.ts"
import { type Column, type Sheet, tableSheet } from "../sheet.ts"
import { notesOf, type Subject } from "./profit.ts"

const texts = {
  date: { ru: "Дата", en: "Date" },
  report_id: { ru: "Отчёт", en: "Report" },
  seller_oper_name: { ru: "Операция", en: "Operation" },
  bonus_type_name: { ru: "Причина", en: "Reason" },
  nm_id: { ru: "Артикул WB", en: "WB article" },
  vendor_code: { ru: "Артикул продавца", en: "Seller's article" },
  barcode: { ru: "Баркод", en: "Barcode" },
  tech_size: { ru: "Размер", en: "Size" },
  office_name: { ru: "Склад", en: "Warehouse" },
  srid: { ru: "Srid", en: "Srid" }
} satisfies Partial<Record<keyof ShownLine, Caption>>

const captions = {
  lines: { ru: "Строки отчётов", en: "Report lines" },
  account: { ru: "Кабинет", en: "Account" },
  quantity: { ru: "Кол-во", en: "Quantity" },
  amount: { ru: "Сумма", en: "Amount" }
} satisfies Record<string, Caption>

export const linesSheet = (subject: Subject, choice: LineChoice, rows: ReadonlyArray<ShownLine>): Sheet => {
  const { accounts, language } = subject
  const words = Record.map(captions, (caption) => caption[language])
  const chosen = [
    choice.figure && figureTable[choice.figure].caption[language],
    choice.reason,
    choice.nm_id && `${texts.nm_id[language]} ${choice.nm_id}`
  ].filter(Boolean)
  const account: Column<ShownLine> = {
    header: words.account,
    kind: "text",
    value: (row) => accounts.get(row.account_id) ?? null
  }
  const amount: Column<ShownLine> = { header: words.amount, kind: "money", value: (row) => row.amount }
  // A line has money in one or two of these, so a column of zeros would only widen the sheet.
  const filled = (["sales_at_seller_price", ...figuresOfLine] as const).filter((name) =>
    rows.some((row) => row[name] !== "0.00")
  )
  return tableSheet<ShownLine>({
    name: words.lines,
    title: [`Wildberries: ${words.lines.toLowerCase()}`, ...chosen].join(" · "),
    notes: notesOf(subject),
    rows,
    frozenColumns: 1,
    columns: [
      ...Record.keys(texts).map((name): Column<ShownLine> => ({
        header: texts[name][language],
        kind: "text",
        value: (row) => row[name] || null
      })),
      ...(accounts.size > 1 ? [account] : []),
      { header: words.quantity, kind: "count", value: (row) => row.quantity },
      ...(rows.some((row) => row.amount !== null) ? [amount] : []),
      ...filled.map((name): Column<ShownLine> => ({
        header: figureTable[name].caption[language],
        kind: "money",
        value: (row) => row[name]
      }))
    ]
  })
}
