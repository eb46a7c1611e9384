import type { Language } from "../../../domain/language/language.ts"
import type { UnitCost } from "../../../domain/wb/costs/costs.ts"
import { type Sheet, tableSheet } from "../../export/sheet.ts"

const words = {
  ru: {
    title: "Себестоимость товаров",
    notes: [
      "Впишите себестоимость одной штуки и загрузите файл. Строки без себестоимости будут пропущены.",
      "Дата (ДД.ММ.ГГГГ) нужна, только если себестоимость менялась: добавьте строку на каждое изменение.",
      "Баркод нужен, только если у размера своя себестоимость."
    ],
    nmId: "Артикул WB",
    vendorCode: "Артикул продавца",
    name: "Название",
    cost: "Себестоимость",
    validFrom: "Действует с",
    barcode: "Баркод"
  },
  en: {
    title: "Unit costs",
    notes: [
      "Enter the cost of one unit and upload the file. Rows with no cost are skipped.",
      "A date (YYYY-MM-DD) is needed only if the cost changed: add a row for each change.",
      "A barcode is needed only if a size has a cost of its own."
    ],
    nmId: "WB article",
    vendorCode: "Seller's article",
    name: "Title",
    cost: "Unit cost",
    validFrom: "Valid from",
    barcode: "Barcode"
  }
}

export type TemplateRow = Pick<UnitCost, "nm_id" | "vendor_code" | "title"> &
  Partial<Pick<UnitCost, "barcode" | "unit_cost" | "valid_from">>

export const costTemplate = (rows: ReadonlyArray<TemplateRow>, language: Language): Sheet => {
  const { title, notes, nmId, vendorCode, name, cost, validFrom, barcode } = words[language]
  return tableSheet({
    name: title,
    title,
    notes,
    rows,
    columns: [
      { header: nmId, kind: "text", value: (row) => row.nm_id },
      { header: vendorCode, kind: "text", value: (row) => row.vendor_code },
      { header: name, kind: "text", value: (row) => row.title },
      { header: cost, kind: "money", value: (row) => row.unit_cost ?? null },
      { header: validFrom, kind: "text", value: (row) => row.valid_from ?? null },
      { header: barcode, kind: "text", value: (row) => row.barcode ?? null }
    ]
  })
}
