import type { Texts } from "../../../src/domain/language/text.ts"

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
  barcode: ["Barcode", "Баркод"],
  barcodeHint: [
    "Only for a size with a cost of its own. It beats the article's cost.",
    "Только если у размера своя себестоимость. Она важнее себестоимости артикула."
  ],
  ofBarcode: ["Barcode {{barcode}}", "Баркод {{barcode}}"],
  waiting: ["Waits for a report", "Ждёт отчёта"],
  onlyWaiting: ["Show only these", "Только они"],
  waitingCount: [
    {
      one: "{{count}} cost is for an article that no report has named yet. It takes effect when one does. If the article has sold already, check its spelling.",
      other:
        "{{count}} costs are for articles that no report has named yet. Each takes effect when one does. If an article has sold already, check its spelling."
    },
    {
      one: "{{count}} запись ждёт первого отчёта со своим артикулом и тогда начнёт действовать. Если товар уже продавался, проверьте написание.",
      few: "{{count}} записи ждут первого отчёта со своими артикулами и тогда начнут действовать. Если товар уже продавался, проверьте написание.",
      many: "{{count}} записей ждут первого отчёта со своими артикулами и тогда начнут действовать. Если товар уже продавался, проверьте написание."
    }
  ],
  savedWaiting: ["Waiting for a report: {{waiting}}.", "Ждут отчёта: {{waiting}}."],
  otherAccounts: ["Also for these accounts", "Также для кабинетов"],
  chooseColumns: ["Choose the columns", "Укажите столбцы"],
  chooseColumnsHint: [
    "The headers do not say clearly what each column holds. Mark the cost and at least one code of the article, then upload again.",
    "По заголовкам неясно, что в каком столбце. Отметьте себестоимость и хотя бы один код товара, затем загрузите снова."
  ],
  row: ["Row", "Строка"],
  sheet: ["Sheet", "Лист"],
  firstRow: ["Costs start in row", "Данные начинаются со строки"],
  column: ["Column {{letters}}", "Столбец {{letters}}"],
  unused: ["Not used", "Не нужен"],
  nm_id_column: ["WB article", "Артикул WB"],
  vendor_code_column: ["Seller's article", "Артикул продавца"],
  barcode_column: ["Barcode", "Баркод"],
  cost_column: ["Unit cost", "Себестоимость"],
  valid_from_column: ["In force from", "Действует с"],
  allCosts: ["Download all articles", "Скачать все артикулы"],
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
    "Upload your whole catalogue now, or import a report first: its articles are then listed here and in the template.",
    "Загрузите весь каталог сейчас или сначала импортируйте отчёт: его артикулы появятся здесь и в шаблоне."
  ],
  emptyForViewer: ["An accountant can enter them.", "Её может ввести бухгалтер."],
  removeTitle: ["Delete the cost of {{name}}?", "Удалить себестоимость: {{name}}?"],
  removeWarning: ["Profit is worked out again without it.", "Прибыль будет пересчитана без неё."],
  nothingSaved: ["Nothing was saved", "Ничего не сохранено"]
} satisfies Texts
