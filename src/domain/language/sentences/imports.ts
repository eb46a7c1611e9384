import type { Texts } from "../text.ts"

/** The cause of an attempt's failure is also shown while Svod retries, so a passing one does not tell the user to. */
export const importSentences = {
  WB_NETWORK_ERROR: [
    "The connection to Wildberries failed or broke off. If this keeps happening, check the internet connection of the computer where Svod runs.",
    "Связь с Wildberries не установилась или оборвалась. Если это повторяется, проверьте интернет на компьютере, где работает Svod."
  ],
  WB_NO_ANSWER: [
    "Wildberries did not answer in time. If this keeps happening, check the internet connection of the computer where Svod runs.",
    "Wildberries не ответил вовремя. Если это повторяется, проверьте интернет на компьютере, где работает Svod."
  ],
  WB_SERVER_ERROR: [
    "Wildberries has a fault on its side. It usually passes, and a later try succeeds.",
    "На стороне Wildberries сбой. Обычно он скоро проходит, и повторная попытка удаётся."
  ],
  WB_ANSWERED_WITH_FAULT: [
    "Wildberries has a fault on its side (error {{status}}). It usually passes, and a later try succeeds.",
    "На стороне Wildberries сбой (ошибка {{status}}). Обычно он скоро проходит, и повторная попытка удаётся."
  ],
  WB_TASK_FAILED: [
    "Wildberries could not prepare this data, though it was asked several times. The fault is on its side, and a later try usually succeeds.",
    "Wildberries несколько раз подряд не смог подготовить эти данные. Это сбой на его стороне, позже повторная попытка обычно удаётся."
  ],
  WB_RESPONSE_TIMEOUT: [
    "Wildberries answered, but its data did not arrive in time. If this keeps happening, ask your administrator to raise the time limit.",
    "Wildberries ответил, но данные не пришли вовремя. Если это повторяется, попросите администратора увеличить время ожидания."
  ],
  WB_DATA_LATE: [
    "Wildberries answered, but its data did not arrive within {{seconds, number}} s. If this keeps happening, ask your administrator to raise the setting {{setting}}.",
    "Wildberries ответил, но данные не пришли за {{seconds, number}} с. Если это повторяется, попросите администратора увеличить время ожидания в настройке {{setting}}."
  ],
  WB_BAD_RESPONSE: [
    "Wildberries sent data that Svod cannot accept, and none of that page was kept. Retry later; a sales report can also be uploaded as a file from the seller portal.",
    "Wildberries прислал данные, которые Svod не может принять, и эта их часть не сохранена. Повторите импорт позже, а отчёт реализации можно загрузить и файлом из кабинета продавца."
  ],
  WB_BAD_VALUE: [
    "Wildberries sent a value that Svod cannot accept (row {{row, number}}, field {{field}}), and none of that page was kept. Retry later; a sales report can also be uploaded as a file from the seller portal.",
    "Wildberries прислал значение, которое Svod не может принять (строка {{row, number}}, поле {{field}}), и эта часть данных не сохранена. Повторите импорт позже, а отчёт реализации можно загрузить и файлом из кабинета продавца."
  ],
  WB_BAD_REQUEST: [
    "Wildberries refused the request; its API may have changed. Update Svod; a sales report can also be uploaded as a file from the seller portal.",
    "Wildberries отклонил запрос: возможно, изменился его API. Обновите Svod, а отчёт реализации пока можно загрузить файлом из кабинета продавца."
  ],
  WB_REFUSED_SAYING: [
    "Wildberries refused the request and answered “{{said}}”; its API may have changed. Update Svod; a sales report can also be uploaded as a file from the seller portal.",
    "Wildberries отклонил запрос с ответом «{{said}}»: возможно, изменился его API. Обновите Svod, а отчёт реализации пока можно загрузить файлом из кабинета продавца."
  ],
  WB_UNAUTHORIZED: [
    "Wildberries no longer takes the token: it has expired or was revoked. Create a new one in the seller portal and replace the account's token.",
    "Wildberries больше не принимает токен: он истёк или отозван. Создайте новый в кабинете продавца и замените токен в Svod."
  ],
  WB_PAYMENT_REQUIRED: [
    "Wildberries asks for payment for this token. Replace it with a personal or base token.",
    "Wildberries требует оплату по этому токену. Замените его персональным или базовым токеном."
  ],
  WB_FORBIDDEN: [
    "The token may not read this data. Create one with the Finance, Statistics, Promotion and Analytics categories.",
    "Токену недоступны эти данные. Создайте токен с категориями «Финансы», «Статистика», «Продвижение» и «Аналитика»."
  ],
  WB_RATE_LIMITED: [
    "For over a day Wildberries has answered that this seller's request limit is used up, probably by another program. Pause that program, then retry the import.",
    "Wildberries больше суток отвечает, что лимит запросов продавца исчерпан: скорее всего, его расходует другая программа. Приостановите её и повторите импорт."
  ],
  IMPORT_CRASHED: [
    "The import met an internal error of Svod. If this keeps happening, tell your administrator: the service's log has the cause.",
    "Во время импорта в Svod произошёл сбой. Если это повторяется, сообщите администратору: причина записана в журнале сервиса."
  ],
  IMPORT_FINISHED: [
    "This import has already ended, so it cannot be cancelled. Check its result.",
    "Импорт уже завершился, отменить его нельзя. Проверьте результат."
  ],
  IMPORT_NOT_RETRYABLE: [
    "Only a failed or cancelled import can be retried. Start a new one instead.",
    "Повторить можно только неудавшийся или отменённый импорт. Запустите новый."
  ],
  IMPORT_WORKER_LOST: [
    "The service stopped during each attempt at this import. Ask your administrator to check its memory and its log, then retry.",
    "Сервис останавливался при каждой попытке этого импорта. Попросите администратора проверить память и журнал сервиса и повторите импорт."
  ],
  WB_TOKEN_UNREADABLE: [
    "The stored token cannot be decrypted, because the service's secret key has changed. Ask an administrator to enter the token again.",
    "Сохранённый токен не удаётся расшифровать: изменился секретный ключ сервиса. Попросите администратора ввести токен заново."
  ],
  FILE_MISSING: [
    "The uploaded file is no longer in the storage. Upload it again.",
    "Загруженного файла больше нет в хранилище. Загрузите его снова."
  ],
  IMPORT_FILE_EXPIRED: [
    "The file of a failed or cancelled import is kept for {{days}} days, which have passed. Upload it again.",
    "Файл неудавшегося или отменённого импорта хранится {{days}} дней, и этот срок прошёл. Загрузите его снова."
  ]
} as const satisfies Texts
