import type { ActionCode, ItemCode, Severity } from "../../src/domain/attention/attention.ts"
import type { Text, Texts } from "../../src/domain/language/text.ts"

export const homeTexts = {
  title: ["Home", "Главная"],
  attention: ["Needs attention", "Требует внимания"],
  calm: ["Nothing needs your attention", "Ничего не требует вашего внимания"],
  calmHint: [
    "A missing report, a failed file or a new fine will appear here.",
    "Если не придёт отчёт, не распознается файл или появится штраф, вы увидите это здесь."
  ],
  noAccess: ["You have no legal entities yet", "У вас пока нет доступа к юрлицам"],
  noAccessHint: ["Ask an administrator for access.", "Попросите доступ у администратора."],
  showMore: ["Show {{count, number}} more of this kind", "Показать ещё {{count, number}} того же рода"],
  notListed: [
    "{{count, number}} more of this kind will be listed as these are settled.",
    "Ещё {{count, number}} того же рода появятся в списке, когда вы разберёте эти."
  ],
  details: ["Details", "Подробнее"],
  finesSeen: ["The fines are marked as seen", "Штрафы отмечены как просмотренные"],
  importsRetried: ["The import has been started again", "Импорт запущен снова"]
} satisfies Texts

export const severityTexts = {
  critical: ["Urgent", "Срочно"],
  warning: ["Waits for a decision", "Ждёт решения"],
  notice: ["For your information", "К сведению"]
} satisfies Record<Severity, Text>

export const itemTitles = {
  TOKEN_NOT_ACCEPTED: ["The token is refused", "Токен не принят"],
  TOKEN_HAS_EXPIRED: ["The token has expired", "Токен истёк"],
  TOKEN_EXPIRES_SOON: ["The token expires soon", "Токен скоро истечёт"],
  NIGHTLY_SYNC_STALLED: ["The nightly sync has not run", "Ночная синхронизация не выполнялась"],
  NIGHTLY_SYNC_FAILED: ["The nightly sync failed", "Ночная синхронизация не удалась"],
  IMPORT_FAILED: ["An import failed", "Импорт не удался"],
  IMPORT_INTERRUPTED: ["An import is unfinished", "Импорт не завершён"],
  REPORT_FILE_FAILED: ["A report's file was refused", "Файл отчёта не принят"],
  REPORTS_MISSING: ["Reports are missing", "Не хватает отчётов"],
  REPORT_MISMATCHED: ["A report does not match", "Отчёт расходится"],
  REPORT_IN_DOUBT: ["A report is in doubt", "Отчёт под вопросом"],
  ARTICLES_WITHOUT_COST: ["Articles without a cost", "Артикулы без себестоимости"],
  NEW_FINES: ["New fines", "Новые штрафы"],
  FILES_FAILED: ["Files were not recognized", "Файлы не распознаны"],
  DOCUMENTS_WAITING: ["Documents wait for confirmation", "Документы ждут подтверждения"],
  CLOSE_BLOCKED: ["A close is blocked", "Период не удаётся закрыть"],
  CLOSE_READY: ["A close is ready", "Период можно закрывать"],
  CLOSE_UNFINISHED: ["An earlier close is unfinished", "Прошлый период не закрыт"],
  LAST_BACKUP_FAILED: ["The backup failed", "Резервная копия не создана"],
  BACKUP_LACKS_FILES: ["The backup lacks files", "В резервной копии не хватает файлов"],
  BACKUP_IS_OLD: ["The backup is old", "Резервная копия устарела"],
  BACKUP_NEVER_MADE: ["There is no backup", "Резервных копий нет"]
} satisfies Record<ItemCode, Text>

export const actionTexts = {
  replace_token: ["Replace the token", "Заменить токен"],
  import_reports: ["Import", "Импортировать"],
  upload_report: ["Upload a report", "Загрузить отчёт"],
  confirm_no_sales: ["Nothing was sold", "Продаж не было"],
  retry_imports: ["Retry", "Повторить"],
  check_report: ["Open the report", "Открыть отчёт"],
  enter_costs: ["Enter costs", "Ввести себестоимость"],
  mark_fines_seen: ["Mark as seen", "Просмотрено"],
  mend_files: ["Open the files", "Открыть файлы"],
  confirm_documents: ["Check and confirm", "Проверить и подтвердить"],
  clear_blockers: ["See what blocks it", "Что мешает"],
  verify_version: ["Open the statements", "Открыть отчётность"],
  open_version: ["Open the version", "Открыть версию"],
  open_backups: ["Open backups", "Открыть резервные копии"],
  view: ["View", "Посмотреть"]
} satisfies Record<ActionCode, Text>

