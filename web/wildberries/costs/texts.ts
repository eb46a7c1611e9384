import type { Texts } from "../../language/text.ts"

export const costTexts = {
  title: ["Unit costs", "Себестоимость"],
  hint: [
    "What one unit costs you. When it changes, add a cost with a date: earlier sales keep the old one.",
    "Во что вам обходится единица товара. Если она изменилась, добавьте новую с датой: прошлые продажи останутся со старой."
  ],
  unitCost: ["Unit cost", "За единицу"],
  unitCostOf: ["Unit cost of {{name}}", "Себестоимость: {{name}}"],
  lacking: ["Sold without a cost", "Проданы без себестоимости"],
  lackingHint: [
    "Profit stays unknown while any of these is blank. A cost entered here holds from the first sale.",
    "Пока заполнено не всё, прибыль неизвестна. Введённая здесь себестоимость действует с первой продажи."
  ],
  lackingMore: [
    "These are the {{shown}} best-selling of {{total}}. The template has all of them.",
    "Показаны самые продаваемые: {{shown}} из {{total}}. В шаблоне есть все."
  ],
  saveCosts: ["Save the costs", "Сохранить себестоимость"],
  add: ["Add a cost", "Добавить себестоимость"],
  nmId: ["Wildberries article number", "Артикул Wildberries"],
  validFromHint: [
    "Leave it blank for a cost that holds from the start.",
    "Оставьте пустым, если себестоимость действует с самого начала."
  ],
  newDateHint: [
    "Under another date it is added as a new cost, and the old one stays.",
    "С другой датой она добавится как новая, а прежняя останется."
  ],
  from: ["from {{day}}", "с {{day}}"],
  template: ["Download the template", "Скачать шаблон"],
  upload: ["Upload a list", "Загрузить список"],
  fileHint: [
    "The filled-in template, or your own table with columns for the article and its cost: xlsx or csv, up to 10 MB.",
    "Заполненный шаблон или своя таблица со столбцами артикула и себестоимости: xlsx или csv до 10 МБ."
  ],
  saved: [
    "Saved: {{saved}}. Unchanged: {{unchanged}}. Left blank: {{skipped}}.",
    "Сохранено: {{saved}}. Без изменений: {{unchanged}}. Не заполнено: {{skipped}}."
  ],
  empty: ["No unit costs yet", "Себестоимость ещё не задана"],
  emptyHint: [
    "Import a report first: its articles are then listed here and in the template.",
    "Сначала импортируйте отчёт: его артикулы появятся здесь и в шаблоне."
  ],
  emptyForViewer: ["An accountant can enter them.", "Её может ввести бухгалтер."],
  removeTitle: ["Delete the cost of {{name}}?", "Удалить себестоимость: {{name}}?"],
  removeWarning: ["Profit is worked out again without it.", "Прибыль будет пересчитана без неё."]
} satisfies Texts
