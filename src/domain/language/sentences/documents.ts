import type { Texts } from "../text.ts"

export const documentSentences = {
  FILE_NOT_RETRYABLE: [
    "This file cannot be retried: someone has just done so, or it has documents already. Open it to see its present state.",
    "Повторить распознавание нельзя: его только что запустил кто-то другой или в файле уже есть документы. Откройте файл, чтобы увидеть его состояние."
  ],
  FILE_JUST_RETRIED: [
    "Someone else has just retried this file. Open it again to see the result.",
    "Распознавание этого файла только что повторил кто-то другой. Откройте файл заново, чтобы увидеть результат."
  ],
  FILE_HAS_DOCUMENTS: [
    "This file has documents already, so it cannot be retried. Open it and check them.",
    "В этом файле уже есть документы, поэтому повторить распознавание нельзя. Откройте файл и проверьте их."
  ],
  FILE_NOT_IN_ERROR: [
    "This file is not in error, so there is nothing to retry. Check its present status.",
    "У файла нет ошибки, повторять нечего. Проверьте его текущий статус."
  ],
  MAX_ATTEMPTS_REACHED: [
    "This file has used all its attempts. Remove the cause of the error and upload it again.",
    "Все попытки для этого файла исчерпаны. Устраните причину ошибки и загрузите его заново."
  ],
  DOCUMENT_NOT_EDITABLE: [
    "This document was deleted or replaced. Open the one that took its place, or upload the file again.",
    "Документ удалён или заменён. Откройте заменивший его документ или загрузите файл снова."
  ],
  DOCUMENT_WAS_DELETED: [
    "The document is deleted and is kept only as history. To use this report, export it again and upload the new file.",
    "Документ удалён и хранится только для истории. Если эта ведомость нужна, выгрузите её из 1С заново и загрузите новый файл."
  ],
  DOCUMENT_WAS_REPLACED: [
    "The document is replaced and is kept only as history. Open the one that took its place, or export the report again and upload the new file.",
    "Документ заменён и хранится только для истории. Откройте заменивший его документ или выгрузите ведомость из 1С заново и загрузите новый файл."
  ],
  DOCUMENT_IN_VERIFIED_VERSION: [
    'The document is part of verified version {{number}} of "{{name}}". Upload the file again, and confirm the corrected document in place of this one for a new version.',
    "Документ входит в утверждённую версию {{number}} консолидации «{{name}}». Загрузите файл заново и подтвердите исправленный документ вместо этого, он войдёт в новую версию."
  ],
  INVALID_PERIOD_YEAR: [
    "That year is out of range. Enter one from 2000 to 2100.",
    "Такой год не подходит. Укажите год от 2000 до 2100."
  ],
  INVALID_PERIOD_QUARTER: [
    "There is no such quarter. Choose one of the four.",
    "Такого квартала нет. Выберите один из четырёх."
  ],
  INCOMPLETE_PERIOD: [
    "The period is incomplete. Fill in both the year and the quarter or months, or clear both.",
    "Период заполнен не полностью. Укажите и год, и квартал или месяцы либо очистите оба поля."
  ],
  INVALID_PERIOD_DATES: [
    "A period is whole months of one year. Choose its first and last month.",
    "Период — это целые месяцы одного года. Выберите первый и последний месяц."
  ],
  INVALID_ACCOUNT_CODE: [
    "That is not an account code. Enter one such as 60 or 62.01.",
    "Это не похоже на номер счёта. Введите, например, 60 или 62.01."
  ],
  HEADER_ACCOUNT_MALFORMED: [
    "That is not an account code. Enter one such as 62, 60.01, 76.АВ or МЦ.04, or clear the field if there is no account.",
    "Это не похоже на номер счёта. Введите, например, 62, 60.01, 76.АВ или МЦ.04, а если счёта нет, очистите поле."
  ],
  HEADER_TAKES_NO_ACCOUNT: [
    "This trial balance covers all accounts, so it has no account code. Leave the code out.",
    "Эта ведомость составлена по всем счетам, поэтому номер счёта ей не нужен. Оставьте поле пустым."
  ],
  DUPLICATE_ACCOUNT: [
    "Another document of this file has the same account and period. Correct or delete that one first.",
    "В этом файле уже есть документ с тем же счётом и периодом. Сначала исправьте или удалите его."
  ],
  ACCOUNT_TAKEN_IN_FILE: [
    "Document {{ordinal}} of this file already has account {{account}} for this period. Correct or delete that one first.",
    "В этом файле уже есть документ №{{ordinal}} по счёту {{account}} за тот же период. Сначала исправьте или удалите его."
  ],
  HEADER_INCOMPLETE: [
    "The header lacks the period or the account. Fill it in, then confirm.",
    "В шапке не хватает периода или счёта. Заполните её и подтвердите документ."
  ],
  HEADER_LACKS_PERIOD: [
    "The document has no period. Set it in the header, then confirm.",
    "У документа не указан период. Укажите его в шапке и подтвердите документ."
  ],
  HEADER_LACKS_ACCOUNT: [
    "The document has no account. Set it in the header, then confirm.",
    "У документа не указан счёт. Укажите его в шапке и подтвердите документ."
  ],
  PERIOD_MISMATCH: [
    "The document's period is not the consolidation's. Correct the header, or upload the file to the right consolidation.",
    "Период документа не совпадает с периодом консолидации. Исправьте шапку или загрузите файл в нужную консолидацию."
  ],
  PERIODS_DIFFER: [
    "The document covers {{from, day}} to {{to, day}}, but its consolidation covers {{requiredFrom, day}} to {{requiredTo, day}}. Correct the header, or upload the file to the consolidation of its period.",
    "Период документа ({{from, day}} — {{to, day}}) не совпадает с периодом консолидации ({{requiredFrom, day}} — {{requiredTo, day}}). Исправьте шапку или загрузите файл в консолидацию за его период."
  ],
  PLACE_TAKEN: [
    "Another document is already confirmed for this entity, period and account. Replace it, or leave this one unconfirmed.",
    "Для этого юрлица, периода и счёта уже подтверждён другой документ. Замените его или оставьте этот неподтверждённым."
  ],
  DOCUMENT_DOES_NOT_FIT: [
    "A version takes only confirmed documents of its entities, uploaded to its consolidation or to none with its period. Check the document's header and where it was uploaded.",
    "В версию можно включить только подтверждённый документ одного из её юрлиц, загруженный в эту консолидацию или без консолидации, но за тот же период. Проверьте шапку документа и то, куда он загружен."
  ]
} as const satisfies Texts
