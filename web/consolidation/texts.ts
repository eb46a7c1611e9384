import type { Texts } from "../../src/domain/language/text.ts"

export const consolidationTexts = {
  consolidations: ["Consolidations", "Консолидации"],
  subtitle: ["The group's figures, one period at a time.", "Отчётность группы, период за периодом."],
  create: ["New consolidation", "Новая консолидация"],
  otherExports: ["Other exports", "Другие выгрузки"],
  inThousands: ["With the statements in thousands", "С отчётностью в тысячах"],
  submitNew: ["Create", "Создать"],
  empty: ["No consolidations yet", "Консолидаций пока нет"],
  emptyHint: [
    "Drop the companies' trial balances above, and Svod proposes one for their period. Or create it yourself.",
    "Перетащите ОСВ юрлиц в поле выше, и Svod предложит консолидацию за их период. Или создайте её сами."
  ],
  emptyForViewer: [
    "They will appear here when an accountant creates one.",
    "Они появятся здесь, когда бухгалтер создаст первую."
  ],

  hasVerified: ["Verified", "Утверждена"],
  inProgress: ["In progress", "В работе"],
  editConsolidation: ["Edit the consolidation", "Изменить консолидацию"],
  deleteConsolidation: ["Delete the consolidation", "Удалить консолидацию"],
  deleteConsolidationHint: [
    "Only one with no versions and no files can be deleted.",
    "Удалить можно только консолидацию без версий и файлов."
  ],
  noVersions: ["No versions yet", "Версий пока нет"],
  noVersionsHint: [
    "A version names the legal entities to be added up, and collects their confirmed documents.",
    "Версия определяет, какие юрлица сводятся, и собирает их подтверждённые документы."
  ],
  perimeter: ["Perimeter", "Периметр"],
  perimeterHint: [
    "The legal entities to add up. Their charts of accounts and currencies may differ.",
    "Юрлица, которые нужно свести. Планы счетов и валюты могут различаться."
  ],
  perimeterEmpty: ["Choose at least one legal entity.", "Выберите хотя бы одно юрлицо."],
  editPerimeter: ["Change the perimeter", "Изменить периметр"],
  entityCount: [
    { one: "{{count}} legal entity", other: "{{count}} legal entities" },
    { one: "{{count}} юрлицо", few: "{{count}} юрлица", many: "{{count}} юрлиц" }
  ],
  version: ["Version", "Версия"],
  versionNumber: ["Version {{number}}", "Версия {{number}}"],
  currentVersion: ["Version {{number}} (current)", "Версия {{number}} (действует)"],
  newVersion: ["New version", "Новая версия"],
  copyAdjustments: ["Copy the adjustments of version {{number}}", "Скопировать корректировки версии {{number}}"],
  more: ["More", "Ещё"],
  toReview: ["Send for review", "Отправить на проверку"],
  toDraft: ["Return to draft", "Вернуть в черновик"],
  reviewHint: [
    "The status tells your colleagues where the work stands. The version can still be changed.",
    "Статус показывает коллегам, на каком этапе работа. Версию по-прежнему можно менять."
  ],
  verify: ["Verify", "Утвердить"],
  verifyHint: [
    "A verified version is frozen for good. A mistake found later is corrected in a new version.",
    "Утверждённая версия замораживается навсегда. Ошибку, найденную позже, исправляют в новой версии."
  ],
  verifiedAlready: ["This version is verified already.", "Эта версия уже утверждена."],
  cancelledMeanwhile: [
    "This version has been cancelled, so it cannot be verified.",
    "Эта версия отменена, поэтому утвердить её нельзя."
  ],
  figuresChanged: [
    "Not verified: the figures have changed since you saw them.",
    "Версия не утверждена: с тех пор как вы смотрели цифры, они изменились."
  ],
  verifyNew: ["Verify the new figures", "Утвердить новые цифры"],
  toBeFrozen: ["These totals will be frozen:", "Будут заморожены такие итоги:"],
  changedAmounts: [
    "The amounts that are no longer as you saw them:",
    "Суммы, которые отличаются от тех, что вы видели:"
  ],
  changedLines: [
    "The lines of the statements that are no longer as you saw them:",
    "Строки отчётности, которые отличаются от тех, что вы видели:"
  ],
  now: ["now", "стало"],
  changedOtherwise: [
    "The trial balance is the same. What has changed is among the documents, group entries, findings, adjustments, names or the comparison with Wildberries.",
    "Сводная ОСВ прежняя. Изменения — в документах, проводках группы, замечаниях, корректировках, названиях или сверке с Wildberries."
  ],
  account: ["Account", "Счёт"],
  total: ["Total", "Итого"],
  before: ["was", "было"],
  needsWholeGroup: [
    "Starting or verifying a version takes access to all legal entities of the consolidation's latest and current versions.",
    "Чтобы начать или утвердить версию, нужен доступ ко всем юрлицам последней и действующей версий консолидации."
  ],
  renamedSince: ["the consolidation has been renamed since", "позже консолидацию переименовали"],
  openWarnings: [
    {
      one: "{{count}} warning may affect the figures. Read it under Readiness first.",
      other: "{{count}} warnings may affect the figures. Read them under Readiness first."
    },
    {
      one: "На цифры может влиять {{count}} предупреждение. Сначала откройте вкладку «Готовность».",
      few: "На цифры могут влиять {{count}} предупреждения. Сначала откройте вкладку «Готовность».",
      many: "На цифры могут влиять {{count}} предупреждений. Сначала откройте вкладку «Готовность»."
    }
  ],
  cancelVersion: ["Cancel the version", "Отменить версию"],
  cancelHint: [
    "A cancelled version stays readable, and can never be worked on again.",
    "Отменённая версия останется доступна для просмотра, но вернуть её в работу будет нельзя."
  ],
  deleteVersion: ["Delete the version", "Удалить версию"],
  deleteHint: [
    "Its adjustments and waivers are deleted with it. Files and documents stay.",
    "Её корректировки и принятые замечания будут удалены. Файлы и документы останутся."
  ],
  lockedByOther: [
    "{{name}} is editing this version until {{time}}. Meanwhile you can still upload and confirm documents.",
    "Версию редактирует {{name}}, блокировка до {{time}}. Загружать и подтверждать документы можно и сейчас."
  ],
  lockedByYou: ["locked for others until {{time}}", "закрыта для других до {{time}}"],
  release: ["Release the lock", "Снять блокировку"],
  verifiedAt: ["verified {{time}}", "утверждена {{time}}"],
  partial: [
    "You can see only a part of this version's perimeter, so its group figures are hidden. Ask an administrator for the other legal entities.",
    "Вам доступна лишь часть периметра этой версии, поэтому данные группы скрыты. Попросите у администратора доступ к остальным юрлицам."
  ],
  previousVersion: ["The previous period's version", "Версия прошлого периода"],
  previousField: ["This version continues", "Эта версия продолжает"],
  previousHint: [
    "A version takes its opening profit in stock, its adjustments and the decisions on group entries from the version that it continues, and checks its opening balances against it. Unless you choose, that is the current verified version that ends the day before.",
    "Из версии прошлого периода берутся прибыль в запасах на начало, корректировки и решения по проводкам группы; с ней же сверяются начальные остатки. Если не выбирать, это действующая утверждённая версия, которая заканчивается накануне."
  ],
  noPrevious: ["None: start afresh", "Никакую: начать с чистого листа"],
  noEarlier: ["No earlier period has a verified version.", "За прошлые периоды утверждённых версий нет."],
  continues: ["continues", "продолжает"],
  continuesNone: ["continues no earlier version", "не продолжает прошлых версий"],
  namedVersion: ["{{name}}, version {{number}}", "{{name}}, версия {{number}}"],
  statements: ["Statements", "Отчётность"],
  entries: ["Group entries", "Проводки группы"],
  readiness: ["Readiness", "Готовность"],
  files: ["Files", "Файлы"],
  documents: ["Documents", "Документы"],
  trialBalance: ["Trial balance", "Сводная ОСВ"],
  intercompany: ["Intercompany", "Внутри группы"],
  adjustments: ["Adjustments", "Корректировки"],
  reconciliation: ["Wildberries and the books", "Wildberries и учёт"],
  document: ["Document", "Документ"],
  inVersion: ["In this version", "В этой версии"],
  included: ["Included", "Включён"],
  leftOut: ["Left out", "Исключён"],
  leaveOut: ["Leave out", "Исключить"],
  putBack: ["Put back", "Вернуть"],
  noDocuments: ["No documents in this version", "В версии нет документов"],
  noDocumentsHint: [
    "A document joins the version when it is confirmed. Find the recognized ones under Files.",
    "Документ попадает в версию после подтверждения. Распознанные документы — на вкладке «Файлы»."
  ]
} satisfies Texts
