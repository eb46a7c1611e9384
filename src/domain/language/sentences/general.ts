import type { Texts } from "../text.ts"

export const generalSentences = {
  UNEXPECTED: [
    "Something went wrong. Reload the page; if it happens again, tell your administrator.",
    "Что-то пошло не так. Обновите страницу, а если ошибка повторится, сообщите администратору."
  ],
  NO_CONNECTION: [
    "Svod is not answering. Check your connection and try again.",
    "Svod не отвечает. Проверьте соединение и повторите попытку."
  ],
  INTERNAL_ERROR: [
    "Svod failed unexpectedly. Try again; if it happens again, tell your administrator.",
    "В Svod произошёл сбой. Повторите попытку, а если не поможет, сообщите администратору."
  ],
  REQUEST_FAILED: [
    "Svod failed unexpectedly. Try again; if it happens again, give your administrator this request id, which finds the cause in the log: {{id}}.",
    "В Svod произошёл сбой. Повторите попытку, а если не поможет, передайте администратору номер запроса, по которому он найдёт причину в журнале сервиса: {{id}}."
  ],
  SERVICE_UNAVAILABLE: [
    "Svod is unavailable for the moment. Wait a minute and try again.",
    "Svod временно недоступен. Подождите минуту и повторите попытку."
  ],
  DATABASE_DOWN: [
    "The database is not answering. Try again in a moment; if it lasts, tell your administrator.",
    "База данных не отвечает. Повторите попытку через минуту, а если не поможет, сообщите администратору."
  ],
  OBJECT_STORE_DOWN: [
    "The object store, which keeps the files, is not answering. Try again in a moment; if it lasts, tell your administrator.",
    "Хранилище файлов не отвечает. Повторите попытку через минуту, а если не поможет, сообщите администратору."
  ],
  MESSAGE_BUS_DOWN: [
    "The message bus, which carries files to the recognizer, is not answering. Try again in a moment; if it lasts, tell your administrator.",
    "Нет связи с распознавателем файлов. Повторите попытку через минуту, а если не поможет, сообщите администратору."
  ],
  DISK_FULL: [
    "The disk is full on the computer where Svod runs. Nothing is lost: once there is room, imports and recognition go on by themselves.",
    "На компьютере, где работает Svod, закончилось место на диске. Данные целы: когда место освободится, загрузка и распознавание продолжатся сами."
  ],
  READER_CRASHED: [
    "Svod failed while working on the file. This does not mean that the file is damaged. Try again; if it happens again, tell your administrator.",
    "При работе с файлом в Svod произошёл сбой. Это не значит, что файл повреждён. Повторите попытку, а если не поможет, сообщите администратору."
  ],
  STORED_FILE_LOST: [
    "The stored copy of this file is missing or damaged. Its figures are safe. Upload the same file again to repair it, or take it from a backup.",
    "Сохранённая копия файла пропала или повреждена. Данные из него целы. Загрузите тот же файл ещё раз, и копия восстановится, либо возьмите его из резервной копии."
  ],
  BACKUP_FAILED: [
    "The backup could not be made. Svod will try again, and its log has the cause.",
    "Не удалось сделать резервную копию. Svod повторит попытку, причина записана в журнале сервиса."
  ],
  BACKUP_HAS_NO_ROOM: [
    "There is no room for the backup on the disk. Free some, or choose another folder.",
    "На диске нет места для резервной копии. Освободите его или выберите другую папку."
  ],
  BACKUP_FOLDER_UNUSABLE: [
    "The backup could not be written to {{folder}}. Check that this folder exists and that Svod may read and write there.",
    "Не удалось записать резервную копию в папку {{folder}}. Проверьте, что папка доступна и у Svod есть права на чтение и запись."
  ],
  BACKUP_LACKS_DATABASE: [
    "The database did not answer while the backup was being made. Svod will try again by itself.",
    "Во время резервного копирования не ответила база данных. Svod сам повторит попытку."
  ],
  CHANGED_MEANWHILE: [
    "This has changed since you opened it, so nothing was done. Look at what changed, then try again.",
    "Данные изменились с тех пор, как вы их открыли, поэтому действие не выполнено. Посмотрите, что изменилось, и повторите."
  ],
  FIGURES_CHANGED: [
    "The figures have changed since you looked at them, so nothing was done. Look at the new ones, then try again.",
    "Цифры изменились с тех пор, как вы их смотрели, поэтому действие не выполнено. Проверьте новые и повторите."
  ],
  IDEMPOTENCY_KEY_REUSED: [
    "Your earlier try was saved after all, without what you have changed since. Close this form and correct what was saved. Sending it again adds a second one.",
    "Предыдущая попытка всё же сохранилась, но без ваших последних правок. Закройте форму и исправьте сохранённое. Если отправить её ещё раз, появится вторая запись."
  ],
  EARLIER_TRY_SAVED: [
    "Your earlier try was saved after all, though its answer was lost. Close this form and look at what was saved. Sending it again adds a second one.",
    "Предыдущая попытка всё же сохранилась, хотя ответ на неё не дошёл. Закройте форму и проверьте сохранённое. Если отправить её ещё раз, появится вторая запись."
  ],
  VALIDATION_ERROR: [
    "Some of the values cannot be accepted. Check what you entered and send it again.",
    "Некоторые значения не подходят. Проверьте введённое и отправьте ещё раз."
  ],
  PAYLOAD_TOO_LARGE: [
    "This is more than Svod takes at once. Split it into smaller parts.",
    "Это больше, чем Svod принимает за раз. Разделите данные на части."
  ],
  FORM_TOO_LARGE: [
    "The fields sent with the file are too many or too long. Shorten them, or reload the page and try again.",
    "Вместе с файлом отправлено слишком много полей или они слишком длинные. Сократите их или обновите страницу и повторите попытку."
  ],
  PROXY_REFUSES_SIZE: [
    "A proxy in front of Svod does not let this much through. Ask your administrator to raise its limit on the size of a request.",
    "Прокси-сервер, через который работает Svod, не пропускает данные такого размера. Попросите администратора увеличить в нём допустимый размер запроса."
  ],
  UNSUPPORTED_MEDIA_TYPE: [
    "Svod did not understand the request. Reload the page and try again.",
    "Svod не понял запрос. Обновите страницу и повторите попытку."
  ],
  NO_SUCH_ROUTE: [
    "Svod does not know this request; it may have been updated since this page was opened. Reload the page.",
    "Svod не знает такого запроса: возможно, его обновили, пока страница была открыта. Обновите страницу."
  ]
} as const satisfies Texts
