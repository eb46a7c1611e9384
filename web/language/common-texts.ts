import { commonTerms } from "../../src/domain/language/terms.ts"
import type { Texts } from "../../src/domain/language/text.ts"

export const commonTexts = {
  ...commonTerms,
  add: ["Add", "Добавить"],
  save: ["Save", "Сохранить"],
  saveTwin: ["This is a different one. Save it anyway", "Это не повтор. Всё равно сохранить"],
  cancel: ["Cancel", "Отмена"],
  close: ["Close", "Закрыть"],
  edit: ["Edit", "Изменить"],
  replace: ["Replace", "Заменить"],
  remove: ["Delete", "Удалить"],
  actions: ["Actions", "Действия"],
  name: ["Name", "Название"],
  yes: ["Yes", "Да"],
  no: ["No", "Нет"],
  loading: ["Loading", "Загрузка"],
  tryAgain: ["Try again", "Повторить"],
  showMore: ["Show more", "Показать ещё"],
  details: ["Details", "Подробности"],
  breadcrumbs: ["You are here", "Вы здесь"],
  sections: ["Sections", "Разделы"],
  exportToExcel: ["Export to Excel", "Выгрузить в Excel"],
  deletedEntity: ["A deleted entity", "Удалённое юрлицо"],
  hiddenEntity: ["An entity you cannot see", "Недоступное вам юрлицо"],
  admin: ["Administrator", "Администратор"],
  accountant: ["Accountant", "Бухгалтер"],
  viewer: ["Viewer", "Наблюдатель"]
} satisfies Texts
