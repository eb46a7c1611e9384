import { Record } from "effect"
import { figureTable } from "../../../domain/wb/figures.ts"
import { figuresOfLine, type LineChoice, type ShownLine } from "../../../domain/wb/profit/lines.ts"
import { type Column, type Sheet, tableSheet } from "../sheet.ts"
import { notesOf, type Subject, textsIn } from "./profit.ts"

const HEADINGS = {
  date: "day",
  report_id: "report",
  seller_oper_name: "operation",
  bonus_type_name: "reason",
  nm_id: "nmId",
  vendor_code: "vendorCode",
  barcode: "barcode",
  tech_size: "size",
  office_name: "warehouse",
  srid: "srid"
} as const

export const linesSheet = (subject: Subject, choice: LineChoice, rows: ReadonlyArray<ShownLine>): Sheet => {
  const { accounts, language } = subject
  const t = textsIn(language)
  const chosen = [
    choice.figure && figureTable[choice.figure].caption[language],
    choice.reason,
    choice.nm_id && `${t("nmId")} ${choice.nm_id}`
  ].filter(Boolean)
  const account: Column<ShownLine> = {
    header: t("account"),
    kind: "text",
    value: (row) => accounts.get(row.account_id) ?? null
  }
  const amount: Column<ShownLine> = { header: t("amount"), kind: "money", value: (row) => row.amount }
  // A line has money in one or two of these, so a column of zeros would only widen the sheet.
  const filled = (["sales_at_seller_price", ...figuresOfLine] as const).filter((name) =>
    rows.some((row) => row[name] !== "0.00")
  )
  return tableSheet<ShownLine>({
    name: t("reportLines"),
    title: [`Wildberries: ${t("reportLines").toLowerCase()}`, ...chosen].join(" · "),
    notes: notesOf(subject),
    rows,
    frozenColumns: 1,
    columns: [
      ...Record.keys(HEADINGS).map((name): Column<ShownLine> => ({
        header: t(HEADINGS[name]),
        kind: "text",
        value: (row) => row[name] || null
      })),
      ...(accounts.size > 1 ? [account] : []),
      { header: t("quantity"), kind: "count", value: (row) => row.quantity },
      ...(rows.some((row) => row.amount !== null) ? [amount] : []),
      ...filled.map((name): Column<ShownLine> => ({
        header: figureTable[name].caption[language],
        kind: "money",
        value: (row) => row[name]
      }))
    ]
  })
}
