import type { Texts } from "../text.ts"

/**
 * Why a file gave no documents, by the job's code alone: another recognizer, or release 0.1, may give no explanation.
 * None of these advises a retry: whether one is left depends on the file, which says so itself.
 */
const jobFailures = {
  NOT_AN_OSV: [
    "This file is not a trial balance of the books. In 1C, run «Оборотно-сальдовая ведомость», or «Анализ субконто» by «Контрагенты» with «По субсчетам», with «БУ» ticked among its «Показатели», save it and upload that.",
    "Этот файл не похож на ОСВ по данным бухгалтерского учёта. Сформируйте в 1С оборотно-сальдовую ведомость или анализ субконто «Контрагенты» по субсчетам с показателем «БУ», сохраните и загрузите отчёт."
  ],
  UNSUPPORTED_FORMAT: [
    "Svod cannot read this format. Save the report as an Excel workbook (xlsx) with no password and upload it again.",
    "Svod не читает этот формат. Сохраните отчёт как книгу Excel (xlsx) без пароля и загрузите снова."
  ],
  UNREADABLE_FILE: [
    "The file, or one of its cells, could not be read. Save the report from 1C again as xlsx, and upload it unedited.",
    "Не удалось прочитать файл или одну из его ячеек. Сохраните отчёт из 1С заново в формате xlsx и загрузите его без правок."
  ],
  FILE_TOO_LARGE: [
    "The file is too large. Split it, or save the report with less detail.",
    "Файл слишком велик. Разделите его или сохраните отчёт с меньшей детализацией."
  ],
  RECOGNITION_TIMEOUT: [
    "The file was not read in time. If it happens again, ask your administrator to check the recognizer.",
    "Файл не был распознан вовремя. Если это повторится, попросите администратора проверить распознаватель."
  ],
  FILE_DELETED: [
    "The file was deleted before it had been read. Upload it again if it is needed.",
    "Файл удалили до того, как он был распознан. Если он нужен, загрузите его снова."
  ],
  SOURCE_MISSING: [
    "The recognizer cannot find the file. Ask your administrator whether it uses the same object store as Svod.",
    "Распознаватель не нашёл файл. Попросите администратора проверить настройки хранилища."
  ],
  SOURCE_DAMAGED: [
    "The stored file differs from the one uploaded. Tell your administrator, and upload it again.",
    "Сохранённый файл отличается от загруженного. Сообщите администратору и загрузите его снова."
  ],
  RECOGNIZER_ERROR: [
    "The recognizer failed unexpectedly. This does not mean that the file is damaged. Try again; if it happens again, tell your administrator, who can find the cause in its log.",
    "В распознавателе произошёл сбой. Это не значит, что файл повреждён. Повторите попытку, а если не поможет, сообщите администратору: причина записана в журнале распознавателя."
  ],
  UNKNOWN_PIPELINE: [
    "The recognizer does not know this kind of file. Ask your administrator to update it.",
    "Распознаватель не знает такой вид файлов. Попросите администратора обновить его."
  ],
  INVALID_RESULT: [
    "The recognizer's result could not be stored. If it happens again, tell your administrator.",
    "Результат распознавания не удалось сохранить. Если это повторится, сообщите администратору."
  ]
} as const satisfies Texts

/** Of any spreadsheet. The `advice` depends on where the file should come from. */
const fileFaults = {
  FILE_IS_EMPTY: ["The file is empty. {{advice, message}}", "Файл пуст. {{advice, message}}"],
  FILE_IS_DAMAGED: [
    "The file is damaged or cut off. {{advice, message}}",
    "Файл повреждён или сохранён не до конца. {{advice, message}}"
  ],
  FILE_IS_NO_TABLE: [
    "The file is neither a workbook nor text, and may be damaged. {{advice, message}}",
    "Файл не похож ни на книгу Excel, ни на текстовую таблицу: возможно, он повреждён. {{advice, message}}"
  ],
  FILE_IS_MXL: [
    "The file is 1C's own table document (MXL), which Svod cannot read. {{advice, message}}",
    "Это табличный документ 1С (MXL), Svod такие не читает. {{advice, message}}"
  ],
  FILE_IS_PDF: [
    "The file is a PDF, which Svod cannot read. {{advice, message}}",
    "Это документ PDF, а нужна таблица. {{advice, message}}"
  ],
  FILE_IS_DOCUMENT: [
    "The file is a Word or PowerPoint document, which Svod cannot read. {{advice, message}}",
    "Это документ Word или PowerPoint, а нужна таблица. {{advice, message}}"
  ],
  FILE_IS_IMAGE: [
    "The file is an image, which Svod cannot read. {{advice, message}}",
    "Это изображение, а нужна таблица. {{advice, message}}"
  ],
  FILE_IS_ARCHIVE: [
    "The file is an archive, not a workbook. Unpack it and send the workbook itself. {{advice, message}}",
    "Это архив, а не таблица. Распакуйте его и загрузите сам файл. {{advice, message}}"
  ],
  FILE_HAS_PASSWORD: [
    "The file is protected by a password. Save it without one. {{advice, message}}",
    "Файл защищён паролем. Сохраните его без пароля. {{advice, message}}"
  ],
  FILE_OVER_MEGABYTES: [
    "The file is larger than {{limit, number}} MB. Split it, or save it with less detail.",
    "Файл больше {{limit, number}} МБ. Разделите его или сохраните с меньшей детализацией."
  ],
  FILE_UNPACKS_TOO_LARGE: [
    "The file unpacks to more than {{limit, number}} MB. Split it, or save it with less detail.",
    "В распакованном виде файл больше {{limit, number}} МБ. Разделите его или сохраните с меньшей детализацией."
  ],
  FILE_OVER_ROWS: [
    "The file has more than {{limit, number}} rows. Split it, or save it with less detail.",
    "Строк в файле больше, чем {{limit, number}}. Разделите его или сохраните с меньшей детализацией."
  ],
  FILE_OVER_MEMORY: [
    "Reading the file takes more than {{limit}} MB of memory. Split it, or save it with less detail.",
    "Чтобы прочитать файл, не хватило {{limit}} МБ памяти. Разделите его или сохраните с меньшей детализацией."
  ],
  FILE_OVER_TIME: [
    "Reading the file takes longer than {{seconds, number}} s. Split it, or save it with less detail.",
    "Файл не удалось прочитать за {{seconds, number}} с. Разделите его или сохраните с меньшей детализацией."
  ]
} as const satisfies Texts

