import type { Texts } from "../language/text.ts"

export const auditTexts = {
  title: ["Audit log", "Журнал изменений"],
  subtitle: [
    "Every change, newest first. Nobody can edit it.",
    "Все изменения, начиная с последних. Править журнал нельзя."
  ],
  when: ["When", "Когда"],
  who: ["Who", "Кто"],
  what: ["What", "Что"],
  allActions: ["All actions", "Все действия"],
  everyone: ["Everyone", "Все пользователи"],
  allObjects: ["Show all objects", "Показать все объекты"],
  objectHistory: ["History of this object", "История этого объекта"],
  open: ["Open", "Открыть"],
  yes: ["yes", "да"],
  no: ["no", "нет"],
  origin: ["Sent from", "Откуда"],
  empty: ["No changes found", "Изменений не найдено"],
  emptyHint: [
    "Changes appear here as they are made. If you have set filters, widen them.",
    "Изменения появляются здесь по мере работы. Если заданы фильтры, расширьте их."
  ]
} satisfies Texts
