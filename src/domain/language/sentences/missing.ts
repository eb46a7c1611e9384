import type { Texts } from "../text.ts"

export const missingSentences = {
  NOT_FOUND: [
    "This does not exist, or you have no access to it. Check the address, or ask an administrator for access.",
    "Такого объекта нет или у вас нет к нему доступа. Проверьте адрес или попросите доступ у администратора."
  ],
  MISSING_OR_HIDDEN: [
    "Svod cannot find {{thing, message}}: it does not exist, or you have no access to it. Check the address, or ask an administrator for access.",
    "Не удалось найти {{thing, message}}: такой записи нет или у вас нет к ней доступа. Проверьте адрес страницы или попросите доступ у администратора."
  ],
  ALREADY_GONE: [
    "Svod cannot find {{thing, message}}: someone has probably just removed it. Reload the page.",
    "Не удалось найти {{thing, message}}: скорее всего, эту запись только что удалили. Обновите страницу."
  ],

  THE_LEGAL_ENTITY: ["this legal entity", "юрлицо"],
  THE_CONSOLIDATION: ["this consolidation", "консолидацию"],
  THE_VERSION: ["this version", "версию"],
  THE_FILE: ["this file", "файл"],
  THE_DOCUMENT: ["this document", "документ"],
  THE_WB_ACCOUNT: ["this Wildberries account", "кабинет Wildberries"],
  THE_IMPORT: ["this import", "импорт"],
  THE_ARTICLE: ["this article", "артикул"],
  THE_AUDIT_EVENT: ["this audit event", "запись журнала"],
  THE_USER: ["this user", "пользователя"],
  THE_TOKEN: ["this token", "токен"],
  THE_ADJUSTMENT: ["this adjustment", "корректировку"],
  THE_WAIVER: ["this waiver", "решение принять замечание"],
  THE_GROUP_ENTRY: ["this group entry", "проводку группы"],
  THE_DOCUMENT_IN_VERSION: ["this document in the version", "документ в версии"],
  THE_LEGAL_ENTITY_IN_VERSION: ["this legal entity in the version", "юрлицо в составе версии"],
  THE_FILED_PROFIT: ["this filed profit", "прибыль из сданной отчётности"],
  THE_EXCHANGE_RATE: ["this exchange rate", "курс валюты"],
  THE_WB_ACCOUNT_OF_ENTITY: ["this Wildberries account of the entity", "кабинет Wildberries у этого юрлица"],
  THE_REPORT: ["this report", "отчёт"],
  THE_EMPTY_WEEK: ["this confirmation of an empty week", "подтверждение пустой недели"],
  THE_UNIT_COST: ["this unit cost", "себестоимость"],
  THE_EXPENSE: ["this expense", "расход"],
  THE_OPEN_ADVANCE: ["this advance among the open ones", "аванс среди неизрасходованных"],
  THE_USED_UP_ADVANCE: ["this mark of a used-up advance", "отметку о том, что аванс израсходован"],
  THE_TAX_SETTING: ["this tax setting", "настройку налога"]
} as const satisfies Texts