const trialBalanceFaults = {
  OSV_BAD_CELL: [
    "Cell {{cell}} of sheet «{{sheet}}» {{fault, message}}. Correct it, or save the report from 1C again as xlsx.",
    "Лист «{{sheet}}», ячейка {{cell}}: {{fault, message}}. Исправьте ячейку или сохраните отчёт из 1С заново в формате xlsx и загрузите новый файл."
  ],
  OSV_BAD_CELL_OF_FILE: [
    "Cell {{cell}} {{fault, message}}. Correct it, or save the report from 1C again as xlsx.",
    "Ячейка {{cell}}: {{fault, message}}. Исправьте её или сохраните отчёт из 1С заново в формате xlsx и загрузите новый файл."
  ],
  OSV_SUM_OF_FILE_TOO_LARGE: [
    "The file's amounts add up to more than 16 digits. Check that its amount columns hold only amounts.",
    "Суммы в файле дают итог длиннее 16 цифр. Проверьте, не попали ли в столбцы сумм другие числа."
  ],
  OSV_SUM_TOO_LARGE: [
    "The amounts of sheet «{{sheet}}» add up to more than 16 digits. Check that its amount columns hold only amounts.",
    "Суммы на листе «{{sheet}}» дают итог длиннее 16 цифр. Проверьте, не попали ли в столбцы сумм другие числа."
  ],
  OSV_IS_WB_REPORT: [
    "The file is a Wildberries sales report, not a trial balance. Upload it to its Wildberries account as a report file.",
    "Это отчёт Wildberries о продажах, а не ОСВ. Загрузите его как файл отчёта в нужный кабинет Wildberries."
  ],
  OSV_NOT_THE_BOOKS: [
    "The report shows «{{shown}}», and not the amounts of the books. In 1C, tick «БУ» (in older versions, «Сумма») among its «Показатели» and build it again.",
    "В отчёте выведено «{{shown}}», а не суммы бухгалтерского учёта. В настройках отчёта в 1С на вкладке «Показатели» отметьте «БУ» (в старых версиях — «Сумма») и сформируйте его заново."
  ],
  OSV_NO_SUBACCOUNTS: [
    "The file seems to be «{{name}}», and shows no counterparty together with its account. In 1C, build it again with «По субсчетам» ticked in its «Группировка».",
    "Похоже, это «{{name}}», но в нём не видно, на каком счёте числится каждый контрагент. В настройках отчёта в 1С на вкладке «Группировка» отметьте «По субсчетам» и сформируйте его заново."
  ],
  OSV_NO_TABLE: [
    "The file has no table of opening balance, turnover and closing balance, each with Дебет and Кредит. {{advice, message}}",
    "В файле нет таблицы с сальдо на начало, оборотами и сальдо на конец по дебету и кредиту. {{advice, message}}"
  ],
  OSV_IS_OTHER_REPORT: [
    "The file seems to be «{{name}}», not a trial balance. {{advice, message}}",
    "Похоже, это «{{name}}», а не ОСВ. {{advice, message}}"
  ],
  OSV_OVER_REPORTS: [
    "The file has more than {{limit}} reports. Split it into several files.",
    "Отчётов в файле больше, чем {{limit}}. Разделите его на несколько файлов."
  ],
  OSV_OVER_ACCOUNTS: [
    "The file has more than {{limit}} accounts. Split it into several files.",
    "Счетов в файле больше, чем {{limit}}. Разделите его на несколько файлов."
  ],
  OSV_OVER_TEXT: [
    "The file holds more text than can be stored. Split it, or save it with less detail.",
    "В файле больше текста, чем можно сохранить. Разделите его или сохраните с меньшей детализацией."
  ]
} as const satisfies Texts

export const readingSentences = { ...jobFailures, ...fileFaults, ...trialBalanceFaults }
