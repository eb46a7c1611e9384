import type { Texts } from "../text.ts"

/** What is wrong with a cell. Each continues a sentence that starts with the cell's name. */
const cellFaults = {
  CELL_NOT_AMOUNT: ["holds «{{value}}», which is not an amount", "вместо суммы стоит «{{value}}»"],
  CELL_AMBIGUOUS_AMOUNT: [
    "holds «{{value}}», which may be {{first}} or {{second}}; write it with two decimals",
    "«{{value}}» можно прочитать и как {{first}}, и как {{second}}; нужны два знака после запятой"
  ],
  CELL_AMOUNT_TOO_LARGE: [
    "holds «{{value}}», which is too large for an amount",
    "в числе «{{value}}» слишком много цифр для суммы"
  ],
  CELL_NEGATIVE_AMOUNT: [
    "holds «{{value}}», which is negative",
    "стоит «{{value}}», а сумма не может быть меньше нуля"
  ],
  CELL_NO_DATE: ["is blank, and needs a date", "не указана дата"],
  CELL_NOT_DATE: [
    "holds «{{value}}», which is not a date; write it as YYYY-MM-DD",
    "вместо даты стоит «{{value}}»; дата пишется так: 24.03.2025"
  ],
  CELL_AMBIGUOUS_DATE: [
    "holds «{{value}}», which may be {{first, day}} or {{second, day}}; write it as YYYY-MM-DD",
    "«{{value}}» можно прочитать двояко ({{first, day}} или {{second, day}}); дата пишется так: 24.03.2025"
  ],
  CELL_END_BEFORE_START: [
    "holds «{{value}}», so the period ends before it begins",
    "стоит «{{value}}», и выходит, что период кончается раньше, чем начинается"
  ],
  CELL_DATE_FOR_ACCOUNT: [
    "holds the date «{{value}}» where an account's code was",
    "номер счёта превратился в дату «{{value}}»"
  ],
  CELL_NOT_WHOLE_NUMBER: ["holds «{{value}}», which is not a whole number", "вместо целого числа стоит «{{value}}»"],
  CELL_NOT_ARTICLE: ["holds «{{value}}», which is not an article's code", "вместо артикула стоит «{{value}}»"],
  CELL_NOT_BARCODE: [
    "holds «{{value}}», which is not a whole barcode; format the column as text and fill it in again",
    "вместо полного баркода стоит «{{value}}»; чтобы Excel не сокращал баркоды, столбцу нужен текстовый формат"
  ],
  CELL_NOT_REPORT_NUMBER: [
    "holds «{{value}}», which is not a report's number",
    "вместо номера отчёта стоит «{{value}}»"
  ],
  CELL_NO_CATEGORY: ["is blank, and needs a category", "не указана категория"],
  CELL_LONG_CATEGORY: [
    "holds «{{value}}…», and a category has at most {{limit}} characters",
    "название категории «{{value}}…» длиннее {{limit}} знаков"
  ],
  CELL_NOT_REPETITION: [
    "holds «{{value}}», which is neither «ежемесячно» (monthly) nor blank",
    "стоит «{{value}}», а повтор бывает только «ежемесячно»; у разового расхода ячейка пуста"
  ],
  CELL_AMBIGUOUS_RATE: [
    "holds «{{value}}», where the comma may mark decimals or thousands; write the rate with four decimals",
    "в «{{value}}» запятая может отделять и дробную часть, и тысячи; нужны четыре знака после запятой"
  ],
  CELL_NOT_RATE: ["holds «{{value}}», which cannot be a rate", "стоит «{{value}}», а такого курса быть не может"],
  CELL_NOT_UNITS: [
    "holds «{{value}}», and must say for how many units the rate is, such as 100",
    "стоит «{{value}}», а нужен номинал: за сколько единиц валюты указан курс, например 100"
  ]
} as const satisfies Texts

/** Each starts a sentence. */
const places = {
  PLACE_ROW: ["Row {{row}}", "Строка {{row}}"],
  PLACE_ROW_OF_SHEET: ["Row {{row}} of sheet «{{sheet}}»", "Лист «{{sheet}}», строка {{row}}"],
  PLACE_ITEM: ["Item {{number}}", "Запись {{number}}"],
  PLACE_NAMED_LINE: ["«{{name}}»", "Строка «{{name}}»"],
  PLACE_UNNAMED_LINE: ["The row", "Строка без названия"]
} as const satisfies Texts

const differences = {
  OPENING_DIFFERS: [
    "opening balance (debit minus credit) is {{printed, money}} against {{added, money}}",
    "сальдо на начало (дебет минус кредит) {{printed, money}}, а по строкам {{added, money}}"
  ],
  DEBIT_TURNOVER_DIFFERS: [
    "debit turnover is {{printed, money}} against {{added, money}}",
    "оборот по дебету {{printed, money}}, а по строкам {{added, money}}"
  ],
  CREDIT_TURNOVER_DIFFERS: [
    "credit turnover is {{printed, money}} against {{added, money}}",
    "оборот по кредиту {{printed, money}}, а по строкам {{added, money}}"
  ],
  CLOSING_DIFFERS: [
    "closing balance (debit minus credit) is {{printed, money}} against {{added, money}}",
    "сальдо на конец (дебет минус кредит) {{printed, money}}, а по строкам {{added, money}}"
  ],
  OPENING_SIDES_DIFFER: [
    "opening {{debit, money}} against {{credit, money}}",
    "сальдо на начало по дебету {{debit, money}}, по кредиту {{credit, money}}"
  ],
  TURNOVER_SIDES_DIFFER: [
    "turnover {{debit, money}} against {{credit, money}}",
    "оборот по дебету {{debit, money}}, по кредиту {{credit, money}}"
  ],
  CLOSING_SIDES_DIFFER: [
    "closing {{debit, money}} against {{credit, money}}",
    "сальдо на конец по дебету {{debit, money}}, по кредиту {{credit, money}}"
  ]
} as const satisfies Texts

const advice = {
  ADVICE_SAVE_FROM_1C: [
    "In 1C, open the report, choose «Сохранить как» and the type «Лист Excel 2007 (xlsx)».",
    "Чтобы получить нужный файл, откройте отчёт в 1С и выберите «Сохранить как», тип «Лист Excel 2007 (xlsx)»."
  ],
  ADVICE_BUILD_OSV: [
    "In 1C, build «Оборотно-сальдовая ведомость», «Оборотно-сальдовая ведомость по счету» or «Анализ субконто» by «Контрагенты», and save that.",
    "Сформируйте в 1С оборотно-сальдовую ведомость, ведомость по счёту или анализ субконто «Контрагенты», сохраните и загрузите этот отчёт."
  ],
  ADVICE_SAVE_TABLE: ["Save the table as xlsx or CSV.", "Сохраните таблицу в формате xlsx или CSV."],
  ADVICE_DOWNLOAD_REPORT: [
    "In the seller portal, open the weekly report's details and download them as Excel.",
    "Откройте еженедельный отчёт в кабинете продавца и скачайте его детализацию в Excel."
  ]
} as const satisfies Texts

/** Parts that the messages about files quote. None is shown alone. */
export const readingPhrases = { ...cellFaults, ...places, ...differences, ...advice }
