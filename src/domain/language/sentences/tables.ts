import type { Texts } from "../text.ts"

const anyTable = {
  TABLE_BAD_CELL: [
    "{{place, message}}: cell {{cell}} («{{column}}») {{fault, message}}. Correct it and upload the file again.",
    "{{place, message}}, столбец «{{column}}» (ячейка {{cell}}): {{fault, message}}. Исправьте ячейку и загрузите файл снова."
  ],
  TABLE_BAD_UNHEADED_CELL: [
    "{{place, message}}: cell {{cell}} {{fault, message}}. Correct it and upload the file again.",
    "{{place, message}}, ячейка {{cell}}: {{fault, message}}. Исправьте её и загрузите файл снова."
  ],
  TABLE_DOUBLED_COLUMN: [
    "Cells {{first_cell}} and {{second_cell}} head columns of the same meaning, «{{first}}» and «{{second}}». Remove or rename the one that should not be used.",
    "Столбцы «{{first}}» (ячейка {{first_cell}}) и «{{second}}» (ячейка {{second_cell}}) означают одно и то же. Удалите или переименуйте лишний."
  ],
  TABLE_SPLIT_BY_COMMA: [
    "{{place, message}} has more cells than the header. If a comma split its amount, write it with a point.",
    "{{place, message}}: ячеек больше, чем в заголовке. Если сумму разделила запятая, запишите её через точку."
  ]
} as const satisfies Texts

const costLists = {
  COSTS_NO_HEADER: [
    "No row heads an article column («Артикул WB», «Артикул продавца») and a cost column («Себестоимость»). Add these headers, or start from the template.",
    "Не найдены столбцы с артикулом («Артикул WB» или «Артикул продавца») и с себестоимостью («Себестоимость»). Добавьте эти заголовки или возьмите за основу шаблон."
  ],
  COSTS_IS_WB_REPORT: [
    "This is a Wildberries report, not a cost list. Upload it as the account's report file.",
    "Это отчёт Wildberries, а не список себестоимости. Загрузите его в кабинет как файл отчёта."
  ],
  COSTS_IS_OSV: [
    "This is a trial balance (ОСВ), not a cost list. Upload it with the legal entity's files.",
    "Это ОСВ, а не список себестоимости. Загрузите её в файлы юрлица."
  ],
  COSTS_COLUMN_CHOSEN_TWICE: [
    "One column is chosen for two meanings. Choose a column of its own for each.",
    "Один столбец выбран дважды. Выберите для каждого значения свой столбец."
  ],
  COSTS_NONE: [
    "No row has a cost. Fill in the cost column.",
    "Ни в одной строке нет себестоимости. Заполните этот столбец."
  ],
  COSTS_NO_ARTICLE: [
    "{{place, message}} has a cost but no article. Add the article.",
    "{{place, message}}: есть себестоимость, но нет артикула. Укажите его."
  ],
  COSTS_NOT_WB_ARTICLE: [
    "{{place, message}}: «{{value}}» is not a Wildberries article. In the column «Артикул WB» give its whole number, in digits.",
    "{{place, message}}: «{{value}}» — не артикул Wildberries. В столбце «Артикул WB» нужен его полный номер, цифрами."
  ],
  COSTS_CODES_DISAGREE: [
    "{{place, message}}: in reports, {{codes, list}} are not one article. Correct or clear one.",
    "{{place, message}}: по отчётам {{codes, list}} относятся к разным товарам. Исправьте или очистите один из кодов."
  ],
  COSTS_AMBIGUOUS_ARTICLE: [
    "{{place, message}}: «{{value}}» fits both {{first}} and {{second}}. Give it in a column «Артикул WB».",
    "{{place, message}}: «{{value}}» подходит двум артикулам, {{first}} и {{second}}. Укажите номер в столбце «Артикул WB»."
  ],
  COSTS_TWO_FOR_ARTICLE: [
    "{{place, message}} gives article {{code}} the cost {{cost, money}}. {{other_place, message}} gives it {{other_cost, money}} for the same days. Keep one, or give them different dates or barcodes.",
    "{{place, message}}: себестоимость артикула {{code}} — {{cost, money}}. {{other_place, message}}: на те же дни указано {{other_cost, money}}. Оставьте одну или задайте разные даты либо баркоды."
  ],
  COSTS_TWO_FOR_BARCODE: [
    "{{place, message}} gives barcode {{code}} the cost {{cost, money}}. {{other_place, message}} gives it {{other_cost, money}} for the same days. Keep one, or give them different dates.",
    "{{place, message}}: себестоимость баркода {{code}} — {{cost, money}}. {{other_place, message}}: на те же дни указано {{other_cost, money}}. Оставьте одну или задайте разные даты."
  ]
} as const satisfies Texts

