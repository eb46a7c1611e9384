import type { Texts } from "../text.ts"

// None of these advises a retry: whether one is left depends on the file, which says so itself.
export const readingSentences = {
  NOT_AN_OSV: [
    "This file is not a trial balance of the books. In 1C, run «Оборотно-сальдовая ведомость», or «Анализ субконто» by «Контрагенты» with «По субсчетам», with «БУ» ticked among its «Показатели», save it and upload that.",
    "Этот файл не похож на ОСВ по данным бухгалтерского учёта. Сформируйте в 1С оборотно-сальдовую ведомость или анализ субконто «Контрагенты» по субсчетам с показателем «БУ», сохраните и загрузите отчёт."
  ],
  UNSUPPORTED_FORMAT: [
    "Svod cannot read this format. Save the report as an Excel workbook (xlsx) with no password and upload it again.",
    "Svod не читает этот формат. Сохраните отчёт как книгу Excel (xlsx) без пароля и загрузите снова."
  ],
  UNREADABLE_FILE: [
    "The file is damaged. Save or download it again, then upload the new copy.",
    "Файл повреждён. Сохраните или скачайте его заново и загрузите новую копию."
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
    "The recognizer cannot find the file. Ask your administrator to check its storage settings.",
    "Распознаватель не нашёл файл. Попросите администратора проверить настройки хранилища."
  ],
  SOURCE_DAMAGED: [
    "The stored file differs from the one uploaded. Tell your administrator, and upload it again.",
    "Сохранённый файл отличается от загруженного. Сообщите администратору и загрузите его снова."
  ],
  RECOGNIZER_ERROR: [
    "The recognizer failed unexpectedly. This does not mean that the file is damaged. Try again; if it happens again, tell your administrator.",
    "В распознавателе произошёл сбой. Это не значит, что файл повреждён. Повторите попытку, а если не поможет, сообщите администратору."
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
