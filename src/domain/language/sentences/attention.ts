import type { Texts } from "../text.ts"

export const attentionSentences = {
  TOKEN_NOT_ACCEPTED: [
    "Wildberries refuses the token of “{{account}}”, so nothing is imported. An administrator must replace it.",
    "Wildberries не принимает токен кабинета «{{account}}», и данные не загружаются. Администратору нужно его заменить."
  ],
  TOKEN_HAS_EXPIRED: [
    "The token of “{{account}}” expired on {{expires_at, time}}, so nothing is imported. An administrator must replace it.",
    "Токен кабинета «{{account}}» истёк {{expires_at, time}}, и данные не загружаются. Администратору нужно его заменить."
  ],
  TOKEN_EXPIRES_SOON: [
    "The token of “{{account}}” works until {{expires_at, time}}. An administrator must replace it before then, or imports will stop.",
    "Токен кабинета «{{account}}» действует до {{expires_at, time}}. Администратору нужно заменить его заранее, иначе загрузка остановится."
  ],
  NIGHTLY_SYNC_STALLED: [
    {
      one: "Nothing has been imported for {{count, number}} account since {{since, time}}. Import the missed days, and check that Svod stays on at night.",
      other:
        "Nothing has been imported for {{count, number}} accounts since {{since, time}}. Import the missed days, and check that Svod stays on at night."
    },
    {
      one: "Данные {{count, number}} кабинета не обновлялись с {{since, time}}. Загрузите пропущенные дни и проверьте, работает ли Svod по ночам.",
      few: "Данные {{count, number}} кабинетов не обновлялись с {{since, time}}. Загрузите пропущенные дни и проверьте, работает ли Svod по ночам.",
      many: "Данные {{count, number}} кабинетов не обновлялись с {{since, time}}. Загрузите пропущенные дни и проверьте, работает ли Svod по ночам."
    }
  ],
  NIGHTLY_SYNC_FAILED: [
    "The nightly sync of “{{account}}” failed on {{failed_at, time}}. {{cause, message}}",
    "Ночная синхронизация кабинета «{{account}}» прервалась {{failed_at, time}}. {{cause, message}}"
  ],
  IMPORT_FAILED: [
    "The import for “{{account}}” from {{date_from, day}} to {{date_to, day}} failed. {{cause, message}}",
    "Данные кабинета «{{account}}» с {{date_from, day}} по {{date_to, day}} не загрузились. {{cause, message}}"
  ],
  IMPORT_INTERRUPTED: [
    "The import for “{{account}}” from {{date_from, day}} to {{date_to, day}} stopped while the token was refused. Retry it with the present token.",
    "Импорт кабинета «{{account}}» с {{date_from, day}} по {{date_to, day}} прервался, пока токен не работал. Повторите его с действующим токеном."
  ],
  REPORT_FILE_FAILED: [
    "The file “{{file}}” was not taken into “{{account}}”. {{cause, message}}",
    "Файл «{{file}}» не загружен в кабинет «{{account}}». {{cause, message}}"
  ],
  REPORTS_MISSING: [
    {
      one: "“{{account}}” lacks a report for the week from {{date_from, day}} to {{date_to, day}}, so its profit is incomplete. Bring the report, or confirm that nothing was sold.",
      other:
        "“{{account}}” lacks reports for {{count, number}} weeks from {{date_from, day}} to {{date_to, day}}, so its profit is incomplete. Bring the reports, or confirm that nothing was sold."
    },
    {
      one: "В кабинете «{{account}}» не хватает отчётов за {{count, number}} неделю, с {{date_from, day}} по {{date_to, day}}, и прибыль неполная. Загрузите их или отметьте, что продаж не было.",
      few: "В кабинете «{{account}}» не хватает отчётов за {{count, number}} недели, с {{date_from, day}} по {{date_to, day}}, и прибыль неполная. Загрузите их или отметьте, что продаж не было.",
      many: "В кабинете «{{account}}» не хватает отчётов за {{count, number}} недель, с {{date_from, day}} по {{date_to, day}}, и прибыль неполная. Загрузите их или отметьте, что продаж не было."
    }
  ],
  REPORT_MISMATCHED: [
    "A report of “{{account}}” for the week from {{date_from, day}} to {{date_to, day}} differs from Wildberries' totals. Look at the difference, and bring the report again.",
    "Отчёт кабинета «{{account}}» за неделю с {{date_from, day}} по {{date_to, day}} расходится с итогами Wildberries. Посмотрите расхождение и загрузите отчёт заново."
  ],
  REPORT_IN_DOUBT: [
    "The reports of “{{account}}” for the week from {{date_from, day}} to {{date_to, day}} may be counted wrongly. Check that week's files.",
    "Отчёты кабинета «{{account}}» за неделю с {{date_from, day}} по {{date_to, day}} могут быть учтены неверно. Проверьте файлы этой недели."
  ],
  ARTICLES_WITHOUT_COST: [
    {
      one: "{{count, number}} article sold in “{{account}}” has no unit cost. The profit is unknown until it is entered.",
      other:
        "{{count, number}} articles sold in “{{account}}” have no unit cost. The profit is unknown until they are entered."
    },
    {
      one: "В кабинете «{{account}}» нет себестоимости у {{count, number}} проданного артикула. Пока её не указать, прибыль неизвестна.",
      few: "В кабинете «{{account}}» нет себестоимости у {{count, number}} проданных артикулов. Пока её не указать, прибыль неизвестна.",
      many: "В кабинете «{{account}}» нет себестоимости у {{count, number}} проданных артикулов. Пока её не указать, прибыль неизвестна."
    }
  ],
  NEW_FINES: [
    "“{{account}}” has fines of {{amount, money}} {{currency}} since {{date_from, day}} that nobody has marked as seen. Among the reasons is “{{reason}}”.",
    "В кабинете «{{account}}» с {{date_from, day}} есть непросмотренные штрафы на {{amount, money}} {{currency}}. Среди причин — «{{reason}}»."
  ],
  FINES_CHANGED: [
    "The fines have changed since you looked. Look at them again before marking them as seen.",
    "Штрафы изменились с тех пор, как вы их открыли. Посмотрите их ещё раз и отметьте снова."
  ],
  FILES_FAILED: [
    {
      one: "The file “{{file}}” could not be read. {{cause, message}}",
      other: "{{count, number}} files could not be read, the latest of them “{{file}}”. {{cause, message}}"
    },
    {
      one: "Не распознан {{count, number}} файл: «{{file}}». {{cause, message}}",
      few: "Не распознаны {{count, number}} файла, последний — «{{file}}». {{cause, message}}",
      many: "Не распознано {{count, number}} файлов, последний — «{{file}}». {{cause, message}}"
    }
  ],
  DOCUMENTS_WAITING: [
    {
      one: "A document from “{{file}}” is not confirmed. Confirm it if the statements need it, or delete it.",
      other:
        "{{count, number}} documents are not confirmed, the latest from “{{file}}”. Confirm those that the statements need, and delete the rest."
    },
    {
      one: "Не подтверждён {{count, number}} документ, файл «{{file}}». Подтвердите то, что должно попасть в отчётность, а лишнее удалите.",
      few: "Не подтверждены {{count, number}} документа, последний — из файла «{{file}}». Подтвердите то, что должно попасть в отчётность, а лишнее удалите.",
      many: "Не подтверждено {{count, number}} документов, последний — из файла «{{file}}». Подтвердите то, что должно попасть в отчётность, а лишнее удалите."
    }
  ],
  CLOSE_BLOCKED: [
    {
      one: "Version {{number}} of “{{consolidation}}” ({{date_from, day}} to {{date_to, day}}) has {{count, number}} blocker. It cannot be verified until that is cleared.",
      other:
        "Version {{number}} of “{{consolidation}}” ({{date_from, day}} to {{date_to, day}}) has {{count, number}} blockers. It cannot be verified until they are cleared."
    },
    {
      one: "{{consolidation}}, с {{date_from, day}} по {{date_to, day}}: утверждению версии {{number}} мешает {{count, number}} замечание. Посмотрите, что осталось сделать.",
      few: "{{consolidation}}, с {{date_from, day}} по {{date_to, day}}: утверждению версии {{number}} мешают {{count, number}} замечания. Посмотрите, что осталось сделать.",
      many: "{{consolidation}}, с {{date_from, day}} по {{date_to, day}}: утверждению версии {{number}} мешают {{count, number}} замечаний. Посмотрите, что осталось сделать."
    }
  ],
  CLOSE_READY: [
    "Nothing blocks version {{number}} of “{{consolidation}}” ({{date_from, day}} to {{date_to, day}}). Read its statements and verify it.",
    "{{consolidation}}, с {{date_from, day}} по {{date_to, day}}: утверждению версии {{number}} ничто не мешает. Проверьте отчётность и утвердите её."
  ],
  CLOSE_UNFINISHED: [
    "Version {{number}} of “{{consolidation}}” ({{date_from, day}} to {{date_to, day}}) is still not verified. Finish it or cancel it.",
    "{{consolidation}}, с {{date_from, day}} по {{date_to, day}}: версия {{number}} до сих пор не утверждена. Завершите или отмените её."
  ],
  LAST_BACKUP_FAILED: [
    "The backup of {{failed_at, time}} could not be written. Remove the cause, and Svod will try again by itself.",
    "Резервную копию {{failed_at, time}} записать не удалось. Устраните причину, и Svod повторит попытку сам."
  ],
  BACKUP_LACKS_FILES: [
    "The backup of {{made_at, time}} lacks uploaded files that are missing or damaged. Upload the same files again.",
    "В копию от {{made_at, time}} не попали загруженные файлы, которые пропали или повреждены. Загрузите их ещё раз."
  ],
  BACKUP_IS_OLD: [
    "The last backup was made on {{made_at, time}}. A failure of the disk would lose everything since. Restart Svod, and it will make one.",
    "Последняя копия сделана {{made_at, time}}. При отказе диска пропадёт всё, что внесено после неё. Перезапустите Svod, и он сделает новую."
  ],
  BACKUP_NEVER_MADE: [
    "No backup has been made yet. A failure of the disk would lose everything. Restart Svod, and it will make one.",
    "Не сделано ещё ни одной копии. При отказе диска пропадут все данные. Перезапустите Svod, и он её сделает."
  ]
} as const satisfies Texts
