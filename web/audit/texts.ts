import type { ObjectType } from "../../src/domain/audit/names.ts"
import type { Text, Texts } from "../../src/domain/language/text.ts"

export const auditTexts = {
  title: ["Audit log", "Журнал изменений"],
  subtitle: [
    "Every change and sign-in, newest first. Nobody can edit it.",
    "Все изменения и входы, начиная с последних. Править журнал нельзя."
  ],
  when: ["When", "Когда"],
  who: ["Who", "Кто"],
  what: ["What", "Что"],
  allActions: ["All actions", "Все действия"],
  everyone: ["Everyone", "Все пользователи"],
  allObjects: ["Show all objects", "Показать все объекты"],
  objectHistory: ["History of this object", "История этого объекта"],
  visitor: ["Not signed in", "Без входа"],
  closed: ["deleted or closed to you", "удалено или недоступно"],
  version: ["Version {{number}}", "Версия {{number}}"],
  chart: ["Chart of accounts: {{country}}", "План счетов: {{country}}"],
  report: ["Report {{number}}", "Отчёт № {{number}}"],
  andMore: ["and {{count}} more", "и ещё {{count}}"],
  allRows: ["All changed rows", "Все изменённые строки"],
  yes: ["yes", "да"],
  no: ["no", "нет"],
  origin: ["Sent from", "Откуда"],
  empty: ["No changes found", "Изменений не найдено"],
  emptyHint: [
    "Changes appear here as they are made. If you have set filters, widen them.",
    "Изменения появляются здесь по мере работы. Если заданы фильтры, расширьте их."
  ]
} satisfies Texts

/** What stands for a name that is unknown, or kept from the reader. */
export const namelessTexts = {
  user: ["A user", "Пользователь"],
  unknown_user: ["An address that no user has", "Адрес, которого нет у пользователей"],
  legal_entity: ["An entity you cannot see", "Недоступное юрлицо"],
  chart: ["A chart of accounts", "План счетов"],
  consolidation: ["A consolidation", "Консолидация"],
  version: ["A version you cannot see", "Недоступная версия"],
  adjustment: ["An adjustment", "Корректировка"],
  waiver: ["A waiver", "Принятое замечание"],
  stored_file: ["A file you cannot see", "Недоступный файл"],
  document: ["A document you cannot see", "Недоступный документ"],
  wb_account: ["An account you cannot see", "Недоступный кабинет"],
  wb_import: ["An import", "Импорт"],
  wb_report: ["A report", "Отчёт"]
} satisfies Record<ObjectType, Text>
