import type { Texts } from "../../../src/domain/language/text.ts"

export const accountTexts = {
  empty: ["No Wildberries account yet", "Кабинет Wildberries ещё не подключён"],
  entityFirst: [
    "Every Wildberries account belongs to a legal entity. Add the one that sells, then connect its account here.",
    "Каждый кабинет Wildberries относится к юрлицу. Добавьте компанию или ИП, от имени которых продаёте, а затем подключите здесь кабинет."
  ],
  emptyHint: [
    "Connect a seller's account, then import its reports with an API token or upload them as files.",
    "Подключите кабинет продавца, а затем импортируйте его отчёты по токену API или загрузите их файлами."
  ],
  emptyForViewer: [
    "Sales and profit appear here once an accountant connects one.",
    "Продажи и прибыль появятся здесь, когда бухгалтер подключит кабинет."
  ],
  title: ["Accounts", "Кабинеты"],
  hint: [
    "Each night Svod imports whatever an account's token allows.",
    "Каждую ночь Svod импортирует всё, что позволяет токен кабинета."
  ],
  connect: ["Connect an account", "Подключить кабинет"],
  nameTaken: ["{{entity}} already has an account named “{{name}}”.", "У {{entity}} уже есть кабинет «{{name}}»."],
  connectSubmit: ["Connect", "Подключить"],
  token: ["API token", "Токен API"],
  tokenHint: [
    "Create a read-only personal or base token with the Finance, Statistics, Promotion and Analytics categories in the seller portal. Wildberries allows a personal token only on the seller's own server.",
    "Создайте в кабинете продавца персональный или базовый токен только на чтение с категориями «Финансы», «Статистика», «Продвижение» и «Аналитика». Персональный токен Wildberries разрешает использовать только на собственном сервере продавца."
  ],
  tokenOptional: [
    "Without a token, you upload the reports as files.",
    "Без токена отчёты нужно будет загружать файлами."
  ],
  tokenByAdmin: [
    "You can upload reports as files at once. An administrator can add an API token later.",
    "Отчёты сразу можно загружать файлами. Токен API позже может добавить администратор."
  ],
  rename: ["Rename", "Переименовать"],
  addToken: ["Add a token", "Добавить токен"],
  replaceToken: ["Replace the token", "Заменить токен"],
  removeToken: ["Remove the token", "Удалить токен"],
  removeTokenTitle: ["Remove the token of “{{name}}”?", "Удалить токен кабинета «{{name}}»?"],
  removeTokenWarning: [
    "Imports from Wildberries stop. What has been imported stays.",
    "Импорт из Wildberries прекратится. Загруженные данные останутся."
  ],
  remove: ["Delete the account", "Удалить кабинет"],
  removeTitle: ["Delete “{{name}}”?", "Удалить кабинет «{{name}}»?"],
  removeWarning: [
    "All of its reports, imports and unit costs are deleted with it. This cannot be undone.",
    "Вместе с ним будут удалены все его отчёты, импорты и себестоимость. Отменить это нельзя."
  ],
  seller: ["Seller id", "ID продавца"],
  none: ["None", "Нет"],
  base: ["Base", "Базовый"],
  personal: ["Personal", "Персональный"],
  service: ["Service", "Сервисный"],
  readOnly: ["read-only", "только чтение"],
  readWrite: ["read and write", "чтение и запись"],
  categories: ["Categories", "Категории"],
  finance: ["Finance", "Финансы"],
  statistics: ["Statistics", "Статистика"],
  promotion: ["Promotion", "Продвижение"],
  analytics: ["Analytics", "Аналитика"],
  expires: ["Valid until", "Действует до"],
  state: ["State", "Состояние"],
  expiredState: ["Expired on {{time}}", "Истёк {{time}}"],
  rejectedState: ["Expired or revoked", "Истёк или отозван"],
  serviceState: ["Does not work with Svod", "Не работает со Svod"],
  noToken: [
    "Without a token, reports come only from files that you upload. Prepaid advertising and each article's share of advertising, storage and acceptance stay unknown. A base token is enough to bring them.",
    "Без токена отчёты поступают только из загруженных вами файлов. Реклама, оплаченная со счёта, и доли артикулов в рекламе, хранении и приёмке остаются неизвестны. Чтобы их получить, достаточно базового токена."
  ],
  baseToken: [
    "A base token gets one page of a report in 12 hours, and cannot check it against Wildberries' totals. Uploading files is quicker. Advertising, storage and acceptance for uploaded weeks then come by night.",
    "Базовый токен получает одну страницу отчёта раз в 12 часов и не может сверить её с итогами Wildberries. Быстрее загружать файлы: реклама, хранение и приёмка за эти недели придут ночью."
  ],
  financeLacking: [
    "Without the Finance category, the token cannot import sales reports. Sales, payout and profit are known only for the weeks that you upload.",
    "Без категории «Финансы» токен не может импортировать отчёты реализации. Продажи, «Итого к оплате» и прибыль известны только за недели, загруженные файлами."
  ],
  statisticsLacking: [
    "Without the Statistics category, the token cannot import the current week's orders and sales.",
    "Без категории «Статистика» токен не может импортировать заказы и продажи текущей недели."
  ],
  promotionLacking: [
    "Without the Promotion category, the token cannot import advertising, so profit leaves out what was prepaid for it, and each article's advertising is unknown.",
    "Без категории «Продвижение» токен не может импортировать рекламу, поэтому прибыль не учитывает рекламу, оплаченную со счёта, а реклама по артикулам неизвестна."
  ],
  analyticsLacking: [
    "Without the Analytics category, each article's storage and acceptance are unknown, so its profit is too high. The total profit includes them.",
    "Без категории «Аналитика» хранение и приёмка по артикулам неизвестны, и прибыль артикулов завышена. В общей прибыли они учтены."
  ],
  expiredNotice: [
    "The token of “{{name}}” has expired. Nothing is imported until an administrator replaces it.",
    "Токен кабинета «{{name}}» истёк. Импорт не работает, пока администратор его не заменит."
  ],
  rejectedNotice: [
    "The token of “{{name}}” has expired or was revoked: Wildberries no longer accepts it. Nothing is imported until an administrator replaces it.",
    "Токен кабинета «{{name}}» истёк или отозван: Wildberries его больше не принимает. Импорт не работает, пока администратор его не заменит."
  ],
  serviceNotice: [
    "The token of “{{name}}” is a service token, which Wildberries accepts only from the service that it was issued to. Nothing is imported until an administrator replaces it with a personal or base token.",
    "Токен кабинета «{{name}}» сервисный: Wildberries принимает его только от сервиса, которому он выдан. Импорт не работает, пока администратор не заменит его персональным или базовым."
  ],
  expiring: [
    "The token of “{{name}}” expires on {{time}}. An administrator should replace it before then.",
    "Токен кабинета «{{name}}» действует до {{time}}. Администратору нужно заменить его заранее."
  ]
} satisfies Texts
