import type { Texts } from "../text.ts"

const reports = {
  PORTAL_BAD_CELL: [
    "Cell {{cell}} («{{column}}») {{fault, message}}. Correct row {{row}}, or download the file from the seller portal again.",
    "Строка {{row}}, столбец «{{column}}» (ячейка {{cell}}): {{fault, message}}. Исправьте ячейку или скачайте файл из кабинета продавца заново."
  ],
  PORTAL_NO_HEADER: [
    "No sheet has the header of a detailed Wildberries report, with «Обоснование для оплаты» and the amounts. {{advice, message}}",
    "Ни на одном листе нет заголовка детализации Wildberries со столбцом «Обоснование для оплаты» и суммами. {{advice, message}}"
  ],
  PORTAL_IS_OSV: [
    "This is a trial balance (ОСВ), not a Wildberries report. Upload it with the legal entity's files.",
    "Это ОСВ, а не отчёт Wildberries. Загрузите её в файлы юрлица."
  ],
  PORTAL_LACKS_COLUMNS: [
    "The report lacks the column {{columns, list}}. Download it from the portal again, with all its columns.",
    "В отчёте не хватает столбцов: {{columns, list}}. Скачайте его из кабинета продавца заново, со всеми столбцами."
  ],
  PORTAL_DOUBLED_COLUMN: [
    "Cells {{first_cell}} and {{second_cell}} both head the column «{{column}}». Remove or rename the one that is not the report's own.",
    "Столбец «{{column}}» встречается дважды, в ячейках {{first_cell}} и {{second_cell}}. Удалите или переименуйте тот, которого не было в отчёте."
  ],
  PORTAL_ROW_WITHOUT_OPERATION: [
    "Row {{row}} has amounts but no operation or date. If it is a total, remove it.",
    "В строке {{row}} есть суммы, но нет ни обоснования для оплаты, ни даты продажи. Если это итог, удалите строку."
  ],
  PORTAL_CUT_OFF: [
    "The file is cut off in row {{row}}. Save it again.",
    "Файл обрывается на строке {{row}}. Сохраните или скачайте его заново."
  ],
  PORTAL_NO_LINES: [
    "The report has a header and no lines. {{advice, message}}",
    "В отчёте есть заголовок, но нет ни одной строки. {{advice, message}}"
  ],
  PORTAL_SEVERAL_SHEETS: [
    "Several sheets hold report lines, and one may be an extract of another. Leave only the report's own sheet.",
    "Строки отчёта есть на нескольких листах, и один может быть выборкой из другого. Оставьте только лист самого отчёта."
  ],
  PORTAL_WEEK_UNKNOWN: [
    "«{{file}}» has no storage or logistics line to tell its week by, and sales can be weeks older than their report. Give any day of the report's week.",
    "В файле «{{file}}» нет ни хранения, ни логистики, а по датам продаж неделю отчёта не определить. Укажите любой день этой недели."
  ],
  PORTAL_REPORT_DIFFERS: [
    "The report {{number}} is already here, with other lines. Say whether this file is another part of it or the corrected report.",
    "Отчёт № {{number}} уже загружен, но с другими строками. Укажите, что в этом файле: ещё одна его часть или исправленный отчёт."
  ],
  PORTAL_WEEK_HAS_REPORT: [
    "The days {{date_from, day}} to {{date_to, day}} already have a report, which this file may repeat. Say whether to count both or to replace that one.",
    "За дни с {{date_from, day}} по {{date_to, day}} уже есть отчёт, и этот файл может его повторять. Укажите, учитывать оба или заменить прежний."
  ],
  PORTAL_SEVERAL_WEEKS: [
    "«{{file}}» has «Хранение» lines of the weeks that start on {{weeks, days}}, and a report covers one week. Upload each week's own report; they can share a zip.",
    "В файле «{{file}}» есть хранение за недели с {{weeks, days}}, а отчёт бывает за одну неделю. Загрузите отчёт каждой недели отдельно, можно в одном архиве."
  ]
} as const satisfies Texts

const archives = {
  ARCHIVE_BAD_FILE: ["«{{file}}»: {{fault, message}}", "«{{file}}» в архиве. {{fault, message}}"],
  ARCHIVE_NO_WORKBOOK: [
    "The archive holds no workbook. {{advice, message}}",
    "В архиве нет ни одной таблицы. {{advice, message}}"
  ],
  ARCHIVE_TOO_DEEP: [
    "The archives are nested too deep. Unpack them.",
    "Архивы вложены друг в друга слишком глубоко. Распакуйте их."
  ],
  ARCHIVE_UNPACKS_TOO_LARGE: [
    "The file unpacks to far more than a report of its size does. Split it, or download it from the seller portal again.",
    "В распакованном виде файл намного больше, чем бывают отчёты такого размера. Разделите его или скачайте из кабинета продавца заново."
  ],
  ARCHIVE_OVER_FILES: [
    "The archive holds more than {{limit}} files. Split it.",
    "Файлов в архиве больше, чем {{limit}}. Разделите его на части."
  ],
  ARCHIVE_FILE_OVER_MEGABYTES: [
    "A file in the archive is larger than {{limit}} MB. Split it.",
    "Один из файлов в архиве больше {{limit}} МБ. Разделите его на части."
  ],
  ARCHIVE_SEVERAL_NUMBERS: [
    "The archive holds the reports {{numbers, list}}, so one number cannot name it. Leave that out.",
    "В архиве отчёты {{numbers, list}}, и один номер к нему не подходит. Не указывайте номер отчёта."
  ],
  ARCHIVE_SEVERAL_WEEKS: [
    "The archive holds reports of several weeks. Leave out the dates, or send one week at a time.",
    "В архиве отчёты за несколько недель. Не указывайте даты или загружайте по одной неделе."
  ]
} as const satisfies Texts

const listsOfReports = {
  REPORT_LIST_LACKS_COLUMNS: [
    "The list of reports lacks the column {{columns, list}}. Download it again, with all its columns.",
    "В списке отчётов не хватает столбцов: {{columns, list}}. Скачайте его заново, со всеми столбцами."
  ],
  REPORT_LIST_OVER_ROWS: [
    "The list has more than {{limit}} rows. Download it for a shorter period.",
    "Строк в списке больше, чем {{limit}}. Скачайте его за меньший период."
  ],
  REPORT_LIST_NO_WEEKLY: [
    "The list names no weekly report. In the seller portal, download the list of weekly reports.",
    "В списке нет еженедельных отчётов. Скачайте в кабинете продавца список именно еженедельных."
  ]
} as const satisfies Texts

/** Why a file from Wildberries' seller portal is refused. */
export const portalFileSentences = { ...reports, ...archives, ...listsOfReports }
