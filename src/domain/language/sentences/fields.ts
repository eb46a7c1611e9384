import type { Texts } from "../text.ts"

/** Why a value was refused. Each stands under its field, so it need not name it. */
export const fieldSentences = {
  VALUE_REQUIRED: ["Fill in this field.", "Заполните это поле."],
  VALUE_NOT_ACCEPTED: ["This value cannot be accepted.", "Это значение не подходит."],
  FIELD_NOT_EXPECTED: ["The request takes no such field.", "В этом запросе не должно быть такого поля."],
  TEXT_TOO_LONG: [
    { one: "Shorten this to {{count}} character.", other: "Shorten this to {{count}} characters." },
    {
      one: "Сократите текст до {{count}} символа.",
      few: "Сократите текст до {{count}} символов.",
      many: "Сократите текст до {{count}} символов."
    }
  ],
  TEXT_NOT_STORABLE: [
    "The text has a character that cannot be stored. Type it again without pasting.",
    "В тексте есть символ, который нельзя сохранить. Наберите текст заново, не копируя."
  ],
  NUMBER_NOT_WHOLE: ["Enter a whole number.", "Введите целое число."],
  NOT_A_POSITIVE_NUMBER: ["Enter a whole number from 1 to {{maximum}}.", "Введите целое число от 1 до {{maximum}}."],
  NUMBER_OUT_OF_RANGE: [
    "Enter a number from {{minimum}} to {{maximum}}.",
    "Введите число от {{minimum}} до {{maximum}}."
  ],
  LIST_EMPTY: ["Give at least one.", "Укажите хотя бы одно значение."],
  LIST_TOO_LONG: ["Give at most {{maximum, number}}.", "Значений должно быть не больше {{maximum, number}}."],
  LIST_REPEATS: ["One value is given twice. Remove the repeat.", "Одно значение указано дважды. Уберите повтор."],

  NOT_AN_ID: [
    "Choose from the list, or check the address.",
    "Выберите значение из списка или проверьте адрес страницы."
  ],
  NOT_AN_EMAIL: [
    "Enter an address such as name@example.com.",
    "Введите адрес почты целиком: латинскими буквами, со знаком @ и без пробелов."
  ],
  PASSWORD_TOO_SHORT: [
    "A password has at least {{minimum}} characters.",
    "В пароле должно быть не меньше {{minimum}} символов."
  ],
  NOT_A_CURRENCY: [
    "Enter a currency's code of three capital letters, such as RUB.",
    "Введите код валюты из трёх заглавных латинских букв, например RUB."
  ],
  NOT_A_TAX_ID: ["Enter 8 to 14 digits.", "Введите от 8 до 14 цифр."],
  NOT_A_DAY: ["Enter a date that exists, with its year.", "Введите существующую дату: день, месяц и год."],
  NOT_AN_AMOUNT: ["Enter an amount such as 1234.50.", "Введите сумму, например 1234,50."],
  AMOUNT_TOO_LARGE: [
    "An amount has at most {{digits}} digits before the point.",
    "В сумме должно быть не больше {{digits}} цифр до запятой."
  ],
  NOT_A_COST: [
    "A cost cannot be negative. Enter an amount such as 450.00.",
    "Себестоимость не может быть отрицательной. Введите сумму, например 450,00."
  ],
  NOT_A_POSITIVE_AMOUNT: [
    "Enter an amount above zero and below a trillion, such as 450.00.",
    "Введите сумму больше нуля и меньше триллиона, например 450,00."
  ],
  NOT_A_PERCENTAGE: [
    "Enter a percentage from 0 to 100, with at most {{decimals}} decimals.",
    "Введите процент от 0 до 100, не больше {{decimals}} знаков после запятой."
  ],
  NOT_A_RATE: ["Enter a rate such as 16.8412.", "Введите курс, например 16,8412."],
  NOT_AN_ACCOUNT_CODE: ["Enter an account such as 62.01.", "Введите номер счёта, например 62.01."],
  NOT_A_WB_NUMBER: [
    "Enter the number that Wildberries gave, in digits.",
    "Введите номер, который присвоил Wildberries: только цифры."
  ],
  NOT_A_BARCODE: ["Enter one barcode, with no spaces.", "Введите один баркод без пробелов."],
  NOT_A_COLUMN: ["Choose a column of the table.", "Выберите столбец таблицы."],

  FILE_REQUIRED: ["Choose a file.", "Выберите файл."],
  FILE_EMPTY: ["The file is empty. Save it again.", "Файл пуст. Сохраните его заново."],
  FILE_NAME_TOO_LONG: [
    "The name is longer than {{maximum}} characters. Rename the file.",
    "Имя файла длиннее {{maximum}} символов. Переименуйте файл."
  ],
  FILE_ARRIVED_LATE: [
    "The file did not arrive in {{minutes}} minutes. Send it again.",
    "Файл не дошёл за {{minutes}} минут. Отправьте его ещё раз."
  ],
  REQUEST_CUT_OFF: [
    "The request could not be read. Send it again.",
    "Запрос дошёл не полностью. Отправьте его ещё раз."
  ],

  DAY_BEFORE_START: [
    "The last day cannot be before the first, {{first, day}}.",
    "Дата окончания раньше даты начала ({{first, day}})."
  ],
  DAY_IN_FUTURE: ["This day has not come yet.", "Этот день ещё не наступил."],
  DAY_BEFORE_WB_DATA: [
    "Wildberries has no reports before {{first, day}}. Choose a later day.",
    "У Wildberries нет отчётов раньше {{first, day}}, выберите дату позже."
  ],
  RANGE_TOO_LONG: [
    "The range is longer than {{years}} years. Shorten it.",
    "Период длиннее {{years}} лет. Сократите его."
  ],
  TOO_MANY_PERIODS: [
    "This gives more than {{maximum}} periods. Shorten the range, or group by something longer.",
    "Получается больше {{maximum}} строк. Сократите период или выберите шаг крупнее."
  ],
  COMPARISON_REQUIRED: [
    "Choose a period to compare with before sorting by the change.",
    "Чтобы сортировать по изменению, выберите период для сравнения."
  ],
  REPORT_NOT_ONE_WEEK: [
    "A report covers one week. End it between its first day and the Sunday after.",
    "Отчёт составляется за одну неделю. Укажите дату не раньше его начала и не позже ближайшего воскресенья."
  ],

  NOT_A_QUARTER: ["Give the quarter as Q1, Q2, Q3 or Q4.", "Выберите квартал: с первого по четвёртый."],
  YEAR_OUT_OF_RANGE: ["Give a year from {{first}} to {{last}}.", "Укажите год с {{first}} по {{last}}."],
  PERIOD_REQUIRED: [
    "Give the whole period: a year and a quarter, or its first and last month.",
    "Укажите период полностью: год и квартал либо первый и последний месяц."
  ],
  PERIOD_NOT_WHOLE_MONTHS: [
    "A period is whole months of one year: from a month's first day to the last day of that month or a later one.",
    "Период должен состоять из целых месяцев одного года, и последний месяц не может быть раньше первого."
  ],
  QUARTER_DIFFERS_FROM_DATES: [
    "This does not describe {{from, day}} to {{to, day}}. Give the quarter or the dates.",
    "Квартал не совпадает с датами ({{from, day}} — {{to, day}}). Укажите что-то одно."
  ],
  PERIOD_NOT_NEXT: [
    "Start after {{to, day}}, or start on {{from, day}} and end later.",
    "Начните период после {{to, day}} либо начните его {{from, day}} и закончите позже предыдущего."
  ],

  ENTITY_GONE: [
    "One of these legal entities does not exist. Reload the page and choose again.",
    "Одного из этих юрлиц больше нет. Обновите страницу и выберите заново."
  ],
  ENTITY_OF_OTHER_CHART: [
    "There is no such legal entity with this chart of accounts.",
    "Такого юрлица с этим планом счетов нет."
  ],
  NO_SUCH_BOOKS: [
    "No entity of the version keeps books in this chart and currency.",
    "В версии нет юрлиц с таким планом счетов и валютой."
  ],
  RATE_NOT_NEEDED: [
    "The version's statements are in {{currency}}, which needs no rate.",
    "Отчётность версии составляется в {{currency}}, для этой валюты курс не нужен."
  ],
  VERSION_IN_OTHER_CURRENCY: [
    "Its amounts are in {{theirs}} and this version is in {{ours}}. Choose one in {{ours}}.",
    "Суммы той версии выражены в {{theirs}}, а этой — в {{ours}}. Выберите версию в {{ours}}."
  ],
  TYPED_AMOUNTS_WOULD_CHANGE_CURRENCY: [
    "Version {{version}} has adjustments or entries typed in {{typed}}, and would be in {{next}}. Clear them, or start a new version.",
    "В версии {{version}} есть корректировки или проводки, введённые в {{typed}}, а её валютой станет {{next}}. Удалите их или создайте новую версию."
  ],
  PREVIOUS_NOT_VERIFIED: ["Only a verified version can be continued.", "Продолжить можно только утверждённую версию."],
  PREVIOUS_NOT_EARLIER: [
    "It ends on {{to, day}}. Choose one that ends before this one starts.",
    "Та версия заканчивается {{to, day}}, а нужна закончившаяся до начала этой."
  ],
  ADJUSTMENTS_OF_OTHER_PERIOD: [
    "Its adjustments are for {{from, day}} to {{to, day}}, which is neither before this period nor within it. Enter new ones.",
    "Её корректировки относятся к другому периоду ({{from, day}} — {{to, day}}): он не предшествует этому и не входит в него. Введите новые."
  ],
  ACCOUNT_OR_LINE_REQUIRED: [
    "Give either an account or a line of the statements.",
    "Укажите либо счёт, либо строку отчётности."
  ],
  ACCOUNT_IN_TWO_LISTS: [
    "Account {{account}} is in two lists. Keep it in one.",
    "Счёт {{account}} указан в двух списках. Оставьте его в одном."
  ],
  ACCOUNT_HAS_TWO_RULES: [
    "Account {{account}} has two rules. Keep one.",
    "Для счёта {{account}} задано два правила. Оставьте одно."
  ],
  ACCOUNT_HAS_NO_ITEMS: ["Only account 91 has items.", "Статьи есть только у счёта 91."],

  ACCOUNTS_IN_SEVERAL_CURRENCIES: [
    "The accounts are in {{currencies, list}}. Send a list for each currency.",
    "У кабинетов разные валюты: {{currencies, list}}. Загрузите отдельный список для каждой."
  ],
  EXPENSE_NEEDS_ACCOUNT: [
    "No account of this entity is in its currency, {{currency}}. Choose an account, and give the amount in that account's currency.",
    "У юрлица нет кабинета в его валюте, {{currency}}. Выберите кабинет и укажите сумму в валюте кабинета."
  ],
  COLUMN_ALREADY_KNOWN: [
    "The report has no unknown column with this heading. Reload the page.",
    "В отчёте нет нераспознанного столбца с таким заголовком. Обновите страницу."
  ],
  MEANING_TAKEN: [
    "The report already has a column with this meaning. Choose another.",
    "Столбец с таким значением в отчёте уже есть. Выберите другое."
  ],
  REPORT_HAS_LINES: [
    "This report has lines, so it can only be deleted by itself.",
    "У этого отчёта загружены строки, поэтому удалить можно только его, а не весь список."
  ]
} as const satisfies Texts
