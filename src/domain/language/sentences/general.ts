import type { Texts } from "../text.ts"

export const generalSentences = {
  UNEXPECTED: [
    "Something went wrong. Reload the page; if it happens again, show the details to your administrator.",
    "Что-то пошло не так. Обновите страницу, а если ошибка повторится, покажите подробности администратору."
  ],
  NO_CONNECTION: [
    "Svod is not answering. Check your connection and try again.",
    "Svod не отвечает. Проверьте соединение и повторите попытку."
  ],
  INTERNAL_ERROR: [
    "Svod failed unexpectedly. Try again; if it happens again, give the details to your administrator.",
    "В Svod произошёл сбой. Повторите попытку, а если не поможет, передайте подробности администратору."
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
    "The stored copy of this file is missing or damaged. Its figures are safe. Upload the same file again to repair it.",
    "Сохранённая копия файла пропала или повреждена. Данные из него целы. Загрузите тот же файл ещё раз, и копия восстановится."
  ],
  BACKUP_FAILED: [
    "The backup could not be written. Check that its folder exists and that Svod may write there.",
    "Не удалось записать резервную копию. Проверьте, что её папка доступна и Svod может в неё писать."
  ],
  NOT_FOUND: [
    "This does not exist, or you have no access to it. Check the address, or ask an administrator for access.",
    "Такого объекта нет или у вас нет к нему доступа. Проверьте адрес или попросите доступ у администратора."
  ],
  CHANGED_MEANWHILE: [
    "This has changed since you opened it, so nothing was done. Look at what changed, then try again.",
    "Данные изменились с тех пор, как вы их открыли, поэтому действие не выполнено. Посмотрите, что изменилось, и повторите."
  ],
  IDEMPOTENCY_KEY_REUSED: [
    "Your earlier try was saved after all, without what you have changed since. Close this form and correct what was saved. Sending it again adds a second one.",
    "Предыдущая попытка всё же сохранилась, но без ваших последних правок. Закройте форму и исправьте сохранённое. Если отправить её ещё раз, появится вторая запись."
  ],
  VALIDATION_ERROR: [
    "Some of the values cannot be accepted. Check what you entered and send it again.",
    "Некоторые значения не подходят. Проверьте введённое и отправьте ещё раз."
  ],
  PAYLOAD_TOO_LARGE: [
    "This is more than Svod takes at once. Split it into smaller parts.",
    "Это больше, чем Svod принимает за раз. Разделите данные на части."
  ],
  UNSUPPORTED_MEDIA_TYPE: [
    "Svod did not understand the request. Reload the page and try again.",
    "Svod не понял запрос. Обновите страницу и повторите попытку."
  ]
} as const satisfies Texts
