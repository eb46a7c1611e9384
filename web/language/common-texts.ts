import type { Texts } from "./text.ts"

export const commonTexts = {
  add: ["Add", "Добавить"],
  save: ["Save", "Сохранить"],
  cancel: ["Cancel", "Отмена"],
  close: ["Close", "Закрыть"],
  edit: ["Edit", "Изменить"],
  remove: ["Delete", "Удалить"],
  actions: ["Actions", "Действия"],
  status: ["Status", "Статус"],
  name: ["Name", "Название"],
  total: ["Total", "Итого"],
  yes: ["Yes", "Да"],
  no: ["No", "Нет"],
  loading: ["Loading", "Загрузка"],
  tryAgain: ["Try again", "Повторить"],
  showMore: ["Show more", "Показать ещё"],
  details: ["Details", "Подробности"],
  breadcrumbs: ["You are here", "Вы здесь"],
  sections: ["Sections", "Разделы"],
  exportToExcel: ["Export to Excel", "Выгрузить в Excel"],
  legalEntity: ["Legal entity", "Юрлицо"],
  hiddenEntity: ["An entity you cannot see", "Недоступное вам юрлицо"],
  notAnAmount: ["Enter an amount such as 1234.50", "Введите сумму, например 1234,50"],
  admin: ["Administrator", "Администратор"],
  accountant: ["Accountant", "Бухгалтер"],
  viewer: ["Viewer", "Наблюдатель"]
} satisfies Texts
