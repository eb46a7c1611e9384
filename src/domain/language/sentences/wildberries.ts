import type { Texts } from "../text.ts"

export const wildberriesSentences = {
  WB_TOKEN_REFUSED: [
    "This token cannot be used: it is incomplete or expired, a test token, or a service token, which works only for the service that it was issued to. Create a personal or base token in the seller portal and paste it whole.",
    "Токен не подходит: он неполный, истёк, тестовый или сервисный, а сервисный работает только у сервиса, которому выдан. Создайте персональный или базовый токен в кабинете продавца и вставьте его целиком."
  ],
  WB_TOKEN_UNFIT: [
    "The account has no token that allows this import. Ask an administrator to add one, or upload the report file.",
    "У кабинета нет токена для такого импорта. Попросите администратора добавить его или загрузите файл отчёта."
  ],
  WB_OTHER_SELLER: [
    "This token belongs to another seller. Connect it as a new account.",
    "Это токен другого продавца. Подключите его как новый кабинет."
  ],
  WB_SELLER_CONNECTED: [
    "This seller is already connected. Replace the token of that account instead.",
    "Этот продавец уже подключён. Замените токен в его кабинете."
  ],
  NOT_A_WB_REPORT: [
    "This is not a detailed Wildberries report. In the seller portal, open the weekly report and download its details as Excel.",
    "Это не детализация отчёта Wildberries. Откройте еженедельный отчёт в кабинете продавца и скачайте его детализацию в Excel."
  ],
  INVALID_REPORT_FILE: [
    "The report file cannot be read, and the details say where. Download it from the seller portal again and upload it unchanged.",
    "Файл отчёта не читается, место указано в подробностях. Скачайте его из кабинета продавца заново и загрузите без изменений."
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
    "The cost list has a mistake, so none of it was saved. Correct what the details name and send it again.",
    "В списке себестоимости есть ошибка, поэтому ничего не сохранено. Исправьте то, что указано в подробностях, и отправьте его снова."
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
  SEVERAL_WEEKS: [
    "The file has storage for several weeks, and a report covers one. Upload each week's own report; they can share a zip.",
    "В файле хранение за несколько недель, а отчёт бывает за одну. Загрузите отчёт каждой недели отдельно, можно в одном архиве."
  ],
  TOO_MANY_LINES: [
    "There are too many lines for one workbook. Shorten the dates, or choose a reason or an article.",
    "Для одного файла слишком много строк. Сократите период или выберите причину либо артикул."
  ],
  MIXED_CURRENCIES: [
    "These accounts use different currencies, which cannot be added up. Choose one account.",
    "У кабинетов разные валюты, складывать их нельзя. Выберите один кабинет."
  ]
} as const satisfies Texts