export const resultTexts = {
  month: ["Wildberries this month", "Wildberries в этом месяце"],
  through: ["By the reports through {{day, day}}", "По отчётам по {{day, day}} включительно"],
  someThrough: ["Some accounts only through {{day, day}}", "Часть кабинетов — только по {{day, day}}"],
  noReports: ["No reports for this month yet", "За этот месяц отчётов ещё нет"],
  noReportsHint: ["The profit is unknown until they come.", "Пока они не придут, прибыль неизвестна."],
  mayLackCharges: ["Not all charges are in yet", "Учтены ещё не все списания"],
  unconfirmed: ["Not checked against the list of reports", "Не сверено со списком отчётов"],
  moreAccounts: [
    "Accounts in different currencies are not added up. Not shown here: {{count, number}}.",
    "Кабинеты в разных валютах не складываются. Здесь не показано: {{count, number}}."
  ],
  toProfit: ["Open the profit", "Открыть прибыль"],
  verified: ["Last verified result", "Последний утверждённый результат"],
  version: ["{{name}}, version {{number}}", "{{name}}, версия {{number}}"],
  withoutStatements: [
    "This version was verified with a trial balance and no statements.",
    "Эта версия утверждена со сводной ОСВ, без отчётности."
  ],
  toStatements: ["Open the result", "Открыть результат"]
} satisfies Texts

export const trackTexts = {
  welcome: [
    "First steps: start with either task. Svod ticks them off as you go.",
    "Первые шаги: начните с любой из двух задач. Пройденное Svod отметит сам."
  ],
  statements: ["The group's statements", "Отчётность группы"],
  statementsHint: ["From 1C trial balances to verified statements", "От ОСВ из 1С до утверждённой отчётности"],
  statementsOffer: ["Svod also consolidates trial balances from 1C.", "Ещё Svod сводит ОСВ из 1С в отчётность группы."],
  profit: ["Profit on Wildberries", "Прибыль на Wildberries"],
  profitHint: ["From a seller's account to each article's profit", "От кабинета продавца до прибыли каждого артикула"],
  profitOffer: ["Svod also works out the profit on Wildberries.", "Ещё Svod считает прибыль на Wildberries."],
  showSteps: ["How to start", "Как начать"],
  progress: ["{{done}} of {{all}}", "{{done}} из {{all}}"],
  done: ["done", "выполнено"]
} satisfies Texts

export const stepTexts = {
  upload_files: ["Upload trial balances", "Загрузите ОСВ"],
  upload_filesHint: [
    "Save each company's trial balance from 1C. Svod reads the company and the period from the file.",
    "Сохраните из 1С ведомость каждого юрлица. Юрлицо и период Svod прочитает из файла."
  ],
  start_consolidation: ["Start a consolidation", "Создайте консолидацию"],
  start_consolidationHint: [
    "It is a period and the companies to add up. An upload offers to make one.",
    "Это период и юрлица, которые нужно свести. Svod предложит создать её при загрузке."
  ],
  start_consolidationAction: ["Go to the consolidations", "Перейти к консолидациям"],
  confirm_documents: ["Confirm the documents", "Подтвердите документы"],
  confirm_documentsHint: [
    "Only confirmed trial balances reach the statements.",
    "В отчётность попадают только подтверждённые ведомости."
  ],
  confirm_documentsAction: ["Go to the documents", "Перейти к документам"],
  verify_version: ["Verify the statements", "Утвердите отчётность"],
  verify_versionHint: [
    "Svod lists what is still missing. Verified figures never change.",
    "Svod покажет, чего ещё не хватает. Утверждённые цифры больше не меняются."
  ],
  verify_versionAction: ["Go to the checks", "Перейти к проверкам"],
  add_entity: ["Add a legal entity", "Добавьте юрлицо"],
  add_entityHint: ["The company or the sole trader that sells.", "ООО или ИП, от имени которых идут продажи."],
  add_entityAction: ["Add a legal entity", "Добавить юрлицо"],
  connect_account: ["Connect the seller's account", "Подключите кабинет"],
  connect_accountHint: [
    "With a token, reports come by themselves every night. Without one, upload the portal's files.",
    "С токеном отчёты будут приходить сами каждую ночь. Без него можно загружать файлы из кабинета."
  ],
  bring_reports: ["Bring the sales reports", "Загрузите отчёты о продажах"],
  bring_reportsHint: [
    "They give the sales, the charges and the payout.",
    "Из них берутся продажи, удержания и «Итого к оплате»."
  ],
  bring_reportsAction: ["Bring reports", "Загрузить отчёты"],
  enter_costs: ["Enter unit costs", "Введите себестоимость"],
  enter_costsHint: [
    "Then the Articles tab shows what each article earns.",
    "После этого на вкладке «Артикулы» видно, сколько приносит каждый товар."
  ],
  enter_costsAction: ["Go to the costs", "Перейти к себестоимости"]
} satisfies Texts
