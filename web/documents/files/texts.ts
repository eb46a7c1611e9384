import type { Texts } from "../../../src/domain/language/text.ts"

export const fileTexts = {
  files: ["Files", "Файлы"],
  subtitle: [
    "Trial balances from 1C, and the documents read from them.",
    "Оборотно-сальдовые ведомости из 1С и распознанные из них документы."
  ],
  file: ["File", "Файл"],
  documents: ["Documents", "Документы"],
  documentNumber: ["Document {{number}}", "Документ {{number}}"],
  consolidation: ["Consolidation", "Консолидация"],
  allEntities: ["All legal entities", "Все юрлица"],
  allStatuses: ["Any status", "Любой статус"],
  drop: ["Drop trial balances here", "Перетащите ОСВ сюда"],
  dropHint: [
    "A whole folder will do. Each company needs its trial balance and «Анализ субконто» by counterparty from 1C.",
    "Можно целую папку. От каждого юрлица нужны ОСВ и «Анализ субконто» по контрагентам из 1С."
  ],
  chooseFolder: ["Choose a folder", "Выбрать папку"],
  choose: ["Choose files", "Выбрать файлы"],
  uploading: ["Uploading {{name}}", "Загружается {{name}}"],
  alreadyHere: ["This file was uploaded before, so nothing was added.", "Этот файл уже загружен, ничего не добавлено."],
  openIt: ["Open it", "Открыть"],
  empty: ["No files yet", "Файлов пока нет"],
  emptyHint: [
    "In 1C, run the trial balance for the period, save it as xlsx and drop it above.",
    "Сформируйте в 1С оборотно-сальдовую ведомость за период, сохраните в xlsx и перетащите в поле выше."
  ],
  emptyForViewer: [
    "They will appear here when an accountant uploads them.",
    "Они появятся здесь, когда бухгалтер их загрузит."
  ],
  noMatch: ["No files match", "Таких файлов нет"],
  noMatchHint: ["Choose another legal entity or status.", "Выберите другое юрлицо или статус."],
  noEntities: ["No legal entities yet", "Юрлиц пока нет"],
  noEntitiesHint: [
    "Every trial balance belongs to a legal entity. Drop the files above to add their companies, or add them by hand.",
    "Каждая ОСВ относится к юрлицу. Перетащите файлы в поле выше, и юрлица появятся сами, или добавьте их вручную."
  ],
  noAccessHint: [
    "You have access to none yet. Ask an administrator.",
    "Вам пока не доступно ни одно. Обратитесь к администратору."
  ],
  toEntities: ["Go to legal entities", "Перейти к юрлицам"],
  retry: ["Retry", "Повторить"],
  attemptOf: ["Attempt {{attempt}} of {{max}}", "Попытка {{attempt}} из {{max}}"],
  attempts: ["Attempts", "Попытки"],
  attempt: ["Attempt", "Попытка"],
  started: ["Started", "Начата"],
  cause: ["Cause", "Причина"],
  uploadedAt: ["Uploaded", "Загружен"],
  size: ["Size", "Размер"],
  checksum: ["SHA-256", "Контрольная сумма"],
  download: ["Download the original", "Скачать оригинал"],
  deleteTitle: ["Delete {{name}}?", "Удалить {{name}}?"],
  deleteHint: [
    "Only administrators will be able to see and download it. To use it again, upload it anew.",
    "Видеть и скачивать его смогут только администраторы. Чтобы вернуть файл, его придётся загрузить заново."
  ],
  documentsGoToo: [
    "Its documents are deleted with it and leave the working versions:",
    "Его документы будут удалены вместе с ним и выйдут из рабочих версий:"
  ],
  deleted: ["This file is deleted. Only administrators can see it.", "Файл удалён. Его видят только администраторы."],
  showDeleted: ["Show deleted files", "Показать удалённые файлы"],
  frozen: [
    "A verified version holds a document of this file, so it cannot be deleted.",
    "Документ из этого файла входит в утверждённую версию, поэтому файл нельзя удалить."
  ],
  retryAll: ["Retry all failed", "Повторить все с ошибкой"],
  retried: [
    { one: "{{count}} file is being read again.", other: "{{count}} files are being read again." },
    {
      one: "{{count}} файл распознаётся заново.",
      few: "{{count}} файла распознаются заново.",
      many: "{{count}} файлов распознаются заново."
    }
  ],
  noneRetried: ["No file was retried.", "Ни один файл не отправлен повторно."],
  skipped: ["Skipped", "Пропущены"]
} satisfies Texts
