import type { Texts } from "../text.ts"

export const wildberriesSentences = {
  WB_TOKEN_REFUSED: [
    "This token cannot be used. Create a personal or base token in the seller portal and paste it whole.",
    "Токен не подходит. Создайте персональный или базовый токен в кабинете продавца и вставьте его целиком."
  ],
  TOKEN_MALFORMED: [
    "This is not a Wildberries API token. Copy the whole token from the seller portal.",
    "Это не похоже на токен Wildberries. Скопируйте его из кабинета продавца целиком."
  ],
  TOKEN_FOR_TESTS: [
    "This is a test token, which reaches only the sandbox. Create a personal or base token.",
    "Это тестовый токен, настоящие данные ему недоступны. Создайте персональный или базовый токен."
  ],
  TOKEN_FOR_SERVICE: [
    "This is a service token, which works only for the service that it was issued to. Create a personal or base token.",
    "Это сервисный токен, он работает только у сервиса, которому выдан. Создайте персональный или базовый токен."
  ],
  TOKEN_EXPIRED_ON: [
    "This token expired on {{day, day}}. Create a new one.",
    "Срок действия токена истёк ({{day, day}}). Создайте новый в кабинете продавца."
  ],
  WB_TOKEN_UNFIT: [
    "The account has no token that allows this import. Ask an administrator to add one, or upload the report file.",
    "У кабинета нет токена для такого импорта. Попросите администратора добавить его или загрузите файл отчёта."
  ],
  ACCOUNT_HAS_NO_TOKEN: [
    "The account has no token, so its reports can come only from files. Upload the report file, or ask an administrator to add a token.",
    "У кабинета нет токена, поэтому отчёты можно загружать только файлами. Загрузите файл отчёта или попросите администратора добавить токен."
  ],
  ACCOUNT_TOKEN_EXPIRED: [
    "The account's token expired on {{day, day}}, so nothing can be imported. An administrator can replace it with a new one.",
    "Срок действия токена истёк ({{day, day}}), поэтому импорт невозможен. Администратор может заменить токен новым."
  ],
  ACCOUNT_TOKEN_FOR_SERVICE: [
    "The account has a service token, which works only for the service that it was issued to. An administrator can replace it with a personal or base one.",
    "У кабинета сервисный токен, а он работает только у сервиса, которому выдан. Администратор может заменить его персональным или базовым."
  ],
  TOKEN_LACKS_CATEGORY: [
    "The account's token lacks the {{category, message}} category, which this import needs. An administrator can replace it with a token that has it.",
    "У токена нет категории «{{category, message}}», которая нужна для этого импорта. Администратор может заменить его токеном с этой категорией."
  ],
  CATEGORY_FINANCE: ["Finance", "Финансы"],
  CATEGORY_STATISTICS: ["Statistics", "Статистика"],
  CATEGORY_PROMOTION: ["Promotion", "Продвижение"],
  CATEGORY_ANALYTICS: ["Analytics", "Аналитика"],
  WB_OTHER_SELLER: [
    "This token belongs to another seller. Connect it as a new account.",
    "Это токен другого продавца. Подключите его как новый кабинет."
  ],
  WB_SELLER_CONNECTED: [
    "This seller is already connected, and its money would count twice. Replace the token of that account instead.",
    "Этот продавец уже подключён, и его суммы были бы учтены дважды. Замените токен в уже подключённом кабинете."
  ],
  NOT_A_WB_REPORT: [
    "This is not a detailed Wildberries report. In the seller portal, open the weekly report and download its details as Excel.",
    "Это не детализация отчёта Wildberries. Откройте еженедельный отчёт в кабинете продавца и скачайте его детализацию в Excel."
  ],
  INVALID_REPORT_FILE: [
    "The report file cannot be read. Download it from the seller portal again and upload it unchanged.",
    "Файл отчёта не читается. Скачайте его из кабинета продавца заново и загрузите без изменений."
  ],
  REPORT_NOT_REMOVABLE: [
    "Only a report that came from a file can be deleted. To renew this one, import its week again.",
    "Удалить можно только отчёт, загруженный файлом. Чтобы обновить этот, импортируйте его неделю заново."
  ],
  INVALID_EXPENSE_TABLE: [
    "The table of expenses has a mistake, so none of it was saved. Correct it and send it again.",
    "В таблице расходов есть ошибка, поэтому ничего не сохранено. Исправьте её и отправьте таблицу снова."
  ],
  INVALID_COST_LIST: [
    "The cost list has a mistake, so none of it was saved. Correct it and send it again.",
    "В списке себестоимости есть ошибка, поэтому ничего не сохранено. Исправьте её и отправьте список снова."
  ],
  WEEK_UNKNOWN: [
    "The file does not show which week it covers. Enter the report's dates and upload it again.",
    "По файлу не видно, за какую он неделю. Укажите даты отчёта и загрузите его снова."
  ],
  WEEK_HAS_REPORT: [
    "This week already has a report. Upload the file again and say whether it adds to that report or replaces it.",
    "За эту неделю уже есть отчёт. Загрузите файл снова и укажите, дополняет он этот отчёт или заменяет."
  ],
  REPORT_DIFFERS: [
    "A report with this number is already here, with other lines. Upload the file again and say whether it is another part or a correction.",
    "Отчёт с этим номером уже загружен, но строки в нём другие. Загрузите файл снова и укажите, это ещё одна часть или исправление."
  ],
  REPORT_IN_OTHER_ACCOUNT: [
    "Another account already has this report, and it must not count twice. Check the account. If the report belongs here, delete it there first.",
    "Этот отчёт уже есть в другом кабинете, дважды учитывать его нельзя. Проверьте кабинет. Если отчёт относится сюда, сначала удалите его там."
  ],
  REPORT_IN_ACCOUNT: [
    "The account «{{account}}» already has this report, and it must not count twice. Check the account. If the report belongs here, delete it there first.",
    "Этот отчёт уже есть в кабинете «{{account}}», дважды учитывать его нельзя. Проверьте кабинет. Если отчёт относится сюда, сначала удалите его там."
  ],
  SEVERAL_WEEKS: [
    "The file has storage for several weeks, and a report covers one. Upload each week's own report; they can share a zip.",
    "В файле хранение за несколько недель, а отчёт бывает за одну. Загрузите отчёт каждой недели отдельно, можно в одном архиве."
  ],
  TOO_MANY_LINES: [
    "There are too many lines for one workbook. Shorten the dates, or choose a reason or an article.",
    "Для одного файла слишком много строк. Сократите период или выберите причину либо артикул."
  ],
  LINES_EXCEED_WORKBOOK: [
    "A workbook holds at most {{limit, number}} lines. Shorten the dates, or choose a figure, a reason or an article.",
    "В один файл помещается не больше {{limit, number}} строк. Сократите период или выберите показатель, причину либо артикул."
  ],
  MIXED_CURRENCIES: [
    "These accounts use different currencies, which cannot be added up. Choose one account.",
    "У кабинетов разные валюты, складывать их нельзя. Выберите один кабинет."
  ],
  CURRENCIES_CANNOT_BE_ADDED: [
    "These days have amounts in {{currencies, list}}, which cannot be added up. Choose one account or currency, or narrow the dates.",
    "За эти дни есть суммы в {{currencies, list}}, складывать их нельзя. Выберите один кабинет или одну валюту либо сократите период."
  ],
  CURRENCIES_CANNOT_BE_COMPARED: [
    "The two periods have amounts in {{currencies, list}}, which cannot be compared. Choose one account or currency, or another period to compare with.",
    "Суммы двух периодов выражены в {{currencies, list}}, сравнивать их нельзя. Выберите один кабинет, одну валюту или другой период для сравнения."
  ]
} as const satisfies Texts
