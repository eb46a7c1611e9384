import type { Language } from "../../../domain/language.ts"
import type { ArticleNames } from "../../../domain/wb/profit/articles.ts"
import { type Sheet, tableSheet } from "../../export/sheet.ts"

const words = {
  ru: {
    title: "Себестоимость товаров",
    notes: [
      "Впишите себестоимость одной штуки и загрузите файл. Строки без себестоимости будут пропущены.",
      "Дата (ДД.ММ.ГГГГ) нужна, только если себестоимость менялась: добавьте строку на каждое изменение."
    ],
    nmId: "Артикул WB",
    vendorCode: "Артикул продавца",
    name: "Название",
    cost: "Себестоимость",
    validFrom: "Действует с"
  },
  en: {
    title: "Unit costs",
    notes: [
      "Enter the cost of one unit and upload the file. Rows with no cost are skipped.",
      "A date (YYYY-MM-DD) is needed only if the cost changed: add a row for each change."
    ],
    nmId: "WB article",
    vendorCode: "Seller's article",
    name: "Title",
    cost: "Unit cost",
    validFrom: "Valid from"
  }
}

export const costTemplate = (articles: ReadonlyArray<ArticleNames>, language: Language): Sheet => {
  const { title, notes, nmId, vendorCode, name, cost, validFrom } = words[language]
  return tableSheet({
    name: title,
    title,
    notes,
    rows: articles,
    columns: [
      { header: nmId, kind: "text", value: (row) => row.nm_id },
      { header: vendorCode, kind: "text", value: (row) => row.vendor_code },
      { header: name, kind: "text", value: (row) => row.title },
      { header: cost, kind: "money", value: () => null },
      { header: validFrom, kind: "text", value: () => null }
    ]
  })
}
