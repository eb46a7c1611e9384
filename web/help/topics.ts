/** Where the manual explains each screen: a page of docs/ru, and a heading on it. */
export const helpTopics = {
  contents: "getting-started#что-где-находится",
  setup: "getting-started#установка-и-первый-вход",
  signIn: "getting-started#приглашение-и-пароль",
  firstPage: "getting-started#главная-страница",

  closing: "closing#закрытие-периода",
  documents: "closing#3-подтвердите-документы",
  groupEntries: "closing#4-проверьте-проводки-группы",
  readiness: "closing#5-разберите-замечания",
  statements: "closing#6-утвердите-отчётность",
  versions: "closing#исправления-и-следующий-период",
  files: "closing#файлы-и-документы",
  accountRules: "closing#счета-и-строки",
  trialBalance: "closing#сводная-осв",
  intercompany: "closing#долги-внутри-группы",
  adjustments: "closing#корректировки",
  comparison: "closing#сравнение-периодов",
  wbAgainstBooks: "figures#сверка-wildberries-с-учётом",

  wbAccounts: "wildberries#1-подключите-кабинет",
  wbImports: "wildberries#2-получите-отчёты",
  wbCosts: "wildberries#3-введите-себестоимость",
  wbTaxAndExpenses: "wildberries#4-добавьте-налоги-и-расходы",
  wbProfit: "wildberries#5-посмотрите-прибыль",
  wbArticles: "wildberries#артикулы",
  wbWeek: "wildberries#текущая-неделя",
  wbReports: "wildberries#проверка-отчётов",

  legalEntities: "administration#юрлица",
  users: "administration#пользователи",
  tokens: "administration#токены-api",
  audit: "administration#журнал-изменений",
  backups: "administration#резервные-копии"
} as const

export type HelpTopic = keyof typeof helpTopics