const expenseTables = {
  EXPENSES_NO_HEADER: [
    "No row heads a category («Категория», Category), an amount («Сумма», Amount) and a date («Дата», Date). Add these headers, or start from the template.",
    "Не найдены столбцы «Категория», «Сумма» и «Дата». Добавьте эти заголовки или возьмите за основу скачанную таблицу."
  ],
  EXPENSES_OVER_ROWS: [
    "The table has more than {{limit, number}} rows. Add them up by month, or send it in parts.",
    "Строк в таблице больше, чем {{limit, number}}. Сложите их по месяцам или загрузите частями."
  ],
  EXPENSES_NONE: ["No row has an amount. Fill in that column.", "Ни в одной строке нет суммы. Заполните этот столбец."],
  EXPENSES_UNKNOWN_ACCOUNT: [
    "{{place, message}}: «{{value}}» is not the name of one account of this entity. Write it as the account is named in Svod, or leave it blank.",
    "{{place, message}}: у юрлица нет кабинета «{{value}}» либо их два. Напишите название так, как оно задано в Svod, или оставьте ячейку пустой."
  ],
  EXPENSES_ROW_WITHOUT_ACCOUNT: [
    "{{place, message}} has no account. {{why, message}}",
    "{{place, message}}: не указан кабинет. {{why, message}}"
  ],
  EXPENSES_UNKNOWN_ARTICLE: [
    "{{place, message}}: «{{value}}» is not one known article. Give its number in a column «Артикул WB».",
    "{{place, message}}: артикула «{{value}}» нет в отчётах либо таких несколько. Укажите номер в столбце «Артикул WB»."
  ],
  EXPENSES_DIFFER_FROM_STORED: [
    "{{place, message}} differs from the stored expense «{{category}}» of {{amount, money}} from {{date_from, day}}. Rows like it: {{rows}}. Say whether they correct the stored ones or are other expenses, and upload again.",
    "{{place, message}}: расход «{{category}}» с {{date_from, day}} уже сохранён на {{amount, money}}, а в таблице другая сумма или срок. Таких строк: {{rows}}. Укажите, исправления это или другие расходы, и загрузите снова."
  ]
} as const satisfies Texts

const rateTables = {
  RATES_NO_HEADER: [
    "The file has no columns of dates and rates. Head them «Дата» and «Курс», or Date and Rate.",
    "Не найдены столбцы с датами и курсами. Назовите их «Дата» и «Курс»."
  ],
  RATES_OF_OTHER_CURRENCY: [
    "The table is for another currency. Upload the rates of {{currency}} in {{quoted_in}}.",
    "В таблице другая валюта. Нужны курсы {{currency}} в {{quoted_in}}."
  ],
  RATES_NO_UNITS: [
    "The table does not say for how many {{currency}} its rates are. Add a column «Номинал».",
    "В таблице не сказано, за сколько {{currency}} указан курс. Добавьте столбец «Номинал»."
  ],
  RATES_TWO_FOR_DAY: [
    "Rows {{first}} and {{second}} give different rates for {{day, day}}. Keep one currency and one rate a day.",
    "На {{day, day}} указаны разные курсы в строках {{first}} и {{second}}. Оставьте одну валюту и один курс на дату."
  ],
  RATES_DO_NOT_COVER: [
    "The table does not cover the period: it has no rates for {{date_from, day}} to {{date_to, day}}. Download them from two weeks before the period to its last day, or type the three rates.",
    "Таблица не покрывает период: с {{date_from, day}} по {{date_to, day}} курсов нет. Выгрузите их за весь период и две недели до него или введите три курса вручную."
  ]
} as const satisfies Texts

/** Why a table that a person has made is refused. */
export const tableSentences = { ...anyTable, ...costLists, ...expenseTables, ...rateTables }
